/* Draws the game, and hands it each input. This is the one place where clicks are taken. */
#include "game_scene.h"

#include <stdlib.h>

#include "hilo/os/os.h"
#include "hilo/tui/tui.h"
#include "targets.h"
#include "terminal.h"

/* How far a finger may stray between the halves of a double click. */
enum { STRAY_ROWS = 1, STRAY_COLUMNS = 2 };

static void draw_game(void *self)
{
    App *app = ((GameScene *)self)->app;
    const Viewport viewport = draw(app);
    if (window_is_large_enough() && app_fit(app, viewport))
        draw(app);
    terminal_listen_to_mouse(true);
}

/* These cost nothing, and are pressed again and again. */
static bool scrolls(Action action)
{
    return action == ACTION_AIM_RIGHT || action == ACTION_UP || action == ACTION_DOWN ||
           action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN;
}

static bool is_second_half(const GameScene *game, Point point)
{
    return game->last_click.is_live &&
           game->milliseconds() - game->last_click.taken_at < DOUBLE_CLICK_MS &&
           abs(point.row - game->last_click.point.row) <= STRAY_ROWS &&
           abs(point.column - game->last_click.point.column) <= STRAY_COLUMNS;
}

static void hand_on(App *app, Input input)
{
    app_take_input(app, input, clock_now());
    if (app->reply.to_copy.s[0] != '\0')
        terminal_ask_to_copy(&app->reply.to_copy);
}

static void take_click(GameScene *game, Point point)
{
    draw_game(game); /* an earlier input may have moved the targets, and not been painted yet */
    Input input = targets_resolve(point);
    const Input first = game->last_click.input;
    if (is_second_half(game, point)) {
        if (game->last_click.is_whole && !(scrolls(first.action) && input.action == first.action))
            return;
        /* Choosing a row clears the news under the menu, which may move the rows. */
        if (game->app->view.screen == SCREEN_MENU && point.row == game->last_click.point.row)
            input = first;
    }
    hand_on(game->app, input);
    const bool is_a_button = input.action != ACTION_CHOOSE && input.action != ACTION_STRAY_CLICK;
    game->last_click.is_whole = is_a_button || game->app->reply.has_new_screen;
    game->last_click.point = point;
    game->last_click.input = input;
    game->last_click.is_live = true;
    /* Only now, since a second half waits for as long as the first takes, as on a slow disk. */
    game->last_click.taken_at = game->milliseconds();
}

static void take_input(void *self, Input input)
{
    GameScene *game = self;
    if (input.kind == INPUT_CLICK) {
        take_click(game, input.click);
    } else {
        game->last_click.is_live = false;
        hand_on(game->app, input);
    }
}

Scene game_scene(GameScene *game)
{
    App *app = game->app;
    return (Scene){draw_game, take_input, game, &app->session.has_quit, !app->setup.is_kiosk};
}

void tui_run(App *app)
{
    const Scene scene = game_scene(&(GameScene){.app = app, .milliseconds = clock_milliseconds});
    loop_run(&scene);
}
