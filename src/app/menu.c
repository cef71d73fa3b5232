/* The menu: what it shows of the player's past, moving among its rows, and starting one. */
#include "hilo/base/slice.h"
#include "hilo/words/about_tallies.h"
#include "screens.h"

MenuRow app_menu_row(const App *app, int32_t index)
{
    const Level *level = menu_level(app->setup.levels, index);
    MenuRow row = menu_row(app->setup.levels, index, app->session.now.date);
    if (level && level->is_ladder) {
        const Game game = menu_game(app->setup.levels, index);
        row.range = phrase_range((Span){level->rules.min, app_next_terms(app, &game).rules.max});
    }
    return row;
}

MenuRecord app_menu_record(const App *app, int32_t index)
{
    const LevelList *levels = app->setup.levels;
    const Past *past = app_past(app);
    const Date today = app->session.now.date;
    MenuRecord record = {.is_next = index == app->session.row_up_next};
    const Level *level = menu_level(levels, index);
    if (level) {
        const Tally *tally = tallies_find(&past->tallies, level->name, &level->rules);
        record.was_won = tally && tally->won > 0;
        if (record.was_won && level->is_ladder && tally->largest_board > 0)
            record.figures = phrase("best: %d numbers", tally->largest_board);
        else if (record.was_won)
            record.figures = phrase("best %d", tally->high_scores[0].score);
    } else if (index == menu_find(levels, slice_of(DAILY_NAME))) {
        record.was_won = past->daily_stage == DAILY_WON;
        record.is_next &= !record.was_won && past->daily_stage != DAILY_LOST;
        record.figures = phrase_daily_record(past->daily_stage, app_days_in_a_row(app));
        const bool can_finish = past->yesterday_is_unfinished && !app->setup.is_kiosk;
        if (app->setup.keeps_history || past->daily)
            record.remark =
                phrase_daily_remark(past->daily_stage, can_finish ? date_before(today) : (Date){0});
    }
    return record;
}

static void select_row(App *app, int32_t index)
{
    const int32_t count = menu_row_count(app->setup.levels);
    app->session.menu_index = (index + count) % count;
    app_clear_message(app); /* the news of the last round makes way for the row's own words */
}

void app_start_row(App *app, int32_t index)
{
    const Game game = menu_game(app->setup.levels, index);
    const Record *daily = app_past(app)->daily;
    app->session.menu_index = index;
    app->session.menu_was_used = true;
    app_clear_message(app);
    if (game.kind == GAME_NONE) {
        form_focus(&app->session.form, RULE_MIN);
        app_show(app, SCREEN_FORM);
    } else if (game.kind == GAME_DAILY && app->setup.source != FROM_A_PIPE && daily &&
               date_equal(daily->daily, app->session.now.date)) {
        app_reopen(app, daily);
        app_show_result(app);
    } else {
        app_start_game(app, &game);
    }
}

static void choose_by_line(App *app, Slice line)
{
    const int32_t index = menu_find(app->setup.levels, line);
    if (index >= 0) {
        app_start_row(app, index);
    } else if (line.length > 0 || app->setup.source != FROM_A_PIPE) {
        text_add(app_say(app), NOTICE_NOT_IN_THE_MENU, menu_row_count(app->setup.levels));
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
        app_start_row(app, index);
    else
        select_row(app, index);
}

bool on_menu(App *app, Command command)
{
    const int32_t last = menu_row_count(app->setup.levels) - 1;
    const int32_t digits_before = app->view.menu_digits;
    app->view.menu_digits = 0;
    switch (command.action) {
    case ACTION_UP:
    case ACTION_DOWN:
        select_row(app, app->session.menu_index + (command.action == ACTION_UP ? -1 : 1));
        return true;
    case ACTION_PLAY:
        if (digits_before < 0)
            app_notify(app, NOTICE_NO_SUCH_ROW);
        else
            app_start_row(app, app->session.menu_index);
        return true;
    case ACTION_CHANGE_NAME:
        app->session.has_quit = app->session.wants_another_name = true;
        return true;
    case ACTION_OTHER_LINE:
        choose_by_line(app, command.text);
        return true;
    case ACTION_BACK:
        app_notify(app, app->setup.is_kiosk ? NOTICE_HOW_TO_LEAVE_A_PAGE : NOTICE_HOW_TO_QUIT);
        return true;
    case ACTION_CHOOSE:
        choose_by_click(app, command.choice);
        return true;
    case ACTION_OTHER_KEY:
        return choose_by_key(app, command.text, digits_before);
    default: {
        const int32_t index =
            clamped(app->session.menu_index + app_rows_down(app, command.action), 0, last);
        const bool moves = index != app->session.menu_index;
        app->view.scroll = larger(0, app->view.scroll + index - app->session.menu_index);
        if (moves)
            select_row(app, index);
        return moves;
    }
    }
}
