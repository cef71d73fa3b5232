/* The seat is a lock on a file. The system says who holds it, so the right process is told to go.
 */
#include "seat.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "hilo/base/width.h"
#include "hilo/os/clock.h"
#include "hilo/plain/line_reader.h"
#include "hilo/store/paths.h"

enum { PATIENCE_MS = 3000, STEP_MS = 10 };

static struct termios original_modes;
static bool modes_were_changed;

static void disarm_keys(void)
{
    modes_were_changed = tcgetattr(STDIN_FILENO, &original_modes) == 0;
    struct termios modes = original_modes;
    modes.c_lflag &= ~(tcflag_t)ISIG;
    modes.c_cc[VEOF] = _POSIX_VDISABLE;
#ifdef IUTF8 /* so that Backspace takes a whole letter off a name */
    modes.c_iflag |= IUTF8;
#endif
    if (modes_were_changed)
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

void seat_leave(void)
{
    if (modes_were_changed)
        tcsetattr(STDIN_FILENO, TCSANOW, &original_modes);
}

/* The files are safe at any moment, as they are against a crash. */
static void make_way(int number)
{
    static const char notice[] =
        "\nYour name was opened on another page.\nThe game goes on there.\n";
    (void)number;
    seat_leave();
    _exit(write(STDOUT_FILENO, notice, sizeof notice - 1) < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}

/* The lock is held until we exit. A holder that does not go, as behind a dead link, is killed. */
static void take_lock(const char *path)
{
    const int seat = open(path, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    for (int32_t waited = 0; waited < 2 * PATIENCE_MS; waited += STEP_MS) {
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        if (fcntl(seat, F_SETLK, &lock) == 0 || fcntl(seat, F_GETLK, &lock) != 0)
            return;
        if (lock.l_type != F_UNLCK && lock.l_pid > 0)
            kill(lock.l_pid, waited < PATIENCE_MS ? SIGUSR1 : SIGKILL);
        nanosleep(&(struct timespec){.tv_nsec = STEP_MS * 1000000L}, NULL);
    }
}

static bool ask_name(const char *folder, Pupil *pupil)
{
    LineReader reader = {.stream = stdin};
    puts("Welcome to hilo.\nCome back with the same name,\nand you go on where you were.\n");
    for (;;) {
        Text why = {0};
        fputs("Your name: ", stdout);
        if (fflush(stdout) != 0 || !line_reader_next(&reader))
            return false;
        if (roster_join(folder, entry_text(&reader.line), clock_now(), pupil, &why))
            return true;
        printf("Sorry: %s.\n", why.s);
    }
}

bool seat_take(const char *folder, Pupil *pupil)
{
    disarm_keys();
    if (!ask_name(folder, pupil))
        return false;
    struct sigaction leaving = {.sa_handler = make_way};
    sigaction(SIGUSR1, &leaving, NULL);
    char *own_folder = roster_folder_of(folder, pupil);
    char *path = own_folder ? path_join(own_folder, "seat") : NULL;
    if (path)
        take_lock(path);
    free(path);
    free(own_folder);
    return true;
}
