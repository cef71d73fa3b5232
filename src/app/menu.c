/* The menu: what it shows of the player's past, moving among its rows, and starting one. */
#include "hilo/base/slice.h"
#include "hilo/words/about_tallies.h"
#include "screens.h"

static void describe_daily(const App *app, MenuRecord *record)
{
    static const char *const states[] = {[DAILY_NOT_BEGUN] = "new today",
                                         [DAILY_BEGUN] = "begun",
                                         [DAILY_WON] = "solved",
                                         [DAILY_LOST] = "not solved"};
    const Past *past = app_past(app);
    const bool can_finish = past->yesterday_is_unfinished && !app->setup.is_kiosk;
    record->was_won = past->daily_stage == DAILY_WON;
    record->is_next &= !record->was_won && past->daily_stage != DAILY_LOST;
    record->state = phrase("%s", states[past->daily_stage]);
    if (app->setup.keeps_history || past->daily)
        record->remark = phrase_daily_remark(
            past->daily_stage, can_finish ? date_before(app->session.now.date) : (Date){0});
}

MenuRecord app_menu_record(const App *app, int32_t index)
{
    const Game game = menu_game(app->setup.levels, index);
    const Terms terms = app_next_terms(app, &game);
    MenuRecord record = {.is_next = index == app->session.row_up_next,
                         .standing = app_standing_at(app, &game, &terms, &terms)};
    record.was_won = record.standing.won > 0;
    if (terms.track == TRACK_WEEK)
        describe_daily(app, &record);
    else if (game.kind == GAME_LEVEL && terms.rules.has_tolls)
        record.state = terms.track == TRACK_LADDER && ladder_is_climbed(record.standing.ladder)
                           ? phrase("climbed")
                           : phrase("%d numbers", span_size(rules_range(&terms.rules)));
    return record;
}

Phrase app_menu_headline(const App *app, int32_t index, const Standing *standing)
{
    return standing->track == TRACK_LADDER
               ? phrase("A ladder, from %d numbers to %d", FEWEST_TOLLS, MOST_TOLLS)
               : menu_headline(app->setup.levels, index, app->session.now.date);
}

static void select_row(App *app, int32_t index)
{
    app->session.menu_index = index;
    app_clear_message(app); /* the news of the last round makes way for the row's own words */
}

static void start_row(App *app, int32_t index)
{
    const Game game = menu_game(app->setup.levels, index);
    app->session.menu_index = index;
    app->session.menu_was_used = true;
    app_clear_message(app);
    if (game.kind == GAME_NONE) {
        form_focus(&app->session.form, RULE_MIN);
        app_show(app, SCREEN_FORM);
    } else {
        app_start_game(app, &game);
    }
}

static void choose_by_line(App *app, Slice line)
{
    const int32_t index = menu_find(app->setup.levels, line);
    if (index >= 0) {
        start_row(app, index);
    } else if (line.length > 0 || app->setup.source != FROM_A_PIPE) {
        text_add(app_say(app), "Type a number from 1 to %d, or a name from the menu.",
                 menu_row_count(app->setup.levels));
    }
}

/* Digits in a row make one number, for as long as there is such a level. */
static void choose_by_digit(App *app, int32_t digit, int32_t digits_before)
{
    const Span levels = {1, app->setup.levels->count};
    const int32_t longer = 10 * digits_before + digit;
    const int32_t number = span_holds(levels, longer) ? longer : digit;
    app->view.menu_digits = span_holds(levels, number) ? number : -1;
    if (app->view.menu_digits > 0)
        select_row(app, number - 1);
    else
        app_notify(app, NOTICE_NO_SUCH_ROW);
}

static bool choose_by_key(App *app, Slice key, int32_t digits_before)
{
    const int32_t index = menu_find_key(app->setup.levels, key);
    int32_t digit = 0;
    if (index >= 0)
        select_row(app, index);
    else if (number_parse(key, &digit))
        choose_by_digit(app, digit, digits_before);
    else
        return false;
    return true;
}

/* The first click chooses a row, and the second plays it. */
static void choose_by_click(App *app, int32_t index)
{
    if (index == app->session.menu_index)
        start_row(app, index);
    else
        select_row(app, index);
}

bool on_menu(App *app, Command command)
{
    const LevelList *levels = app->setup.levels;
    const int32_t count = menu_row_count(levels);
    const int32_t place = menu_place_of(levels, app->session.menu_index);
    const int32_t wanted = place + app_rows_down(app, command.action);
    const int32_t digits_before = app->view.menu_digits;
    app->view.menu_digits = 0;
    switch (command.action) {
    case ACTION_UP:
    case ACTION_DOWN:
        select_row(app, menu_row_at(levels, (wanted + count) % count));
        return true;
    case ACTION_PLAY:
        if (digits_before < 0)
            app_notify(app, NOTICE_NO_SUCH_ROW);
        else
            start_row(app, app->session.menu_index);
        return true;
    case ACTION_CHANGE_NAME:
        app->session.has_quit = app->session.wants_another_name = true;
        return true;
    case ACTION_OTHER_LINE:
        choose_by_line(app, command.text);
        return true;
    case ACTION_BACK:
        app_notify(app, app->setup.is_kiosk ? NOTICE_HOW_TO_LEAVE_A_PAGE
                                            : "This is the menu. Press q to quit.");
        return true;
    case ACTION_CHOOSE:
        choose_by_click(app, command.choice);
        return true;
    case ACTION_OTHER_KEY:
        return choose_by_key(app, command.text, digits_before);
    default: {
        const int32_t reached = clamped(wanted, 0, count - 1);
        app->view.scroll = larger(0, app->view.scroll + reached - place);
        if (reached != place)
            select_row(app, menu_row_at(levels, reached));
        else if (wanted != place)
            app_notify(app, NOTICE_NO_FURTHER);
        return wanted != place;
    }
    }
}

/* A result is a small menu of its own. */
bool on_result(App *app, Command command)
{
    if (command.action == ACTION_YES)
        app_start_round(app, &app->session.play->game);
    else if (command.action == ACTION_GO_ON)
        start_row(app, app->session.result.next_row);
    else if (command.action == ACTION_UNDO)
        app_take_back(app);
    else
        return app_scroll(app, command);
    return true;
}
