/* The Custom form: filled in freely by keys, or one question after another by lines. It holds its
 * values as text, and leaves the reading of them to the engine. */
#include "hilo/app/form.h"

#include "screens.h"

const FormField *form_field(Rule rule)
{
    static const FormField fields[FORM_FIELDS] = {
        [RULE_MIN] = {"Min", "Min", "The lowest number.", {NULL}},
        [RULE_MAX] = {"Max", "Max", "The highest number.", {NULL}},
        [RULE_TRIES] = {"Tries", "Tries", "How many guesses, or unlimited.", {NULL}},
        [RULE_LIES] = {"Lies", "Lies", "False answers allowed: 0 or 1.", {"0", "1"}},
        [RULE_EVASIVE] = {"Dodges",
                          "Evasive",
                          "Whether the number dodges: yes or no.",
                          {"no", "yes"}},
    };
    return &fields[rule];
}

static void form_set(Form *form, Rule rule, Slice value)
{
    entry_clear(&form->values[rule]);
    entry_add(&form->values[rule], value);
}

void form_fill(Form *form, const Rules *rules)
{
    for (int32_t rule = 0; rule < FORM_FIELDS; rule++)
        form_set(form, (Rule)rule, slice_of(rules_get(rules, (Rule)rule).s));
}

void form_focus(Form *form, Rule rule)
{
    form->focus = rule;
    form->untouched = true;
    form->values[rule].after_cursor = 0;
}

/* Gives the field in focus this value, in its usual spelling, if the rule takes it. */
static bool form_accept(Form *form, Slice value, Text *why)
{
    Rules read = {0};
    if (!rules_set(&read, form->focus, value, why))
        return false;
    form_set(form, form->focus, slice_of(rules_get(&read, form->focus).s));
    return true;
}

bool form_rules(const Form *form, Rules *rules, Rule *at_fault, Text *why)
{
    *rules = (Rules){.tries = TRIES_UNLIMITED};
    for (int32_t rule = 0; rule < FORM_FIELDS; rule++) {
        const Slice value = entry_text(&form->values[rule]);
        *at_fault = (Rule)rule;
        if (value.length > MAX_ENTRY_BYTES)
            return refuse(why, "%s is longer than the limit of %s bytes", rule_name((Rule)rule),
                          phrase_grouped(MAX_ENTRY_BYTES).s);
        const bool left_blank = rule == RULE_TRIES && slice_trim(value).length == 0;
        if (!left_blank && !rules_set(rules, (Rule)rule, value, why))
            return false;
    }
    Rules unlimited = *rules;
    unlimited.tries = TRIES_UNLIMITED;
    *at_fault = rules_check(&unlimited, &(Text){0}) ? RULE_TRIES : RULE_MAX;
    return rules_check(rules, why);
}

static void move_focus(App *app, int32_t step)
{
    form_focus(&app->session.form,
               (Rule)(((int32_t)app->session.form.focus + step + FORM_FIELDS) % FORM_FIELDS));
}

static void start_custom_game(App *app)
{
    Form *form = &app->session.form;
    Rules rules;
    Rule at_fault = RULE_MIN;
    Text why = {0};
    if (form_rules(form, &rules, &at_fault, &why)) {
        app_start_game(app, &(Game){.kind = GAME_LEVEL, .level = level_make(CUSTOM_NAME, &rules)});
        return;
    }
    text_add(app_exclaim(app, TONE_REFUSAL), "Cannot start: %s.", why.s);
    /* Line mode has no way back to an earlier question, so it asks them all again. */
    form_focus(form, app->setup.source == FROM_THE_FULL_SCREEN ? at_fault : RULE_MIN);
}

/* An empty line keeps the value that the field has. */
static void answer_question(App *app, Slice line)
{
    const Rule rule = app->session.form.focus;
    Text why = {0};
    if (line.length > 0 && !form_accept(&app->session.form, line, &why)) {
        text_add(app_say(app), "Try again: %s.", why.s);
        return;
    }
    move_focus(app, 1);
    if (rule + 1 == FORM_FIELDS)
        start_custom_game(app);
}

static bool edit_choice(Form *form, Command command)
{
    const char *const *choices = form_field(form->focus)->choices;
    if (command.action != ACTION_SWITCH)
        return form_accept(form, command.text, &(Text){0});
    const bool on_first = slice_matches(entry_text(&form->values[form->focus]), choices[0]);
    form_set(form, form->focus, slice_of(choices[on_first ? 1 : 0]));
    return true;
}

static bool edit_text(Form *form, Command command)
{
    Entry *value = &form->values[form->focus];
    /* Nobody wants to rub out "unlimited" letter by letter. */
    if (command.action == ACTION_ERASE_CHARACTER && slice_matches(entry_text(value), "unlimited"))
        command.action = ACTION_ERASE_ALL;
    if (!entry_overtype(value, command, form->untouched))
        return false;
    form->untouched = false;
    return true;
}

static void take_click(App *app, Rule rule)
{
    Form *form = &app->session.form;
    if (rule == form->focus)
        app_notify(app, form_field(rule)->choices[0] ? "Click an arrow to change this."
                                                     : "Type a number for this field.");
    form_focus(form, rule);
}

bool on_form(App *app, Command command)
{
    app_clear_message(app);
    switch (command.action) {
    case ACTION_UP:
    case ACTION_DOWN:
        move_focus(app, command.action == ACTION_UP ? -1 : 1);
        return true;
    case ACTION_PLAY:
        start_custom_game(app);
        return true;
    case ACTION_CHOOSE:
        take_click(app, (Rule)command.choice);
        return true;
    case ACTION_TOGGLE:
        form_focus(&app->session.form, (Rule)command.choice);
        return edit_choice(&app->session.form, (Command){.action = ACTION_SWITCH});
    case ACTION_OTHER_LINE:
        answer_question(app, command.text);
        return true;
    default:
        return form_field(app->session.form.focus)->choices[0]
                   ? edit_choice(&app->session.form, command)
                   : edit_text(&app->session.form, command);
    }
}
