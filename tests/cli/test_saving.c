/* Rounds with one attempt, when the files fail or come from a release. */
#include "sandbox.h"

/* The first round's number is 388. */
#define JOIN "hilo --class 7b --seed race -l hard"
#define PUPIL "7b/pupil-1/"
#define LEAP_DAY "hilo --daily=2024-02-29"

/* The limit is on the game's files, and not on what it prints. It would tear the coverage files, so
 * those go elsewhere. */
static Run run_with_file_limit(int bytes, const char *command, const char *input)
{
    return run(phrase("GCOV_PREFIX=gcov prlimit --fsize=%d %s 2>&1 | cat", bytes, command).s,
               input);
}

static Phrase number_shown(const char *out)
{
    assert_contains(out, "The number was ");
    return phrase("%ld",
                  strtol(strstr(out, "The number was ") + strlen("The number was "), NULL, 10));
}

TEST(a_round_that_is_like_the_last_move_for_move_is_still_its_own)
{
    run(JOIN, "Ada\n1\nmenu\n");
    const char *out = run_with_file_limit(100, JOIN, "Ada\n1\nmenu\nhard\n").out;
    assert_contains(out, "round not saved: File too large");
    assert_contains(out, "it is practice, with another number.\nHard: I'm thinking");

    assert_lacks(run(JOIN, phrase("Ada\n%s\n", number_shown(out).s).s).out, "Correct!");
    assert_occurs(sandbox_read(PUPIL "history"), "\tlost\t", 2);
    assert_contains(run(JOIN, "Ada\n").out, "Hard, round 3");
}

TEST(a_round_that_cannot_be_kept_gives_nothing_away)
{
    run(JOIN, "Ada\n");
    const char *out = run_with_file_limit(0, JOIN, "Ada\n1\nmenu\n").out;
    assert_contains(out, "it is practice, with another number.\nToo low!");
    assert_contains(out, "attempt not kept: File too large");
    assert_string_not_equal(number_shown(out).s, "388");
    assert_contains(run(JOIN, "Ada\n388\n").out, "Score 1900.");
}

TEST(a_daily_that_was_edited_past_use_is_a_damaged_line)
{
    sandbox_set_clock("2024-02-29 12:00:00");
    run(CLOCKED_HILO " --daily; sed -i 's/\\t12\\t1\\t/\\t2\\t1\\t/' " HISTORY, "50\n25\n11\n");
    const Run game = run(CLOCKED_HILO, "menu\ndaily\nstats\n");
    assert_contains(game.out, "Daily 2024-02-29: I'm thinking");
    assert_contains(game.err, "1 damaged line skipped");
}

TEST(with_a_history_that_cannot_be_read_the_daily_is_practice)
{
    sandbox_make_folders_for(HISTORY "/a folder in its place/");
    const Run game = run(LEAP_DAY, "1\nmenu\n");
    assert_contains(game.out, "it is practice, with another number.\nDaily: I'm thinking");
    assert_contains(game.err, "Is a directory");
    assert_string_not_equal(number_shown(game.out).s, "11");
}

TEST(the_loss_before_a_retry_is_said)
{
    assert_contains(run("hilo -l devil", "1\nretry\n").out, "You gave up. The number was ");
    assert_occurs(sandbox_read(HISTORY), "\tlost\t", 1);
}

TEST(a_pupil_who_comes_back_can_review_the_last_round)
{
    run(JOIN, "Ada\n1\n388\n");
    assert_contains(run(JOIN, "Ada\nmenu\nreview\n").out, "Guess 1, 1 (too low)");
}

/* The samples in tests/data stand for the files that teachers have. Never edit them. */
static void copy_attempt(const char *sample)
{
    sandbox_write(PUPIL "round-94cfe08fb24d6591", slice_of(read_file(sample)));
}

TEST(a_class_attempt_of_either_version_opens_whole_and_counts_once)
{
    static const char *const samples[] = {"data/class-attempt-v1", "data/class-attempt-v2"};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        run("rm -rf 7b; " JOIN, "Ada\n");
        copy_attempt(samples[i]);
        const Run game = run("hilo --class 7b --seed other", "Ada\n388\n");
        assert_contains(game.out, "Hard, round 1: going on where you left off, at guess 3.");
        assert_contains(game.out, "Score 1600.");

        copy_attempt(samples[i]); /* as if the game had died just after saving the round */
        assert_contains(run(JOIN, "Ada\n").out, "Hard, round 2: I'm thinking");
        assert_string_equal(run("ls " PUPIL " | grep round", "").out, "");
    }
}

TEST(an_attempt_that_cannot_be_read_holds_up_only_its_own_daily)
{
    sandbox_make_folders_for(".local/state/hilo/daily-2020-01-01/");
    assert_lacks(run(LEAP_DAY, "11\n").out, "practice");
    assert_contains(run("hilo --daily=2020-01-01", "").out, "practice, with another number");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_round_that_is_like_the_last_move_for_move_is_still_its_own),
        sandboxed_test(a_round_that_cannot_be_kept_gives_nothing_away),
        sandboxed_test(a_daily_that_was_edited_past_use_is_a_damaged_line),
        sandboxed_test(with_a_history_that_cannot_be_read_the_daily_is_practice),
        sandboxed_test(the_loss_before_a_retry_is_said),
        sandboxed_test(a_pupil_who_comes_back_can_review_the_last_round),
        sandboxed_test(a_class_attempt_of_either_version_opens_whole_and_counts_once),
        sandboxed_test(an_attempt_that_cannot_be_read_holds_up_only_its_own_daily),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
