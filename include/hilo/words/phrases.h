/* How hilo words a range, a count or a chance, so that each is worded one way everywhere. */
#pragma once

#include "hilo/engine/level.h"
#include "hilo/engine/position.h"

/* The full screen draws much of what line mode has to say. */
typedef enum { IN_BRIEF, IN_FULL } Detail;

/* What things are called, which is different with tolls. */
typedef struct {
    const char *one_try, *tries, *tries_label;
    const char *unlimited; /* in place of a count of tries */
    const char *click_on;  /* to aim */
    const char *twist;     /* or NULL */
} Names;

const Names *names_under(const Rules *rules);

/* "1-100", or "-10 to 10" where a hyphen would be read as a minus. */
Phrase phrase_range(Span range);

/* "51 to 74", "51", or with gaps "26 to 49, or 51 to 74". */
Phrase phrase_numbers(Position position);

/* "9 below, 14 above". With a lie those are weights, or in brief, shares of the bar. */
Phrase phrase_split(Position position, int32_t guess, Detail detail);

/* "1 hint", "2 hints". */
Phrase phrase_count(int64_t count, const char *one, const char *many);
Phrase phrase_guesses(int64_t count);
Phrase phrase_coins(int32_t coins);

/* Guesses, or with tolls coins. */
Phrase phrase_of_tries(const Rules *rules, int32_t tries);

/* "3 guesses", or with tolls "6 numbers". */
Phrase phrase_length_of_win(const Rules *rules, int32_t length);

/* Only nothing is 0% and only everything is 100%; short of that it is "<1%" or ">99%". */
Phrase phrase_percent(int64_t part, int64_t whole);

/* A balance from 0 to 1, in the same way. */
Phrase phrase_balance(double balance);

/* "0.24", or "under 0.01". */
Phrase phrase_fraction(double guesses);

/* "31 in 101 (31%)". */
Phrase phrase_chance(int32_t wins, int32_t secrets);

/* "7 guesses", "unlimited", or with tolls "coins". */
Phrase phrase_tries(const Rules *rules);

/* "1-100, 12 guesses, one lie": enough to tell any two sets of rules apart. */
Phrase phrase_rules(const Rules *rules);

/* The same as a sentence's worth: "1 to 100 in 12 guesses". */
Phrase phrase_goal(const Rules *rules);

/* "Monday" for 0. */
const char *weekday_words(int32_t weekday);

/* What makes a level unusual, or nothing. */
Phrase phrase_twist(const Level *level);

/* "too low", "too high" or "correct". */
const char *answer_words(Answer answer);

/* The same for a miss, as the fixed phrase. */
const char *exclamation_words(Answer answer);

/* The same from the player's side, in Reverse: "higher", "lower" or "yes". */
const char *reverse_answer_words(Answer answer);
