/* Remembers the first signal that would have ended hilo. */
#include "child.h"

#include <signal.h>
#include <unistd.h>

#include "hilo/os/os.h"

static int fatal_signal;
static pid_t watched_parent;

void interrupt_defer(void)
{
    /* SIGCHLD is caught only so that it ends a wait. */
    static const int watched[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, 0};
    signals_catch(watched);
}

void interrupt_at_death_of(pid_t parent)
{
    watched_parent = parent;
}

void interrupt_note(int number)
{
    if (fatal_signal == 0 && number != SIGCHLD)
        fatal_signal = number;
}

bool interrupt_has_come(void)
{
    for (int number = 0; (number = signals_take()) != 0;)
        interrupt_note(number);
    if (watched_parent != 0 && getppid() != watched_parent)
        interrupt_note(SIGTERM);
    return fatal_signal != 0;
}

void interrupt_resume(void)
{
    const bool has_come = interrupt_has_come();
    signals_release();
    if (has_come)
        raise(fatal_signal);
}
