/* The small pieces that sentences and tables are made of. */
#include "hilo/words/phrases.h"

#include <inttypes.h>

#include "hilo/engine/balance.h"
#include "hilo/engine/halving.h"

const Names *names_under(const Rules *rules)
{
    static const Names usual = {"guess", "guesses", "Tries left", "unlimited", "the bar", NULL};
    static const Names with_tolls = {"coin",  "coins",    "Coins left",
                                     "coins", "a number", "every guess costs"};
    return rules->has_tolls ? &with_tolls : &usual;
}

Phrase phrase_range(Span range)
{
    return phrase("%d%s%d", range.first, range.first < 0 ? " to " : "-", range.last);
}

Phrase phrase_numbers(Position position)
{
    const Span spans[] = {position.below, position.middle, position.above};
    Phrase list = {""};
    for (int32_t i = 0; i < COUNT_OF(spans); i++) {
        const char *joint = list.s[0] ? ", or " : "";
        if (span_size(spans[i]) == 1)
            list = phrase("%s%s%d", list.s, joint, spans[i].first);
        else if (span_size(spans[i]) > 1)
            list = phrase("%s%s%d to %d", list.s, joint, spans[i].first, spans[i].last);
    }
    return list;
}

Phrase phrase_split(Position position, int32_t guess, Detail detail)
{
    const Split split = weight_split(position, guess);
    if (position.lie_allowed && detail == IN_BRIEF)
        return phrase("%s below, %s above", phrase_percent(split.below, weight_of(position)).s,
                      phrase_percent(split.above, weight_of(position)).s);
    return phrase("%d below, %d above", split.below, split.above);
}

Phrase phrase_count(int64_t count, const char *one, const char *many)
{
    return phrase("%" PRId64 " %s", count, count == 1 ? one : many);
}

Phrase phrase_guesses(int64_t count)
{
    return phrase_count(count, "guess", "guesses");
}

Phrase phrase_coins(int32_t coins)
{
    return phrase_count(coins, "coin", "coins");
}

Phrase phrase_of_tries(const Rules *rules, int32_t tries)
{
    return phrase_count(tries, names_under(rules)->one_try, names_under(rules)->tries);
}

Phrase phrase_length_of_win(const Rules *rules, int32_t length)
{
    return rules->has_tolls ? phrase("%d numbers", length) : phrase_guesses(length);
}

Phrase phrase_percent(int64_t part, int64_t whole)
{
    const int64_t percent = whole > 0 ? (200 * part + whole) / (2 * whole) : 0;
    if (percent == 0 && part > 0)
        return phrase("<1%%");
    if (percent == 100 && part < whole)
        return phrase(">99%%");
    return phrase("%" PRId64 "%%", percent);
}

Phrase phrase_balance(double balance)
{
    enum { PARTS = 1000000000 };
    return phrase_percent((int64_t)(balance * PARTS), PARTS);
}

Phrase phrase_fraction(double guesses)
{
    return guesses < 0.005 ? phrase("under 0.01") : phrase("%.2f", guesses);
}

Phrase phrase_chance(int32_t wins, int32_t secrets)
{
    return phrase("%d in %d (%s)", wins, secrets, phrase_percent(wins, secrets).s);
}

Phrase phrase_tries(const Rules *rules)
{
    return rules->tries == TRIES_UNLIMITED ? phrase("%s", names_under(rules)->unlimited)
                                           : phrase_guesses(rules->tries);
}

Phrase phrase_rules(const Rules *rules)
{
    const char *twist = names_under(rules)->twist;
    return phrase("%s, %s%s%s", phrase_range(rules_range(rules)).s,
                  twist ? twist : phrase_tries(rules).s, rules->lies > 0 ? ", one lie" : "",
                  rules->evasive ? ", it dodges" : "");
}

Phrase phrase_goal(const Rules *rules)
{
    if (rules->has_tolls)
        return phrase("%d numbers, and just enough coins", span_size(rules_range(rules)));
    return phrase("%d to %d in %s", rules->min, rules->max,
                  rules->tries == TRIES_UNLIMITED ? "any number of guesses"
                                                  : phrase_guesses(rules->tries).s);
}

const char *weekday_words(int32_t weekday)
{
    static const char *const names[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                        "Friday", "Saturday", "Sunday"};
    return names[weekday];
}

Phrase phrase_twist(const Level *level)
{
    const Rules *rules = &level->rules;
    const bool can_be_lost = rules_most_guesses(rules) < level->par;
    if (names_under(rules)->twist)
        return phrase("%s", names_under(rules)->twist);
    if (rules->evasive)
        return phrase("%s", rules->lies > 0 ? "it dodges, and may lie once" : "the number dodges");
    if (rules->lies > 0)
        return phrase("one answer may be false%s", can_be_lost ? "; no sure win" : "");
    if (!can_be_lost)
        return (Phrase){""};
    const int32_t secrets = span_size(rules_range(rules));
    const int32_t wins = halving_wins(secrets, rules->tries);
    return phrase("perfect play wins %s (%d in %d)", phrase_percent(wins, secrets).s, wins,
                  secrets);
}

const char *answer_words(Answer answer)
{
    static const char *const words[] = {
        [ANSWER_LOW] = "too low", [ANSWER_HIGH] = "too high", [ANSWER_HIT] = "correct"};
    return words[answer];
}

const char *exclamation_words(Answer answer)
{
    return answer == ANSWER_LOW ? "Too low!" : "Too high!";
}

const char *reverse_answer_words(Answer answer)
{
    static const char *const words[] = {
        [ANSWER_LOW] = "higher", [ANSWER_HIGH] = "lower", [ANSWER_HIT] = "yes"};
    return words[answer];
}
