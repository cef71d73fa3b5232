/* The history, through the real program: what is recorded, what is shown, and what survives. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hilo/base/rng.h"
#include "sandbox.h"

/* A range of one number needs no --secret to be won, and so is no practice. */
#define SURE_WIN "hilo --min 5 --max 5"

static void use_version_1_history(void)
{
    sandbox_write(HISTORY, slice_of(read_file("data/history-v1")));
}

TEST(stats_keep_different_rules_apart)
{
    use_version_1_history();
    const Run stats = run("hilo stats", "");
    assert_contains(stats.out, "All-time figures\nDaily run: 0 days in a row, best 1.\n\n"
                               "Classic (1-100, unlimited)\n"
                               "Played 2, won 2 (100%). Streak 2, best streak 2.\n"
                               "Average 4.00 guesses a win. Accuracy 63%. Best score 1200.\n"
                               "Won in 2 guesses: 1 round.\nWon in 6 guesses: 1 round.\n\n");
    assert_contains(stats.out, "Classic (1-50, unlimited)\nPlayed 1,");
    assert_contains(stats.out, "Played 1, won 0 (0%). Streak 0, best streak 0.\nAccuracy 50%.\n");
    assert_contains(run("hilo", "scores\n").out, stats.out);
}

TEST(the_csv_is_safe_in_a_spreadsheet)
{
    use_version_1_history();
    const char *csv = run("hilo history --csv", "").out;
    assert_contains(csv, "finished,level,min,max,tries,result,guesses,score,lies,evasive,hints,"
                         "perfect,number,daily,moves\n"
                         "2026-01-05T09:30:00+01:00,Classic,1,100,unlimited,won,6,800,0,no,0,3,85,,"
                         "50:low 75:low 95:high 90:high 80:low 85:hit\n");
    assert_contains(csv, "\n2026-01-05T21:02:59-03:30,\"'=Café, \"\"noir\"\"\",-10,10,5,won,2,700,"
                         "0,no,1,2,-3,,'-2:high -3:hit\n");
    assert_contains(run("hilo history", "").out,
                    "2026-01-07 07:10 Daily 2025-12-31 (1-100, 12 guesses, one lie): lost after 1 "
                    "guess, score 0, 2 hints, accuracy 100%\n");
}

TEST(a_round_is_recorded_in_local_time)
{
    run("TZ=XYZ-5:45 XDG_DATA_HOME=relative " SURE_WIN, "5\n");
    assert_contains(sandbox_read(HISTORY),
                    "+05:45\tCustom\t5\t5\tunlimited\t0\tno\twon\t5\t0\t100\t1/1\t-\t5:hit\n");
    run("XDG_DATA_HOME=~/data " SURE_WIN, "5\n");
    assert_occurs(sandbox_read("data/hilo/history"), "\n", 1);
}

TEST(no_save_and_practice_touch_nothing)
{
    assert_contains(run(SURE_WIN " --no-save", "5\nscores\n").out, "No history is being kept");
    run("hilo --secret 5", "5\n");
    run("hilo --reverse", "y\n");
    assert_contains(run("hilo stats; hilo history", "").out, "No rounds in the history yet");
    assert_string_equal(run("ls -A", "").out, "err\nin\nout\n");
}

TEST(without_a_home_the_game_is_as_usual)
{
    const Run game = run("unset HOME; " SURE_WIN " && hilo stats && hilo history", "5\n");
    assert_contains(game.out, "Correct!");
    assert_string_equal(game.err, "");
    assert_int_equal(game.status, 0);
}

TEST(damage_is_a_warning_and_an_unreadable_file_a_failure)
{
    sandbox_write(HISTORY, slice_of("v1\t2026-01-0"));
    run(SURE_WIN, "5\n");
    const Run stats = run("hilo stats", "");
    assert_contains(stats.out, "Played 1,");
    assert_contains(stats.err, "history: 1 damaged line skipped");
    assert_int_equal(stats.status, 0);
    assert_string_equal(run("hilo", "scores\n").err, stats.err);

    const Run list = run("rm " HISTORY "; mkdir " HISTORY "; hilo history", "");
    assert_contains(list.err, "history: Is a directory");
    assert_int_equal(list.status, 1);
}

TEST(a_full_disk_is_told_once_and_play_goes_on)
{
    sandbox_make_folders_for(HISTORY);
    const Run game = run("ln -s /dev/full " HISTORY "; " SURE_WIN, "5\ny\n5\ny\n5\nn\n");
    assert_occurs(game.out, "Correct!", 3);
    assert_occurs(game.err, "\n", 1);
    assert_contains(game.err, "No space left on device");
    assert_int_equal(game.status, 0);
}

TEST(a_daily_is_the_same_for_everyone_and_counts_once)
{
    static const char share[] = "hilo 2024-02-29: 2/12, par 10, 1 of 2 perfect";
    sandbox_write(OWN_LEVELS, slice_of("[Liar]\nmax=3\n"));
    const Run first = run("hilo --daily=2024-02-29", "50\n11\nn\n");
    assert_contains(first.out, phrase("%s\nPlay again?", share).s);
    assert_contains(first.out, phrase("%s\nGoodbye!", share).s);
    assert_lacks(first.out, "practice");

    assert_contains(run("hilo --daily=2024-02-29", "11\n").out, "this round is practice");
    assert_occurs(sandbox_read(HISTORY), "\n", 1);
    assert_lacks(run("hilo --daily=2024-02-29 --no-save", "11\n").out, "practice");
}

TEST(of_two_windows_on_one_daily_the_first_to_finish_counts)
{
    const Run faster =
        run("mkfifo guesses; hilo --daily=2024-02-29 <guesses >slower & exec 3>guesses\n"
            "for i in $(seq 2000); do grep -qs 'Guess 1' slower && break; sleep 0.01; done\n"
            "echo 11 | hilo --daily=2024-02-29; echo 11 >&3; exec 3>&-; wait",
            "");
    assert_lacks(faster.out, "practice");
    assert_occurs(sandbox_read("slower"), "perfect (practice)", 2);
    assert_occurs(sandbox_read(HISTORY), "\n", 1);
}

TEST(twenty_games_at_once_leave_a_thousand_whole_lines)
{
    char *fifty_rounds = repeated("5\ny\n", 50);
    assert_string_equal(
        run("for i in $(seq 20); do " SURE_WIN " <in >/dev/null & done; wait", fifty_rounds).err,
        "");
    free(fifty_rounds);
    assert_occurs(sandbox_read(HISTORY), "\n", 1000);
    const Run stats = run("hilo stats", "");
    assert_contains(stats.out, "Played 1000, won 1000");
    assert_string_equal(stats.err, "");
}

/* Returns how many results the game had shown. */
static int play_until_killed(int32_t microseconds)
{
    int output = -1;
    int shown = 0;
    char line[256];
    const pid_t game = start("exec " SURE_WIN " <rounds", &output);
    FILE *transcript = fdopen(output, "r");
    while (fgets(line, sizeof line, transcript)) {
        if (strstr(line, "Correct!") && ++shown == 1) {
            usleep((useconds_t)microseconds);
            kill(game, SIGKILL);
        }
    }
    fclose(transcript);
    int status = 0;
    waitpid(game, &status, 0);
    assert_true(WIFSIGNALED(status));
    return shown;
}

TEST(a_game_killed_at_any_moment_loses_no_round_that_it_showed)
{
    char *rounds = repeated("5\ny\n", 10000);
    sandbox_write("rounds", slice_of(rounds));
    free(rounds);
    Rng rng = {10};
    int saved_before = 0;
    for (int game = 0; game < 40; game++) {
        const int shown = play_until_killed(rng_draw(&rng, (Span){0, 10000}));
        const int saved = count_in(sandbox_read(HISTORY), "\t5:hit\n");
        assert_int_in_range(saved - saved_before, shown, shown + 1);
        saved_before = saved;
    }
}

TEST(todays_daily_follows_the_local_date)
{
    /* These zones are 26 hours apart, so they never share a date. Midnight may pass meanwhile. */
    const Run dates =
        run("for zone in X-14 X+12; do export TZ=$zone; before=$(date +%F)\n"
            "hilo --daily | grep -c -e \"^Daily $before\" -e \"^Daily $(date -d +9sec +%F)\"\n"
            "done",
            "");
    assert_string_equal(dates.out, "1\n1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(stats_keep_different_rules_apart),
        sandboxed_test(the_csv_is_safe_in_a_spreadsheet),
        sandboxed_test(a_round_is_recorded_in_local_time),
        sandboxed_test(no_save_and_practice_touch_nothing),
        sandboxed_test(without_a_home_the_game_is_as_usual),
        sandboxed_test(damage_is_a_warning_and_an_unreadable_file_a_failure),
        sandboxed_test(a_full_disk_is_told_once_and_play_goes_on),
        sandboxed_test(a_daily_is_the_same_for_everyone_and_counts_once),
        sandboxed_test(of_two_windows_on_one_daily_the_first_to_finish_counts),
        sandboxed_test(twenty_games_at_once_leave_a_thousand_whole_lines),
        sandboxed_test(a_game_killed_at_any_moment_loses_no_round_that_it_showed),
        sandboxed_test(todays_daily_follows_the_local_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
