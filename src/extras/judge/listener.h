/* Finds the guess in what a program has printed in one turn. It reads numbers, and no words. */
#pragma once

#include <regex.h>

#include "hilo/base/span.h"
#include "hilo/base/text.h"

typedef struct {
    Slice written; /* empty if there is no guess */
    bool is_whole;
    int32_t value;
} Guess;

/* A number's place is how many numbers come after it. With a pattern, only its last match is one.
 */
typedef struct {
    const regex_t *pattern;
    Span range;
    int32_t opening_place, place; /* of the first guess, and of the others */
    Phrase wordings[2];           /* of a guess after "too low", and after "too high" */
} Listener;

Guess listener_find(const Listener *listener, Slice text, int32_t place);

/* The text from the start of the guess's line, without its numbers. */
Phrase listener_wording(const Listener *listener, Slice text);

/* Whether the turn is worded as a guess was seen to be. If not, the place may mean nothing. */
bool listener_knows(const Listener *listener, Slice text);

typedef enum { MENTION_NONE, MENTION_AMONG_OTHERS, MENTION_ALONE } Mention;

/* How the number stands on its line. Others in parentheses after it are no company. */
Mention listener_find_mention(const Listener *listener, Slice text, int32_t number);
