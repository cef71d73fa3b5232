/* hilo judge on source files, and on a folder of homework. */
#include <signal.h>

#include "programs.h"

#define PYTHON "for g in 1, 2:\n    if input(f'{g}? ') == 'correct': break\n"
#define C_LOOP                                                                                     \
    "char a[20]; for (int g = first(); g < 3; g++) { printf(\"%d\\n\", g); if (scanf(\"%s\", a) "  \
    "< 1 || *a == 'c') break; }"
#define C_MAIN "#include <stdio.h>\nint first(void);\nint main(void) { " C_LOOP " }\n"
#define C_FIRST "int first(void) { return 1; }\n"
#define BOTH ",pass,2,2,2,1.50,2,,,\n"

/* The rows of the CSV, on the numbers 1 and 2. Nothing may be left in the temporary folder. */
static const char *marked(const char *arguments)
{
    const Run result =
        run(phrase("mkdir tmp; TMPDIR=tmp " JUDGE "--max 2 --csv %s; rmdir tmp", arguments).s, "");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, ",message\n");
    return strchr(result.out, '\n') + 1;
}

TEST(each_source_file_and_sub_folder_has_a_row_in_the_order_of_the_names)
{
    put("c/Zoe [2] (late).py", PYTHON);
    put("c/-ann.C.c", C_MAIN C_FIRST);
    put("c/bo/work/main.py", "import helper\nopen('data')\n" PYTHON);
    put("c/bo/work/helper.py", "");
    put("c/bo/work/data", "");
    put("c/Cy/game.c", C_MAIN);
    put("c/Cy/first.c", C_FIRST);
    put("c/Di/essay.pdf", "");
    put("c/Ed/a.py", PYTHON);
    put("c/Ed/b.py", PYTHON);
    put("c/._Zoe.py", "");
    put("c/__MACOSX/Zoe.py", "");
    const char *before = run("find c | sort", "").out;
    assert_string_equal(marked("c/"), "c/-ann.C.c" BOTH "c/bo" BOTH "c/Cy" BOTH
                                      "c/Di,skip,0,0,,,2,,no-program,\"is no program in Python, "
                                      "JavaScript, Java, C or C++ (it holds essay.pdf).\"\n"
                                      "c/Ed,skip,0,0,,,2,,no-main,\"has several source files, and "
                                      "no clear main one (it holds a.py, b.py).\"\n"
                                      "c/Zoe [2] (late).py" BOTH);
    assert_string_equal(run("find c | sort", "").out, before);

    const Run empty = run("mkdir none; hilo judge none", "");
    assert_int_equal(empty.status, 2);
    assert_contains(empty.err, "cannot mark none: it is empty");
}

TEST(a_file_goes_by_its_extension_only_if_it_cannot_run_as_it_is)
{
    put("plain.py", PYTHON);
    put("stick.py", PYTHON);
    put("far.py", "#!/opt/mine/python\n" PYTHON);
    put("crlf.py", "#!/usr/bin/env python3\r\n" PYTHON);
    put("shell.py", "#!/bin/sh\necho 1; read a; [ $a = correct ] || { echo 2; read a; }\n");
    run("chmod +x stick.py far.py crlf.py shell.py", "");
    assert_occurs(marked("*.py"), BOTH, 5);
}

TEST(a_compile_error_fails_with_the_first_error)
{
    put("c/a.c", "int main(void) {\nreturn x;\nreturn y; }\n");
    put("c/b.c", C_MAIN);
    const char *rows = marked("c");
    assert_occurs(rows, ",fail,0,0,,,2,,compile-error,", 2);
    assert_contains(rows, "a.c:2:8: error: ");
    assert_lacks(rows, "a.c:3");
    assert_contains(rows, "undefined reference to `first'");
}

TEST(a_missing_tool_fails_nobody)
{
    put("c/a.c", C_MAIN C_FIRST);
    put("c/b.py", PYTHON);
    const Run result = run("PATH=" HILO_FOLDER " hilo judge c", "");
    assert_occurs(result.out, "  skip  ", 2);
    assert_contains(result.out, "(cc: No such file or directory)");
    assert_contains(result.out, "(python3: No such file or directory)");
    assert_contains(result.err, "not marked");
    assert_int_equal(result.status, 1);
}

TEST(a_module_that_is_missing_or_misspelt_fails_nobody_and_is_named)
{
    static const char *const cases[][3] = {
        {"a.py", "import colours\n" PYTHON, "(ModuleNotFoundError: No module named 'colours')"},
        {"b.py", PYTHON "import colours\n", "(ModuleNotFoundError: No module named 'colours')"},
        {"c.py", "from math import next_year\n" PYTHON, "(ImportError: cannot import name"},
        {"d.py", "import curses\ncurses.initscr(); curses.curs_set(0)\n" PYTHON, "curses"},
        {"e.c", "#include <conio.h>\n" C_MAIN C_FIRST, "conio.h"},
        {"f.js", "require('colours')", "(Error: Cannot find module 'colours')"},
        {"g.mjs", "import 'colours'", "Cannot find package 'colours'"},
        {"H.java", "import org.colours.Red;\nclass H { }", "package org.colours does not exist)"},
    };
    need_command("node");
    need_command("javac");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        put(cases[i][0], cases[i][1]);
        const char *row = marked(phrase(CONTRACT " %s", cases[i][0]).s);
        assert_contains(row, ",skip,0,0,,,2,,missing-tool,");
        assert_contains(row, cases[i][2]);
    }
    write_halver("p", (Halver){.on_up = "lo=$((g + 1)); [ $g = 6 ] && exec colours"});
    assert_contains(judged(CONTRACT), "skip  0 of 0  needs what this machine lacks");
}

TEST(a_slip_that_is_no_import_still_fails_and_a_package_of_its_own_is_found)
{
    need_command("javac");
    put("c/A.java", "class A { void main() { system.out.println(1); } }");
    put("c/b.py", "import random\nrandom.randit(1, 2)\n");
    put("c/Cy/Game.java", "import own.Ask;\nclass Game { public static void main(String[] x) { "
                          "if (!Ask.is(1)) Ask.is(2); } }");
    put("c/Cy/own/Ask.java",
        "package own; public class Ask { public static boolean is(int g) { "
        "System.out.println(g); "
        "return new java.util.Scanner(System.in).next().equals(\"correct\"); } }");
    const char *rows = marked(CONTRACT " c");
    assert_contains(rows, "c/A.java,fail,0,0,,,2,,compile-error,");
    assert_contains(rows, "c/b.py,fail,1,0,,,2,1,crashed,");
    assert_contains(rows, "c/Cy" BOTH);
}

TEST(cpp_is_compiled)
{
    need_command("c++");
    put("a.cpp", C_MAIN "#include <optional>\nint first() { return **new std::optional(1); }\n");
    put("bin/c++", "#!/bin/sh\nPATH=${PATH#*:}; exec c++ -std=c++98 \"$@\"\n");
    assert_occurs(run("cp a.cpp Al.C; chmod +x bin/*; PATH=$HOME/bin:$PATH " JUDGE
                      "--max 2 --csv a.cpp Al.C",
                      "")
                      .out,
                  BOTH, 2);
}

TEST(java_is_compiled_once_whatever_its_file_is_called)
{
    need_command("javac");
    put("Ann Lee_17_Game.java",
        "package hw; // caf\xE9\nclass First { static int get() { return 1; } }\n"
        "public class Game{ public static void main(String[] x) throws Exception {\n"
        "  java.util.Scanner in = new java.util.Scanner(System.in);\n"
        "  System.out.println(\"Up to 2?\"); Thread.sleep(50);\n"
        "  for (int g = First.get(); g < 3; g++) { System.out.println(g); if "
        "(in.next().equals(\"correct\")) break; } } }\n");
    put("bin/javac", "#!/bin/sh\necho >&3; exec /usr/bin/javac \"$@\"\n");
    assert_contains(
        run("chmod +x bin/*; PATH=$HOME/bin:$PATH " JUDGE "--max 2 --csv Ann* 3>compiled", "").out,
        BOTH);
    assert_string_equal(sandbox_read("compiled"), "\n");
}

TEST(with_runs_each_pupil)
{
    put("c/a.py", PYTHON);
    put("c/B.java", "class B { }\n");
    put("run", "#!/bin/sh\nexec python3 \"$@\"\n");
    run("chmod +x run", "");
    const char *rows = marked("--with ./run c");
    assert_contains(rows, "c/a.py" BOTH);
    assert_contains(rows, "cannot-start,\"cannot start (the command may not suit a Java file)");
    put("slip.py", "print 1\n");
    assert_contains(marked("--with python3 slip.py"), ",crashed,");
}

TEST(with_runs_a_package_as_one_program_but_never_a_class)
{
    put("c/__main__.py", "import game\n");
    put("c/game.py", PYTHON);
    assert_string_equal(marked("--with python3 c"), "c" BOTH);
    put("c/__main__.py", PYTHON);
    assert_string_equal(marked("--with python3 c"), "c/__main__.py" BOTH "c/game.py" BOTH);
}

TEST(loose_python_files_do_not_import_each_other)
{
    if (run("python3 -P -c ''", "").status != 0) /* before 3.11 */
        skip();
    put("c/random.py", PYTHON);
    put("c/copy_cat.py", "import random\n");
    put("c/dice.py", "from random import randint\n" PYTHON);
    const char *rows = marked("c");
    assert_contains(rows, "c/copy_cat.py,fail,");
    assert_contains(rows, "c/dice.py" BOTH);
}

TEST(feedback_inside_a_class_is_refused)
{
    put("c/Al/a.py", PYTHON);
    run("ln -s c link", "");
    static const char *const inside[] = {"c/notes", "./c/notes/", "link/notes", "c/Al/notes", "c"};
    for (int i = 0; i < COUNT_OF(inside); i++) {
        const Run refused = run(phrase(JUDGE "--max 2 --feedback %s c/", inside[i]).s, "");
        assert_int_equal(refused.status, 2);
        assert_contains(refused.err, "is inside c/,");
    }
    assert_string_equal(run("find c -name notes", "").out, "");
    assert_string_equal(marked("--feedback c2 c"), "c/Al" BOTH);
}

TEST(feedback_has_the_verdict_and_the_game_that_failed)
{
    put("c/Ann (1).py", PYTHON);
    put("c/Bo/game.py", "while input('Is it 1? ') != 'correct': pass\n");
    assert_occurs(marked(CONTRACT " --feedback notes c"), "\n", 2);
    assert_string_equal(sandbox_read("notes/Ann (1).py.txt"),
                        "Your program passes: it found the number in every game, and its longest "
                        "took 2 guesses.\n");
    const char *notes = sandbox_read("notes/Bo.txt");
    assert_string_equal(notes, "program: Is it 1?\n   hilo: higher\nprogram: Is it 1?\n   hilo: "
                               "higher\nprogram: Is it 1?\n\n"
                               "Your program repeats itself when the number is 2: 1 1 1.\n");

    marked("--feedback notes ./c/Bo/game.py");
    assert_contains(sandbox_read("notes/c_Bo_game.py.txt"),
                    "\n\nhilo could not mark your work, so it is left to your teacher.\n");
    put("slip.py", "x = 1 $ 2\n");
    marked("--feedback notes slip.py");
    assert_contains(sandbox_read("notes/slip.py.txt"),
                    "program:     x = 1 $ 2\nprogram:           ^\n");
    const Run refused = run("hilo judge --feedback notes/Bo.txt c", "");
    assert_int_equal(refused.status, 2);
    assert_contains(refused.err, "cannot write feedback to notes/Bo.txt: Not a directory");
    const Run full = run("ln -sf /dev/full notes/Bo.txt; " JUDGE "--max 1 --feedback notes c", "");
    assert_int_equal(full.status, 1);
    assert_contains(full.err, "Bo.txt: No space left");
}

TEST(an_interrupt_leaves_no_temporary_file)
{
    put("a.c", "");
    put("bin/cc", "#!/bin/sh\nmktemp; kill -INT $PPID; sleep 600\n");
    assert_int_equal(
        run("mkdir tmp; chmod +x bin/*; TMPDIR=tmp PATH=$HOME/bin:$PATH exec hilo judge a.c", "")
            .status,
        128 + SIGINT);
    assert_int_equal(run("rmdir tmp", "").status, 0);
}

TEST(other_files_are_named_for_what_they_are_and_counted)
{
    put("c/a.py", "open('bounds.txt')\n" PYTHON);
    run("cd c; touch bounds.txt b.py.txt c.ipynb d.zip e.rb .hidden; chmod +x *.*", "");
    const Run result = run(JUDGE "--max 2 c", "");
    assert_int_equal(result.status, 1);
    assert_occurs(result.out, "\n", 6);
    assert_contains(result.out, "(a text document)\nc/c.ipynb ");
    assert_contains(result.out, "(a notebook)\nc/d.zip ");
    assert_contains(result.out, "(an archive)\nc/e.rb ");
    assert_contains(result.out, "\nIn all: 1 pass, 0 fail, 4 skip.\n");
    assert_occurs(marked("c/c.ipynb c/d.zip"), ",no-program,", 2);
}

TEST(a_stub_in_the_place_of_a_tool_fails_nobody)
{
    put("c/A.java", "class A { }\n");
    put("c/b.py", PYTHON);
    put("bin/javac", "#!/bin/sh\necho Unable to locate a runtime.; exit 1\n");
    const char *out =
        run("cp bin/javac bin/python3; chmod +x bin/*; PATH=$HOME/bin:$PATH " JUDGE "--csv c", "")
            .out;
    assert_occurs(out, ",skip,0,0,,,7,,missing-tool,", 2);
}

TEST(java_sources_get_names_and_an_encoding_that_javac_takes)
{
    put("c/Bo/1 Guess-1.java", "void main() { }\n");
    put("c/Bo/Helper.java", "class Helper { } // caf\xE9\n");
    put("bin/javac", "#!/bin/sh\n[ $1 = -version ] || tail -v *.java >&3; exit 1\n");
    run("chmod +x bin/*; PATH=$HOME/bin:$PATH hilo judge c 3>seen", "");
    assert_contains(sandbox_read("seen"), "==> _1_Guess_1.java <==");
    assert_contains(sandbox_read("seen"), "caf\\u00e9");
}

TEST(feedback_gives_the_limit_and_the_error_but_no_path)
{
    put("c/Bo/slip.py", "if True:\nprint(1)\n");
    put("c/Cy/game.c", C_MAIN);
    put("c/Cy/first.c", "int first(void) { return x; }\n");
    put("c/halves.py", PYTHON_HALVER);
    run(JUDGE "--max 7 --tries 2 --feedback notes c", "");
    assert_contains(sandbox_read("notes/halves.py.txt"), "\nFound 3 of 7 within 2 guesses.\n");
    assert_contains(sandbox_read("notes/Bo.txt"), "File \"slip.py\", line 2");
    assert_contains(sandbox_read("notes/Bo.txt"),
                    "Your program crashes (IndentationError: expected");
    assert_contains(sandbox_read("notes/Cy.txt"), "does not compile (first.c:1:");
}

TEST(comments_quotes_and_inner_classes_do_not_name_a_java_file)
{
    put("c/Al/a.java",
        "/* A draft:\npublic class Old { void main() { } } */ // public class Older\n"
        "class First { public enum Inner { } char c = '{'; String s = \"\\\"{\"; }\n"
        "@Note({\"public class No\"}) public\nfinal class Game<T> {\n"
        "String t = \"\"\"\n\"{\"\"\"; /* start */ void main() { } } class Last { }");
    put("c/Al/b.java", "/*\n void main() { }\n*/ class Helper { }");
    put("bin/javac", "#!/bin/sh\nls >&3\n");
    run("chmod +x bin/*; PATH=$HOME/bin:$PATH hilo judge c 3>seen", "");
    assert_string_equal(sandbox_read("seen"), "Game.java\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(each_source_file_and_sub_folder_has_a_row_in_the_order_of_the_names),
        sandboxed_test(a_file_goes_by_its_extension_only_if_it_cannot_run_as_it_is),
        sandboxed_test(a_compile_error_fails_with_the_first_error),
        sandboxed_test(a_missing_tool_fails_nobody),
        sandboxed_test(a_module_that_is_missing_or_misspelt_fails_nobody_and_is_named),
        sandboxed_test(a_slip_that_is_no_import_still_fails_and_a_package_of_its_own_is_found),
        sandboxed_test(cpp_is_compiled),
        sandboxed_test(java_is_compiled_once_whatever_its_file_is_called),
        sandboxed_test(with_runs_each_pupil),
        sandboxed_test(with_runs_a_package_as_one_program_but_never_a_class),
        sandboxed_test(loose_python_files_do_not_import_each_other),
        sandboxed_test(feedback_inside_a_class_is_refused),
        sandboxed_test(feedback_has_the_verdict_and_the_game_that_failed),
        sandboxed_test(an_interrupt_leaves_no_temporary_file),
        sandboxed_test(other_files_are_named_for_what_they_are_and_counted),
        sandboxed_test(a_stub_in_the_place_of_a_tool_fails_nobody),
        sandboxed_test(java_sources_get_names_and_an_encoding_that_javac_takes),
        sandboxed_test(feedback_gives_the_limit_and_the_error_but_no_path),
        sandboxed_test(comments_quotes_and_inner_classes_do_not_name_a_java_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
