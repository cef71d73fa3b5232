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

typedef enum { BATCH_EMPTY, BATCH_COMPLETE, BATCH_CUT_SHORT } Batch;

static void paint(App *app)
{
    const Viewport viewport = draw(app);
    if (draw_has_room() && app_fit(app, viewport))
        draw(app);
    refresh(); /* ncurses sends only what differs from the last paint */
}

static Batch take_keys(App *app, const World *world)
{
    const Moment now = world->now();
    /* Keys are dropped while the window is too small, so be sure that it still is. */
    if (!draw_has_room())
        terminal_fit_window();

    for (int32_t count = 0; count < KEYS_PER_BATCH; count++) {
        const Input input = keyboard_read();
        if (input.kind == INPUT_NONE)
            return count == 0 ? BATCH_EMPTY : BATCH_COMPLETE;
        if (input.kind == INPUT_REDRAW)
            terminal_fit_window();
        if (input.kind != INPUT_KEY || !draw_has_room())
            continue;

        app_press(app, input.key, now);
        world->run_errand(app, world->context);
        if (app->has_quit || app->errand != ERRAND_NONE)
            break;
    }
    return BATCH_CUT_SHORT;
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

/* Input that is ready and yet has nothing to read means that the terminal has closed. But it has to
 * be so twice: Ctrl-Z, too, empties the queue, and may do so just after we wake. */
static Batch wait_for_keys(App *app, const World *world)
{
    const struct timespec no_time = {0};
    for (int32_t attempt = 0; attempt < 2; attempt++) {
        if (!signals_wait_for_input(attempt == 0 ? NULL : &no_time)) {
            take_signals();
            return BATCH_EMPTY;
        }
        const Batch batch = take_keys(app, world);
        if (batch != BATCH_EMPTY)
            return batch;
    }
    app_perform(app, ACTION_HANG_UP, world->now());
    return BATCH_EMPTY;
}

void tui_run(App *app, const World *world)
{
    if (app->errand != ERRAND_NONE) {
        paint(app); /* the first frame never waits for the history */
        world->run_errand(app, world->context);
    }
    Batch batch = BATCH_COMPLETE;
    while (!app->has_quit) {
        paint(app);
        signals_let_in();
        if (take_signals())
            continue;
        /* After a batch that was cut short, ncurses may hold keys that poll() cannot see. */
        batch = batch == BATCH_CUT_SHORT ? take_keys(app, world) : wait_for_keys(app, world);
    }
}
