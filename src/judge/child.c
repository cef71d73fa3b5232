/* Starts the program in a session of its own, waits on it, and ends it. */
#include "child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "hilo/base/text.h"
#include "strays.h"

static const int watched[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
static struct sigaction original_actions[COUNT_OF(watched)];
static sigset_t original_mask;
static volatile sig_atomic_t fatal_signal;

static void take_note(int number)
{
    if (number != SIGCHLD)
        fatal_signal = number;
}

/* They come in only while we wait, so none is missed between looking and waiting. */
static void catch_signals(void)
{
    sigset_t blocked;
    sigemptyset(&blocked);
    for (int32_t i = 0; i < COUNT_OF(watched); i++)
        sigaddset(&blocked, watched[i]);
    sigprocmask(SIG_BLOCK, &blocked, &original_mask);
    for (int32_t i = 0; i < COUNT_OF(watched); i++) {
        sigaction(watched[i], NULL, &original_actions[i]);
        if (original_actions[i].sa_handler != SIG_IGN || watched[i] == SIGCHLD)
            sigaction(watched[i], &(struct sigaction){.sa_handler = take_note}, NULL);
    }
}

static void release_signals(void)
{
    for (int32_t i = 0; i < COUNT_OF(watched); i++)
        sigaction(watched[i], &original_actions[i], NULL);
    sigprocmask(SIG_SETMASK, &original_mask, NULL);
    if (fatal_signal != 0)
        raise(fatal_signal);
}

/* Returns the program's end, or -1. */
static int open_terminal(Child *child)
{
    child->terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (child->terminal < 0 || grantpt(child->terminal) != 0 || unlockpt(child->terminal) != 0)
        return -1;
    fcntl(child->terminal, F_SETFD, FD_CLOEXEC);
    fcntl(child->terminal, F_SETFL, O_NONBLOCK);
    const char *name = ptsname(child->terminal);
    const int its_end = name ? open(name, O_RDWR | O_NOCTTY) : -1;
    struct termios modes;
    if (its_end >= 0 && tcgetattr(its_end, &modes) == 0) {
        modes.c_lflag &= ~(tcflag_t)ECHO; /* or our answers would come back as its words */
        modes.c_oflag &= ~(tcflag_t)OPOST;
        tcsetattr(its_end, TCSANOW, &modes);
    }
    return its_end;
}

/* If it cannot, the cause goes down the pipe, which otherwise closes unwritten. */
_Noreturn static void become_program(char *const *argv, int its_end, int error_pipe)
{
    sigset_t none;
    sigemptyset(&none);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setsid();
    sigprocmask(SIG_SETMASK, &none, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* a hundred crashes are not a hundred dumps */
    ioctl(its_end, TIOCSCTTY, 0);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(its_end, stream);
    if (its_end > STDERR_FILENO)
        close(its_end);
    execvp(argv[0], argv);
    _exit(write(error_pipe, &errno, sizeof errno) < 0 ? 126 : 127);
}

int child_start(Child *child, char *const *argv)
{
    *child = (Child){0};
    catch_signals();
    strays_adopt();
    int errors[2] = {-1, -1};
    const int its_end = open_terminal(child);
    const bool is_ready = its_end >= 0 && pipe(errors) == 0 &&
                          fcntl(errors[0], F_SETFD, FD_CLOEXEC) == 0 &&
                          fcntl(errors[1], F_SETFD, FD_CLOEXEC) == 0;
    child->pid = is_ready ? fork() : -1;
    if (child->pid == 0)
        become_program(argv, its_end, errors[1]);
    int error = child->pid < 0 ? errno : 0;
    close(its_end);
    close(errors[1]);
    if (child->pid > 0 && read(errors[0], &error, sizeof error) != sizeof error)
        error = 0;
    close(errors[0]);
    if (error != 0)
        child_stop(child);
    return error;
}

void child_type(const Child *child, const char *text)
{
    for (ssize_t written = 1; *text != '\0' && written > 0; text += written > 0 ? written : 0)
        written = write(child->terminal, text, strlen(text));
}

int64_t child_clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* It is not reaped yet, so that its id cannot pass to another before its group is killed. */
static bool has_ended(const Child *child)
{
    siginfo_t news = {0};
    return waitid(P_PID, (id_t)child->pid, &news, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           news.si_pid != 0;
}

static bool wait_for_output(const Child *child, int64_t patience_ms)
{
    const struct timespec patience = {(time_t)(patience_ms / 1000),
                                      (long)(patience_ms % 1000) * 1000000};
    sigset_t mask = original_mask;
    sigdelset(&mask, SIGCHLD);
    fd_set output;
    FD_ZERO(&output);
    if (!child->has_closed_its_end)
        FD_SET(child->terminal, &output);
    return pselect(child->terminal + 1, &output, NULL, NULL, &patience, &mask) > 0;
}

ChildNews child_listen(Child *child, int64_t deadline_ms, char *bytes, size_t *length)
{
    while (fatal_signal == 0) {
        /* Even then, what it has printed is read first. */
        const bool is_over = has_ended(child);
        const int64_t patience = deadline_ms - child_clock_ms();
        const bool is_ready = wait_for_output(child, is_over || patience < 0 ? 0 : patience);
        const ssize_t got = is_ready ? read(child->terminal, bytes, *length) : 0;
        if (got > 0) {
            *length = (size_t)got;
            return CHILD_SPOKE;
        }
        child->has_closed_its_end |= is_ready && (got == 0 || errno != EAGAIN);
        if (is_over)
            return CHILD_HAS_ENDED;
        if (patience <= 0)
            break;
    }
    return CHILD_IS_SILENT;
}

int child_stop(Child *child)
{
    int status = 0;
    if (child->pid > 0)
        kill(-child->pid, SIGKILL);
    close(child->terminal); /* first, since on some systems it cannot exit with output unread */
    if (child->pid > 0)
        waitpid(child->pid, &status, 0);
    strays_end();
    release_signals();
    return status;
}
