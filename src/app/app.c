/* The one path for all input: a key or a line becomes a command, and the command goes to the screen
 * that we are on. */
#include "hilo/app/app.h"

#include <stdlib.h>

#include "hilo/app/keymap.h"
#include "hilo/words/about_round.h"
#include "screens.h"

App *app_create(const Setup *setup, Moment now)
{
    /* Room for the longest round costs nothing until it is written to. */
    App *app = calloc(1, sizeof *app);
    if (!app)
        return NULL;
    app->setup = *setup;
    app->now = now;
    app->play = &app->plays[0];
    app->scrolled_from = -1;
    app->menu_index = menu_find_game(setup->levels, &setup->first_game);
    form_fill(&app->form, &(Rules){.min = 1, .max = 100, .tries = TRIES_UNLIMITED});
    if (setup->pupil && setup->keeps_history)
        app->request.kind = WORLD_FIND_UNFINISHED;
    else if (setup->first_game.kind != GAME_NONE)
        app_start_game(app, &setup->first_game);
    else
        app_show(app, SCREEN_MENU);
    return app;
}

void app_destroy(App *app)
{
    tallies_clear(&app->session);
    tallies_clear(&app->past.tallies);
    lie_table_clear(&app->lie_table);
    free(app);
}

static bool pass_to_screen(App *app, Command command)
{
    static bool (*const handlers[])(App *, Command) = {
        [SCREEN_MENU] = on_menu,         [SCREEN_FORM] = on_form,     [SCREEN_ROUND] = on_round,
        [SCREEN_GIVE_UP] = on_give_up,   [SCREEN_RESULT] = on_result, [SCREEN_REVERSE] = on_reverse,
        [SCREEN_CONFLICT] = on_conflict, [SCREEN_HELP] = on_page,     [SCREEN_SCORES] = on_page,
        [SCREEN_ALL_TIME] = on_page,     [SCREEN_REVIEW] = on_review, [SCREEN_GUESSES] = on_page,
    };
    return handlers[app->screen](app, command);
}

static const char *why_nothing_happened(const App *app, Command command)
{
    if (app->screen == SCREEN_GIVE_UP || app->screen == SCREEN_RESULT ||
        app->screen == SCREEN_CONFLICT)
        return NOTICE_ASKING_AGAIN;
    return command.action == ACTION_PASTE ? NOTICE_IDLE_PASTE : NOTICE_IDLE_KEY;
}

static void carry_out(App *app, Command command)
{
    switch (command.action) {
    case ACTION_HELP:
        app_open(app, SCREEN_HELP);
        break;
    case ACTION_SCORES:
        app_open(app, SCREEN_SCORES);
        break;
    case ACTION_ALL_TIME:
        app_open(app, SCREEN_ALL_TIME);
        break;
    case ACTION_REVIEW:
    case ACTION_WHOLE_REVIEW:
        app_open_review(app, command.action);
        break;
    case ACTION_RETRY:
        app_retry(app, command.text);
        break;
    case ACTION_GUESSES:
        app_open(app, SCREEN_GUESSES);
        break;
    case ACTION_STATUS:
        if (app_game_in_hand(app))
            say_status(app_say(app), app->play);
        else
            text_add(app_say(app), NOTICE_NO_ROUND);
        break;
    case ACTION_REPEAT:
        app->message.is_new = true;
        if (app->message.text.length == 0)
            app->notice = phrase(NOTICE_NOTHING_TO_REPEAT);
        break;
    case ACTION_MENU:
    case ACTION_QUIT:
        app_leave(app, command.action);
        break;
    case ACTION_HANG_UP:
        app->has_quit = true;
        break;
    default:
        if (!pass_to_screen(app, command))
            app->notice = phrase("%s", why_nothing_happened(app, command));
    }
}

typedef enum { MAY_BE_A_WORD, ONLY_A_GUESS } LineUse;

static void take_line(App *app, Slice line, LineUse use)
{
    if (line.length > MAX_ENTRY_BYTES) {
        text_add(app_say(app), NOTICE_TOO_LONG, phrase_grouped(MAX_ENTRY_BYTES).s);
        return;
    }
    line = slice_trim(line);
    const Action action =
        use == MAY_BE_A_WORD ? keymap_action_of_word(app, line) : ACTION_OTHER_LINE;
    carry_out(app, (Command){action, line, 0});
}

static void submit(App *app, Entry *entry, LineUse use)
{
    const Entry entered = *entry;
    entry_clear(entry);
    take_line(app, entry_text(&entered), use);
}

static void take_key(App *app, Input input)
{
    const SpellingStep step = spelling_take(app, input);
    if (step == SPELLING_MADE_A_LINE)
        submit(app, &app->spelling.letters, MAY_BE_A_WORD);
    if (input.key == K_ENTER)
        entry_clear(&app->spelling.letters);
    if (step != SPELLING_IS_OVER)
        return;

    const Action action = spelling_begin(app, input);
    if (action == ACTION_SUBMIT)
        submit(app, &app->entry, MAY_BE_A_WORD);
    else
        carry_out(app,
                  (Command){action, {&(char){(char)input.key}, input.key < K_NONE ? 1 : 0}, 0});
}

/* Pasted lines may be guesses, but never keys or words. */
static void take_paste(App *app, Slice text)
{
    if (!slice_equals(text, "\n"))
        carry_out(app, (Command){ACTION_PASTE, text, 0});
    else if (app->screen != SCREEN_ROUND)
        carry_out(app, (Command){ACTION_PASTE, slice_of(" "), 0});
    else if (app->entry.typed > 0)
        submit(app, &app->entry, ONLY_A_GUESS);
}

void app_take_input(App *app, Input input, Moment now)
{
    if (input.kind == INPUT_START)
        return;
    app->now = now;
    app->message.is_new = false;
    app->has_just_arrived = false;
    app->notice.s[0] = app->to_copy.s[0] = '\0';
    app->scrolled_from = -1;
    if (input.kind == INPUT_KEY) {
        app->key_is_in_burst = input.in_burst;
        take_key(app, input);
        app->key_is_in_burst = false;
        return;
    }
    entry_clear(&app->spelling.letters);
    if (input.kind == INPUT_PASTE)
        take_paste(app, input.line);
    else if (input.kind == INPUT_LINE)
        take_line(app, input.line, MAY_BE_A_WORD);
    else
        carry_out(app, (Command){input.kind == INPUT_CLICK ? ACTION_CLICK : input.action,
                                 slice_of(""), input.row});
}
