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
    assert_contains(
        stats.out,
        "All-time figures\nDaily run: 0 days in a row, best 1.\nThe week so far: Monday");
    assert_contains(stats.out, "\n\nClassic (1-100, unlimited)\n"
                               "Played 2, won 2 (100%). Streak 2, best streak 2.\n"
                               "Average 4.00 guesses a win. Best score 1200.\n"
                               "Won in 2 guesses: 1 round.\nWon in 6 guesses: 1 round.\n\n");
    assert_contains(stats.out, "Classic (1-50, unlimited)\nPlayed 1,");
    assert_contains(stats.out, "Played 1, won 0 (0%). Streak 0, best streak 0.\n");
    assert_contains(run("hilo", "scores\n").out, stats.out);
}

TEST(the_csv_is_safe_in_a_spreadsheet)
{
    use_version_1_history();
    const char *csv = run("hilo history --csv", "").out;
    assert_contains(csv, "finished,level,min,max,tries,result,guesses,score,lies,evasive,hints,"
                         "perfect,number,daily,moves,tolls\n"
                         "2026-01-05T09:30:00+01:00,Classic,1,100,unlimited,won,6,800,0,no,0,3,85,,"
                         "50:low 75:low 95:high 90:high 80:low 85:hit,\n");
    assert_contains(csv, "\n2026-01-05T21:02:59-03:30,\"'=Café, \"\"noir\"\"\",-10,10,5,won,2,700,"
                         "0,no,1,2,-3,,'-2:high -3:hit,\n");
    assert_contains(run("hilo history", "").out,
                    "2026-01-07 07:10 Daily 2025-12-31 (1-100, 12 guesses, one lie): lost after 1 "
                    "guess, score 0, 2 hints\n");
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

static Phrase daily_line(const char *date)
{
    return phrase(
        "v1\t%sT12:00:00+00:00\tDaily\t1\t100\t12\t1\tno\twon\t7\t0\t1900\t0/1\t%s\t7:hit\n", date,
        date);
}

static void write_dailies_of_march(const char *name, const char *days)
{
    Text file = {0};
    for (; *days; days++)
        text_add(&file, "%s", daily_line(phrase("2026-03-0%c", *days).s).s);
    sandbox_write(name, slice_of(file.s));
}

TEST(two_machines_dailies_make_one_run_and_count_once)
{
    sandbox_make_folders_for(HISTORY);
    sandbox_set_clock("2026-03-07 20:00:00");
    write_dailies_of_march("A", "1256");
    write_dailies_of_march("B", "347");
    assert_contains(run("cat A B >" HISTORY ";" CLOCKED_HILO " stats", "").out,
                    "7 days in a row, best 7.");
    assert_string_equal(run("hilo history | cut -c 10 | tr -d '\\n'", "").out, "1234567");
    assert_contains(run("cat A A >" HISTORY "; hilo stats", "").out, "Played 4,");

    sandbox_write("ahead", slice_of(daily_line("2027-03-01").s));
    assert_contains(run("cat ahead A B >" HISTORY ";" CLOCKED_HILO " stats", "").out,
                    "7 days in a row, best 7.");
}

/* Few names and dates, so that they collide in every way. Each line has an instant of its own. */
static Phrase random_line(Rng *rng, int32_t index)
{
    static const char *const names[] = {"Easy", "EASY", "Mine", "Daily"};
    const char *name = names[rng_draw(rng, (Span){0, 3})];
    const int32_t east = rng_draw(rng, (Span){0, 2});
    const int32_t day = rng_draw(rng, (Span){1, 9});
    const Phrase rules =
        name[0] == 'D' ? phrase("100\t12\t1") : phrase("1%d\t4\t0", rng_draw(rng, (Span){0, 1}));
    const bool won = rng_draw(rng, (Span){0, 3}) > 0;
    return phrase("v1\t2026-03-0%dT1%d:0%d:%02d+0%d:00\t%s\t1\t%s\tno\t%s\t7\t0\t%d\t1/1\t%s\t%s\n",
                  day, east, index / 60, index % 60, east, name, rules.s, won ? "won" : "lost",
                  won ? 100 * day : 0, name[0] == 'D' ? phrase("2026-03-0%d", day).s : "-",
                  won ? "7:hit" : "5:low");
}

TEST(no_figure_depends_on_the_order_of_the_lines)
{
    Rng rng = {12};
    Phrase lines[120];
    sandbox_set_clock("2026-03-09 20:00:00");
    const char *first = "";
    for (int pass = 0; pass < 30; pass++) {
        for (int i = 0; i < COUNT_OF(lines); i++) {
            const int other = rng_draw(&rng, (Span){0, i});
            const Phrase line = pass % 5 == 0 ? random_line(&rng, i) : lines[i];
            lines[i] = other == i ? line : lines[other];
            lines[other] = line;
        }
        sandbox_make_folders_for(HISTORY);
        FILE *file = fopen(sandbox_path(HISTORY).s, "w");
        for (int i = 0; i < COUNT_OF(lines); i++)
            fputs(lines[i].s, file);
        fclose(file);
        const Run stats = run(CLOCKED_HILO " stats", "");
        first = pass % 5 == 0 ? stats.out : first;
        assert_string_equal(stats.out, first);
        assert_string_equal(stats.err, "");
    }
    assert_contains(first, "best streak");
}

TEST(no_name_starts_a_formula_wherever_the_cells_are_separated)
{
    static const char *const cases[][2] = {{"＝3+3", ",'＝3+3,"},
                                           {"a;=2+2", ",\"a;'=2+2\","},
                                           {"a; \"@b", ",\"a;' \"\"@b\","},
                                           {"a-b;c", ",\"a-b;c\","}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_write(HISTORY, slice_of(phrase("v1\t2026-01-05T09:30:00+01:00\t%"
                                               "s\t1\t9\t4\t0\tno\twon\t7\t0\t1\t1/1\t-\t7:hit\n",
                                               cases[i][0])
                                            .s));
        assert_contains(run("hilo history --csv", "").out, cases[i][1]);
    }
}

TEST(rounds_of_one_second_keep_the_order_of_the_file)
{
    sandbox_set_clock("2026-03-09 20:00:00");
    run(CLOCKED_HILO " --daily=2024-02-29; " CLOCKED_HILO " --daily=2024-02-28 <in", "1\nmenu\n");
    run("for result in won won lost; do case $result in won) m='7:hit' s=1 ;; *) m='5:low' s=0 ;; "
        "esac\n"
        "printf "
        "'v1\\t2026-03-09T20:00:00+00:00\\tMine\\t1\\t9\\t4\\t0\\tno\\t%s\\t7\\t0\\t%s\\t1/"
        "1\\t-\\t%s\\n' $result $s $m; done >>" HISTORY,
        "");
    assert_contains(run("hilo stats", "").out, "Streak 0, best streak 2.");
    assert_string_equal(run("hilo history --csv | cut -d , -f 14 | tr '\\n' ' '", "").out,
                        "daily 2024-02-29 2024-02-28    ");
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
        sandboxed_test(twenty_games_at_once_leave_a_thousand_whole_lines),
        sandboxed_test(a_game_killed_at_any_moment_loses_no_round_that_it_showed),
        sandboxed_test(two_machines_dailies_make_one_run_and_count_once),
        sandboxed_test(no_figure_depends_on_the_order_of_the_lines),
        sandboxed_test(no_name_starts_a_formula_wherever_the_cells_are_separated),
        sandboxed_test(rounds_of_one_second_keep_the_order_of_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
