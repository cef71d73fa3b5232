/* Which screen is up, and what it says. */
#include "screens.h"

Text *app_say(App *app, Tone tone)
{
    text_clear(&app->message.text);
    text_clear(&app->message.warning);
    app->message.tone = tone;
    app->message.is_new = true;
    return &app->message.text;
}

void app_show(App *app, Screen screen)
{
    app->beneath = app_base_screen(app);
    app->screen = screen;
    app->has_just_arrived = true;
    app->scroll = 0;
}

Screen app_base_screen(const App *app)
{
    return screen_is_page(app->screen) ? app->beneath : app->screen;
}

const Game *app_game_in_hand(const App *app)
{
    const Screen screen = app_base_screen(app);
    return screen == SCREEN_MENU || screen == SCREEN_FORM ? NULL : &app->play.game;
}

bool app_can_review(const App *app)
{
    return app->play.game.kind != GAME_REVERSE && play_round(&app->play)->count > 0 &&
           round_outcome(play_round(&app->play)) != ROUND_OPEN;
}
