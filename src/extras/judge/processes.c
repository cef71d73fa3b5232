/* Reads /proc, as proc(5) describes it. */
#include "processes.h"

#ifdef __linux__
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hilo/base/text.h"

/* What one thread is doing. A program's threads make a set of these bits. */
typedef enum {
    THREAD_RUNS = 1,
    THREAD_READS = 2,
    THREAD_POLLS = 4,
    THREAD_NAPS = 8,
    THREAD_AWAITS_CHILD = 16,
    THREAD_AWAITS_OTHER = 32,
    THREAD_IS_HIDDEN = 64,
} Thread;

/* An event loop that will wake sooner than this is in a pause of the program's own. */
enum { LONGEST_NAP_MS = 5000 };

/* Empty if it cannot be read. */
static Text read_file(Phrase path)
{
    Text text = {0};
    const int file = open(path.s, O_RDONLY);
    if (file >= 0) {
        const ssize_t length = read(file, text.s, sizeof text.s - 1);
        text.length = length > 0 ? (size_t)length : 0;
        close(file);
    }
    return text;
}

/* Takes the next id off a list of children; 0 at its end. One with no space after it is cut. */
static pid_t take_child(char **list)
{
    const long pid = strtol(*list, list, 10);
    return **list == ' ' ? (pid_t)pid : 0;
}

static bool is_terminal(pid_t pid, uint64_t file)
{
    struct stat status;
    return stat(phrase("/proc/%d/fd/%d", pid, (int)file).s, &status) == 0 &&
           S_ISCHR(status.st_mode);
}

/* Its call is hidden while it exits, and where the system forbids tracing. Its state never is. */
static Thread look_at_state(pid_t pid, pid_t thread)
{
    const Text line = read_file(phrase("/proc/%d/task/%d/stat", pid, thread));
    const char *name_end = strrchr(line.s, ')');
    if (!name_end || name_end[2] == 'R')
        return THREAD_RUNS;
    return name_end[2] == 'S' ? THREAD_IS_HIDDEN : THREAD_AWAITS_OTHER;
}

/* The file holds "running", or the number and the arguments of the call that the thread is in. */
static Thread look_at_thread(pid_t pid, pid_t thread)
{
    Text line = read_file(phrase("/proc/%d/task/%d/syscall", pid, thread));
    char *rest = line.s;
    const long call = strtol(rest, &rest, 10);
    if (rest == line.s)
        return line.length > 0 ? THREAD_RUNS : look_at_state(pid, thread);
    uint64_t arguments[4];
    for (int32_t i = 0; i < COUNT_OF(arguments); i++)
        arguments[i] = strtoull(rest, &rest, 16);
    /* A runtime's helper threads have event loops too, but not for the keyboard. */
    const Thread polls = thread == pid ? THREAD_POLLS : THREAD_AWAITS_OTHER;

    switch (call) {
    case SYS_read:
    case SYS_readv:
        return is_terminal(pid, arguments[0]) ? THREAD_READS : THREAD_AWAITS_OTHER;
#ifdef SYS_select /* newer processors have only the second call of each pair */
    case SYS_select:
#endif
    case SYS_pselect6: /* with no files, it is how older Pythons sleep */
        return arguments[0] == 0 ? THREAD_NAPS : polls;
#ifdef SYS_poll
    case SYS_poll:
#endif
    case SYS_ppoll:
        return polls;
#ifdef SYS_epoll_wait
    case SYS_epoll_wait:
#endif
    case SYS_epoll_pwait:
        return thread == pid && (uint32_t)arguments[3] < LONGEST_NAP_MS ? THREAD_NAPS : polls;
    case SYS_nanosleep:
    case SYS_clock_nanosleep:
        return THREAD_NAPS;
    case SYS_wait4:
    case SYS_waitid:
        return THREAD_AWAITS_CHILD;
    default:
        return THREAD_AWAITS_OTHER;
    }
}

/* Fields 14 to 17 are its own times and its dead children's, and 24 is its pages in memory. Field 2
 * is a name in brackets. */
static void add_usage(pid_t pid, Sighting *sighting)
{
    const Text line = read_file(phrase("/proc/%d/stat", pid));
    const char *space = strrchr(line.s, ')');
    for (int32_t field = 3; field <= 24 && space && (space = strchr(space + 1, ' ')); field++) {
        if (field >= 14 && field <= 17)
            sighting->worked_ms += strtoll(space, NULL, 10) * 1000 / sysconf(_SC_CLK_TCK);
        else if (field == 24)
            sighting->resident_bytes += strtoll(space, NULL, 10) * sysconf(_SC_PAGESIZE);
    }
}

/* Returns the set of what the threads are doing, and adds to the time and the memory. */
static uint32_t look_at_family(pid_t pid, Sighting *sighting)
{
    DIR *threads = opendir(phrase("/proc/%d/task", pid).s);
    if (!threads) /* it has only just gone, or there is no /proc */
        return access("/proc/self", F_OK) == 0 ? THREAD_RUNS : THREAD_IS_HIDDEN;
    uint32_t seen = 0;
    for (const struct dirent *entry = NULL; (entry = readdir(threads));) {
        const pid_t thread = (pid_t)strtol(entry->d_name, NULL, 10);
        if (thread == 0)
            continue;
        seen |= look_at_thread(pid, thread);
        Text children = read_file(phrase("/proc/%d/task/%d/children", pid, thread));
        char *rest = children.s;
        for (pid_t child = 0; (child = take_child(&rest)) > 0;)
            seen |= look_at_family(child, sighting);
    }
    closedir(threads);
    add_usage(pid, sighting);
    return seen;
}

static Activity activity_of(uint32_t seen)
{
    if (seen & THREAD_RUNS)
        return ACTIVITY_WORKS;
    if (seen & THREAD_READS)
        return (seen | THREAD_AWAITS_CHILD) == (THREAD_READS | THREAD_AWAITS_CHILD)
                   ? ACTIVITY_READS
                   : ACTIVITY_LISTENS;
    if (seen & THREAD_IS_HIDDEN)
        return ACTIVITY_UNKNOWN;
    return seen & THREAD_POLLS && !(seen & THREAD_NAPS) ? ACTIVITY_LISTENS : ACTIVITY_SLEEPS;
}

Sighting processes_look(pid_t pid)
{
    Sighting sighting = {0};
    sighting.activity = activity_of(look_at_family(pid, &sighting));
    return sighting;
}

/* Such as the tee of `hilo judge > >(tee log)`. Each id has a space on either side. */
static Text inherited;

static Text our_children(void)
{
    return read_file(phrase("/proc/self/task/%d/children", getpid()));
}

void processes_adopt_strays(void)
{
    if (inherited.length == 0)
        text_add(&inherited, " %s", our_children().s);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

/* As a subreaper, we inherit a killed process's children, and so reach them all in turn. */
void processes_end_strays(void)
{
    siginfo_t unused;
    for (bool any = true; any && waitid(P_ALL, 0, &unused, WEXITED | WNOHANG | WNOWAIT) == 0;) {
        Text children = our_children();
        char *rest = children.s;
        any = false;
        for (pid_t pid = 0; (pid = take_child(&rest)) > 0;) {
            if (!strstr(inherited.s, phrase(" %d ", pid).s) && kill(pid, SIGKILL) == 0)
                any = waitpid(pid, NULL, 0) > 0 || any;
        }
    }
}
#else
Sighting processes_look(pid_t pid)
{
    (void)pid;
    return (Sighting){.activity = ACTIVITY_UNKNOWN};
}

void processes_adopt_strays(void)
{
}

void processes_end_strays(void)
{
}
#endif
