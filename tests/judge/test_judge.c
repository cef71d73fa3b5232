/* hilo judge: the games that it plays, and its verdicts on programs that go wrong in every way. */
#include <signal.h>

#include "../../src/extras/judge/pool.h"
#include "programs.h"

TEST(a_right_program_passes_and_a_wrong_one_is_shown_its_lowest_number)
{
    write_halver("a", (Halver){.start = "hi=100"});
    write_halver("b.sh", (Halver){.start = "hi=100", .on_up = "lo=$((g > 96 ? g : g + 1))"});
    const Run result = run(JUDGE "--with sh a b.sh", "");
    assert_string_equal(result.out, "a     pass  100 of 100  worst 7 (par 7), average 5.80\n"
                                    "b.sh  fail   99 of 100  repeats itself when the number is "
                                    "100: 50 75 88 94 97 98 99 99 99\n"
                                    "    Its last words: Is it 99?\n");
    assert_int_equal(result.status, 1);
    assert_int_equal(run("cp " C_GUESSER " here; " JUDGE "here", "").status, 0);
    assert_contains(run(JUDGE "--answers lower,higher,correct " C_GUESSER, "").out,
                    "goes the wrong way");
    const char *out = run(JUDGE "--tries 6 " C_GUESSER, "").out;
    assert_contains(out,
                    "fail   63 of 100  runs out of tries when the number is 2: 50 25 12 6 3 1\n");
    assert_occurs(out, "\n", 1);
}

/* It guesses 2, then 1 if that is too high, and else goes on like this. */
#define THEN(rest)                                                                                 \
    "echo 2; read a; case $a in correct) ;; lower) echo 1; read a ;; *) " rest "; esac"

TEST(each_fault_has_its_reason_in_the_csv)
{
    static const char *const cases[][2] = {
        {THEN("echo 3; read a"), "pass,3,3,2,1.67,2,,,\n"},
        {THEN("echo 4; read a"), "fail,3,2,2,1.50,2,3,out-of-range,guesses out of range (4) when"},
        {THEN("echo 3.5; read a"),
         "fail,3,2,2,1.50,2,3,not-whole,guesses a fraction (3.5 is not a whole number)"},
        {THEN("while echo 2; do read a; done"), "fail,3,2,2,1.50,2,3,repeats,"},
        {THEN("echo 1; read a"), "fail,3,2,2,1.50,2,3,ignores-answers,goes the wrong way"},
        {"printf Name:; read a; read a; read a", "skip,0,0,,,2,,no-guess,"},
        {"echo 1; read a", "skip,0,0,,,2,,unclear,"},
        {"read a; exit 3", "skip,0,0,,,2,,no-guess,"},
        {"yes 1", "skip,0,0,,,2,,floods,"},
        {"cat /dev/zero", "skip,0,0,,,2,,floods,"},
        {"seq 3", "fail,1,0,,,2,1,never-reads,"},
        {"sleep 600 & exit", "fail,1,0,,,2,1,ended,"},
        {"exit 3", "fail,1,0,,,2,1,crashed,"},
        {"kill -SEGV $$", "fail,1,0,,,2,1,crashed,"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_write("=p", slice_of(cases[i][0]));
        Text row = {0};
        text_add(&row,
                 "program,result,games,found,worst,average,par,failed_on,reason,message\n'=p,%s",
                 cases[i][1]);
        assert_contains(run(JUDGE "--csv --max 3 --tries 4 " CONTRACT " --with sh =p", "").out,
                        row.s);
    }
    assert_occurs(run(JUDGE "--csv ./none =p none.py; " JUDGE "--csv --with sh none.sh", "").out,
                  ",skip,0,0,,,7,,cannot-start,", 3);
}

TEST(a_silent_program_is_given_up_after_three_timeouts)
{
    static const char *const programs[] = {"exec <&- >&- 2>&-; sleep 600", "while :; do :; done"};
    for (int i = 0; i < COUNT_OF(programs); i++) {
        sandbox_write("p", slice_of(programs[i]));
        const char *out = run("hilo judge --timeout 0.05 --with sh p", "").out;
        assert_contains(out, "skip  0 of 0  makes no guess in time\n");
    }
    write_halver(
        "p", (Halver){.start = "hi=100", .on_up = "lo=$((g + 1)); [ $g = 50 ] || exec sleep 600"});
    const char *out = run("hilo judge --timeout 1 " CONTRACT " --with sh p", "").out;
    assert_contains(out,
                    "fail  2 of 5  makes no guess in time when the number is 2: 50 25 12 6 3 1\n");
    assert_contains(out, "given up after three");
}

TEST(an_endless_game_is_given_up_too)
{
    sandbox_write("p", slice_of("g=4; while echo $g; read a; [ $a != correct ]; do\n"
                                "[ $a = higher ] && g=$((g + 2)) || g=$((g - 2)); done"));
    assert_contains(judged("--secret 5 --csv"),
                    "out-of-tries,runs out of tries when the number is 5: 4 6 4 6 ... 4");
    assert_contains(judged("--secret 5"), "Guess 700,");
    assert_lacks(judged("--secret 5"), "Guess 701,");
}

TEST(last_words_come_from_standard_error_too_and_are_harmless)
{
    sandbox_write("p", slice_of("printf 'oh\\a\\377 \\033[2Jno\\n' >&2; exit 1"));
    assert_contains(run("hilo judge --max 1 --with sh p", "").out,
                    "crashes (exit status 1)\n    Its last words: oh?? no\n");
}

TEST(one_game_shows_the_dialogue_and_the_review)
{
    sandbox_write(
        "p", slice_of("read -r a; read -r b; echo \"[$a$b] I say 1.\"; read -r a; echo Way:; read "
                      "-r b; [ $b = up ] && echo \"$b: I say 2.\"; read -r a; echo Bye"));
    const char *out = judged(
        "--secret 2 --first '' --first go --answers 'n\\nup,n\\ndown,y' --guess 'say ([0-9]+)'");
    assert_contains(out,
                    "   hilo: \n   hilo: go\nprogram: [go] I say 1.\n   hilo: n\nprogram: Way:\n   "
                    "hilo: up\nprogram: up: I say 2.\n   hilo: y\nprogram: Bye\n");
    assert_contains(out, "Guess 1, 1 (too low): ");
    assert_contains(out, "p  pass  1 of 1  worst 2");
}

TEST(a_pattern_with_a_digit_class_is_refused)
{
    const Run refused = run("hilo judge --guess 'say (\\d+)' p", "");
    assert_int_equal(refused.status, 2);
    assert_contains(refused.err, "write [0-9]");
    assert_int_equal(run("hilo judge --guess '\\\\d([0-9]+)' ./none", "").status, 1);
}

TEST(with_a_lie_each_number_is_played_with_each_turn_and_a_dodge_takes_par)
{
    sandbox_write(
        "p",
        slice_of("for g in 1 1 1 2 3 4 5; do echo $g; read a; [ $a = correct ] && exit; done"));
    assert_contains(run(JUDGE "--max 5 --lies 1 --with sh p", "").out, "pass  20 of 20");
    const char *out = run(JUDGE "-l liar --secret 7 " C_GUESSER, "").out;
    assert_contains(out, "fail  0 of 1 ");
    assert_contains(out, "when the number is 7 and answer 1 is the lie");
    assert_contains(run(JUDGE "-l devil " C_GUESSER, "").out,
                    "pass  100 of 100  worst 7 (par 7), average 7.00");
}

TEST(a_sample_has_both_ends_and_a_host_that_dodges)
{
    const Plan plan = plan_games(&(Game){.level = level_make("", &(Rules){.min = 1, .max = 5000})});
    int ends = 0;
    int dodges = 0;
    for (int32_t i = 0; i < plan.count; i++) {
        const Deal deal = plan.deals[i];
        dodges += deal.dodges;
        ends += i < 4 && !deal.dodges && (deal.number <= 2 || deal.number >= 4999);
    }
    assert_int_equal(plan.count, 1000);
    assert_int_equal(ends, 4);
    assert_int_equal(dodges, 1);
}

/* The first failure that is played is 2999, and the last is some number at random. */
TEST(the_lowest_failure_of_a_sample_is_kept)
{
    const Plan plan = plan_games(&(Game){.level = level_make("", &(Rules){.min = 1, .max = 3000})});
    int32_t lowest = 3000;
    for (int32_t i = 0; i < plan.count; i++)
        lowest = plan.deals[i].number > 100 ? smaller(lowest, plan.deals[i].number) : lowest;
    const Run result = run(JUDGE "--csv --max 3000 --answers h,l,c " C_GUESSER, "");
    assert_contains(result.out, phrase(",12,%d,repeats,", lowest).s);
    assert_contains(result.out, "Sampled: ");
    assert_occurs(result.err, "sampled", 1);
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
    static const char start[] = "trap '' HUP TERM INT; sleep 600 & echo $! >&3; setsid sh -c "
                                "\"sleep 600 & echo \\$! >&3; touch $$; wait\" &\n"
                                "until rm $$ 2>&-; do :; done";
    write_halver("p", (Halver){.start = start});
    assert_int_equal(
        run("sleep 600 & echo $! >bystander; exec " JUDGE "--max 7 --with sh p 3>>pids", "").status,
        0);
    assert_all_have_gone(4);
    assert_int_equal(kill((pid_t)strtol(sandbox_read("bystander"), NULL, 10), SIGKILL), 0);

    /* To the judge itself, and to the worker that plays the game. */
    static const char *const targets[] = {"$JUDGE", "$PPID"};
    for (int i = 0; i < COUNT_OF(targets); i++) {
        Text script = {0};
        text_add(&script, "%s; kill -INT %s; wait", start, targets[i]);
        sandbox_write("p", slice_of(script.s));
        const Run ended = run("JUDGE=$$ exec " JUDGE "--answers h,l,c --with sh p 3>>pids", "");
        assert_int_equal(ended.status, 128 + SIGINT);
        assert_string_equal(ended.out, "");
        assert_all_have_gone(6);
    }
}

TEST(a_program_inherits_no_ignored_or_blocked_signal)
{
    sandbox_write("p", slice_of(""));
    const char *out = run("trap '' INT PIPE HUP; hilo judge --max 1 --with 'grep -hE Sig(Ign|Blk) "
                          "/proc/self/status' p",
                          "")
                          .out;
    assert_contains(out, "SigBlk: 0000000000000000 | SigIgn: 0000000000000000");
}

TEST(the_starter_program_passes_classic_and_its_solution_normal)
{
    sandbox_write("guesser.py", slice_of(read_file("../data/guesser.py")));
    const char *out = run("sed 's|return low$|return (low + high) // 2|' guesser.py >solved.py\n"
                          "sed 's|//|/|' solved.py >slip.py\n" JUDGE "--max 9 guesser.py\n" JUDGE
                          "-l normal --secret 100 guesser.py solved.py slip.py",
                          "")
                          .out;
    assert_contains(out, "guesser.py  pass  9 of 9  worst 9 (par 4), average 5.00\n");
    assert_contains(out, "guesser.py  fail  0 of 1  runs out of tries");
    assert_contains(out, "solved.py   pass  1 of 1  worst 7");
    assert_contains(out, "50.5 is not a whole number");
}

TEST(a_wrong_command_line_names_its_cause)
{
    static const char *const cases[][2] = {
        {"judge", "needs a program"},
        {"judge --answers a,b p", "takes three words"},
        {"judge --answers a,b,c,d p", "takes three words"},
        {"judge --guess '(' p", "no regular expression"},
        {"judge --guess '[0-9]+' p", "needs a group"},
        {"judge --timeout nan p", "--timeout should be"},
        {"judge --daily p", "option --daily"},
        {"--with sh", "option --with"},
        {"judge --tolls p", "does not go with tolls"},
        {"judge --tolls=2,3,2,4,1 p", "does not go with tolls"},
        {"judge --level toll p", "does not go with tolls"},
        {"judge --level mine p", "does not go with tolls"},
    };
    sandbox_write(OWN_LEVELS, slice_of("[Mine]\nmax = 9\nevasive = yes\ntolls = yes\n"));
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_misuse(cases[i][0], cases[i][1]);
}

TEST(its_options_are_in_its_own_help)
{
    assert_contains(run("hilo judge --help", "").out, "--answers");
    assert_lacks(run("hilo --help", "").out, "--answers");
    assert_occurs(run("hilo --help", "").out, "judge", 1);
    write_halver("p", (Halver){0});
    assert_contains(run("hilo judge --w sh --max 7 p", "").out, ALL_SEVEN);
}

TEST(a_c_program_is_linked_with_the_maths_library)
{
    sandbox_write("m.c", slice_of("#include <math.h>\n#include <stdio.h>\n"
                                  "int main(int n, char **v) { printf(\"%.0f\\n\", cbrt(n)); "
                                  "return getchar() == 0; }\n"));
    assert_contains(run(JUDGE "--max 1 m.c", "").out, "pass");
}

TEST(the_workers_end_if_the_judge_is_killed)
{
    write_halver("p", (Halver){.start = "[ $PPID = $JUDGE ] || { echo $PPID $$ >&3; kill "
                                        "-KILL $JUDGE; exec sleep 600; }"});
    assert_int_equal(
        run("JUDGE=$$ TMPDIR=. exec hilo judge --timeout 600 --max 7 --with sh p 3>>pids", "")
            .status,
        128 + SIGKILL);
    assert_int_equal(run("for p in $(cat pids); do while grep -qs '^State:.[RS]' /proc/$p/status; "
                         "do sleep 0.02; done; done; test -s pids",
                         "")
                         .status,
                     0);
}

TEST(a_thousand_games_need_little_memory)
{
#ifdef __SANITIZE_ADDRESS__
    skip();
#endif
    sandbox_write("p.c", slice_of(read_file("support/guesser.c")));
    assert_contains(
        run("sed -i s/100/1000/ p.c; cc p.c; ulimit -v 100000; " JUDGE "-l hard a.out", "").out,
        "pass  1000 of 1000");
}

TEST(the_starter_asks_again_and_tests_itself)
{
    sandbox_write("g.py", slice_of(read_file("../data/guesser.py")));
    assert_string_equal(run("python3 g.py", "up\nHigher \ncorrect\n").out,
                        "Is it 1? Please answer higher, lower or correct.\nIs it 1? Is it 2? ");
    assert_contains(run("python3 g.py test", "").err, "it misses 8 in 7 guesses");
    assert_contains(
        run("sed 's|return low$|return (low + high) // 2|' g.py | python3 - test", "").out, "Done");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_right_program_passes_and_a_wrong_one_is_shown_its_lowest_number),
        sandboxed_test(each_fault_has_its_reason_in_the_csv),
        sandboxed_test(a_silent_program_is_given_up_after_three_timeouts),
        sandboxed_test(an_endless_game_is_given_up_too),
        sandboxed_test(last_words_come_from_standard_error_too_and_are_harmless),
        sandboxed_test(one_game_shows_the_dialogue_and_the_review),
        sandboxed_test(a_pattern_with_a_digit_class_is_refused),
        sandboxed_test(with_a_lie_each_number_is_played_with_each_turn_and_a_dodge_takes_par),
        sandboxed_test(a_sample_has_both_ends_and_a_host_that_dodges),
        sandboxed_test(the_lowest_failure_of_a_sample_is_kept),
        sandboxed_test(whatever_a_program_starts_is_ended_with_it_on_a_signal_too),
        sandboxed_test(a_program_inherits_no_ignored_or_blocked_signal),
        sandboxed_test(the_starter_program_passes_classic_and_its_solution_normal),
        sandboxed_test(a_wrong_command_line_names_its_cause),
        sandboxed_test(its_options_are_in_its_own_help),
        sandboxed_test(a_c_program_is_linked_with_the_maths_library),
        sandboxed_test(the_workers_end_if_the_judge_is_killed),
        sandboxed_test(a_thousand_games_need_little_memory),
        sandboxed_test(the_starter_asks_again_and_tests_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
