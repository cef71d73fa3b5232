/* The full screen has modes of its own, and goes back to these whenever it closes. */
#include "visit.h"

#include <signal.h>
#include <termios.h>
#include <unistd.h>

#include "hilo/base/text.h"

static struct termios original;
static bool were_changed;

void signal_keys_restore(void)
{
    if (were_changed)
        tcsetattr(STDIN_FILENO, TCSANOW, &original);
}

static void restore_and_die(int number)
{
    signal_keys_restore();
    signal(number, SIG_DFL);
    raise(number);
}

void signal_keys_disable(void)
{
    were_changed = tcgetattr(STDIN_FILENO, &original) == 0;
    if (!were_changed)
        return;
    static const int fatal[] = {SIGTERM, SIGHUP, SIGINT, SIGQUIT};
    for (int32_t i = 0; i < COUNT_OF(fatal); i++) {
        struct sigaction action;
        if (sigaction(fatal[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaction(fatal[i], &(struct sigaction){.sa_handler = restore_and_die}, NULL);
    }
    struct termios modes = original;
    modes.c_lflag &= ~(tcflag_t)ISIG;
    modes.c_cc[VEOF] = _POSIX_VDISABLE;
#ifdef IUTF8 /* so that in line mode, Backspace takes a whole letter off a name */
    modes.c_iflag |= IUTF8;
#endif
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}
