/* What each screen does with a command, and the steps that the screens share. A file calls only
 * those that are listed before it here. */
#pragma once

#include "hilo/app/app.h"
#include "hilo/words/notices.h"
#include "hilo/words/phrases.h"

/* message.c */

/* Starts a line of the message, and returns the text to write it in. */
__attribute__((warn_unused_result)) Text *app_say(App *app);

/* The same, in place of the lines that this input has said so far. A warning stays. */
__attribute__((warn_unused_result)) Text *app_say_instead(App *app);

/* Starts a line that stands out, if it is the first. */
__attribute__((warn_unused_result)) Text *app_exclaim(App *app, Tone tone);

/* Ends the message with the session's result. */
void app_say_result(App *app);

void app_say_again(App *app);
void app_clear_message(App *app);
void app_warn(App *app, const char *what, const Text *cause);

void app_copy_line_to_share(App *app);

/* A notice leaves the message as it is, and goes with the next input. */
void app_notify(App *app, const char *notice);

Detail app_detail(const App *app);

/* screens.c */

/* A screen that is shown leaves no way back. One that is opened covers this until it is closed. */
void app_show(App *app, Screen screen);
void app_open(App *app, Screen screen);
void app_close(App *app);

/* Has the ledger bring the past up to date, if the screen or this game has any use for it. */
void app_catch_up(const App *app, const Game *game);

/* path.c */

/* What the ledger would deal now. */
Terms app_next_terms(const App *app, const Game *game);

/* 0 if the level has not been won, practice aside. */
int32_t app_best_score(const App *app, const Level *level);

/* Finds the level that is up next. If that has changed, and no round is on, the menu's cursor goes
 * there. */
void app_follow_the_path(App *app);

/* standing.c */

/* With the terms of a round of that game, and those of its next. */
Standing app_standing_at(const App *app, const Game *game, const Terms *terms, const Terms *next);

/* result.c */

/* For a round that is over, and recorded if it is to be. `before` is NULL unless it has just ended,
 * and has yet to be counted. */
void app_show_result(App *app, const Standing *before);

/* lifecycle.c */

/* Unlike app_start_game(), it deals a daily that is done, as practice. */
void app_start_round(App *app, const Game *game);

/* False if another window had moved first. The round then goes on from there, without this step. */
bool app_take_step(App *app, Step step);

void app_retry_from(App *app, int32_t turn);

/* The screens. Each handler is false if the command did nothing. */

/* How far an action moves through a list; 0 if it is not one that does. */
int32_t app_rows_down(const App *app, Action action);
bool app_scroll(App *app, Command command);
bool on_page(App *app, Command command);

void app_aim_at(App *app, int32_t number);

/* False if that is the number in the entry already. */
bool app_aim_by_click(App *app, int32_t number);
void app_aim_by_stride(App *app, int32_t direction);
void app_aim_by_step(App *app, int32_t step);
void app_say_split(App *app, Slice line); /* "split 42" */

void app_open_review(App *app, Screen page);
void app_retry(App *app, Slice line); /* "retry", or "retry 3" */
bool on_review(App *app, Command command);

/* Carries out ACTION_MENU or ACTION_QUIT, whatever it interrupts. It may ask first. */
void app_leave(App *app, Action destination);
bool on_round(App *app, Command command);
bool on_give_up(App *app, Command command);

void app_take_back(App *app); /* Reverse's undo */
bool on_reverse(App *app, Command command);
bool on_conflict(App *app, Command command);

bool on_form(App *app, Command command);
bool on_menu(App *app, Command command);
bool on_result(App *app, Command command);
