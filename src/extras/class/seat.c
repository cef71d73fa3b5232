/* A seat is a lock on one byte of a file. The system says who holds it, and frees it when that
 * process ends. */
#include "visit.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "hilo/base/rng.h"
#include "hilo/os/os.h"
#include "hilo/store/store.h"

enum { PATIENCE_MS = 3000, STEP_MS = 10, PLEASE_YIELD = SIGUSR1 };

static int seat = -1;

/* The game can end at any moment, since its files are safe against a crash. */
static void yield(int number)
{
    static const char notice[] =
        "\nYour name was opened on another page.\nThe game goes on there.\n";
    (void)number;
    signal_keys_restore();
    ticket_take_back(); /* whoever sits down here next is someone else */
    _exit(write(STDOUT_FILENO, notice, sizeof notice - 1) < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}

void seat_yield_when_asked(void)
{
    sigaction(PLEASE_YIELD, &(struct sigaction){.sa_handler = yield}, NULL);
}

static void take(const char *folder, off_t byte, int request)
{
    seat_leave();
    char *path = folder ? path_join(folder, "seat") : NULL;
    seat = path ? open(path, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR) : -1;
    free(path);
    const int64_t start = clock_milliseconds();
    for (int64_t waited = 0; waited < 2L * PATIENCE_MS; waited = clock_milliseconds() - start) {
        struct flock lock = {.l_type = F_WRLCK, .l_start = byte, .l_len = 1};
        if (fcntl(seat, F_SETLK, &lock) == 0 || fcntl(seat, F_GETLK, &lock) != 0)
            return;
        /* A holder that does not go, as when it is stuck writing to a dead link, is killed. */
        if (lock.l_type != F_UNLCK && lock.l_pid > 0)
            kill(lock.l_pid, waited < PATIENCE_MS ? request : SIGKILL);
        nanosleep(&(struct timespec){.tv_nsec = STEP_MS * 1000000L}, NULL);
    }
}

void seat_take(const char *own_folder)
{
    take(own_folder, 0, PLEASE_YIELD);
}

/* A guest's round is not stored step by step, and SIGTERM has one that is past saving recorded. */
void seat_take_for_guest(const char *ticket)
{
    take(getenv("HILO_SERVER_FOLDER"), (off_t)(rng_seed_from_text(ticket) >> 2), SIGTERM);
}

void seat_leave(void)
{
    if (seat >= 0)
        close(seat);
    seat = -1;
}

/* The count is the file's length, which can grow even on a full disk. */
int64_t seat_count_sittings(const char *folder, const Pupil *pupil)
{
    char *own_folder = roster_folder_of(folder, pupil);
    char *path = own_folder ? path_join(own_folder, "seat") : NULL;
    free(own_folder);
    struct stat status;
    const int64_t count = path && stat(path, &status) == 0 ? status.st_size : 0;
    free(path);
    return count;
}

bool seat_begin_sitting(const Pupil *pupil)
{
    struct stat status;
    if (fstat(seat, &status) != 0)
        return false;
    const bool first_went_uncounted = status.st_size == 0 && !pupil->is_new;
    return ftruncate(seat, (first_went_uncounted ? FIRST_SITTING : status.st_size) + 1) == 0;
}
