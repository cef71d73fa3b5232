/* Which screen is up, and what it says. */
#include "screens.h"

#include <assert.h>

Text *app_say(App *app)
{
    text_clear(&app->view.message.text);
    text_clear(&app->view.message.warning);
    app->view.message.share.s[0] = '\0';
    app->reply.has_message = true;
    return &app->view.message.text;
}

Detail app_detail(const App *app)
{
    return app->setup.source == FROM_THE_FULL_SCREEN ? IN_BRIEF : IN_FULL;
}

const Past *app_read_past(App *app)
{
    const Ledger *ledger = &app->setup.ledger;
    return app->session.past = ledger->past(ledger->self, app->session.now.date);
}

static void arrive(App *app, Screen screen, int32_t scroll)
{
    app->view.screen = screen;
    app->view.scroll = scroll;
    app->reply.has_new_screen = true;
    if (screen == SCREEN_MENU || screen == SCREEN_ALL_TIME)
        app_read_past(app);
}

void app_show(App *app, Screen screen)
{
    app->view.covered_count = 0;
    arrive(app, screen, 0);
}

void app_open(App *app, Screen screen)
{
    assert(app->view.covered_count < MOST_COVERED);
    app->view.covered[app->view.covered_count].screen = app->view.screen;
    app->view.covered[app->view.covered_count++].scroll = app->view.scroll;
    arrive(app, screen, 0);
}

void app_close(App *app)
{
    arrive(app, app_screen_beneath(app), app->view.covered[app->view.covered_count - 1].scroll);
    app->view.covered_count--;
}

Screen app_screen_beneath(const App *app)
{
    assert(app->view.covered_count > 0);
    return app->view.covered[app->view.covered_count - 1].screen;
}

const Game *app_game_in_hand(const App *app)
{
    const Screen screen =
        app->view.covered_count > 0 ? app->view.covered[0].screen : app->view.screen;
    return screen == SCREEN_MENU || screen == SCREEN_FORM ? NULL : &app->session.play->game;
}

bool app_wants_the_mouse(const App *app)
{
    const bool has_lines_to_select = app->view.message.share.s[0] != '\0';
    return screen_has_entry(app->view.screen) ||
           (app->view.screen == SCREEN_MENU && !has_lines_to_select);
}
