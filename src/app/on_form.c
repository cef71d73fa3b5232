/* The Custom form: filled in freely by keys, or one question after another by lines. */
#include "screens.h"

static void move_focus(App *app, int32_t step)
{
    form_focus(&app->form, (Rule)(((int32_t)app->form.focus + step + RULE_COUNT) % RULE_COUNT));
}

static void start_custom_game(App *app)
{
    Rules rules;
    Text why = {0};
    if (form_rules(&app->form, &rules, &why))
        app_start_game(app, &(Game){.kind = GAME_LEVEL, .level = level_make(CUSTOM_NAME, &rules)});
    else
        text_add(app_say(app, TONE_BAD), "Cannot start: %s.", why.s);
}

/* An empty line keeps the value that the field has. */
static void answer_question(App *app, Slice line)
{
    const Rule rule = app->form.focus;
    Text why = {0};
    if (line.length > 0 && !form_accept(&app->form, line, &why)) {
        text_add(app_say(app, TONE_BAD), "Try again: %s.", why.s);
        return;
    }
    move_focus(app, 1);
    if (rule + 1 == RULE_COUNT)
        start_custom_game(app);
}

static void edit_choice(Form *form, Command command)
{
    const char *const *choices = form_field(form->focus)->choices;
    if (command.action == ACTION_SWITCH) {
        const bool on_first = slice_matches(entry_text(&form->values[form->focus]), choices[0]);
        form_set(form, form->focus, slice_of(choices[on_first ? 1 : 0]));
    } else {
        form_accept(form, command.text, &(Text){0}); /* a key that is no choice does nothing */
    }
}

static void edit_text(Form *form, Command command)
{
    Entry *value = &form->values[form->focus];
    const bool types = command.action == ACTION_OTHER_KEY && command.text.length > 0;
    /* Nobody wants to rub out "unlimited" letter by letter. */
    const bool erases_a_word =
        command.action == ACTION_ERASE_CHARACTER && slice_matches(entry_text(value), "unlimited");
    if ((form->untouched && types) || erases_a_word)
        entry_clear(value);
    if (entry_edit(value, command))
        form->untouched = false;
}

void on_form(App *app, Command command)
{
    app_say(app, TONE_PLAIN);
    switch (command.action) {
    case ACTION_UP:
        move_focus(app, -1);
        break;
    case ACTION_DOWN:
        move_focus(app, 1);
        break;
    case ACTION_PLAY:
        start_custom_game(app);
        break;
    case ACTION_OTHER_LINE:
        answer_question(app, command.text);
        break;
    default:
        if (form_field(app->form.focus)->choices[0])
            edit_choice(&app->form, command);
        else
            edit_text(&app->form, command);
    }
}
