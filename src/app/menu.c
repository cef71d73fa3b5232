/* Says what each row of the menu shows, and what it starts. */
#include "hilo/app/menu.h"

#include "hilo/words/phrases.h"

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

static int32_t row_count(const LevelList *levels)
{
    return levels->count + COUNT_OF(extras);
}

static MenuRow row_of_level(const Level *level)
{
    return (MenuRow){level->name, level->about, phrase_range(rules_range(&level->rules)),
                     phrase_tries(&level->rules), phrase_twist(level)};
}

static MenuRow row_of_extra(const Extra *extra, Date today)
{
    MenuRow row = {.name = extra->name, .about = extra->about, .twist = phrase("%s", extra->twist)};
    if (extra->kind == GAME_DAILY)
        row.range = date_format(today);
    if (extra->kind == GAME_REVERSE)
        row.range = phrase_range(rules_range(&extra->rules));
    return row;
}

void menu_fill(Menu *menu, const LevelList *levels, Date today)
{
    _Static_assert(MAX_LEVELS + COUNT_OF(extras) <= COUNT_OF(menu->rows), "each extra needs a row");
    menu->count = row_count(levels);
    for (int32_t i = 0; i < levels->count; i++)
        menu->rows[i] = row_of_level(&levels->levels[i]);
    for (int32_t i = 0; i < COUNT_OF(extras); i++)
        menu->rows[levels->count + i] = row_of_extra(&extras[i], today);
}

MenuWidths menu_widths(const MenuRow *rows, int32_t count, int32_t (*width_of)(Slice))
{
    MenuWidths widths = {0};
    for (int32_t i = 0; i < count; i++) {
        widths.name = larger(widths.name, width_of(slice_of(rows[i].name)));
        widths.range = larger(widths.range, width_of(slice_of(rows[i].range.s)));
        widths.tries = larger(widths.tries, width_of(slice_of(rows[i].tries.s)));
    }
    return widths;
}

Game menu_game(const LevelList *levels, int32_t index)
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

int32_t menu_find(const LevelList *levels, Slice text)
{
    int32_t number = 0;
    if (number_parse(text, &number) && span_holds((Span){1, row_count(levels)}, number))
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
