/* The Custom form: one field for each of the basic rules. */
#pragma once

#include "hilo/app/entry.h"
#include "hilo/engine/rules.h"

enum { FORM_FIELDS = BASIC_RULE_COUNT };

typedef struct {
    const char *label;
    const char *label_in_line_mode; /* which scripts rely on */
    const char *about;
    const char *choices[2]; /* set for a field that is switched, and not typed */
} FormField;

typedef struct {
    Rule focus;
    bool untouched; /* the focus has just arrived, so typing replaces the value */
    Entry values[FORM_FIELDS];
} Form;

const FormField *form_field(Rule rule);

void form_fill(Form *form, const Rules *rules);
void form_focus(Form *form, Rule rule);

/* The rules that the form spells out, if they make a game; or else the field to mend, and why. */
bool form_rules(const Form *form, Rules *rules, Rule *at_fault, Text *why);
