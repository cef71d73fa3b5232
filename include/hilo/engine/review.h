/* The coach's notes on a round. They are taken move by move, because with a lie each
 * takes a search, and a long round reviewed at the end would keep the player waiting. */
#pragma once

#include "hilo/engine/coach.h"
#include "hilo/engine/round.h"

typedef struct {
    Advice advice;
    Verdict verdict;
    int32_t last_slip; /* up to and with this turn */
} Note;

typedef struct {
    const Round *round;
    Coach coach;
    Note notes[MAX_GUESSES]; /* one for each move, and the advice for the next */
} Review;

typedef struct {
    int32_t perfect;
    double cost;
} ReviewTotals;

/* The round has no moves yet, and must outlive the review. */
void review_start(Review *review, LieTable *table, const Round *round);

/* Takes a note of the move that the round has just gained. */
void review_follow(Review *review);

/* For the next guess of an open round. */
const Advice *review_advice(const Review *review);

/* Whether a win was certain at the start, as it is not in Gamble. */
bool review_began_certain(const Review *review);

ReviewTotals review_totals(const Review *review);

/* Whether there are guesses, and none had a better. */
bool review_is_flawless(const Review *review);

enum { NO_TURN = -1 };

/* The index of the last guess that gave up a certain win, or NO_TURN. */
int32_t review_last_slip(const Review *review);

/* Whether the round was sure to be lost before this turn, as it is against a dodge after a slip. */
bool review_was_past_saving(const Review *review, int32_t turn);

/* How many of the guesses are worth a review: those up to the one that lost the round for good. */
int32_t review_length(const Review *review);

/* Whether a win was certain at the start, and no longer was before this turn. */
bool review_had_lost_certainty(const Review *review, int32_t turn);

/* The index of the guess that mattered most: the last slip, or else the costliest. */
int32_t review_key_turn(const Review *review);
