/* The handler only takes a note. The event loop does the work. */
#include "signals.h"

#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

#include "hilo/base/text.h"

static const int watched[] = {SIGINT,  SIGTERM, SIGHUP,   SIGQUIT,
                              SIGTSTP, SIGCONT, SIGWINCH, SIGUSR1};

static volatile sig_atomic_t has_come[COUNT_OF(watched)];
static struct sigaction original_actions[COUNT_OF(watched)];
static sigset_t original_mask, playing_mask;

static void take_note(int number)
{
    for (int32_t i = 0; i < COUNT_OF(watched); i++) {
        if (watched[i] == number)
            has_come[i] = 1;
    }
}

void signals_catch(void)
{
    sigprocmask(SIG_SETMASK, NULL, &original_mask);
    playing_mask = original_mask;
    for (int32_t i = 0; i < COUNT_OF(watched); i++)
        sigaddset(&playing_mask, watched[i]);
    sigprocmask(SIG_SETMASK, &playing_mask, NULL);

    const struct sigaction noting = {.sa_handler = take_note};
    for (int32_t i = 0; i < COUNT_OF(watched); i++) {
        sigaction(watched[i], NULL, &original_actions[i]);
        /* Whoever started us with a signal ignored, as nohup does, meant it. */
        if (original_actions[i].sa_handler != SIG_IGN || watched[i] == SIGWINCH)
            sigaction(watched[i], &noting, NULL);
    }
}

void signals_release(void)
{
    for (int32_t i = 0; i < COUNT_OF(watched); i++)
        sigaction(watched[i], &original_actions[i], NULL);
    sigprocmask(SIG_SETMASK, &original_mask, NULL);
}

bool signals_wait_for_input(int32_t patience_ms)
{
    const struct timespec patience = {patience_ms / 1000, patience_ms % 1000 * 1000000L};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    return pselect(STDIN_FILENO + 1, &input, NULL, NULL, patience_ms < 0 ? NULL : &patience,
                   patience_ms == 0 ? NULL : &original_mask) > 0;
}

int signals_take(void)
{
    /* Let them in, or a steady stream of input would keep them out. */
    sigprocmask(SIG_SETMASK, &original_mask, NULL);
    sigprocmask(SIG_SETMASK, &playing_mask, NULL);
    for (int32_t i = 0; i < COUNT_OF(watched); i++) {
        if (has_come[i]) {
            has_come[i] = 0;
            return watched[i];
        }
    }
    return 0;
}
