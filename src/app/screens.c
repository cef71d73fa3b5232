/* Which screen is up, and which it covers. */
#include "screens.h"

#include <assert.h>

static void put_up(App *app, const View *view)
{
    app->view = *view;
    app->reply.has_new_screen = true;
}

void app_show(App *app, Screen screen)
{
    app->covered_count = 0;
    put_up(app, &(View){.screen = screen});
}

void app_open(App *app, Screen screen)
{
    assert(app->covered_count < MOST_COVERED);
    app->covered[app->covered_count++] = app->view;
    put_up(app, &(View){.screen = screen});
}

void app_close(App *app)
{
    assert(app->covered_count > 0);
    put_up(app, &app->covered[--app->covered_count]);
}

Screen app_screen_beneath(const App *app)
{
    assert(app->covered_count > 0);
    return app->covered[app->covered_count - 1].screen;
}

const Game *app_game_in_hand(const App *app)
{
    const Screen screen = app->covered_count > 0 ? app->covered[0].screen : app->view.screen;
    return screen == SCREEN_MENU || screen == SCREEN_FORM ? NULL : &app->session.play->game;
}

const Play *app_play_to_explain(const App *app)
{
    for (int32_t i = 0; i < app->covered_count; i++) {
        if (app->covered[i].screen == SCREEN_REVIEW)
            return app->session.finished;
    }
    return app_game_in_hand(app) ? app->session.play : NULL;
}

/* A long history takes time to read. So the first frame does not wait for it, and a script is
 * spared it until a screen shows the past. But a board's size and result follow from it. */
void app_catch_up(const App *app, const Game *game)
{
    const Screen screen = app->view.screen;
    const bool is_seen = app->setup.source != FROM_A_PIPE || (!game && screen == SCREEN_MENU) ||
                         screen == SCREEN_ALL_TIME;
    const bool has_a_board = game && (game->kind == GAME_DAILY || game_deals_boards(game));
    if (has_a_board || (is_seen && app->session.has_started))
        app->setup.ledger.catch_up(app->setup.ledger.self, app->session.now.date);
}

const Past *app_past(const App *app)
{
    return app->setup.ledger.past;
}

bool app_round_is_lost(const App *app)
{
    return app_game_in_hand(app) && play_is_hopeless(app->session.play);
}
