/* Which screen is up, and what it says. */
#include "screens.h"

#include <assert.h>

Text *app_say(App *app)
{
    text_clear(&app->message.text);
    text_clear(&app->message.warning);
    app->message.is_new = true;
    return &app->message.text;
}

static void arrive(App *app, Screen screen, int32_t scroll)
{
    app->screen = screen;
    app->scroll = scroll;
    app->has_just_arrived = true;
}

void app_show(App *app, Screen screen)
{
    app->covered_count = 0;
    arrive(app, screen, 0);
}

void app_open(App *app, Screen screen)
{
    assert(app->covered_count < MOST_COVERED);
    app->covered[app->covered_count].screen = app->screen;
    app->covered[app->covered_count++].scroll = app->scroll;
    arrive(app, screen, 0);
    /* Read afresh each time: another window may have finished rounds since. */
    if (screen == SCREEN_ALL_TIME)
        app->past_is_stale = true;
}

void app_close(App *app)
{
    arrive(app, app_screen_beneath(app), app->covered[app->covered_count - 1].scroll);
    app->covered_count--;
}

Screen app_screen_beneath(const App *app)
{
    assert(app->covered_count > 0);
    return app->covered[app->covered_count - 1].screen;
}

const Game *app_game_in_hand(const App *app)
{
    const Screen screen = app->covered_count > 0 ? app->covered[0].screen : app->screen;
    return screen == SCREEN_MENU || screen == SCREEN_FORM ? NULL : &app->play->game;
}
