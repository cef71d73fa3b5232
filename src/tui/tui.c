/* The game as a scene of the event loop. */
#include "hilo/tui/tui.h"

#include "hilo/os/os.h"
#include "loop.h"
#include "targets.h"
#include "terminal.h"

static void draw_game(void *self)
{
    App *app = self;
    const Viewport viewport = draw(app);
    if (window_is_large_enough() && app_fit(app, viewport))
        draw(app);
    terminal_listen_to_mouse(true);
}

static void take_input(void *self, Input input)
{
    App *app = self;
    if (input.kind == INPUT_CLICK) {
        draw_game(app); /* an earlier input may have moved the targets, and not been painted yet */
        input = targets_resolve(input);
    }
    app_take_input(app, input, clock_now());
    if (app->reply.to_copy.s[0] != '\0')
        terminal_ask_to_copy(&app->reply.to_copy);
}

void tui_run(App *app)
{
    loop_run(&(Scene){draw_game, take_input, app, &app->session.has_quit, !app->setup.is_kiosk});
}
