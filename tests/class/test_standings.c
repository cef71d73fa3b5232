/* hilo class: the table, the CSV and the funnels. */
#include "hilo/base/text.h"
#include "terminal.h"

#define JOIN "hilo --class 7b --seed race -l hard"

/* With this seed, the number of Hard's first round is 388. Blue is ahead only by a warm-up. */
static void run_race(void)
{
    run(JOIN, "Green\n");
    run("hilo --class 7b --max 1", "Blue\n1\ny\n1\ny\n1\n");
    run(JOIN, "Blue\n1\nhint\n2\n388\ny\n1\n");
    run(JOIN, "Red\n500\n250\n388\n");
}

/* tests/data/roster-v1 stands for the files that teachers have. Never edit it. */
TEST(the_standings_have_a_winner_and_the_rounds_under_way)
{
    assert_int_equal(run("hilo class 7b", "").status, 1);
    assert_contains(run("mkdir 7b; hilo class 7b", "").out, "No one has joined");
    sandbox_write("7b/roster", slice_of(read_file("data/roster-v1")));
    run("hilo --class 7b -l devil", "ada\n50\nmenu\nulam\n50\n");
    run("hilo --class 7b --max 1", "=ZOË, \"z\"\n1\ny\n1\n");
    assert_contains(run("hilo class 7b", "").out,
                    "    1  =Zoë, \"Z\"     200     100%  Custom: 1 1\n");
    assert_string_equal(
        run("hilo class 7b --csv", "").out,
        "place,name,score,accuracy,joined,played,won,guesses,balance\n"
        "1,\"'=Zoë, \"\"Z\"\"\",200,100.0,2026-01-05T09:01:30+01:00,2,2,Custom: 1 1,100.0\n"
        "2,Ada,0,100.0,2026-01-05T09:00:00+01:00,1,0,\"Devil: 1X; Ulam: 1...\",\n");
}

TEST(a_race_counts_only_the_first_rounds_of_its_level)
{
    run_race();
    assert_contains(run("hilo class 7b", "").out, "1  Blue     1900");
    assert_string_equal(run("hilo class 7b --level HARD --rounds 1", "").out,
                        "Hard, the first round. 2 of 3 have finished.\n"
                        "Place  Name    Score  Balance  Guesses\n"
                        "    1  Red      1700      97%  3\n"
                        "    2  Blue     1600      26%  3*\n"
                        "    3  Green       0        -\n"
                        "X lost, * took a hint, ... under way\n");
    assert_contains(run("hilo class 7b --level hard", "").out, "26%  3* 1...\n");
    const char *out = run("hilo class 7b --rounds 2", "").out;
    assert_contains(out, "The first 2 rounds. 1 of 3 has finished.");
    assert_contains(out, "Blue      200     100%  Custom: 1 1\n");
    assert_contains(run("hilo class 7b -l hard --rounds 2 --csv", "").out, ",1,1,Hard: 3 1...,");
    assert_contains(run("hilo class 7b -l custom", "").out, "Custom, every round.");
}

TEST(a_wrong_race_is_refused)
{
    static const char *const cases[][2] = {
        {"--level hrad", "no level \"hrad\""},   {"--rounds 0", "--rounds should be from 1"},
        {"--rounds x", "--rounds should be"},    {"Purple", "no pupil \"Purple\""},
        {"Red --csv", "--csv does not go with"}, {"--watch --csv", "--watch does not go with"},
        {"--watch Purple", "no pupil"},          {"--level ' '", "--level needs a value"},
    };
    run_race();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Run refused = run(phrase("hilo class 7b %s", cases[i][0]).s, "");
        assert_contains(refused.err, cases[i][1]);
        assert_int_equal(refused.status, 2);
    }
}

TEST(the_table_fits_80_columns_and_splits_no_number)
{
    run("(echo 龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙; for i in $(seq 40); "
        "do echo 1; echo y; done) | "
        "hilo --class 7b --min 1 --max 1000000 --tries 1 --seed race",
        "");
    const char *out = run("hilo class 7b", "").out;
    assert_occurs(out, " 1X", 40);
    for (Slice rest = slice_of(out); rest.length > 0;)
        assert_int_in_range(width_of(slice_take_line(&rest)), 1, 80);
}

TEST(an_attempt_that_the_history_has_is_not_under_way_and_is_left_alone)
{
    static const char *const attempts[] = {
        "v2\t1\tHard\t1\t1000\t10\t0\tno\t-\t94cfe08fb24d6591\t0\t0\t0\t1\t388:hit\n",
        "v1\tHard\t1\t1000\t10\t0\tno\t-\t94cfe08fb24d6591\t0\t0\t0\t1\t388:hit\n"};
    run(JOIN, "Ada\n388\n");
    for (int i = 0; i < COUNT_OF(attempts); i++) {
        sandbox_write("7b/pupil-1/round-94cfe08fb24d6591", slice_of(attempts[i]));
        const char *files = run("ls -lR --full-time 7b", "").out;
        assert_contains(run("hilo class 7b", "").out, "Hard: 1\n");
        assert_string_equal(run("ls -lR --full-time 7b", "").out, files);
    }
    assert_contains(run("rm 7b/pupil-1/history; hilo class 7b", "").out, "Hard: 1...\n");
}

TEST(on_a_pipe_the_funnels_are_sentences)
{
    run_race();
    assert_string_equal(run("hilo class 7b red Green Red -l hard", "").out,
                        "Hard, round 1\n"
                        "Red: won in 3. Balance 97%.\n"
                        "Guess 1, 500: too high, 499 numbers left.\n"
                        "Guess 2, 250: too low, 249 numbers left.\n"
                        "Guess 3, 388: correct.\n"
                        "Green: not played.\n");
    assert_contains(run("hilo class 7b Red Blue", "").out, "\n\nHard, round 2\nRed: not played.");
    assert_contains(run("hilo class 7b Green", "").out, "no rounds");
}

TEST(funnels_stand_side_by_side_where_they_fit)
{
    run_race();
    terminal_await(
        terminal_start(80, 24, "exec hilo class 7b Red Blue -l hard --rounds 1"),
        "Red: won in 3                            Blue: won in 3, 1 hint\n"
        " 1  500 ▼ ▄▄▄▄▄▄▄▄▄▄▄▄···········  499    1    1 ▲ ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄  999\n"
        " 2  250 ▲ ·····▄▄▄▄▄▄▄···········  249    2    2 ▲ ");
    terminal_await(terminal_start(40, 24, "LC_ALL=C exec hilo class 7b Red Blue -l hard"),
                   " 3  388 | .........=...............\n\nBlue: won in 3");
    terminal_await(terminal_start(80, 24, "exec hilo class 7b Red --plain"),
                   "Guess 3, 388: correct.");
    run("hilo --class 7b -l ulam", "Red\n50\n");
    terminal_await(terminal_start(80, 24, "exec hilo class 7b Red -l ulam"), "▂▂▂");
}

TEST(watch_follows_the_race_and_keeps_the_leader_in_view)
{
    run_race();
    Terminal *terminal = terminal_start(60, 5, "exec hilo class 7b -l hard --rounds 1 --watch");
    terminal_await(terminal, "2 of 3 have finished.");
    run(JOIN, "Green\n388\n");
    terminal_await(terminal,
                   "3 of 3 have finished.\nPlace  Name    Score  Balance  Guesses\n    1  Green");
    terminal_await(terminal, "A smaller font shows more.");
    terminal_resize(terminal, 80, 24);
    terminal_await(terminal, "3  Blue");
    assert_occurs(terminal_text(terminal), "Place", 1);

    terminal = terminal_start(80, 24, "exec hilo class 7b --watch --plain");
    terminal_await(terminal, "under way");
    run("echo oops >>7b/roster", "");
    terminal_await(terminal, "1 damaged line skipped");
    assert_occurs(terminal_text(terminal), "Place", 2);
}

TEST(a_round_that_was_given_up_has_no_balance_in_the_table_or_the_csv)
{
    run("hilo --class 9c -l devil", "Ada\n50\nmenu\n");
    assert_contains(run("hilo class 9c", "").out, "0        -  Devil: 1X");
    assert_contains(run("hilo class 9c --csv", "").out, ",Devil: 1X,\n");
}

TEST(rounds_keep_their_order_when_the_clock_is_set_back)
{
    sandbox_set_clock("2026-01-05 10:00:00");
    run(CLOCKED_HILO " --class 7b --seed race -l hard", "Ada\n1\n2\n388\n");
    sandbox_set_clock("2026-01-05 09:00:00");
    run(CLOCKED_HILO " --class 7b --seed race -l hard", "Ada\n777\nquit\n");
    assert_contains(run("hilo class 7b -l hard --rounds 1", "").out, "  3\n");
    assert_contains(run("hilo class 7b -l hard", "").out, "  3 1X\n");
    assert_contains(run("hilo --class 7b", "Ada\nmenu\nreview\n").out, "777");
}

TEST(equal_scores_share_a_place_and_are_listed_by_balance)
{
    run(JOIN, "Lucky\n1\n2\n388\n");
    run(JOIN, "Idle\n");
    run(JOIN, "Skilled\n500\n250\n388\n");
    run(JOIN, "Tried\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n");
    assert_string_equal(run("hilo class 7b | cut -c 5-14 | sed -n 2,5p", "").out,
                        "1  Skilled\n1  Lucky  \n3  Tried  \n3  Idle   \n");
    assert_string_equal(run("hilo class 7b --csv | cut -d , -f 1,2", "").out,
                        "place,name\n1,Skilled\n1,Lucky\n3,Tried\n3,Idle\n");
}

TEST(watch_shows_a_whole_class_at_80x24)
{
    run(JOIN, "Christopher\n388\ny\n1\nmenu\nhard\n1\n");
    run(JOIN, "Keen\n388\ny\n1\nmenu\nhard\n1\nmenu\nhard\n1\nmenu\nhard\n1\nmenu\nhard\n1\n");
    for (int32_t pupils = 3; pupils <= 40; pupils++) {
        run(JOIN, phrase("Pupil%02d\n", pupils).s);
        if (pupils != 20 && pupils != 21 && pupils != 30 && pupils != 40)
            continue;
        Terminal *terminal = terminal_start(80, 24, "exec hilo class 7b -l hard --watch");
        terminal_await(terminal, "under way");
        const char *screen = terminal_text(terminal);
        assert_contains(screen, "Hard, every round.");
        assert_occurs(screen, "Pupil", pupils - 2);
        assert_occurs(screen, "Guesses", pupils == 20 ? 1 : 2);
        assert_contains(screen, "1 1X 1...");
        assert_contains(screen, pupils == 20 ? "1 1X 1X 1X 1X 1..." : "won 1/5");
    }
    assert_occurs(run("hilo class 7b", "").out, "Guesses", 1);
}

TEST(toll_is_a_race_on_one_board_with_no_balance)
{
    const char *first = run("hilo --class 7b --seed s -l toll | grep costs", "Ada\n1\nquit\n").out;
    assert_contains(first, "9 costs");
    assert_string_equal(run("hilo --class 7b --seed s -l toll | grep costs", "Bo\n1\nquit\n").out,
                        first);
    assert_contains(run("hilo class 7b", "").out, "  -  Toll: 1X\n");
    assert_occurs(run("hilo class 7b --csv", "").out, ",Toll: 1X,\n", 2);
    assert_lacks(run("hilo class 7b Ada", "").out, "Balance");
}

TEST(each_row_of_a_funnel_with_tolls_has_what_was_paid)
{
    const char *out = run("hilo --class 7b --seed race -l toll", "Ada\n1\n2\nquit\n").out;
    const char first = strstr(out, "1 costs ")[strlen("1 costs ")];
    const char second = strstr(out, "2 costs ")[strlen("2 costs ")];
    assert_contains(
        run("hilo class 7b Ada", "").out,
        phrase("8 numbers left, paid %c.\nGuess 2, 2: too low, 7 numbers left, paid %c.", first,
               second)
            .s);
    terminal_await(terminal_start(80, 24, "exec hilo class 7b Ada"),
                   phrase("▄ paid %c\n", first).s);
}

TEST(watch_tells_apart_names_that_start_alike)
{
    /* Two names, the row of the first, and what shows of the second. */
    static const char *const cases[][4] = {
        {"Alexandra Bell", "Alexandra Cole", "Alexandra Bell  1900  78% 1 1...", "Alexandra Cole"},
        {"Wolfgang Amadeus Mozart", "Wolfgang Amadeus Muller", "Amadeus Mo...  1900  78%  ",
         "Mu..."},
        {"Maria del Carmen Garcia Lopez", "Maria del Carmen Garcia Lopes", "Lopez  1900  ",
         "Lopes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        run("rm -rf 7b; for i in $(seq 28); do echo Pupil$i | " JOIN "; done", "");
        run(JOIN, phrase("%s\n388\ny\n1\n", cases[i][0]).s);
        run(JOIN, cases[i][1]);
        Terminal *terminal = terminal_start(80, 24, "exec hilo class 7b -l hard --watch");
        terminal_await(terminal, "under way");
        const char *screen = terminal_text(terminal);
        assert_contains(screen, cases[i][2]);
        assert_contains(screen, cases[i][3]);
        assert_occurs(screen, "Pupil", 28);
        Slice rest = slice_of(screen);
        for (int line = 0; line < 2 + 15; line++) /* so no row has wrapped */
            slice_take_line(&rest);
        assert_true(slice_take_prefix(&rest, "X lost"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_standings_have_a_winner_and_the_rounds_under_way),
        sandboxed_test(a_race_counts_only_the_first_rounds_of_its_level),
        sandboxed_test(a_wrong_race_is_refused),
        sandboxed_test(the_table_fits_80_columns_and_splits_no_number),
        sandboxed_test(an_attempt_that_the_history_has_is_not_under_way_and_is_left_alone),
        sandboxed_test(on_a_pipe_the_funnels_are_sentences),
        terminal_test(funnels_stand_side_by_side_where_they_fit),
        terminal_test(watch_follows_the_race_and_keeps_the_leader_in_view),
        sandboxed_test(a_round_that_was_given_up_has_no_balance_in_the_table_or_the_csv),
        sandboxed_test(rounds_keep_their_order_when_the_clock_is_set_back),
        sandboxed_test(equal_scores_share_a_place_and_are_listed_by_balance),
        terminal_test(watch_shows_a_whole_class_at_80x24),
        sandboxed_test(toll_is_a_race_on_one_board_with_no_balance),
        sandboxed_test(each_row_of_a_funnel_with_tolls_has_what_was_paid),
        terminal_test(watch_tells_apart_names_that_start_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
