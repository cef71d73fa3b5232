/* What the game says during a round: in full for line mode, and in brief beside the drawings of the
 * full screen. */
#pragma once

#include "hilo/engine/result.h"
#include "hilo/words/about_tolls.h"

/* As phrase_rules(), but a board has only its size, and in Reverse the bound on the guesses is par.
 */
Phrase phrase_game_rules(const Play *play);

void say_opening(Text *text, const Play *play, Detail detail);
void say_retry(Text *text, const Play *play, Detail detail);

typedef enum { LEFT_OFF_HERE, ANOTHER_WINDOW_MOVED } Resumption;
void say_resumption(Text *text, const Play *play, Resumption reason, Detail detail);

void say_refusal(Text *text, const Round *round, GuessCheck check, int32_t guess);

/* The answer to the last guess of a round that goes on. */
void say_answer(Text *text, const Play *play, Detail detail);

/* What is left to do in a round that can no longer be won. */
void say_hopeless(Text *text, const Play *play, Detail detail);

/* How to play against a lie, on a new line. Where that rule would fail, it says so instead. */
void say_rule(Text *text, const Play *play, Detail detail);

void say_numbers_left(Text *text, Position position);
void say_hint(Text *text, const Play *play, int32_t price, bool was_shown, Detail detail);
void say_status(Text *text, const Play *play);

/* "Guess 2 was 75: too high." */
Phrase phrase_guess_made(const Play *play, int32_t turn);

/* about_result.c: a round that is over */

void say_loss(Text *text, const Play *play, Detail detail);

/* How it went, and how it stands among the others. */
void say_outcome(Text *text, const Play *play, const RoundResult *result, Detail detail);

/* On new lines: the next board or level, if there is one. */
void say_what_follows(Text *text, const Play *play, const RoundResult *result);

/* A word or two for its badge. */
const char *outcome_words(const Play *play, const RoundResult *result);

/* For the menu: "best 700", "best: 9 numbers" or "3 days in a row". It may be empty. */
Phrase phrase_best(const Standing *standing);

/* A finished daily, in a line that gives nothing away. */
Phrase phrase_to_share(const Play *play);

/* about_reverse.c: when the player holds the number */

void say_reverse_opening(Text *text, const Level *level);
void say_conflict(Text *text, const Round *round);
void say_how_reverse_ended(Text *text, const Play *play);
