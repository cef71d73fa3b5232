/* The Custom form: one field for each rule. */
#pragma once

#include "hilo/app/entry.h"
#include "hilo/engine/rules.h"

typedef struct {
    const char *label;
    const char *about;
    const char *choices[2]; /* set for a field that is switched, and not typed */
} FormField;

typedef struct {
    Rule focus;
    bool untouched; /* the focus has just arrived, so typing replaces the value */
    Entry values[RULE_COUNT];
} Form;

const FormField *form_field(Rule rule);

void form_fill(Form *form, const Rules *rules);
void form_set(Form *form, Rule rule, Slice value);
void form_focus(Form *form, Rule rule);

/* Gives the field in focus this value, in its usual spelling, if the rule takes it. */
bool form_accept(Form *form, Slice value, Text *why);

/* The rules that the form spells out, if they make a game. */
bool form_rules(const Form *form, Rules *rules, Text *why);
