/* The menu: what each row shows, moving among them, and starting what was chosen. */
#include "hilo/app/menu.h"

#include "hilo/base/number.h"
#include "hilo/words/about_tallies.h"
#include "hilo/words/phrases.h"
#include "screens.h"

typedef struct {
    const char *name;
    const char *key; /* keymap.c has these too */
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

Phrase app_menu_record(const App *app, int32_t index)
{
    const Past *past = &app->past;
    const Tallies *tallies = app->setup.keeps_history ? &past->tallies : &app->session;
    if (is_the_daily(app, index))
        return phrase_daily_record(past->daily_stage, past->daily_guesses,
                                   tallies_daily_run(&past->tallies, app->now.date).days);
    if (index >= app->setup.levels->count)
        return (Phrase){""};
    const Level *level = &app->setup.levels->levels[index];
    return phrase_best_score(tallies_find(tallies, level->name, &level->rules));
}

Phrase app_menu_remark(const App *app, int32_t index)
{
    if (!is_the_daily(app, index) || !app->setup.keeps_history)
        return (Phrase){""};
    return phrase_daily_remark(app->past.daily_stage, app->past.yesterday_is_unfinished
                                                          ? date_before(app->now.date)
                                                          : (Date){0});
}

bool menu_begins_name(const LevelList *levels, Slice letters)
{
    for (int32_t i = 0; i < menu_row_count(levels); i++) {
        if (slice_begins(letters, menu_row(levels, i, (Date){0}).name))
            return true;
    }
    return false;
}

int32_t menu_find_game(const LevelList *levels, const Game *game)
{
    const char *name = game->kind == GAME_NONE ? DEFAULT_LEVEL_NAME : game->level.name;
    return larger(0, find_name(levels, slice_of(name)));
}

static void select_row(App *app, int32_t index)
{
    const int32_t count = menu_row_count(app->setup.levels);
    app->menu_index = (index + count) % count;
    app_say(app); /* the news of the last round makes way for the row's own words */
}

static void start_selected(App *app)
{
    const Game game = menu_game(app->setup.levels, app->menu_index);
    app->menu_was_used = true;
    if (game.kind != GAME_NONE) {
        app_start_game(app, &game);
        return;
    }
    form_focus(&app->form, RULE_MIN);
    app_say(app);
    app_show(app, SCREEN_FORM);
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
static bool choose_by_key(App *app, Slice key, int32_t digits_before)
{
    const LevelList *levels = app->setup.levels;
    int32_t index = -1;
    int32_t digit = 0;
    for (int32_t i = 0; i < COUNT_OF(extras); i++) {
        if (slice_matches(key, extras[i].key))
            index = levels->count + i;
    }
    if (number_parse(key, &digit) && digit <= levels->count) {
        const int32_t longer = 10 * digits_before + digit;
        app->menu_digits = longer <= levels->count ? longer : digit;
        index = app->menu_digits - 1;
    }
    if (index >= 0)
        select_row(app, index);
    return index >= 0;
}

/* The first click chooses a row, and the second plays it. */
static bool choose_by_click(App *app, int32_t row)
{
    const int32_t index = app->scroll + row - app->viewport.top;
    if (!span_holds((Span){app->scroll, app->scroll + app->viewport.rows_in_view - 1}, index) ||
        index >= menu_row_count(app->setup.levels))
        return false;
    if (index == app->menu_index)
        start_selected(app);
    else
        select_row(app, index);
    return true;
}

bool on_menu(App *app, Command command)
{
    const int32_t last = menu_row_count(app->setup.levels) - 1;
    const int32_t digits_before = app->menu_digits;
    app->menu_digits = 0;
    switch (command.action) {
    case ACTION_UP:
    case ACTION_DOWN:
        select_row(app, app->menu_index + (command.action == ACTION_UP ? -1 : 1));
        return true;
    case ACTION_PLAY:
        start_selected(app);
        return true;
    case ACTION_OTHER_LINE:
        choose_by_line(app, command.text);
        return true;
    case ACTION_BACK:
        app->notice =
            phrase("%s", app->setup.pupil ? NOTICE_HOW_TO_LEAVE_CLASS : NOTICE_HOW_TO_QUIT);
        return true;
    case ACTION_CLICK:
        return choose_by_click(app, command.number);
    case ACTION_CHOOSE:
    case ACTION_OTHER_KEY:
        return choose_by_key(app, command.text, digits_before);
    default: {
        const int32_t index =
            clamped(app->menu_index + app_rows_down(app, command.action), 0, last);
        const bool moves = index != app->menu_index;
        if (moves)
            select_row(app, index);
        return moves;
    }
    }
}
