/* Reads, writes and checks rules, for the levels file, the options and the form alike. */
#include "hilo/engine/rules.h"

#include "hilo/base/slice.h"
#include "hilo/engine/halving.h"
#include "hilo/engine/lie_solver.h"

const char *rule_name(Rule rule)
{
    static const char *const names[RULE_COUNT] = {
        [RULE_MIN] = "min",   [RULE_MAX] = "max",         [RULE_TRIES] = "tries",
        [RULE_LIES] = "lies", [RULE_EVASIVE] = "evasive", [RULE_TOLLS] = "tolls",
    };
    return names[rule];
}

static bool refuse_value(Rule rule, const char *wanted, Slice value, Text *why)
{
    if (value.length == 0)
        return refuse(why, "%s is empty, and should be %s", rule_name(rule), wanted);
    return refuse(why, "%s should be %s, not \"%s\"", rule_name(rule), wanted,
                  phrase_quoting(value).s);
}

static bool set_integer(int32_t *field, Rule rule, Span allowed, Slice value, Text *why)
{
    int32_t number = 0;
    if (number_parse(value, &number) && span_holds(allowed, number)) {
        *field = number;
        return true;
    }
    const Phrase wanted =
        phrase(span_size(allowed) == 2 ? "%s or %s%s" : "an integer from %s to %s%s",
               phrase_grouped(allowed.first).s, phrase_grouped(allowed.last).s,
               rule == RULE_TRIES ? ", or unlimited" : "");
    return refuse_value(rule, wanted.s, value, why);
}

static bool set_switch(bool *field, Rule rule, Slice value, Text *why)
{
    static const char *const off_and_on[][2] = {
        {"no", "yes"}, {"n", "y"}, {"false", "true"}, {"off", "on"}, {"0", "1"}};
    for (int32_t i = 0; i < COUNT_OF(off_and_on); i++) {
        if (slice_matches(value, off_and_on[i][0]) || slice_matches(value, off_and_on[i][1])) {
            *field = slice_matches(value, off_and_on[i][1]);
            return true;
        }
    }
    return refuse_value(rule, rule == RULE_TOLLS ? "yes, no or ladder" : "yes or no", value, why);
}

bool rules_set(Rules *rules, Rule rule, Slice value, Text *why)
{
    const Span ends = {-MAX_MAGNITUDE, MAX_MAGNITUDE};
    value = slice_trim(value);
    switch (rule) {
    case RULE_MIN:
        return set_integer(&rules->min, rule, ends, value, why);
    case RULE_MAX:
        return set_integer(&rules->max, rule, ends, value, why);
    case RULE_TRIES:
        if (!slice_matches(value, "unlimited"))
            return set_integer(&rules->tries, rule, (Span){1, MAX_GUESSES}, value, why);
        rules->tries = TRIES_UNLIMITED;
        return true;
    case RULE_LIES:
        return set_integer(&rules->lies, rule, (Span){0, 1}, value, why);
    case RULE_EVASIVE:
        return set_switch(&rules->evasive, rule, value, why);
    case RULE_TOLLS:
        break;
    }
    return set_switch(&rules->has_tolls, rule, value, why);
}

Phrase rules_get(const Rules *rules, Rule rule)
{
    switch (rule) {
    case RULE_MIN:
        return phrase("%d", rules->min);
    case RULE_MAX:
        return phrase("%d", rules->max);
    case RULE_TRIES:
        return rules->tries == TRIES_UNLIMITED ? phrase("unlimited") : phrase("%d", rules->tries);
    case RULE_LIES:
        return phrase("%d", rules->lies);
    case RULE_EVASIVE:
        return phrase("%s", rules->evasive ? "yes" : "no");
    case RULE_TOLLS:
        break;
    }
    return phrase("%s", rules->has_tolls ? "yes" : "no");
}

static bool check_tolls(const Rules *rules, Text *why)
{
    const int32_t size = span_size(rules_range(rules));
    if (rules->lies > 0)
        return refuse(why, "tolls do not go with a lie");
    if (rules->tries != TRIES_UNLIMITED)
        return refuse(why, "tolls do not go with a limit on tries: the purse is the limit");
    if (!rules->evasive)
        return refuse(why, "tolls need a host that dodges, so evasive cannot be no");
    return span_holds((Span){FEWEST_TOLLS, MOST_TOLLS}, size) ||
           refuse(why, "a range with tolls has %d to %d numbers, and this has %s", FEWEST_TOLLS,
                  MOST_TOLLS, phrase_grouped(size).s);
}

bool rules_check(const Rules *rules, Text *why)
{
    if (rules->min > rules->max)
        return refuse(why, "min (%d) is greater than max (%d)", rules->min, rules->max);
    if (rules->has_tolls)
        return check_tolls(rules, why);
    const int32_t size = span_size(rules_range(rules));
    if (rules->lies > 0 && size > MAX_NUMBERS_WITH_A_LIE)
        return refuse(why, "a range with a lie is limited to %s numbers, and this has %s",
                      phrase_grouped(MAX_NUMBERS_WITH_A_LIE).s, phrase_grouped(size).s);
    const int32_t fewest_tries = rules->evasive ? rules_par(rules) : 0;
    if (rules_most_guesses(rules) < fewest_tries)
        return refuse(why, "a host that dodges cannot be beaten unless tries is at least %d",
                      fewest_tries);
    return true;
}

bool rules_equal(const Rules *a, const Rules *b)
{
    return a->min == b->min && a->max == b->max && a->tries == b->tries && a->lies == b->lies &&
           a->evasive == b->evasive && a->has_tolls == b->has_tolls;
}

bool rules_have_odds(const Rules *rules)
{
    return rules->lies == 0 && !rules->evasive;
}

bool rules_have_balance(const Rules *rules)
{
    return !rules->has_tolls;
}

int32_t rules_par(const Rules *rules)
{
    const int32_t size = span_size(rules_range(rules));
    return rules->lies > 0 ? lie_solver_par(size) : halving_need(size);
}
