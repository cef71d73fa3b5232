/* Finds the guess in what a program has printed in one turn. It reads numbers, and no words. */
#pragma once

#include "hilo/base/span.h"
#include "hilo/base/text.h"

enum { PLACES = 12 };

typedef struct {
    Slice written; /* empty if there is no guess */
    bool is_whole;
    int32_t value;
} Guess;

/* A number's place is how many numbers come after it. A pattern has one: its last match. */
typedef struct {
    const char *pattern;
    Span range;
    int32_t opening_place, place; /* of the first guess, and of the others */
    Phrase wordings[2];           /* of a guess after "too low", and after "too high" */
    Text remarks; /* the wordings of the other lines of those turns, each between newlines */
} Listener;

Guess listener_find(const Listener *listener, Slice text, int32_t place);

/* Notes how this turn is worded, which follows that answer. */
void listener_learn(Listener *listener, Slice text, int32_t answer);

/* Whether the turn is worded as a guess was seen to be. If not, the place may mean nothing. */
bool listener_knows(const Listener *listener, Slice text);

/* Any guess but the first. In a turn that is worded otherwise, it follows the words that it did. */
Guess listener_find_next(const Listener *listener, Slice text);

typedef struct {
    int32_t count;  /* 0 if no line has the number */
    Phrase wording; /* of that line, with # for the number */
} Mention;

/* The line that has the number the fewest times. It stands too often to count on a line that
 * ordinary turns have too, such as "low is now 7". */
Mention listener_find_mention(const Listener *listener, Slice text, int32_t number);
