/* The one path for all input: a key or a line becomes a command, and the command goes to the screen
 * that we are on. */
#include "hilo/app/app.h"

#include <stdlib.h>

#include "hilo/app/keymap.h"
#include "hilo/words/about_round.h"
#include "screens.h"

App *app_create(const Setup *setup, Moment now)
{
    /* Space for the longest round costs nothing until it is written to. */
    App *app = calloc(1, sizeof *app);
    if (!app)
        return NULL;
    app->setup = *setup;
    Session *session = &app->session;
    session->now = now;
    session->play = &session->plays[0];
    form_fill(&session->form, &(Rules){.min = 1, .max = 100, .tries = TRIES_UNLIMITED});

    app_show(app, SCREEN_MENU);
    if (setup->first_game.kind != GAME_NONE)
        app_start_game(app, &setup->first_game);
    app_follow_the_path(app);
    return app;
}

void app_destroy(App *app)
{
    tallies_clear(&app->session.tallies);
    lie_table_clear(&app->session.lie_table);
    free(app);
}

static bool pass_to_screen(App *app, Command command)
{
    static bool (*const handlers[])(App *, Command) = {
        [SCREEN_MENU] = on_menu,         [SCREEN_FORM] = on_form,     [SCREEN_ROUND] = on_round,
        [SCREEN_GIVE_UP] = on_give_up,   [SCREEN_RESULT] = on_result, [SCREEN_REVERSE] = on_reverse,
        [SCREEN_CONFLICT] = on_conflict, [SCREEN_HELP] = on_page,     [SCREEN_SCORES] = on_page,
        [SCREEN_ALL_TIME] = on_page,     [SCREEN_REVIEW] = on_review, [SCREEN_GUESSES] = on_page,
        [SCREEN_FIGURES] = on_page,
    };
    return handlers[app->view.screen](app, command);
}

static void explain_nothing_happened(App *app, Command command)
{
    const Screen screen = app->view.screen;
    if (screen == SCREEN_GIVE_UP || screen == SCREEN_RESULT || screen == SCREEN_CONFLICT)
        app_notify(app, "Answer y or n.");
    else
        app_notify(app, command.action == ACTION_PASTE ? "Pasted text does nothing here."
                                                       : "That key does nothing here. ? is help.");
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
    case ACTION_FIGURES:
        app_open_review(app, command.action == ACTION_REVIEW ? SCREEN_REVIEW : SCREEN_FIGURES);
        break;
    case ACTION_RETRY:
        app_retry(app, command.text);
        break;
    case ACTION_GUESSES:
        app_open(app, SCREEN_GUESSES);
        break;
    case ACTION_STATUS:
        if (app_game_in_hand(app))
            say_status(app_say(app), app->session.play);
        else
            text_add(app_say(app), "No round is under way.");
        break;
    case ACTION_REPEAT:
        app_say_again(app);
        break;
    case ACTION_COPY:
        app_copy_line_to_share(app);
        break;
    case ACTION_MENU:
    case ACTION_QUIT:
        app_leave(app, command.action);
        break;
    case ACTION_STRAY_CLICK:
        app_notify(app, app->view.screen == SCREEN_ROUND
                            ? phrase("Click %s to aim, again to guess.",
                                     names_under(&app->session.play->round.rules)->click_on)
                                  .s
                            : "The buttons are on the last line.");
        break;
    case ACTION_HANG_UP:
        if (app_round_is_lost(app))
            app_take_step(app, (Step){.kind = STEP_GIVE_UP});
        app->session.has_quit = true;
        break;
    default:
        if (!pass_to_screen(app, command))
            explain_nothing_happened(app, command);
    }
}

typedef enum { MAY_BE_A_WORD, ONLY_A_GUESS } LineUse;

static void take_line(App *app, Slice line, LineUse use)
{
    if (line.length > MAX_ENTRY_BYTES) {
        text_add(app_say(app), "That entry is too long: the limit is %s bytes.",
                 phrase_grouped(MAX_ENTRY_BYTES).s);
        return;
    }
    line = slice_trim(line);
    const Action action =
        use == MAY_BE_A_WORD ? keymap_action_of_word(app, line) : ACTION_OTHER_LINE;
    carry_out(app, (Command){.action = action, .text = line});
}

static void submit(App *app, LineUse use)
{
    const Entry entered = app->view.entry;
    entry_clear(&app->view.entry);
    take_line(app, entry_text(&entered), use);
}

static void take_command(App *app, Command command)
{
    if (command.action == ACTION_SUBMIT)
        submit(app, MAY_BE_A_WORD);
    else
        carry_out(app, command);
}

/* Where y is a key, people still type "yes" and Enter. False if this key is no part of that. */
static bool take_rest_of_word(App *app, const Reply *last, Key key)
{
    if (!last->word)
        return false;
    const char next = last->word[last->letters_typed];
    if (key != K_ENTER && (next == '\0' || key_unshifted(key) != (Key)next))
        return false;
    if (key != K_ENTER) {
        app->reply.word = last->word;
        app->reply.letters_typed = last->letters_typed + 1;
    }
    const bool would_guess = key == K_ENTER && app->view.entry.typed > 0;
    const bool belongs_to_the_word = key != K_ENTER || next == '\0';
    if (would_guess)
        app_notify(app, "To send this, press Enter again.");
    else if (belongs_to_the_word)
        app_notify(app, phrase("%c is enough for %s.", last->word[0], last->word).s);
    return would_guess || belongs_to_the_word;
}

static void take_key(App *app, Key key)
{
    const Action action = keymap_action_of_key(app, key);
    const Word *word = action == ACTION_OTHER_KEY ? NULL : keymap_word_of_key(app, key);
    if (word) {
        app->reply.word = word->spellings[0];
        app->reply.letters_typed = 1;
    }
    char byte = 0;
    take_command(app, (Command){.action = action, .text = key_text(key, &byte)});
}

/* Pasted lines may be guesses, but never keys or words. */
static void take_paste(App *app, Slice text)
{
    if (!slice_equals(text, "\n"))
        carry_out(app, (Command){ACTION_PASTE, .text = text});
    else if (app->view.screen != SCREEN_ROUND)
        carry_out(app, (Command){ACTION_PASTE, .text = slice_of(" ")});
    else if (app->view.entry.typed > 0)
        submit(app, ONLY_A_GUESS);
}

static void take(App *app, Input input)
{
    const Reply last = app->reply;
    app->reply = (Reply){0};
    if (input.kind == INPUT_KEY && take_rest_of_word(app, &last, input.key))
        return;
    if (input.kind == INPUT_KEY)
        take_key(app, input.key);
    else if (input.kind == INPUT_PASTE)
        take_paste(app, input.line);
    else if (input.kind == INPUT_LINE)
        take_line(app, input.line, MAY_BE_A_WORD);
    else if (input.kind == INPUT_ACTION)
        take_command(app, (Command){input.action, slice_of(""), input.choice});
}

void app_take_input(App *app, Input input, Moment now)
{
    const bool is_a_new_day = !date_equal(now.date, app->session.now.date);
    app->session.now = now;
    app->session.has_started = true;
    if (input.kind != INPUT_START)
        take(app, input);
    if (app->reply.has_new_screen || is_a_new_day)
        app_catch_up(app, app_game_in_hand(app));
    if (app->reply.has_new_screen)
        app_follow_the_path(app);
}
