/* The menu: what each row shows, moving among them, and starting what was chosen. */
#include "hilo/app/menu.h"

#include "hilo/base/number.h"
#include "hilo/words/about_tallies.h"
#include "hilo/words/phrases.h"
#include "screens.h"

typedef struct {
    const char *name;
    const char *key;
    GameKind kind;
    Rules rules; /* of Reverse */
    const char *twist;
    const char *about;
} Extra;

static const Extra extras[] = {
    {.name = DAILY_NAME,
     .key = "d",
     .kind = GAME_DAILY,
     .twist = "the same puzzle for everyone",
     .about = "Today's round of Liar."},
    {.name = REVERSE_NAME,
     .key = "v",
     .kind = GAME_REVERSE,
     .rules = {.min = 1, .max = 100},
     .twist = "you think, hilo guesses",
     .about = "Think of a number, and watch how few guesses it takes."},
    {.name = REVERSE_LIAR_NAME,
     .key = "w",
     .kind = GAME_REVERSE,
     .rules = {.min = 1, .max = 100, .lies = 1},
     .twist = "you think, and may lie once",
     .about = "Lie once if you like. hilo finds your number, and the lie."},
    {.name = CUSTOM_NAME,
     .key = "c",
     .kind = GAME_NONE,
     .twist = "your own rules",
     .about = "Choose the range, the tries and the opponent."},
};

int32_t menu_row_count(const LevelList *levels)
{
    return levels->count + COUNT_OF(extras);
}

MenuRow menu_row(const LevelList *levels, int32_t index, Date today)
{
    if (index < levels->count) {
        const Level *level = &levels->levels[index];
        return (MenuRow){level->name,
                         level->about,
                         phrase("%d", index + 1),
                         phrase_range(rules_range(&level->rules)),
                         phrase_tries(&level->rules),
                         phrase_twist(level)};
    }
    const Extra *extra = &extras[index - levels->count];
    MenuRow row = {.name = extra->name,
                   .about = extra->about,
                   .key = phrase("%s", extra->key),
                   .twist = phrase("%s", extra->twist)};
    if (extra->kind == GAME_DAILY)
        row.range = date_format(today);
    if (extra->kind == GAME_REVERSE)
        row.range = phrase_range(rules_range(&extra->rules));
    return row;
}

MenuWidths menu_widths(const LevelList *levels, int32_t (*width_of)(Slice))
{
    MenuWidths widths = {0};
    for (int32_t i = 0; i < levels->count; i++) {
        const Level *level = &levels->levels[i];
        widths.name = larger(widths.name, width_of(slice_of(level->name)));
        widths.range =
            larger(widths.range, width_of(slice_of(phrase_range(rules_range(&level->rules)).s)));
        widths.tries = larger(widths.tries, width_of(slice_of(phrase_tries(&level->rules).s)));
    }
    return widths;
}

/* GAME_NONE for Custom, which has questions to ask first. */
static Game menu_game(const LevelList *levels, int32_t index)
{
    if (index < levels->count)
        return (Game){.kind = GAME_LEVEL, .level = levels->levels[index]};

    const Extra *extra = &extras[index - levels->count];
    if (extra->kind == GAME_DAILY)
        return game_daily();
    return extra->kind == GAME_REVERSE ? game_reverse(&extra->rules) : (Game){.kind = GAME_NONE};
}

static int32_t find_name(const LevelList *levels, Slice name)
{
    const Level *level = level_list_find(levels, name);
    if (level)
        return (int32_t)(level - levels->levels);
    for (int32_t i = 0; i < COUNT_OF(extras); i++) {
        if (slice_matches(name, extras[i].name))
            return levels->count + i;
    }
    return -1;
}

/* The row with this name or number, or -1. */
static int32_t menu_find(const LevelList *levels, Slice text)
{
    int32_t number = 0;
    if (number_parse(text, &number) && span_holds((Span){1, menu_row_count(levels)}, number))
        return number - 1;
    return find_name(levels, slice_trim(text));
}

static bool is_the_daily(const App *app, int32_t index)
{
    const int32_t extra = index - app->setup.levels->count;
    return extra >= 0 && extras[extra].kind == GAME_DAILY;
}

MenuRecord app_menu_record(const App *app, int32_t index)
{
    const Past *past = app->session.past;
    const Date today = app->session.now.date;
    if (is_the_daily(app, index) && app->setup.keeps_history)
        return (MenuRecord){past->daily_stage == DAILY_WON,
                            phrase_daily_record(past->daily_stage, past->daily_guesses,
                                                tallies_daily_run(&past->tallies, today).days),
                            phrase_daily_remark(past->daily_stage, past->yesterday_is_unfinished
                                                                       ? date_before(today)
                                                                       : (Date){0})};
    if (index >= app->setup.levels->count)
        return (MenuRecord){0};
    const Level *level = &app->setup.levels->levels[index];
    const Tally *tally =
        tallies_find(app->setup.keeps_history ? &past->tallies : &app->session.tallies, level->name,
                     &level->rules);
    if (!tally || tally->won == 0 || tally->high_scores[0].practice)
        return (MenuRecord){0};
    return (MenuRecord){.was_won = true, .figures = phrase("best %d", tally->high_scores[0].score)};
}

int32_t menu_find_game(const LevelList *levels, const Game *game)
{
    const char *name = game->kind == GAME_NONE ? DEFAULT_LEVEL_NAME : game->level.name;
    return larger(0, find_name(levels, slice_of(name)));
}

static void select_row(App *app, int32_t index)
{
    const int32_t count = menu_row_count(app->setup.levels);
    app->session.menu_index = (index + count) % count;
    app_say(app); /* the news of the last round makes way for the row's own words */
}

static void start_selected(App *app)
{
    const Game game = menu_game(app->setup.levels, app->session.menu_index);
    app->session.menu_was_used = true;
    app_say(app);
    if (game.kind == GAME_NONE) {
        form_focus(&app->session.form, RULE_MIN);
        app_show(app, SCREEN_FORM);
    } else if (game.kind == GAME_DAILY && app->setup.source != FROM_A_PIPE &&
               app_read_past(app)->daily) {
        app_reopen(app, app->session.past->daily);
        app_show_result(app);
    } else {
        app_start_game(app, &game);
    }
}

static void choose_by_line(App *app, Slice line)
{
    const int32_t index = menu_find(app->setup.levels, line);
    if (index >= 0) {
        select_row(app, index);
        start_selected(app);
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
        app->reply.notice = phrase(NOTICE_NO_SUCH_ROW);
}

static bool choose_by_key(App *app, Slice key, int32_t digits_before)
{
    for (int32_t i = 0; i < COUNT_OF(extras); i++) {
        if (slice_matches(key, extras[i].key)) {
            select_row(app, app->setup.levels->count + i);
            return true;
        }
    }
    int32_t digit = 0;
    const bool is_a_digit = number_parse(key, &digit);
    if (is_a_digit)
        choose_by_digit(app, digit, digits_before);
    return is_a_digit;
}

/* The first click chooses a row, and the second plays it. */
static bool choose_by_click(App *app, int32_t row)
{
    const int32_t index = app->view.scroll + row - app->view.viewport.top;
    if (!span_holds(
            (Span){app->view.scroll, app->view.scroll + app->view.viewport.rows_in_view - 1},
            index) ||
        index >= menu_row_count(app->setup.levels))
        return false;
    if (index == app->session.menu_index)
        start_selected(app);
    else
        select_row(app, index);
    return true;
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
            app->reply.notice = phrase(NOTICE_NO_SUCH_ROW);
        else
            start_selected(app);
        return true;
    case ACTION_CHANGE_NAME:
        app->session.has_quit = app->session.wants_another_name = true;
        return true;
    case ACTION_OTHER_LINE:
        choose_by_line(app, command.text);
        return true;
    case ACTION_BACK:
        app->reply.notice =
            phrase("%s", app->setup.never_quits ? NOTICE_HOW_TO_LEAVE_A_PAGE : NOTICE_HOW_TO_QUIT);
        return true;
    case ACTION_CLICK:
        return choose_by_click(app, command.click.row);
    case ACTION_OTHER_KEY:
        return choose_by_key(app, command.text, digits_before);
    default: {
        const int32_t index =
            clamped(app->session.menu_index + app_rows_down(app, command.action), 0, last);
        const bool moves = index != app->session.menu_index;
        if (moves)
            select_row(app, index);
        return moves;
    }
    }
}
