/* It can exit at any moment, since the files are safe against a crash. */
#include "dismissal.h"

#include <stdlib.h>
#include <unistd.h>

#include "modes.h"
#include "page.h"

static void make_way(int number)
{
    static const char notice[] =
        "\nYour name was opened on another page.\nThe game goes on there.\n";
    (void)number;
    modes_restore();
    page_forget(); /* whoever sits down here next is someone else */
    _exit(write(STDOUT_FILENO, notice, sizeof notice - 1) < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}

void dismissal_expect(void)
{
    sigaction(SIGNAL_OF_DISMISSAL, &(struct sigaction){.sa_handler = make_way}, NULL);
}
