/* What each screen does with a command, and the steps that the screens share. */
#pragma once

#include "hilo/app/app.h"
#include "hilo/words/notices.h"

void app_take_input(App *app, Input input, Moment now);

/* It may leave another request. */
void app_take_reply(App *app, WorldRequestKind asked, const WorldReply *reply);

/* Each is false if the command did nothing. */
bool on_menu(App *app, Command command);
bool on_form(App *app, Command command);
bool on_round(App *app, Command command);
bool on_give_up(App *app, Command command);
bool on_result(App *app, Command command);
bool on_reverse(App *app, Command command);
bool on_conflict(App *app, Command command);
bool on_review(App *app, Command command);
bool on_page(App *app, Command command);
bool app_scroll(App *app, Command command);

/* How far an action moves through a list; 0 if it is not one that does. */
int32_t app_rows_down(const App *app, Action action);

/* Clears the message, and returns its text to be written. */
Text *app_say(App *app);

/* A screen that is shown leaves no way back. One that is opened lies over this until it is closed.
 */
void app_show(App *app, Screen screen);
void app_open(App *app, Screen screen);
void app_close(App *app);

/* Takes a fresh place for `app->play`, which leaves the finished round as it is. */
Play *app_new_play(App *app);
void app_start_game(App *app, const Game *game);
void app_give_up(App *app);

void app_open_review(App *app, Action action);
void app_retry(App *app, Slice line); /* "retry", or "retry 3" */
void app_retry_from(App *app, int32_t turn);

/* Carries out ACTION_MENU or ACTION_QUIT, whatever it interrupts. The first may ask before it does.
 */
void app_leave(App *app, Action destination);
void app_leave_now(App *app, Action destination);

/* Has a round saved, counted and announced, once it has ended. */
void app_conclude_round(App *app);

/* After each guess or hint: has the round kept, if it is one that can be gone on with later. */
void app_keep_attempt(App *app);

/* Says how the round ended, and counts it for the session. */
void app_announce_result(App *app);

void app_say_result(App *app, int32_t place, int64_t rivals);

/* Whether this session has had the result of the daily in hand. */
bool app_has_shown_this_daily(const App *app);

/* For a daily that was played before. */
void app_make_practice(App *app);

/* Reverse's undo. */
void app_take_back(App *app);

typedef enum {
    SPELLING_IS_OVER, /* the key is one of its own */
    SPELLING_TOOK_THE_KEY,
    SPELLING_MADE_A_LINE, /* the key was Enter, and the letters are to be taken as a line */
} SpellingStep;

SpellingStep spelling_take(App *app, Input key);

/* After SPELLING_IS_OVER. Returns what the key means. */
Action spelling_begin(App *app, Input key);
