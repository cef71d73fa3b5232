/* The rules of a round, and their names in a levels file, on the command line and in the form. */
#pragma once

#include "hilo/engine/board.h"

enum {
    /* With these ends, even the size of a range fits in an int32_t. */
    MAX_MAGNITUDE = 1000000000,
    MAX_GUESSES = 10000,
    /* Ulam's million, as a power of two. docs/performance.md has the solver's times up to here. */
    MAX_NUMBERS_WITH_A_LIE = 1048576,
};

enum { TRIES_UNLIMITED = 0 };

typedef struct {
    int32_t min, max;
    int32_t tries;
    int32_t lies;   /* how many answers may be false: 0 or 1 */
    bool evasive;   /* the host picks no number, and dodges */
    bool has_tolls; /* a guess costs its number's toll, and the tries are a purse of coins */
} Rules;

/* A new rule goes last. The basic ones are those that every round has a value for. */
typedef enum { RULE_MIN, RULE_MAX, RULE_TRIES, RULE_LIES, RULE_EVASIVE, RULE_TOLLS } Rule;
enum { BASIC_RULE_COUNT = RULE_EVASIVE + 1, RULE_COUNT = RULE_TOLLS + 1 };

const char *rule_name(Rule rule);

/* Reads one rule's value. A refusal leaves `rules` as they were. */
bool rules_set(Rules *rules, Rule rule, Slice value, Text *why);

/* One rule's value, as rules_set() reads it. */
Phrase rules_get(const Rules *rules, Rule rule);

/* Whether the rules make a game together. */
bool rules_check(const Rules *rules, Text *why);

bool rules_equal(const Rules *a, const Rules *b);

static inline Span rules_range(const Rules *rules)
{
    return (Span){rules->min, rules->max};
}

/* The tries, counting the limit on an unlimited round. */
static inline int32_t rules_most_guesses(const Rules *rules)
{
    return rules->tries == TRIES_UNLIMITED ? MAX_GUESSES : rules->tries;
}

/* Whether the host holds a secret and tells the truth. Only then are there odds and averages. */
bool rules_have_odds(const Rules *rules);

/* Whether the middle is the aim, so that a round has a balance. With tolls it is not. */
bool rules_have_balance(const Rules *rules);

/* The guesses that perfect play needs at worst, whatever their limit, and whatever they cost. */
int32_t rules_par(const Rules *rules);
