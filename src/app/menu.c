/* The menu: what each row shows, moving among them, and starting what was chosen. */
#include "hilo/app/menu.h"

#include "hilo/base/number.h"
#include "hilo/words/phrases.h"
#include "screens.h"

typedef struct {
    const char *name;
    GameKind kind;
    Rules rules; /* of Reverse */
    const char *twist;
    const char *about;
} Extra;

#define REVERSE_WITH_A_LIE_NAME REVERSE_NAME " Liar"

static const Extra extras[] = {
    {.name = DAILY_NAME,
     .kind = GAME_DAILY,
     .twist = "the same puzzle for everyone",
     .about = "Today's round of Liar. Only your first attempt counts."},
    {.name = REVERSE_NAME,
     .kind = GAME_REVERSE,
     .rules = {.min = 1, .max = 100},
     .twist = "you think, hilo guesses",
     .about = "Think of a number, and watch how few guesses it takes."},
    {.name = REVERSE_WITH_A_LIE_NAME,
     .kind = GAME_REVERSE,
     .rules = {.min = 1, .max = 100, .lies = 1},
     .twist = "you think, and may lie once",
     .about = "Lie once if you like. hilo finds your number, and the lie."},
    {.name = CUSTOM_NAME,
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
        return (MenuRow){level->name, level->about, phrase_range(rules_range(&level->rules)),
                         phrase_tries(&level->rules), phrase_twist(level)};
    }
    const Extra *extra = &extras[index - levels->count];
    MenuRow row = {.name = extra->name, .about = extra->about, .twist = phrase("%s", extra->twist)};
    if (extra->kind == GAME_DAILY)
        row.range = date_format(today);
    if (extra->kind == GAME_REVERSE)
        row.range = phrase_range(rules_range(&extra->rules));
    return row;
}

MenuWidths menu_widths(const LevelList *levels, int32_t count, int32_t (*width_of)(Slice))
{
    MenuWidths widths = {0};
    for (int32_t i = 0; i < count; i++) {
        const MenuRow row = menu_row(levels, i, (Date){0}); /* all dates are as wide */
        widths.name = larger(widths.name, width_of(slice_of(row.name)));
        widths.range = larger(widths.range, width_of(slice_of(row.range.s)));
        widths.tries = larger(widths.tries, width_of(slice_of(row.tries.s)));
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

int32_t menu_find_game(const LevelList *levels, const Game *game)
{
    const char *name = game->kind == GAME_NONE ? DEFAULT_LEVEL_NAME : game->level.name;
    if (game->kind == GAME_REVERSE && game->level.rules.lies > 0)
        name = REVERSE_WITH_A_LIE_NAME;
    return larger(0, find_name(levels, slice_of(name)));
}

static void select_row(App *app, int32_t index)
{
    const int32_t count = menu_row_count(app->setup.levels);
    app->menu_index = (index + count) % count;
    app_say(app, TONE_PLAIN); /* the news of the last round makes way for the row's own words */
}

static void start_selected(App *app)
{
    const Game game = menu_game(app->setup.levels, app->menu_index);
    if (game.kind != GAME_NONE) {
        app_start_game(app, &game);
        return;
    }
    form_focus(&app->form, RULE_MIN);
    app_say(app, TONE_PLAIN);
    app_show(app, SCREEN_FORM);
}

static void choose_by_line(App *app, Slice line)
{
    const int32_t index = menu_find(app->setup.levels, line);
    if (index >= 0) {
        select_row(app, index);
        start_selected(app);
    } else if (line.length > 0) {
        text_add(app_say(app, TONE_BAD), NOTICE_NOT_IN_THE_MENU, menu_row_count(app->setup.levels));
    }
}

void on_menu(App *app, Command command)
{
    const int32_t last = menu_row_count(app->setup.levels) - 1;
    int32_t digit = 0;
    switch (command.action) {
    case ACTION_UP:
        select_row(app, app->menu_index - 1);
        break;
    case ACTION_DOWN:
        select_row(app, app->menu_index + 1);
        break;
    case ACTION_PAGE_UP:
        select_row(app, larger(0, app->menu_index - app->rows_in_view));
        break;
    case ACTION_PAGE_DOWN:
        select_row(app, smaller(last, app->menu_index + app->rows_in_view));
        break;
    case ACTION_FIRST:
        select_row(app, 0);
        break;
    case ACTION_LAST:
        select_row(app, last);
        break;
    case ACTION_PLAY:
        start_selected(app);
        break;
    case ACTION_OTHER_LINE:
        choose_by_line(app, command.text);
        break;
    default:
        if (number_parse(command.text, &digit) && digit >= 1 && digit <= app->setup.levels->count)
            select_row(app, digit - 1);
    }
}
