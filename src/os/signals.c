/* The handler only takes a note. Whoever waits does the work. */
#include "hilo/os/os.h"

#include <signal.h>
#include <stddef.h>
#include <sys/select.h>

static const int *watched;
static volatile sig_atomic_t has_come[NSIG];
static struct sigaction original_actions[NSIG];
static sigset_t original_mask, waiting_mask, working_mask;

static void take_note(int number)
{
    has_come[number] = 1;
}

void signals_catch(const int *numbers)
{
    watched = numbers;
    sigprocmask(SIG_SETMASK, NULL, &original_mask);
    waiting_mask = working_mask = original_mask;
    for (const int *number = watched; *number != 0; number++) {
        sigdelset(&waiting_mask, *number);
        sigaddset(&working_mask, *number);
    }
    sigprocmask(SIG_SETMASK, &working_mask, NULL);

    for (const int *number = watched; *number != 0; number++) {
        sigaction(*number, NULL, &original_actions[*number]);
        /* Whoever started us with a fatal signal ignored, as nohup does, meant it. */
        if (original_actions[*number].sa_handler != SIG_IGN || *number == SIGWINCH ||
            *number == SIGCHLD)
            sigaction(*number, &(struct sigaction){.sa_handler = take_note}, NULL);
    }
}

void signals_release(void)
{
    for (const int *number = watched; *number != 0; number++)
        sigaction(*number, &original_actions[*number], NULL);
    sigprocmask(SIG_SETMASK, &original_mask, NULL);
}

bool signals_wait_microseconds(int file, int64_t patience_us)
{
    const struct timespec patience = {(time_t)(patience_us / 1000000),
                                      (long)(patience_us % 1000000) * 1000};
    fd_set input;
    FD_ZERO(&input);
    if (file >= 0)
        FD_SET(file, &input);
    /* A mere look lets no signal in, or the caller might sleep before it has taken that. */
    return pselect(file + 1, &input, NULL, NULL, patience_us < 0 ? NULL : &patience,
                   patience_us == 0 ? NULL : &waiting_mask) > 0;
}

bool signals_wait_for_input(int file, int32_t patience_ms)
{
    return signals_wait_microseconds(file, (int64_t)patience_ms * 1000);
}

int signals_take(void)
{
    /* Let them in, or a steady stream of input would keep them out. */
    sigprocmask(SIG_SETMASK, &waiting_mask, NULL);
    sigprocmask(SIG_SETMASK, &working_mask, NULL);
    for (const int *number = watched; *number != 0; number++) {
        if (has_come[*number]) {
            has_come[*number] = 0;
            return *number;
        }
    }
    return 0;
}
