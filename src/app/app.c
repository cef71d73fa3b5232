/* The one path for all input: a key or a line becomes a command, and the command goes to the screen
 * that we are on. */
#include "hilo/app/app.h"

#include <stdlib.h>

#include "hilo/app/keymap.h"
#include "hilo/words/about_round.h"
#include "screens.h"

/* A pupil goes on where they were: in a round that has begun, or else after their last. */
static Game welcome_pupil(App *app)
{
    const Past *past = app_read_past(app);
    if (past->last) {
        app_reopen(app, past->last);
        app->session.menu_index = menu_find_game(app->setup.levels, &app->session.play->game);
    }
    const Attempt *attempt = past->unfinished;
    if (!attempt)
        return app->setup.first_game;
    return (Game){.kind = date_is_set(attempt->daily) ? GAME_DAILY : GAME_LEVEL,
                  .level = level_make(attempt->level, &attempt->round.rules),
                  .date = attempt->daily};
}

App *app_create(const Setup *setup, Moment now)
{
    static const Past not_read_yet;
    /* Room for the longest round costs nothing until it is written to. */
    App *app = calloc(1, sizeof *app);
    if (!app)
        return NULL;
    app->setup = *setup;
    Session *session = &app->session;
    session->now = now;
    session->play = &session->plays[0];
    session->past = &not_read_yet;
    session->menu_index = menu_find_game(setup->levels, &setup->first_game);
    form_fill(&session->form, &(Rules){.min = 1, .max = 100, .tries = TRIES_UNLIMITED});

    const Game game = setup->in_class ? welcome_pupil(app) : setup->first_game;
    app->view.screen = SCREEN_MENU;
    app->reply.has_new_screen = true;
    if (game.kind != GAME_NONE) {
        session->menu_index = menu_find_game(setup->levels, &game);
        app_start_game(app, &game);
    }
    if (setup->news) {
        const Text opening = app->view.message.text;
        text_clear(&app->view.message.text);
        text_add(&app->view.message.text, "%s%s%s", setup->news, opening.length ? "\n" : "",
                 opening.s);
        app->reply.has_message = true;
    }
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
    app->reply.asks_again =
        screen == SCREEN_GIVE_UP || screen == SCREEN_RESULT || screen == SCREEN_CONFLICT;
    const char *idle = command.action == ACTION_PASTE ? NOTICE_IDLE_PASTE : NOTICE_IDLE_KEY;
    app->reply.notice = phrase("%s", app->reply.asks_again ? NOTICE_ASKING_AGAIN : idle);
}

static void copy_lines_to_share(App *app)
{
    if (app->setup.can_copy)
        app->reply.to_copy = app->view.message.share;
    app->reply.notice =
        phrase("%s", app->setup.can_copy ? NOTICE_COPY_WAS_SENT : NOTICE_CANNOT_COPY);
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
            text_add(app_say(app), NOTICE_NO_ROUND);
        break;
    case ACTION_REPEAT:
        app->reply.has_message = true;
        if (app->view.message.text.length == 0)
            app->reply.notice = phrase(NOTICE_NOTHING_TO_REPEAT);
        break;
    case ACTION_COPY:
        copy_lines_to_share(app);
        break;
    case ACTION_MENU:
    case ACTION_QUIT:
        app_leave(app, command.action);
        break;
    case ACTION_HANG_UP:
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
        text_add(app_say(app), NOTICE_TOO_LONG, phrase_grouped(MAX_ENTRY_BYTES).s);
        return;
    }
    line = slice_trim(line);
    const Action action =
        use == MAY_BE_A_WORD ? keymap_action_of_word(app, line) : ACTION_OTHER_LINE;
    carry_out(app, (Command){action, line, {0}});
}

static void submit(App *app, LineUse use)
{
    const Entry entered = app->view.entry;
    entry_clear(&app->view.entry);
    take_line(app, entry_text(&entered), use);
}

/* Where y is a key, people still type "yes" and Enter. Exactly the rest of that is dropped. */
static bool is_rest_of_word(View *view, Input input)
{
    const char *rest = view->rest_of_word;
    view->rest_of_word = NULL;
    if (!rest || input.kind != INPUT_KEY)
        return false;
    if (*rest == '\0' || key_unshifted(input.key) != (Key)*rest)
        return input.key == K_ENTER && view->word_is_whole;
    view->rest_of_word = rest + 1;
    view->word_is_whole = rest[1] == '\0';
    return true;
}

static void take_key(App *app, Key key)
{
    const Action action = keymap_action_of_key(app, key);
    const Word *word = action == ACTION_OTHER_KEY ? NULL : keymap_word_of_key(app, key);
    if (word) {
        app->view.rest_of_word = word->spellings[0] + 1;
        app->view.word_is_whole = word->spellings[1] != NULL; /* y is a word by itself */
    }
    if (action == ACTION_SUBMIT)
        submit(app, MAY_BE_A_WORD);
    else
        carry_out(app, (Command){action, {&(char){(char)key}, key < K_NONE ? 1 : 0}, {0}});
}

/* Pasted lines may be guesses, but never keys or words. */
static void take_paste(App *app, Slice text)
{
    if (!slice_equals(text, "\n"))
        carry_out(app, (Command){ACTION_PASTE, text, {0}});
    else if (app->view.screen != SCREEN_ROUND)
        carry_out(app, (Command){ACTION_PASTE, slice_of(" "), {0}});
    else if (app->view.entry.typed > 0)
        submit(app, ONLY_A_GUESS);
}

void app_take_input(App *app, Input input, Moment now)
{
    if (input.kind == INPUT_START) {
        /* The one long read is now, while the player looks at the first screen. */
        if (app->setup.source != FROM_A_PIPE)
            app_read_past(app);
        return;
    }
    if (is_rest_of_word(&app->view, input))
        return;
    const bool is_a_new_day = !date_equal(now.date, app->session.now.date);
    app->session.now = now;
    app->reply = (Reply){0};
    if (is_a_new_day)
        app_read_past(app);

    if (input.kind == INPUT_KEY)
        take_key(app, input.key);
    else if (input.kind == INPUT_PASTE)
        take_paste(app, input.line);
    else if (input.kind == INPUT_LINE)
        take_line(app, input.line, MAY_BE_A_WORD);
    else
        carry_out(app, (Command){input.kind == INPUT_CLICK ? ACTION_CLICK : input.action,
                                 slice_of(""), input.click});
}
