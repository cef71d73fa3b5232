/* What each screen does with a command, and the steps that the screens share. A file calls only
 * those that are listed before it here. */
#pragma once

#include "hilo/app/app.h"
#include "hilo/words/notices.h"
#include "hilo/words/phrases.h"

/* screens.c */

/* Clears the message, and returns its text to be written. */
Text *app_say(App *app);

Detail app_detail(const App *app);

/* A screen that is shown leaves no way back. One that is opened covers this until it is closed. */
void app_show(App *app, Screen screen);
void app_open(App *app, Screen screen);
void app_close(App *app);

/* Asks the ledger afresh, since another window may have finished rounds. */
const Past *app_read_past(App *app);

/* session.c: each adds to the message */

/* For a round that has just ended, and for one that was counted before. */
void app_count_and_show_result(App *app);
void app_show_result(App *app);

/* lifecycle.c */

void app_start_game(App *app, const Game *game);

/* False if another window had moved first. The round then goes on from there, without this step. */
bool app_take_step(App *app, Step step);

/* Makes a round from the history the one in hand, and the one to review. */
void app_reopen(App *app, const Record *record);

/* Adds to the message. */
void app_retry_from(App *app, int32_t turn);

/* The screens. Each handler is false if the command did nothing. */

/* How far an action moves through a list; 0 if it is not one that does. */
int32_t app_rows_down(const App *app, Action action);
bool app_scroll(App *app, Command command);
bool on_page(App *app, Command command);

void app_aim_by_click(App *app, Point click);
void app_aim_by_step(App *app, int32_t step);
void app_say_split(App *app, Slice line); /* "split 42" */

/* Carries out ACTION_MENU or ACTION_QUIT, whatever it interrupts. It may ask first. */
void app_leave(App *app, Action destination);
bool on_round(App *app, Command command);
bool on_give_up(App *app, Command command);

void app_take_back(App *app); /* Reverse's undo */
bool on_reverse(App *app, Command command);
bool on_conflict(App *app, Command command);

void app_open_review(App *app, Screen page);
void app_retry(App *app, Slice line); /* "retry", or "retry 3" */
bool on_review(App *app, Command command);

bool on_form(App *app, Command command);
void app_start_row(App *app, int32_t index);
bool on_menu(App *app, Command command);
bool on_result(App *app, Command command);
