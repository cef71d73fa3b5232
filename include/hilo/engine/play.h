/* One round as it is played: the engine's round and host, with hints and the score. */
#pragma once

#include "hilo/engine/attempt.h"
#include "hilo/engine/record.h"

/* It has space for the longest round, so it is too large for the stack. Its review points into it,
 * so it is never copied. */
typedef struct {
    Game game;
    Terms terms;
    Host host;         /* unused in Reverse, where the player answers */
    bool is_redrawn;   /* by play_redraw(), as a retry is */
    int32_t inherited; /* how many moves it had by then */
    Hints hints;
    Round round;
    Review review;
} Play;

/* One thing that a player does in a round. */
typedef enum { STEP_GUESS, STEP_HINT, STEP_GIVE_UP } StepKind;

typedef struct {
    StepKind kind;
    int32_t guess;
} Step;

void play_start(Play *play, LieTable *table, const Game *game, Terms terms);

/* Replays a sound attempt at this same round. */
void play_resume(Play *play, const Attempt *attempt);

/* Replays a sound record, to show its result and its review again. */
void play_reopen(Play *play, LieTable *table, const Record *record);

/* Whether an attempt at this same round has something that `play` lacks. */
bool play_is_behind(const Play *play, const Attempt *attempt);

/* Goes on as practice, with a new number that fits the answers so far. */
void play_redraw(Play *play, Rng rng);

/* The same from just before a turn of another round. */
void play_retry(Play *play, const Play *other, int32_t turn, Rng rng);

/* The attempt that the round would be after the step, which is not taken yet. */
void play_foresee(const Play *play, Step step, Attempt *after);
void play_take_step(Play *play, Step step);

/* Adds a move that the rules allow, and that some number fits. */
void play_add_move(Play *play, Move move);

/* Reverse: answers the coach's guess. False if no number fits any more, and then the answer can
 * only be taken back. */
bool play_answer(Play *play, Answer answer);

/* Reverse: false if there is no answer to take back. */
bool play_take_back(Play *play);

/* The points that a hint would take off the soonest win. */
int32_t play_hint_price(const Play *play);

/* Whether the player may see what this guess on a board comes to. */
bool play_shows_sum(const Play *play, int32_t guess);

/* Of an open round that some number fits. */
Position play_position(const Play *play);

/* Whether the round is open, and the player has made a guess in it. */
bool play_is_under_way(const Play *play);

/* Whether an open round is sure to be lost, as it is against a dodging host after one slip. */
bool play_is_hopeless(const Play *play);

/* The number, once the round is over. NULL if it is still open, or Reverse never found it. */
const int32_t *play_number(const Play *play);

/* The score of a round that is over, or the most that an open one can still reach. */
int32_t play_score(const Play *play);

/* The record points into `play`. */
Record play_record(const Play *play, Moment finished);
