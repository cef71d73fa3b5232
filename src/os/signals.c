/* The handler only takes a note. Whoever waits does the work. */
#include "hilo/os/os.h"

#include <signal.h>
#include <stddef.h>
#include <sys/select.h>
#include <termios.h>

#include "hilo/base/text.h"

static const int *watched;
static volatile sig_atomic_t has_come[NSIG];
static struct sigaction original_actions[NSIG];
static sigset_t original_mask, waiting_mask, working_mask;

static void take_note(int number)
{
    has_come[number] = 1;
}

bool signal_is_fatal(int number)
{
    static const int fatal[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGABRT, SIGPIPE, SIGALRM,
                                SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU, SIGPROF, SIGVTALRM};
    for (int32_t i = 0; i < COUNT_OF(fatal); i++) {
        if (fatal[i] == number)
            return true;
    }
#ifdef SIGSTKFLT
    if (number == SIGSTKFLT)
        return true;
#endif
#ifdef __linux__ /* other systems lack some of these, or ignore them */
    return number == SIGPOLL || number == SIGPWR || (number >= SIGRTMIN && number <= SIGRTMAX);
#else
    return false;
#endif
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

void signals_catch_fatal_and(const int *others)
{
    static int numbers[NSIG];
    int *next = numbers;
    for (int number = 1; number < NSIG; number++) {
        if (signal_is_fatal(number))
            *next++ = number;
    }
    while ((*next++ = *others++) != 0)
        continue;
    signals_catch(numbers);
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

static int first_to_take(void)
{
    const int *number = watched;
    while (*number != 0 && !has_come[*number])
        number++;
    return *number;
}

bool signals_wait_for_foreground(int terminal)
{
    sigprocmask(SIG_SETMASK, &waiting_mask, NULL);
    if (first_to_take() == 0)
        tcdrain(terminal); /* which stops a background job, until a signal or the shell's fg */
    sigprocmask(SIG_SETMASK, &working_mask, NULL);
    return first_to_take() == 0;
}

static void let_in(void)
{
    sigprocmask(SIG_SETMASK, &waiting_mask, NULL);
    sigprocmask(SIG_SETMASK, &working_mask, NULL);
}

int signals_take(void)
{
    let_in(); /* or a steady stream of input would keep them out */
    const int number = first_to_take();
    has_come[number] = 0;
    return number;
}

void signals_obey(int number)
{
    struct sigaction ours;
    sigaction(number, &original_actions[number], &ours);
    raise(number);
    let_in();
    sigaction(number, &ours, NULL);
}
