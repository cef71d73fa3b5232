/* What each screen does with a command, and the steps that the screens share. */
#pragma once

#include "hilo/app/app.h"
#include "hilo/words/notices.h"

void app_take_input(App *app, Input input, Moment now);

/* Closes `app->request`, and may leave another. */
void app_take_reply(App *app, const WorldReply *reply);

void on_menu(App *app, Command command);
void on_form(App *app, Command command);
void on_round(App *app, Command command);
void on_give_up(App *app, Command command);
void on_result(App *app, Command command);
void on_reverse(App *app, Command command);
void on_conflict(App *app, Command command);
void on_page(App *app, Command command);

/* Clears the message, and returns its text to be written. */
Text *app_say(App *app, Tone tone);

void app_show(App *app, Screen screen);
void app_start_game(App *app, const Game *game);

/* Carries out ACTION_MENU or ACTION_QUIT, whatever it interrupts. */
void app_leave(App *app, Action destination);

/* Has a round saved, counted and announced, once it has ended. */
void app_conclude_round(App *app);

/* Carries out a command that scrolls, and says whether it was one. */
bool app_scroll(App *app, Command command);
