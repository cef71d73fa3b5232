/* Holds the form's values as text, and leaves the reading of them to the engine. */
#include "hilo/app/form.h"

const FormField *form_field(Rule rule)
{
    static const FormField fields[RULE_COUNT] = {
        [RULE_MIN] = {"Min", "The lowest number.", {NULL}},
        [RULE_MAX] = {"Max", "The highest number.", {NULL}},
        [RULE_TRIES] = {"Tries", "How many guesses, or unlimited.", {NULL}},
        [RULE_LIES] = {"Lies", "False answers allowed: 0 or 1.", {"0", "1"}},
        [RULE_EVASIVE] = {"Evasive", "Whether the number dodges: yes or no.", {"no", "yes"}},
    };
    return &fields[rule];
}

void form_fill(Form *form, const Rules *rules)
{
    for (int32_t rule = 0; rule < RULE_COUNT; rule++)
        form_set(form, (Rule)rule, slice_of(rules_get(rules, (Rule)rule).s));
}

void form_set(Form *form, Rule rule, Slice value)
{
    entry_clear(&form->values[rule]);
    entry_add(&form->values[rule], value);
}

void form_focus(Form *form, Rule rule)
{
    form->focus = rule;
    form->untouched = true;
}

bool form_accept(Form *form, Slice value, Text *why)
{
    Rules read = {0};
    if (!rules_set(&read, form->focus, value, why))
        return false;
    form_set(form, form->focus, slice_of(rules_get(&read, form->focus).s));
    return true;
}

bool form_rules(const Form *form, Rules *rules, Text *why)
{
    *rules = (Rules){.tries = TRIES_UNLIMITED};
    for (int32_t rule = 0; rule < RULE_COUNT; rule++) {
        const Slice value = entry_text(&form->values[rule]);
        if (value.length > MAX_ENTRY_BYTES)
            return refuse(why, "%s is longer than the limit of %s bytes", rule_name((Rule)rule),
                          phrase_grouped(MAX_ENTRY_BYTES).s);
        const bool left_blank = rule == RULE_TRIES && slice_trim(value).length == 0;
        if (!left_blank && !rules_set(rules, (Rule)rule, value, why))
            return false;
    }
    return rules_check(rules, why);
}
