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
    app->menu_index = menu_find_game(setup->levels, &setup->first_game);
    form_fill(&app->form, &(Rules){.min = 1, .max = 100, .tries = TRIES_UNLIMITED});
    if (setup->first_game.kind != GAME_NONE)
        app_start_game(app, &setup->first_game);
    else
        app_show(app, SCREEN_MENU);
    return app;
}

void app_destroy(App *app)
{
    tallies_clear(&app->session);
    tallies_clear(&app->all_time);
    free(app);
}

static void pass_to_screen(App *app, Command command)
{
    static void (*const handlers[])(App *, Command) = {
        [SCREEN_MENU] = on_menu,         [SCREEN_FORM] = on_form,     [SCREEN_ROUND] = on_round,
        [SCREEN_GIVE_UP] = on_give_up,   [SCREEN_RESULT] = on_result, [SCREEN_REVERSE] = on_reverse,
        [SCREEN_CONFLICT] = on_conflict, [SCREEN_HELP] = on_page,     [SCREEN_SCORES] = on_page,
        [SCREEN_ALL_TIME] = on_page,     [SCREEN_REVIEW] = on_page,
    };
    handlers[app->screen](app, command);
}

static void carry_out(App *app, Command command)
{
    switch (command.action) {
    case ACTION_HELP:
        app_show(app, SCREEN_HELP);
        break;
    case ACTION_SCORES:
        app_show(app, SCREEN_SCORES);
        break;
    case ACTION_REVIEW:
        app_show(app, SCREEN_REVIEW);
        break;
    case ACTION_STATUS:
        if (app_game_in_hand(app))
            say_status(app_say(app, TONE_PLAIN), &app->play);
        else
            text_add(app_say(app, TONE_PLAIN), NOTICE_NO_ROUND);
        break;
    case ACTION_MENU:
    case ACTION_QUIT:
        app_leave(app, command.action);
        break;
    case ACTION_HANG_UP:
        app->has_quit = true;
        break;
    default:
        pass_to_screen(app, command);
    }
}

static void take_line(App *app, Slice line)
{
    if (line.length > MAX_ENTRY_BYTES) {
        text_add(app_say(app, TONE_BAD), NOTICE_TOO_LONG, phrase_grouped(MAX_ENTRY_BYTES).s);
        return;
    }
    line = slice_trim(line);
    carry_out(app, (Command){keymap_action_of_word(app, line), line});
}

static void take_key(App *app, Key key)
{
    const Action action = keymap_action_of_key(app, key);
    if (action == ACTION_SUBMIT) {
        const Entry entered = app->entry;
        entry_clear(&app->entry);
        take_line(app, entry_text(&entered));
    } else {
        carry_out(app, (Command){action, {&(char){(char)key}, key < K_NONE ? 1 : 0}});
    }
}

void app_take_input(App *app, Input input, Moment now)
{
    if (input.kind == INPUT_START)
        return;
    app->now = now;
    app->message.is_new = false;
    app->has_just_arrived = false;
    app->asks_again = false;
    if (input.kind == INPUT_KEY)
        take_key(app, input.key);
    else if (input.kind == INPUT_LINE)
        take_line(app, input.line);
    else
        carry_out(app, (Command){input.action, slice_of("")});
}
