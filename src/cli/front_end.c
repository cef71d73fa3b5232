/* Chooses between the two front ends. */
#include "hilo/cli/game.h"

#include <stdlib.h>
#include <unistd.h>

#include "hilo/plain/plain.h"
#include "hilo/tui/tui.h"

bool front_end_may_draw(const Options *options)
{
    const char *accessible = getenv("ACCESSIBLE");
    const char *term = getenv("TERM");
    return !options_have(options, &option_plain) && !(accessible && accessible[0] != '\0') &&
           isatty(STDOUT_FILENO) && term && term[0] != '\0' && strcmp(term, "dumb") != 0;
}

void front_end_open(Setup *setup, const Options *options)
{
    setvbuf(stdin, NULL, _IONBF, 0); /* so that line mode can wait for input or a signal */
    setup->source = isatty(STDIN_FILENO) ? FROM_TYPED_LINES : FROM_A_PIPE;
    if (setup->source == FROM_A_PIPE || !front_end_may_draw(options))
        return;
    if (tui_open()) {
        setup->source = FROM_THE_FULL_SCREEN;
        setup->can_copy = tui_can_copy();
        setup->has_mouse = tui_has_mouse();
        return;
    }
    const char *term = getenv("TERM");
    Text why = {0};
    text_add(&why,
             "cannot draw on a terminal of type \"%s\", so this is line mode; for the full screen, "
             "try TERM=xterm-256color hilo",
             phrase_quoting(slice_of(term ? term : "")).s);
    plain_complain(why.s);
}

void front_end_close(const Setup *setup)
{
    if (setup->source == FROM_THE_FULL_SCREEN)
        tui_close();
}

void front_end_run(App *app)
{
    if (app->setup.source == FROM_THE_FULL_SCREEN)
        tui_run(app);
    else
        plain_run(app);
}
