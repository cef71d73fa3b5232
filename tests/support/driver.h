/* Plays the controller directly: no terminal, a ledger that stores nothing, and a clock that the
 * test sets. */
#pragma once

#include "hilo/app/app.h"
#include "testing.h"

extern Moment test_clock;
extern Past test_past; /* empty, unless the test fills it */
extern bool disk_is_full;
extern bool deals_one_attempt;      /* at every round, until the next app is opened */
extern const Attempt *other_window; /* if set, the next step finds this attempt further on */

/* How often each was called, since the app was opened. */
typedef struct {
    int past, look, keep, record;
} LedgerCalls;
extern LedgerCalls ledger_calls;
extern Text shown_while_saving;

const LevelList *built_in_levels(void);
Game game_of(const char *level);
Game game_with_secret(const char *level, int32_t secret);
Game game_of_rules(Rules rules);

/* Each ends the last one. The levels are filled in, and a history is taken to be kept. */
App *open_app(Setup setup);
App *open_game(Game game);
int close_app(void **state);

void step(App *app, Input input);

/* The last message, with its result in words. It lasts until the next call. */
const char *news_of(const App *app);

/* Enters the lines, which are separated by spaces, and returns the last message. */
const char *enter(App *app, const char *lines);

/* Presses each byte as a key; \n is Enter. */
void type(App *app, const char *text);
void press(App *app, Key key);

/* As a click on that row, field or number. */
void choose(App *app, int32_t choice);

/* Guesses what the coach would, to the end of the round. */
void play_perfectly(App *app);
