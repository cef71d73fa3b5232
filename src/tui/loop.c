/* The event loop: paint from the state, sleep until something happens, and hand it on. */
#include "hilo/tui/tui.h"

#include <curses.h>
#include <signal.h>

#include "draw.h"
#include "keyboard.h"
#include "signals.h"
#include "terminal.h"

/* A paste is taken in batches, with one paint and one look at the signals for each. */
enum { KEYS_PER_BATCH = 2048 };

static void paint(App *app)
{
    const Viewport viewport = draw(app);
    if (draw_has_room() && app_fit(app, viewport))
        draw(app);
    refresh(); /* ncurses sends only what differs from the last paint */
}

/* Returns how many there were. */
static int32_t take_keys(App *app, const World *world)
{
    /* Keys are dropped while the window is too small, so be sure that it still is. */
    if (!draw_has_room())
        terminal_fit_window();

    int32_t count = 0;
    for (; count < KEYS_PER_BATCH && !app->has_quit; count++) {
        const Keystroke stroke = keyboard_read();
        if (stroke.kind == KEYSTROKE_NONE)
            break;
        if (stroke.kind == KEYSTROKE_REDRAW)
            terminal_fit_window();
        if (stroke.kind == KEYSTROKE_KEY && draw_has_room())
            world_step(world, app, (Input){INPUT_KEY, .key = stroke.key});
    }
    return count;
}

/* True if any came. */
static bool take_signals(void)
{
    bool any = false;
    for (int number = 0; (number = signals_take()) != 0; any = true) {
        if (number != SIGWINCH && number != SIGCONT)
            terminal_obey_signal(number);
        /* After a stop too: a resize in the meantime was signalled to the shell, and not to us. */
        terminal_fit_window();
    }
    return any;
}

void tui_run(App *app, const World *world)
{
    paint(app); /* the first frame never waits for the history */
    world_step(world, app, (Input){.kind = INPUT_START});
    for (int32_t keys = 0; !app->has_quit;) {
        paint(app);
        if (take_signals())
            continue;
        if (keys == KEYS_PER_BATCH) /* ncurses may hold more, which no wait would see */
            keys = take_keys(app, world);
        else if (!signals_wait_for_input())
            take_signals();
        else if ((keys = take_keys(app, world)) == 0) /* ready, yet empty: it has closed */
            world_step(world, app, (Input){INPUT_ACTION, .action = ACTION_HANG_UP});
    }
}
