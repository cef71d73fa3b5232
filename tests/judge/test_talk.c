/* hilo judge types when the program reads, however it reads. */
#include "programs.h"

TEST(only_the_last_guess_before_a_read_is_answered)
{
    static const char *const greetings[] = {
        "echo 'Got one from 1 to 7?'",
        "echo 'Got one from 1 to 7?'; sleep 0.1",
        "echo 'Is it 4?'",
        "echo 7; i=0; while [ $((i += 1)) -lt 20000 ]; do :; done",
        "sleep 600 &",
    };
    for (int i = 0; i < COUNT_OF(greetings); i++) {
        write_halver("p", (Halver){.start = greetings[i]});
        assert_contains(judged(""), ALL_SEVEN);
    }
}

TEST(a_second_question_is_no_new_guess)
{
    write_halver(
        "p", (Halver){.ask = "echo \"$g?\"; read a; [ $a = y ] && exit; echo \"Above $g?\"; read a",
                      .up = "y",
                      .down = "n"});
    assert_contains(judged("--answers 'n\\ny,n\\nn,y'"), ALL_SEVEN);
    assert_contains(judged("--tries 3"), UNCLEAR);
}

TEST(a_greeting_that_waits_is_passed_with_first)
{
    write_halver("p", (Halver){.start = "echo 'Got one from 1 to 7?'; read a"});
    assert_contains(judged("--tries 3 --first ''"), ALL_SEVEN);
}

TEST(an_empty_line_that_is_skipped_leaves_the_guess_standing)
{
    write_halver("p", (Halver){.ask = "echo $g; a=; until [ $a ]; do read a; done"});
    assert_contains(judged("--first '' --answers 'higher\\n,lower\\n,correct'"), ALL_SEVEN);
    assert_occurs(judged("--first '' --secret 4"), "program: 4\n", 1);
}

TEST(a_program_that_skips_a_turn_does_not_pass)
{
    write_halver("p", (Halver){.ask = "echo $((n += 1)); a=$(dd bs=1 count=1 2>&-)", .hit = "y"});
    assert_contains(judged("--answers n,n,y"), UNCLEAR);
}

TEST(a_program_that_reads_keys_gets_no_enter)
{
    write_halver("p", (Halver){.start = "stty raw",
                               .ask = "echo $g; a=$(dd bs=9 count=1 2>&-)",
                               .up = "1",
                               .down = "2",
                               .hit = "3",
                               .on_other = "exit"});
    assert_contains(judged("--answers 1,2,3"), ALL_SEVEN);
}

TEST(a_line_editor_gets_its_enter_and_its_echo_is_no_guess)
{
    need_command("node");
    sandbox_write(
        "p.js",
        slice_of(
            "const io = require('readline/promises').createInterface(process.stdin, "
            "process.stdout);\n"
            "(async () => {\n"
            "  let low = +await io.question('From:\\n'), high = +await io.question('To:\\n');\n"
            "  for (;;) {\n"
            "    console.log('Shall I try 1?');\n"
            "    await new Promise(wake => setTimeout(wake, 20));\n"
            "    const guess = (low + high) >> 1;\n"
            "    if (await io.question(guess + '\\n') === '3') break;\n"
            "    if (await io.question('Way:\\n') === '1') low = guess + 1; else high = guess - "
            "1;\n"
            "  }\n"
            "})();\n"));
    assert_contains(run(JUDGE "--max 7 --first 1 --first 7 --answers '0\\n1,0\\n2,3' p.js", "").out,
                    ALL_SEVEN);
}

/* It is never seen to wait, so each game's first answer comes at the timeout. */
TEST(a_program_that_polls_its_keyboard_is_answered_in_the_end)
{
    write_halver("p", (Halver){.ask = "echo $g; until read -t 0; do sleep 0.2; done; read a"});
    assert_contains(run("hilo judge --timeout 1 --secret 4 " CONTRACT " --with bash p", "").out,
                    "p  pass  1 of 1");
}

TEST(stating_the_one_number_left_counts_as_a_guess)
{
    static const char *const cases[][2] = {
        {"[ $lo = $hi ] && echo \"It is $g (after 20 s).\" && exit", ALL_SEVEN},
        {"[ $lo = $hi ] && printf \"It is $g.\\nAgain (1=yes, 0=no)? \" && read a && exit",
         ALL_SEVEN},
        {"[ $lo = $hi ] && echo \"Stuck at $lo to $hi.\" && exit", UNCLEAR},
        {"[ $lo = $hi ] && printf \"It is $g.\\nAgain? \" && read a && exit", ALL_SEVEN},
        {"[ $lo = $hi ] && echo \"It is $((g + 1)).\" && exit", "fail  3 of 7  ends too soon"},
        {"[ $g != 4 ] && echo \"It is $g.\" && exit", "fail  1 of 7  ends too soon"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_halver("p", (Halver){.ask = phrase("%s; echo $g; read a", cases[i][0]).s});
        assert_contains(judged(""), cases[i][1]);
    }
}

TEST(the_terminal_has_a_size)
{
    sandbox_write("p", slice_of("stty size"));
    assert_contains(judged(""), "Its last words: 24 80\n");
}

TEST(a_program_that_waits_for_an_opening_answer_is_not_called_slow)
{
    put("p.py",
        "import select\nprint('Your name?')\nwhile True: select.select([0], [], []); input()\n");
    assert_contains(run("hilo judge --timeout 0.5 " CONTRACT " p.py", "").out,
                    "skip  0 of 0  waits for input without a guess\n");
}

TEST(first_is_advised_only_where_opening_lines_are_seen_to_help)
{
    static const char *const openings[] = {"echo Top?; read hi; [ $hi ] || exit",
                                           "echo From?; read lo; echo To?; read hi",
                                           "echo Name?; read a; read lo; read hi"};
    for (int i = 0; i < COUNT_OF(openings); i++) {
        write_halver("p", (Halver){.start = openings[i]});
        assert_contains(judged(CONTRACT), "give that with --first");
    }
    put("guesser.py", read_file("../data/guesser.py"));
    const char *out = run("sed -i 's|return low$|low|' guesser.py\n" JUDGE CONTRACT
                          " guesser.py; " JUDGE "guesser.py",
                          "")
                          .out;
    assert_occurs(
        out, "waits for input without a guess\n    Its last words: Is it None?\n    To see", 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(only_the_last_guess_before_a_read_is_answered),
        sandboxed_test(a_second_question_is_no_new_guess),
        sandboxed_test(a_greeting_that_waits_is_passed_with_first),
        sandboxed_test(an_empty_line_that_is_skipped_leaves_the_guess_standing),
        sandboxed_test(a_program_that_skips_a_turn_does_not_pass),
        sandboxed_test(a_program_that_reads_keys_gets_no_enter),
        sandboxed_test(a_line_editor_gets_its_enter_and_its_echo_is_no_guess),
        sandboxed_test(a_program_that_polls_its_keyboard_is_answered_in_the_end),
        sandboxed_test(stating_the_one_number_left_counts_as_a_guess),
        sandboxed_test(the_terminal_has_a_size),
        sandboxed_test(a_program_that_waits_for_an_opening_answer_is_not_called_slow),
        sandboxed_test(first_is_advised_only_where_opening_lines_are_seen_to_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
