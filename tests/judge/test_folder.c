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

static void put(const char *name, const char *text)
{
    sandbox_write(name, slice_of(text));
}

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
    put("c/notes.txt", "");
    put("c/._Zoe.py", "");
    put("c/__MACOSX/Zoe.py", "");
    const char *before = run("find c | sort", "").out;
    assert_string_equal(
        marked("c/"),
        "c/-ann.C.c" BOTH "c/bo" BOTH "c/Cy" BOTH
        "c/Di,skip,0,0,,,2,,no-program,\"has no program in Python, JavaScript, Java, C or C++.\"\n"
        "c/Ed,skip,0,0,,,2,,no-main,\"has several source files, and no clear main one.\"\n"
        "c/Zoe [2] (late).py" BOTH);
    assert_string_equal(run("find c | sort", "").out, before);

    const Run empty = run("hilo judge c/Di", "");
    assert_int_equal(empty.status, 2);
    assert_contains(empty.err, "cannot mark c/Di: it has no source file");
}

TEST(a_file_goes_by_its_extension_only_if_it_cannot_run_as_it_is)
{
    put("plain.py", PYTHON);
    put("stick.py", PYTHON);
    put("far.py", "#!/opt/mine/python\n" PYTHON);
    put("crlf.py", "#!/usr/bin/env python3\r\n" PYTHON);
    put("shell.py", "#!/bin/sh\necho 1; read a; echo 2; read a\n");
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

TEST(cpp_is_compiled)
{
    need_command("c++");
    put("a.cpp", C_MAIN "int first() { return *new int(1); }\n");
    assert_string_equal(marked("a.cpp"), "a.cpp" BOTH);
}

TEST(java_is_compiled_once_whatever_its_file_is_called)
{
    need_command("javac");
    put("Ann Lee_17_Game.java",
        "package hw; // caf\xE9\nclass First { static int get() { return 1; } }\n"
        "public class Game{ public static void main(String[] x) throws Exception {\n"
        "  java.util.Scanner in = new java.util.Scanner(System.in);\n"
        "  System.out.println(\"Up to 2?\"); Thread.sleep(50);\n"
        "  for (int g = First.get(); g < 3; g++) { System.out.println(g); in.next(); } } }\n");
    put("bin/javac", "#!/bin/sh\necho >>\"$HOME/compiled\"; exec /usr/bin/javac \"$@\"\n");
    assert_contains(run("chmod +x bin/*; PATH=$HOME/bin:$PATH " JUDGE "--max 2 --csv Ann*", "").out,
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
    assert_occurs(marked("--feedback notes c"), "\n", 2);
    assert_string_equal(sandbox_read("notes/Ann (1).py.txt"),
                        "Ann (1).py  pass  2 of 2  worst 2 (par 2), average 1.50\n");
    const char *notes = sandbox_read("notes/Bo.txt");
    assert_contains(notes, "Bo  fail  1 of 2  repeats itself when the number is 2: 1 1 1\n");
    assert_contains(notes, "program: Is it 1?\n   hilo: higher\n");
    assert_contains(notes, "Guess 3, 1 (too low)");
    assert_lacks(notes, "You stopped");

    marked("--feedback notes ./c/Bo/game.py");
    assert_contains(sandbox_read("notes/c_Bo_game.py.txt"), "fail");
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(each_source_file_and_sub_folder_has_a_row_in_the_order_of_the_names),
        sandboxed_test(a_file_goes_by_its_extension_only_if_it_cannot_run_as_it_is),
        sandboxed_test(a_compile_error_fails_with_the_first_error),
        sandboxed_test(a_missing_tool_fails_nobody),
        sandboxed_test(cpp_is_compiled),
        sandboxed_test(java_is_compiled_once_whatever_its_file_is_called),
        sandboxed_test(with_runs_each_pupil),
        sandboxed_test(with_runs_a_package_as_one_program_but_never_a_class),
        sandboxed_test(loose_python_files_do_not_import_each_other),
        sandboxed_test(feedback_inside_a_class_is_refused),
        sandboxed_test(feedback_has_the_verdict_and_the_game_that_failed),
        sandboxed_test(an_interrupt_leaves_no_temporary_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
