/* hilo judge passes a program only if its game is over after the right guess. */
#include "programs.h"

#define NEVER_STOPS "fail  0 of 7  goes on after the right guess"
#define ASK "echo \"Is it $g?\"; read a"
#define ASK_AT_RANDOM "g=$((lo + " DICE " % (hi - lo + 1))); " ASK

/* It asks until it gets one of its three words, and the third is misspelt. */
#define ASK_STRICTLY                                                                               \
    ASK "; until [ $a = higher -o $a = lower -o $a = corect ]; do echo Sorry; read a; done"

static const char *judged_briefly(void)
{
    return run("hilo judge --timeout 0.5 --max 7 " CONTRACT " --with sh p", "").out;
}

static const char *judged_on_thirty(void)
{
    return run(JUDGE "--max 30 " CONTRACT " --with sh p", "").out;
}

TEST(a_program_that_ends_or_waits_or_starts_afresh_passes)
{
    static const char *const endings[] = {
        "echo Bye; exit 1",
        "echo No errors by default, tries:3; exit 9",
        "seq 50000; exit",
        "echo Press Enter; read a; exit",
        "while read a; do echo Over.; done",
        "lo=1 hi=7",
        "printf 'Again! '; lo=1 hi=7",
        "echo \"So, $g! Again?\"; read a; lo=1 hi=7",
        "while echo '2 = again, 1 = stop'; do read a; done",
    };
    for (int i = 0; i < COUNT_OF(endings); i++) {
        write_halver("p", (Halver){.on_hit = endings[i]});
        assert_string_equal(judged(""), "p  " ALL_SEVEN);
        assert_string_equal(judged(CONTRACT), "p  " ALL_SEVEN);
    }
}

/* Two numbers leave none to rule out, so only the first guess shows that the game is new. */
TEST(a_new_game_is_known_by_its_first_guess_in_other_words_too)
{
    write_halver("p", (Halver){.start = "hi=2", .on_hit = "printf 'Again! '; lo=1 hi=2"});
    assert_contains(run(JUDGE "--max 2 " CONTRACT " --with sh p", "").out, "pass  2 of 2");
}

TEST(a_crash_after_the_hit_fails)
{
    static const char *const crashes[] = {"kill -SEGV $$", "sleep 0.05; exec python3 -c nosuch",
                                          "echo 'at Game.main(Game.java:7)'; exit 1"};
    for (int i = 0; i < COUNT_OF(crashes); i++) {
        write_halver("p", (Halver){.on_hit = crashes[i]});
        assert_contains(judged(""), "fail  0 of 7  crashes after the right guess");
    }
}

TEST(trouble_after_the_extra_answer_counts_for_nothing)
{
    static const char *const troubles[] = {"kill -SEGV $$", "exec python3 -c nosuch",
                                           "yes \"Is it $g?\"", "while :; do :; done"};
    for (int i = 0; i < COUNT_OF(troubles); i++) {
        write_halver("p", (Halver){.on_hit = phrase("echo Again?; read a; %s", troubles[i]).s});
        assert_string_equal(judged(CONTRACT), "p  " ALL_SEVEN);
    }
}

TEST(a_search_that_goes_on_never_passes_and_fails_only_a_contract)
{
    static const Halver programs[] = {
        {.on_hit = ":"},
        {.on_hit = "printf 'Yay! '"},
        {.ask = ASK "; while [ $a = correct ]; do echo I win; read a; done"},
        {.ask = ASK "; while [ $a = correct ]; do echo Score: 4; read a; done"},
        {.ask = ASK_STRICTLY, .hit = "corect"},
        {.ask = "[ $lo -gt $hi ] && exit; " ASK_STRICTLY, .hit = "corect"},
    };
    for (int i = 0; i < COUNT_OF(programs); i++) {
        write_halver("p", programs[i]);
        assert_contains(judged(""), GOES_ON);
        assert_contains(judged(CONTRACT), NEVER_STOPS);
    }
}

TEST(a_guess_that_may_be_of_either_game_is_left_to_the_teacher)
{
    static const char *const doubtful[] = {"lo=$((g % 7 + 1)) hi=$lo", "[ $g = 6 ] || exit",
                                           "[ $g = 6 ] || lo=1 hi=7", "echo Again?; read a",
                                           "lo=99 hi=99"};
    for (int i = 0; i < COUNT_OF(doubtful); i++) {
        write_halver("p", (Halver){.on_hit = doubtful[i]});
        assert_contains(judged(CONTRACT), GOES_ON);
    }
}

TEST(all_the_games_together_tell_whether_a_random_guess_opens_a_new_one)
{
    static const char *const replays[] = {"lo=1 hi=30", "echo Again?; read a; lo=1 hi=30"};
    for (int i = 0; i < COUNT_OF(replays); i++) {
        write_halver("p", (Halver){.start = "hi=30", .ask = ASK_AT_RANDOM, .on_hit = replays[i]});
        assert_contains(judged_on_thirty(), "pass  100 of 100");
    }
    write_halver("p", (Halver){.start = "hi=30", .ask = ASK_AT_RANDOM, .on_hit = ":"});
    assert_lacks(judged_on_thirty(), "pass");
    /* It takes the hit for a miss, and starts afresh only when no number is left. */
    write_halver("p", (Halver){.start = "hi=30",
                               .ask = ASK_AT_RANDOM,
                               .on_hit = "[ $g != $lo ] && hi=$((g - 1)) || lo=$((g + 1))\n"
                                         "[ $lo -gt $hi ] && lo=1 hi=30"});
    assert_contains(judged_on_thirty(), GOES_ON);
    write_halver("p", (Halver){.start = "hi=30",
                               .ask = "[ $lo -gt $hi ] && exit; " ASK_AT_RANDOM
                                      "; [ $a = correct ] && echo I win && read a"});
    assert_contains(judged_on_thirty(), "fail    0 of 100  goes on after the right guess");
}

/* It heeds only the last answer, so a guess that others have ruled out is nothing new. */
TEST(a_forgetful_search_is_not_taken_for_a_new_game)
{
    put("p", "g=15; while " ASK "; do if [ $a = higher -o $g = 1 ] && [ $g != 30 ]\n"
             "then g=$((g + 1 + $RANDOM % (30 - g))); else g=$((1 + $RANDOM % (g - 1))); fi; done");
    assert_contains(run(JUDGE "--max 30 " CONTRACT " --with bash p", "").out, GOES_ON);
}

TEST(a_flood_after_the_hit_fails_unless_it_may_be_for_want_of_the_word)
{
    write_halver("p", (Halver){.on_hit = "yes I win"});
    assert_contains(judged(CONTRACT), "fail  0 of 3  floods the screen after the right guess");
    assert_contains(judged(""), "fail  0 of 3  floods the screen after the right guess");
    write_halver("p", (Halver){.hit = "done", .on_other = "yes Sorry"});
    assert_contains(judged(""), "skip  0 of 0  floods the screen");
}

TEST(a_program_that_neither_ends_nor_reads_is_skipped)
{
    static const char *const hangs[] = {"while :; do :; done", "sleep 600",
                                        "while echo I win; do sleep 0.1; done"};
    for (int i = 0; i < COUNT_OF(hangs); i++) {
        write_halver("p", (Halver){.on_hit = hangs[i]});
        assert_contains(
            judged_briefly(),
            "skip  0 of 0  neither ends nor reads within --timeout after the right guess\n");
    }
}

TEST(a_program_that_states_the_last_number_has_to_stop_too)
{
    write_halver("p", (Halver){.ask = "[ $lo = $hi ] && echo It is $g. && sleep 600; " ASK});
    assert_contains(judged_briefly(), "skip  0 of 0  neither ends nor reads");
    write_halver("p", (Halver){.ask = "[ $lo = $hi ] && echo It is $g. && read a; " ASK});
    assert_lacks(judged(CONTRACT), "pass");
}

/* After a hit on the first guess, to ask again looks like a new game. */
TEST(one_game_is_weighed_with_the_others_and_shows_the_extra_answer)
{
    write_halver("p", (Halver){.on_hit = ":"});
    assert_contains(judged("--secret 4 " CONTRACT), "fail  0 of 1  goes on after the right guess");
    write_halver("p", (Halver){.on_hit = "lo=1 hi=7"});
    assert_contains(judged("--secret 4 " CONTRACT), "pass  1 of 1");
    write_halver("p", (Halver){.ask = ASK_STRICTLY, .hit = "corect"});
    assert_contains(judged("--secret 6 " CONTRACT),
                    "   hilo: correct\nprogram: Sorry\n   hilo: lower\nprogram: Is it 5?\n"
                    "Answers after the hit were false, to see if the game was over.\n");
}

TEST(a_farewell_in_the_words_of_a_guess_is_no_guess)
{
    write_halver("p", (Halver){.ask = ASK, .on_hit = ASK "; exit"});
    assert_string_equal(judged(CONTRACT), "p  " ALL_SEVEN);
}

TEST(a_search_that_goes_on_in_new_words_or_after_two_waits_never_passes)
{
    static const Halver programs[] = {
        {.start = "hi=30", .ask = "s=$s*; echo \"$s Is it $g?\"; read a", .on_hit = ":"},
        {.start = "hi=30", .ask = ASK "; while [ $a = correct ]; do read a; read a; done"},
    };
    for (int i = 0; i < COUNT_OF(programs); i++) {
        write_halver("p", programs[i]);
        assert_lacks(judged_on_thirty(), "pass");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_program_that_ends_or_waits_or_starts_afresh_passes),
        sandboxed_test(a_new_game_is_known_by_its_first_guess_in_other_words_too),
        sandboxed_test(a_crash_after_the_hit_fails),
        sandboxed_test(trouble_after_the_extra_answer_counts_for_nothing),
        sandboxed_test(a_search_that_goes_on_never_passes_and_fails_only_a_contract),
        sandboxed_test(a_guess_that_may_be_of_either_game_is_left_to_the_teacher),
        sandboxed_test(all_the_games_together_tell_whether_a_random_guess_opens_a_new_one),
        sandboxed_test(a_forgetful_search_is_not_taken_for_a_new_game),
        sandboxed_test(a_flood_after_the_hit_fails_unless_it_may_be_for_want_of_the_word),
        sandboxed_test(a_program_that_neither_ends_nor_reads_is_skipped),
        sandboxed_test(a_program_that_states_the_last_number_has_to_stop_too),
        sandboxed_test(one_game_is_weighed_with_the_others_and_shows_the_extra_answer),
        sandboxed_test(a_farewell_in_the_words_of_a_guess_is_no_guess),
        sandboxed_test(a_search_that_goes_on_in_new_words_or_after_two_waits_never_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
