/* A pupil's rounds, when the files fail or come from a release. */
#include <unistd.h>

#include "sandbox.h"

/* The first round's number is 388. */
#define JOIN "hilo --class 7b --seed race -l hard"
#define PUPIL "7b/pupil-1/"

/* The limit is on the game's files, and not on what it prints. It would tear the coverage files, so
 * those go elsewhere. */
static Run run_with_file_limit(int bytes, const char *command, const char *input)
{
    return run(phrase("GCOV_PREFIX=gcov prlimit --fsize=%d %s 2>&1 | cat", bytes, command).s,
               input);
}

/* The samples in tests/data stand for the files that teachers have. Never edit them. */
static void copy_attempt(const char *sample)
{
    sandbox_write(PUPIL "round-94cfe08fb24d6591", slice_of(read_file(sample)));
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

TEST(a_pupil_who_comes_back_can_review_the_last_round)
{
    run(JOIN, "Ada\n1\n388\n");
    assert_contains(run(JOIN, "Ada\nmenu\nreview\n").out, "Guess 1, 1 (too low)");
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

TEST(an_attempt_with_tolls_goes_on_with_its_own_board)
{
    run("hilo --class 7b --seed x -l toll", "Ada\nhint\n");
    const char *sample = read_file("data/class-attempt-v3");
    sandbox_write("sample", slice_of(sample));
    assert_string_equal(run("sed 's/[1-9]\\(,[1-9]\\)\\{8\\}/BOARD/' " PUPIL "round-*", "").out,
                        run("sed 's/5,3,3,2,5,1,2,1,4/BOARD/' sample", "").out);
    run("cp sample " PUPIL "round-*", "");
    const char *out = run("hilo --class 7b --seed other -l toll", "Ada\n").out;
    assert_contains(out, "Toll, round 1: going on where you left off");
    assert_contains(out, "1 costs 5, 2 costs 3, 3 costs 3, 4 costs 2, 5 costs 5, 6 costs 1");
}

TEST(an_attempt_that_its_board_does_not_allow_is_called_damaged)
{
    static const struct {
        int min;
        const char *moves;
    } cases[] = {{0, "0\t"}, {1, "1\t12:high"}, {1, "2\t4:low 3:low"}, {1, "3\t1:low 2:low 5:low"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        run("rm -rf 7b; hilo --class 7b --seed x -l toll", "Ada\nhint\n");
        const Phrase attempt =
            phrase("v3\t1\tToll\t%d\t9\tunlimited\t0\tyes\t5,3,3,2,5,1,2,1,4\t-\t"
                   "9f93ea022667a9d5\t1\t1\t0\t%s\n",
                   cases[i].min, cases[i].moves);
        sandbox_write(PUPIL "round-9f93ea022667a9d5", slice_of(attempt.s));
        assert_contains(run("hilo --class 7b --seed x -l toll 2>&1", "Ada\n").out, "it is damaged");
    }
}

/* Ada is in a round of Liar whose number is 34, and whose lie has been told. */
TEST(the_folder_of_every_release_has_its_standings_and_goes_on)
{
    static const char *const releases[] = {"1fe7265", "b7a7b5f", "d00acc2"};
    char *data = realpath("data", NULL);
    assert_int_equal(symlink(data, sandbox_path("data").s), 0);
    free(data);
    for (int i = 0; i < COUNT_OF(releases); i++) {
        const Phrase release = phrase("data/release-%s", releases[i]);
        run(phrase("rm -rf 7b; cp -r %s/class 7b; chmod -R u+w 7b", release.s).s, "");
        assert_string_equal(run("hilo class 7b --csv | cut -d , -f 1-8", "").out,
                            run(phrase("cut -d , -f 1-8 %s/class.csv", release.s).s, "").out);
        const Run game = run(JOIN, "Ada\n28\n29\n30\n31\n32\n33\n34\n");
        assert_occurs(game.out, "Too low!", 6);
        assert_contains(game.out, "Correct! You got it in 12 tries.");
        assert_string_equal(game.err, "");
    }
}

TEST(a_race_of_toll_from_the_old_dealer_goes_on_with_its_own_board)
{
    char *data = realpath("data/release-c22e0a4", NULL);
    assert_int_equal(symlink(data, sandbox_path("old").s), 0);
    free(data);
    assert_string_equal(run("cp -r old/class 7b; chmod -R u+w 7b; hilo class 7b --csv", "").out,
                        sandbox_read("old/class.csv"));
    const Run game = run("hilo --class 7b --seed s -l toll", "Ada\nhint\n");
    assert_contains(game.out, "1 costs 4, 2 costs 2, 3 costs 1, 4 costs 2, 5 costs 4, 6 costs 5, ");
    assert_contains(game.out, "the perfect guess is 6. Already paid for.");
    assert_string_equal(game.err, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_round_that_is_like_the_last_move_for_move_is_still_its_own),
        sandboxed_test(a_round_that_cannot_be_kept_gives_nothing_away),
        sandboxed_test(a_pupil_who_comes_back_can_review_the_last_round),
        sandboxed_test(a_class_attempt_of_either_version_opens_whole_and_counts_once),
        sandboxed_test(an_attempt_with_tolls_goes_on_with_its_own_board),
        sandboxed_test(an_attempt_that_its_board_does_not_allow_is_called_damaged),
        sandboxed_test(the_folder_of_every_release_has_its_standings_and_goes_on),
        sandboxed_test(a_race_of_toll_from_the_old_dealer_goes_on_with_its_own_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
