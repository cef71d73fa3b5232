/* Starts the program in a session of its own, looks at its terminal, and ends it. */
#include "child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#if __has_include(<pty.h>)
#include <pty.h>
#include <utmp.h>
#else /* macOS and each BSD have these in a different header, which zig lacks for macOS */
int openpty(int *master, int *slave, char *name, struct termios *modes, struct winsize *size);
int login_tty(int slave);
#endif

#include "hilo/os/os.h"
#include "hilo/store/files.h"
#include "processes.h"

bool child_private_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static bool open_terminal(Child *child)
{
    struct termios modes;
    struct winsize size = {.ws_row = 24, .ws_col = 80};
    if (openpty(&child->master, &child->slave, NULL, NULL, &size) != 0 ||
        tcgetattr(child->slave, &modes) != 0)
        return false;
    modes.c_lflag &= ~(tcflag_t)ECHO; /* or our answers would come back as its words */
    modes.c_oflag &= ~(tcflag_t)OPOST;
    return tcsetattr(child->slave, TCSANOW, &modes) == 0 &&
           fcntl(child->master, F_SETFL, O_NONBLOCK) == 0;
}

/* If it cannot, the cause goes down the pipe, which otherwise closes unwritten. */
_Noreturn static void become_program(const Child *child, const Launch *command, int error_pipe)
{
    close(child->master);
    const bool has_terminal = login_tty(child->slave) == 0;
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (has_terminal && site_enter(&child->site))
        execvp(command->argv[0], command->argv);
    _exit(write(error_pipe, &errno, sizeof errno) < 0 ? 126 : 127);
}

int child_start(Child *child, const Launch *command)
{
    *child = (Child){.master = -1, .slave = -1};
    processes_adopt_strays();
    int errors[2] = {-1, -1};
    const bool is_ready =
        site_prepare(&child->site, command) && open_terminal(child) && child_private_pipe(errors);
    child->pid = is_ready ? fork() : -1;
    if (child->pid == 0)
        become_program(child, command, errors[1]);
    int error = child->pid < 0 ? errno : 0;
    close(errors[1]);
    if (child->pid > 0 && read(errors[0], &error, sizeof error) != sizeof error)
        error = 0;
    close(errors[0]);
    if (error != 0)
        child_stop(child);
    return error;
}

void child_type(const Child *child, Slice bytes)
{
    (void)file_write_all(child->master, bytes); /* a program may end before it reads */
}

size_t child_read(const Child *child, int64_t patience_us, char *bytes, size_t room)
{
    const ssize_t length = signals_wait_microseconds(child->master, patience_us)
                               ? read(child->master, bytes, room)
                               : 0;
    return length > 0 ? (size_t)length : 0;
}

/* Not FIONREAD, which on a busy Linux misses the bytes that are still on their way. */
bool child_has_unread_input(const Child *child)
{
    struct pollfd input = {.fd = child->slave, .events = POLLIN};
    return poll(&input, 1, 0) > 0 && input.revents == POLLIN;
}

bool child_has_unread_output(const Child *child)
{
    return signals_wait_for_input(child->master, 0);
}

bool child_is_raw(const Child *child)
{
    struct termios modes;
    return tcgetattr(child->slave, &modes) == 0 && !(modes.c_lflag & ICANON);
}

/* It is not reaped yet, so that its id cannot pass to another before its group is killed. */
bool child_has_ended(const Child *child)
{
    siginfo_t news = {0};
    return waitid(P_PID, (id_t)child->pid, &news, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           news.si_pid != 0;
}

int child_stop(const Child *child)
{
    int status = 0;
    if (child->pid > 0)
        kill(-child->pid, SIGKILL);
    close(child->master); /* first, since on some systems it cannot exit with output unread */
    close(child->slave);
    if (child->pid > 0)
        waitpid(child->pid, &status, 0);
    processes_end_strays();
    return status;
}
