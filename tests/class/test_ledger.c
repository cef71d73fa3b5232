/* Two games share one pupil's files. Any call to the system may fail, and either game may die, even
 * in the middle of a step. The linker sends those calls here. */
#include <errno.h>
#include <unistd.h>

#include "../../src/extras/class/pupil_ledger.h"
#include "driver.h"
#include "hilo/store/history.h"
#include "sandbox.h"

enum { TRIALS = 150, STEPS = 80, DAILY = 0, MOST_ROUNDS = STEPS + 1, LONGEST = 12 };

static Rng dice;
static int32_t one_call_fails_in; /* 0 if none does */
static int32_t calls_to_live; /* after which the game is dead, and none works; negative if no end */

static bool fails(void)
{
    calls_to_live -= calls_to_live > 0;
    errno = EIO;
    return calls_to_live == 0 ||
           (one_call_fails_in > 0 && rng_next(&dice) % one_call_fails_in == 0);
}

ssize_t real_read(int file, void *bytes, size_t length) __asm__("__real_read");
ssize_t faulty_read(int file, void *bytes, size_t length) __asm__("__wrap_read");
ssize_t faulty_read(int file, void *bytes, size_t length)
{
    return fails() ? -1 : real_read(file, bytes, length);
}

/* Some writes are short, so that a failure can tear a line. */
ssize_t real_write(int file, const void *bytes, size_t length) __asm__("__real_write");
ssize_t faulty_write(int file, const void *bytes, size_t length) __asm__("__wrap_write");
ssize_t faulty_write(int file, const void *bytes, size_t length)
{
    return fails() ? -1 : real_write(file, bytes, rng_next(&dice) % 2 ? length : length / 2 + 1);
}

int faulty_fsync(int file) __asm__("__wrap_fsync");
int faulty_fsync(int file)
{
    (void)file;
    return fails() ? -1 : 0;
}

int real_rename(const char *from, const char *to) __asm__("__real_rename");
int faulty_rename(const char *from, const char *to) __asm__("__wrap_rename");
int faulty_rename(const char *from, const char *to)
{
    return fails() ? -1 : real_rename(from, to);
}

int real_unlink(const char *path) __asm__("__real_unlink");
int faulty_unlink(const char *path) __asm__("__wrap_unlink");
int faulty_unlink(const char *path)
{
    return fails() ? -1 : real_unlink(path);
}

/* All that any window has shown of a round that counts. */
typedef struct {
    int32_t count, hints;
    Move moves[LONGEST];
    bool is_over;
} Shown;

static Shown shown[MOST_ROUNDS]; /* the daily, and then the rounds of Easy */
static Phrase folder, history;
static int rounds_recorded, resumptions, rounds_in_practice;

/* The ledger of each game that is running. */
static PupilLedger *ledgers[2];

static App *join(uint64_t seed)
{
    PupilLedger *own = ledgers[ledgers[0] != NULL] =
        pupil_ledger_open(folder.s, seed, test_clock.date);
    if (!own)
        stop_test("out of memory");
    const Setup setup = {built_in_levels(), own->ledger, .keeps_history = true, .seed = seed,
                         .is_kiosk = true};
    App *app = app_create(&setup, test_clock);
    if (!app)
        stop_test("out of memory");
    return app;
}

static void die(App *app)
{
    PupilLedger **own = &ledgers[!ledgers[0] || ledgers[0]->ledger.self != app->setup.ledger.self];
    pupil_ledger_close(*own);
    *own = NULL;
    app_destroy(app);
}

/* Two windows may be at different points of a round, but never on different paths. */
static void note_what_shows(const App *app)
{
    const Play *play = app->session.play;
    const Round *round = &play->round;
    resumptions += app->reply.has_message && strstr(app->message.text.s, " at guess ") != NULL;
    rounds_in_practice += play->is_redrawn;
    if (play->terms.stake != STAKE_ONE_ATTEMPT)
        return;
    Shown *seen = &shown[play->terms.id.serial];
    assert_memory_equal(round->moves, seen->moves,
                        smaller(round->count, seen->count) * sizeof(Move));
    assert_false(seen->is_over && round->count > seen->count);
    if (round->count >= seen->count) {
        seen->count = round->count;
        memcpy(seen->moves, round->moves, (size_t)round->count * sizeof(Move));
    }
    seen->hints = larger(seen->hints, play->hints.taken);
    seen->is_over |= round_outcome(round) != ROUND_OPEN;
}

/* Few different moves, so that rounds look alike. */
static const char *any_line(const App *app)
{
    static const char *const in_a_round[] = {"1", "1", "5", "8", "3", "hint", "menu", "menu"};
    if (app->view.screen == SCREEN_ROUND)
        return in_a_round[rng_next(&dice) % COUNT_OF(in_a_round)];
    if (app->view.screen == SCREEN_RESULT)
        return rng_next(&dice) % 2 ? "y" : "menu";
    return rng_next(&dice) % 4 ? "easy" : "daily";
}

static void check_record(const Record *record, void *ordinal)
{
    const Shown *seen = &shown[date_is_set(record->daily) ? DAILY : ++*(int32_t *)ordinal];
    assert_true(record->guesses >= seen->count && record->hints >= seen->hints);
    assert_memory_equal(record->moves, seen->moves, (size_t)seen->count * sizeof(Move));
    if (seen->is_over) /* its number was shown, so nothing more may be added */
        assert_int_equal(record->guesses, seen->count);
    rounds_recorded++;
}

/* With the faults gone, the pupil comes back and ends whatever is left. */
static void check_history(void)
{
    one_call_fails_in = 0;
    for (int visit = 0; visit < 4; visit++) {
        App *app = join(0);
        enter(app, visit % 2 ? "daily" : "easy");
        note_what_shows(app);
        enter(app, "menu");
        note_what_shows(app);
        die(app);
    }
    int32_t recorded = 0;
    assert_true(history_read(history.s, check_record, &recorded, &(Text){0}));
    for (int32_t ordinal = recorded + 1; ordinal < MOST_ROUNDS; ordinal++)
        assert_int_equal(shown[ordinal].count, 0);
    /* A reader hides a daily that is there twice, so the lines are counted. */
    const int dailies = count_in(read_file(history.s), "\t2026-03-14\t");
    assert_int_in_range(dailies, shown[DAILY].count > 0, 1);

    int32_t rounds_begun = 0;
    for (int32_t ordinal = 1; ordinal < MOST_ROUNDS; ordinal++)
        rounds_begun += shown[ordinal].count > 0;
    assert_int_equal(recorded, rounds_begun);
}

static void run_trial(uint64_t trial)
{
    folder = sandbox_path(phrase("pupil-%d", (int)trial).s);
    history = phrase("%s/history", folder.s);
    memset(shown, 0, sizeof shown);
    /* A class that has no seed of its own gives each game another. */
    const uint64_t seeds = trial % 2 ? 1 : UINT64_MAX;
    App *games[] = {join(0), join(rng_next(&dice) % seeds)};
    one_call_fails_in = trial % 3 ? 25 : 0;
    for (int i = 0; i < STEPS; i++) {
        App **app = &games[rng_next(&dice) % 2];
        calls_to_live = rng_next(&dice) % 6 ? -1 : rng_draw(&dice, (Span){1, 12});
        const bool dies = calls_to_live > 0;
        enter(*app, any_line(*app));
        note_what_shows(*app); /* of a game that has died, what it was about to show */
        calls_to_live = -1;
        if (dies) {
            die(*app);
            *app = join(rng_next(&dice) % seeds);
            note_what_shows(*app);
        }
    }
    die(games[0]);
    die(games[1]);
    check_history();
}

TEST(no_shown_guess_is_lost_no_round_counts_twice_and_no_shown_number_scores)
{
    test_clock = (Moment){.date = {2026, 3, 14}};
    calls_to_live = -1;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        dice = (Rng){trial};
        run_trial(trial);
    }
    assert_true(rounds_recorded > 500 && resumptions > 500 && rounds_in_practice > 500);
}

static App *join_and_win_easy(void)
{
    one_call_fails_in = 0;
    calls_to_live = -1;
    test_clock = (Moment){.date = {2026, 3, 14}};
    folder = sandbox_path("pupil");
    history = sandbox_path("pupil/history");
    App *app = join(0);
    enter(app, "easy");
    play_perfectly(app);
    return app;
}

/* Between one game's keeping and its recording, another may find the round over, and record it. */
TEST(a_round_that_is_recorded_by_two_games_is_in_the_history_once)
{
    App *app = join_and_win_easy();
    App *other = join(0);
    const Ledger *ledger = &other->setup.ledger;
    assert_true(ledger->record(ledger->self, app->session.play, test_clock, &(Text){0}));
    assert_occurs(read_file(history.s), "\tEasy\t", 1);
    die(other);
    die(app);
}

TEST(a_history_that_is_replaced_during_a_game_is_read_afresh)
{
    App *app = join_and_win_easy();
    enter(app, "menu");
    assert_int_equal(app_past(app)->tallies.rounds, 1);
    run_with("cat in pupil/history >joined; cat joined >pupil/history",
             slice_of(read_file("data/history-v1")));
    enter(app, "menu");
    assert_int_equal(app_past(app)->tallies.rounds, 9);
    assert_string_equal(app_past(app)->warning.s, "");
    die(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(no_shown_guess_is_lost_no_round_counts_twice_and_no_shown_number_scores),
        sandboxed_test(a_round_that_is_recorded_by_two_games_is_in_the_history_once),
        sandboxed_test(a_history_that_is_replaced_during_a_game_is_read_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
