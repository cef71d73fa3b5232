/* hilo judge, against programs that go wrong in every way. */
#include <signal.h>

#include "sandbox.h"

#define C_GUESSER HILO_FOLDER "/tests/guesser"

/* A shell script that halves from `lo` to `hi`, with this for "higher". */
static void write_halver(const char *name, const char *start, const char *on_higher)
{
    Text script = {0};
    text_add(
        &script,
        "lo=1 hi=100; %s\nwhile :; do g=$(((lo + hi) / 2)); printf 'Is it %%d? ' $g; read -r a\n"
        "case $a in h*) %s ;; l*) hi=$((g - 1)) ;; *) echo Bye; exit ;; esac; done\n",
        start, on_higher);
    sandbox_write(name, slice_of(script.s));
}

TEST(a_right_program_passes_and_a_wrong_one_is_shown_its_number)
{
    write_halver("a", "", "lo=$((g + 1))");
    write_halver("b.sh", "", "lo=$((g == 99 ? g : g + 1))");
    const Run judged = run("hilo judge --with sh --answers h,l,c a b.sh", "");
    assert_string_equal(
        judged.out,
        "a     pass  100 of 100  worst 7 (par 7), average 5.80\n"
        "b.sh  fail   99 of 100  repeats itself when the number is 100: 50 75 88 94 97 99 99 99\n"
        "    Its last words: Is it 99?\n");
    assert_int_equal(judged.status, 1);
    assert_int_equal(run("cp " C_GUESSER " here; hilo judge here", "").status, 0);
    assert_contains(run("hilo judge --answers lower,higher,correct " C_GUESSER, "").out,
                    "wrong way round");
    assert_lacks(run("hilo judge --tries 6 " C_GUESSER, "").out, "wrong way round");
}

TEST(each_fault_has_its_reason_in_the_csv)
{
    static const char *const cases[][2] = {
        {"yes 1", "fail,3,1,1,1.00,2,2,repeats"},
        {"seq 3 -1 1", "pass,3,3,3,2.00,2,,"},
        {"echo 1; echo 2; echo 1; echo 2; echo 3", "fail,3,2,2,1.50,2,3,out-of-tries"},
        {"echo 4", "fail,3,0,,,2,1,out-of-range"},
        {"yes no", "fail,3,0,,,2,1,floods"},
        {"cat /dev/zero", "fail,3,0,,,2,1,floods"},
        {"printf 1", "fail,3,1,1,1.00,2,2,ended"},
        {"sleep 600 & exit", "fail,3,0,,,2,1,ended"},
        {"exit 3", "fail,3,0,,,2,1,crashed"},
        {"kill -SEGV $$", "fail,3,0,,,2,1,crashed"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_write("=p", slice_of(cases[i][0]));
        assert_string_equal(
            run("hilo judge --csv --max 3 --tries 4 --timeout 60 --with sh =p", "").out,
            phrase("program,result,games,found,worst,average,par,failed_on,reason\n'=p,%s\n",
                   cases[i][1])
                .s);
    }
    assert_occurs(run("hilo judge --csv ./none =p; hilo judge --csv --with sh none.sh", "").out,
                  ",fail,0,0,,,7,,cannot-start\n", 3);
}

TEST(a_silent_program_is_given_up_after_three_timeouts)
{
    sandbox_write("p", slice_of("exec <&- >&- 2>&-; sleep 600"));
    const char *out = run("hilo judge --timeout 0.05 --with sh p", "").out;
    assert_contains(out, "fail  0 of 3  makes no guess in time when the number is 1\n");
    assert_contains(out, "given up after three");
}

TEST(last_words_come_from_standard_error_too_and_are_harmless)
{
    sandbox_write("p", slice_of("printf 'oh\\a\\377 \\033[2Jno\\n' >&2; exit 1"));
    assert_contains(run("hilo judge --max 1 --with sh p", "").out,
                    "crashes (exit status 1) when the number is 1\n    Its last words: oh?? no\n");
}

TEST(one_game_shows_the_dialogue_and_the_review)
{
    sandbox_write("p", slice_of("read -r a; read -r b; echo \"[$a$b] I say 1.\"; read -r a; read "
                                "-r b; echo \"$b: I say 2.\"; read -r a; echo Bye"));
    const Run judged = run("hilo judge --max 3 --secret 2 --first '' --first go --answers "
                           "'n\\nup,n\\ndown,y' --guess 'say ([0-9]+)' --with sh p",
                           "");
    assert_contains(judged.out, "   hilo: \n   hilo: go\nprogram: [go] I say 1.\n   hilo: n\n   "
                                "hilo: up\nprogram: up: I say 2.\n   hilo: y\n");
    assert_contains(judged.out, "Guess 1, 1 (too low): loose");
    assert_contains(judged.out, "p  pass  1 of 1  worst 2");
}

TEST(with_a_lie_each_number_is_played_with_each_turn_and_a_dodge_takes_par)
{
    sandbox_write("p", slice_of("echo 1; echo 1; echo 1; seq 2 5"));
    assert_contains(run("hilo judge --max 5 --lies 1 --with sh p", "").out, "pass  20 of 20");
    assert_contains(run("hilo judge -l liar --secret 7 " C_GUESSER, "").out,
                    "when the number is 7 and answer 1 is the lie");
    assert_contains(run("hilo judge -l devil " C_GUESSER, "").out,
                    "pass  100 of 100  worst 7 (par 7), average 7.00");
}

TEST(a_large_range_is_sampled_with_its_ends)
{
    write_halver("p", "hi=999999", "lo=$((g + 1))");
    const char *out = run("hilo judge --max 1000000 --with sh p", "").out;
    assert_contains(
        out,
        " of 1000  repeats itself when the number is 1000000: 500000 750000 875000 937500 ... ");
    assert_contains(out, "Sampled: ");
}

static void assert_all_have_gone(int least)
{
    int count = 0;
    for (char *at = (char *)sandbox_read("pids"); *at; at++, count++)
        assert_int_equal(kill((pid_t)strtol(at, &at, 10), 0), -1);
    assert_true(count >= least);
}

TEST(whatever_a_program_starts_is_ended_with_it_on_a_signal_too)
{
    static const char start[] = "trap '' HUP TERM INT; sleep 600 & echo $! >>pids; setsid sh -c "
                                "'sleep 600 & echo $! >>pids; touch up; wait' &\n"
                                "until rm up 2>&-; do :; done; ";
    sandbox_write("p", slice_of(phrase("%s seq 2", start).s));
    assert_int_equal(
        run("sleep 600 & echo $! >bystander; exec hilo judge --max 2 --with sh p", "").status, 0);
    assert_all_have_gone(4);
    assert_int_equal(kill((pid_t)strtol(sandbox_read("bystander"), NULL, 10), SIGKILL), 0);

    sandbox_write("p", slice_of(phrase("%s kill -INT $PPID; wait", start).s));
    assert_int_equal(run("exec hilo judge --timeout 600 --with sh p", "").status, 128 + SIGINT);
    assert_all_have_gone(6);
}

TEST(a_program_inherits_no_ignored_or_blocked_signal)
{
    const char *out = run("trap '' INT PIPE HUP; hilo judge --max 1 --with 'grep -E Sig(Ign|Blk)' "
                          "/proc/self/status",
                          "")
                          .out;
    assert_contains(out, "SigBlk: 0000000000000000 | SigIgn: 0000000000000000");
}

TEST(the_starter_program_passes_classic_and_its_solution_normal)
{
    sandbox_write("guesser.py", slice_of(read_file("../data/guesser.py")));
    const char *out = run("sed 's|return low$|return (low + high) // 2|' guesser.py >solved.py\n"
                          "hilo judge --with 'python3 -S' guesser.py; hilo judge -l normal --with "
                          "'python3 -S' guesser.py solved.py",
                          "")
                          .out;
    assert_contains(out, "guesser.py  pass  100 of 100  worst 100 (par 7), average 50.50\n");
    assert_contains(out, "guesser.py  fail    7 of 100  runs out of tries when the number is 8: ");
    assert_contains(out, "solved.py   pass  100 of 100  worst 7 (par 7), average 5.80\n");
}

TEST(a_program_that_never_ends_is_given_up_and_a_deaf_one_gets_advice)
{
    sandbox_write("p", slice_of("yes '49\n50'"));
    assert_contains(run("hilo judge --with sh p", "").out, "fail  0 of 3  runs out of tries");
    assert_contains(run("hilo judge --with yes 50", "").out, "It may want other words");
    assert_contains(run("hilo judge --max 1 --with false Main", "").out, "crashes");
    assert_occurs(run("hilo judge --csv --max 5000 ./none true true", "").err, "sampled", 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_right_program_passes_and_a_wrong_one_is_shown_its_number),
        sandboxed_test(each_fault_has_its_reason_in_the_csv),
        sandboxed_test(a_silent_program_is_given_up_after_three_timeouts),
        sandboxed_test(last_words_come_from_standard_error_too_and_are_harmless),
        sandboxed_test(one_game_shows_the_dialogue_and_the_review),
        sandboxed_test(with_a_lie_each_number_is_played_with_each_turn_and_a_dodge_takes_par),
        sandboxed_test(a_large_range_is_sampled_with_its_ends),
        sandboxed_test(whatever_a_program_starts_is_ended_with_it_on_a_signal_too),
        sandboxed_test(a_program_inherits_no_ignored_or_blocked_signal),
        sandboxed_test(the_starter_program_passes_classic_and_its_solution_normal),
        sandboxed_test(a_program_that_never_ends_is_given_up_and_a_deaf_one_gets_advice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
