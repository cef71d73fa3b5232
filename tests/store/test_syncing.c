/* The order of the calls that make a round safe. The linker sends the system calls here. */
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "hilo/engine/play.h"
#include "hilo/store/attempts.h"
#include "hilo/store/history.h"
#include "sandbox.h"

#ifdef HILO_EXTRAS
#include "../../src/extras/class/roster.h"
#endif

ssize_t watched_write(int file, const void *bytes, size_t length) __asm__("__wrap_write");
ssize_t real_write(int file, const void *bytes, size_t length) __asm__("__real_write");
int watched_fsync(int file) __asm__("__wrap_fsync");

static time_t seconds;

/* These two replace the C library's, since the names to wrap would depend on the size of time_t. */
int nanosleep(const struct timespec *asked, struct timespec *left)
{
    (void)asked, (void)left;
    seconds++;
    return 0;
}

int clock_gettime(clockid_t clock, struct timespec *now)
{
    (void)clock;
    *now = (struct timespec){.tv_sec = seconds};
    return 0;
}

static Text calls;
static int error_of_fsync;

static bool is_locked(const char *path)
{
    const int rival = open(path, O_RDONLY);
    const bool locked = flock(rival, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(rival);
    return locked;
}

ssize_t watched_write(int file, const void *bytes, size_t length)
{
    text_add(&calls, "%swrite ", is_locked(phrase("/proc/self/fd/%d", file).s) ? "locked-" : "");
    return real_write(file, bytes, length);
}

int watched_fsync(int file)
{
    struct stat status;
    text_add(&calls,
             fstat(file, &status) == 0 && S_ISDIR(status.st_mode) ? "sync-folder " : "sync ");
    errno = error_of_fsync;
    return errno == 0 ? 0 : -1;
}

static int append(int error)
{
    const Record record = {
        {{2026, 1, 5}, 9, 30, 0, 0},    "Easy", {.min = 1, .max = 10}, .number = 5, .guesses = 1,
        .moves = &(Move){4, ANSWER_LOW}};
    text_clear(&calls);
    error_of_fsync = error;
    return history_append(sandbox_path(HISTORY).s, &record);
}

TEST(a_round_is_one_write_under_the_lock_and_then_a_sync)
{
    assert_int_equal(append(0), 0);
    assert_string_equal(calls.s,
                        "sync-folder sync-folder sync-folder sync-folder locked-write sync ");
    assert_int_equal(append(0), 0);
    assert_string_equal(calls.s, "locked-write sync ");
}

TEST(a_sync_that_fails_is_a_failure_unless_the_file_has_none)
{
    assert_int_equal(append(EINVAL), 0);
    assert_int_equal(append(EIO), EIO);
}

TEST(an_attempt_is_synced_under_the_lock_and_a_failure_leaves_the_last_one)
{
    static Play play;
    static Attempt attempt;
    const Game game = game_daily();
    const Phrase folder = sandbox_path("state");
    play_start(&play, &test_table, &game,
               terms_deal(&game, (Occasion){.today = {2024, 2, 29}}, NULL));
    play_foresee(&play, (Step){STEP_GUESS, 50}, &attempt);
    const int lock = attempts_lock(folder.s, true);
    assert_true(is_locked(sandbox_path("state/lock").s));
    text_clear(&calls);
    error_of_fsync = 0;
    assert_int_equal(attempts_keep(folder.s, &attempt), 0);
    assert_string_equal(calls.s, "sync sync-folder ");

    play_foresee(&play, (Step){STEP_GUESS, 25}, &attempt);
    error_of_fsync = EIO;
    assert_int_equal(attempts_keep(folder.s, &attempt), EIO);
    assert_contains(sandbox_read("state/daily-2024-02-29"), "\t50:high\n");
    attempts_unlock(lock);
    assert_false(is_locked(sandbox_path("state/lock").s));
}

#ifdef HILO_EXTRAS
TEST(a_name_joins_the_roster_in_the_same_way)
{
    Pupil pupil;
    text_clear(&calls);
    error_of_fsync = 0;
    assert_true(roster_join(sandbox_path("7b").s, slice_of("Ada"), (Moment){.date = {2026, 1, 5}},
                            &pupil, &(Text){0}));
    assert_string_equal(calls.s, "sync-folder locked-write sync sync-folder ");
}
#endif

TEST(the_wait_for_a_lock_goes_by_the_clock_however_long_each_nap_takes)
{
    const Phrase folder = sandbox_path("state");
    const int held = attempts_lock(folder.s, true);
    const time_t start = seconds;
    attempts_unlock(attempts_lock(folder.s, true));
    assert_int_equal(seconds - start, 2);
    attempts_unlock(held);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_round_is_one_write_under_the_lock_and_then_a_sync),
        sandboxed_test(a_sync_that_fails_is_a_failure_unless_the_file_has_none),
        sandboxed_test(an_attempt_is_synced_under_the_lock_and_a_failure_leaves_the_last_one),
#ifdef HILO_EXTRAS
        sandboxed_test(a_name_joins_the_roster_in_the_same_way),
#endif
        sandboxed_test(the_wait_for_a_lock_goes_by_the_clock_however_long_each_nap_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
