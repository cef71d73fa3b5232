/* A round in which the player guesses, and leaving one that has begun. */
#include "hilo/words/about_round.h"
#include "screens.h"

static bool has_beaten_a_lie(const Tallies *tallies)
{
    for (size_t i = 0; i < tallies->count; i++) {
        if (tallies->all[i]->rules.lies > 0 && tallies->all[i]->won > 0)
            return true;
    }
    return false;
}

/* The rule matters from the second guess on, when the opening that gave it has left the screen. */
static bool needs_the_rule(const App *app)
{
    const Session *session = &app->session;
    return app->setup.source == FROM_THE_FULL_SCREEN && app->view.screen == SCREEN_ROUND &&
           session->play->round.rules.lies > 0 && !play_is_hopeless(session->play) &&
           span_size(play_position(session->play).middle) > 0 &&
           !has_beaten_a_lie(&session->tallies) && !has_beaten_a_lie(&app_past(app)->tallies);
}

static void take_guess(App *app, Slice entry)
{
    const Play *play = app->session.play;
    const Rules *rules = &play->round.rules;
    int32_t guess = 0;
    const GuessCheck check = round_check_entry(&play->round, play_position(play), entry, &guess);
    if (entry.length == 0) {
        if (app->setup.source != FROM_A_PIPE)
            app_notify(app, phrase("Type a number from %d to %d.", rules->min, rules->max).s);
    } else if (check != GUESS_COUNTS) {
        say_refusal(app_exclaim(app, TONE_REFUSAL), &play->round, check, guess);
    } else if (app_take_step(app, (Step){STEP_GUESS, guess}) && needs_the_rule(app)) {
        say_rule(app_say(app), play, IN_BRIEF);
    }
}

static void take_hint(App *app)
{
    const Play *play = app->session.play;
    if (play_is_hopeless(play))
        say_hopeless(app_say(app), play, app_detail(app));
    else if (app_take_step(app, (Step){.kind = STEP_HINT}) && round_board(&play->round))
        app_aim_at(app, review_advice(&play->review)->best);
}

/* The first click aims, and the second guesses. */
static void take_click(App *app, int32_t number)
{
    if (!app_aim_by_click(app, number)) {
        entry_clear(&app->view.entry);
        take_guess(app, slice_of(phrase("%d", number).s));
    }
}

static bool edit_entry(View *view, Command command)
{
    if (!entry_overtype(&view->entry, command, view->is_aimed))
        return false;
    view->is_aimed = false;
    return true;
}

bool on_round(App *app, Command command)
{
    switch (command.action) {
    case ACTION_OTHER_LINE:
        take_guess(app, command.text);
        return true;
    case ACTION_HINT:
        take_hint(app);
        return true;
    case ACTION_SPLIT:
        app_say_split(app, command.text);
        return true;
    case ACTION_AIM_HIGHER:
    case ACTION_AIM_LOWER:
        app_aim_by_step(app, command.action == ACTION_AIM_HIGHER ? 1 : -1);
        return true;
    case ACTION_AIM_LEFT:
    case ACTION_AIM_RIGHT:
        app_aim_by_stride(app, command.action == ACTION_AIM_RIGHT ? 1 : -1);
        return true;
    case ACTION_CHOOSE:
        take_click(app, command.choice);
        return true;
    case ACTION_CONCEDE:
        app_open_review(app, SCREEN_REVIEW);
        return true;
    case ACTION_TOO_EARLY:
        text_add(app_say(app), "%s works once the round is over, or can no longer be won.",
                 phrase_quoting(command.text).s);
        return true;
    default:
        return edit_entry(&app->view, command) || app_scroll(app, command);
    }
}

static bool is_under_way(const App *app)
{
    return app_game_in_hand(app) && play_is_under_way(app->session.play);
}

static void leave_now(App *app, Action destination)
{
    const bool quits = destination == ACTION_QUIT;
    if (quits && app->setup.is_kiosk && app->view.screen == SCREEN_MENU)
        app_notify(app, NOTICE_HOW_TO_LEAVE_A_PAGE);
    if (!is_under_way(app) || app->session.play->game.kind == GAME_REVERSE)
        app_clear_message(app);
    else if (!app_take_step(app, (Step){.kind = STEP_GIVE_UP}))
        return;
    app->session.has_quit = quits && !app->setup.is_kiosk;
    if (!app->session.has_quit)
        app_show(app, SCREEN_MENU);
}

static bool asks_before_giving_up(const App *app)
{
    const Source source = app->setup.source;
    const Play *play = app->session.play;
    const bool loses_more_than_a_round =
        play->terms.stake == STAKE_ONE_ATTEMPT || round_board(&play->round);
    return !play_is_hopeless(play) && (source == FROM_THE_FULL_SCREEN ||
                                       (source == FROM_TYPED_LINES && loses_more_than_a_round));
}

void app_leave(App *app, Action destination)
{
    while (app->covered_count > 0)
        app_close(app);
    if (is_under_way(app) && asks_before_giving_up(app)) {
        app_open(app, SCREEN_GIVE_UP);
        app->view.after_giving_up = destination;
    } else {
        leave_now(app, destination);
    }
}

bool on_give_up(App *app, Command command)
{
    const Action destination = app->view.after_giving_up;
    if (command.action != ACTION_YES && command.action != ACTION_NO)
        return false;
    app_close(app);
    if (command.action == ACTION_YES)
        leave_now(app, destination);
    return true;
}
