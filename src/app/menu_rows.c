/* What each row of the menu shows and starts, and finding a row. */
#include "hilo/app/menu.h"

#include "hilo/base/slice.h"
#include "hilo/base/text.h"
#include "hilo/words/phrases.h"

typedef struct {
    const char *name;
    const char *key;
    GameKind kind;
    Rules rules; /* of Reverse */
    const char *twist;
    const char *about;
} OtherRow;

static const OtherRow other_rows[] = {
    {.name = DAILY_NAME,
     .key = "d",
     .kind = GAME_DAILY,
     .twist = "the same for everyone",
     .about = "A board of Toll that grows all week."},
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

static const char *const weekdays[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                       "Friday", "Saturday", "Sunday"};

int32_t menu_row_count(const LevelList *levels)
{
    return levels->count + COUNT_OF(other_rows);
}

/* The path comes first, then the levels beside it, and then the games that are no levels. */
int32_t menu_line_of(const LevelList *levels, int32_t index)
{
    const int32_t beside_the_path = menu_find_name(levels, slice_of(DEFAULT_LEVEL_NAME));
    return index + (beside_the_path > 0 && index >= beside_the_path) + (index >= levels->count);
}

const Level *menu_level(const LevelList *levels, int32_t index)
{
    return index < levels->count ? &levels->levels[index] : NULL;
}

static Phrase key_of_row(const LevelList *levels, int32_t index)
{
    return index < levels->count ? phrase("%d", index + 1)
                                 : phrase("%s", other_rows[index - levels->count].key);
}

MenuRow menu_row(const LevelList *levels, int32_t index, Date today)
{
    const Level *level = menu_level(levels, index);
    if (level) {
        return (MenuRow){level->name,
                         level->about,
                         key_of_row(levels, index),
                         level->is_ladder ? phrase("ladder")
                                          : phrase_range(rules_range(&level->rules)),
                         phrase_tries(&level->rules),
                         phrase_twist(level)};
    }
    const OtherRow *other = &other_rows[index - levels->count];
    MenuRow row = {.name = other->name,
                   .about = other->about,
                   .key = key_of_row(levels, index),
                   .twist = phrase("%s", other->twist)};
    if (other->kind == GAME_DAILY)
        row.range = phrase("%s, %d numbers", weekdays[date_weekday(today)], daily_rules(today).max);
    if (other->kind == GAME_REVERSE)
        row.range = phrase_range(rules_range(&other->rules));
    return row;
}

MenuWidths menu_widths(const LevelList *levels)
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

Game menu_game(const LevelList *levels, int32_t index)
{
    const Level *level = menu_level(levels, index);
    if (level)
        return (Game){.kind = GAME_LEVEL, .level = *level};

    const OtherRow *other = &other_rows[index - levels->count];
    if (other->kind == GAME_DAILY)
        return game_daily();
    return other->kind == GAME_REVERSE ? game_reverse(&other->rules) : (Game){.kind = GAME_NONE};
}

int32_t menu_find_name(const LevelList *levels, Slice name)
{
    const Level *level = level_list_find(levels, name);
    if (level)
        return (int32_t)(level - levels->levels);
    for (int32_t i = 0; i < COUNT_OF(other_rows); i++) {
        if (slice_matches(name, other_rows[i].name))
            return levels->count + i;
    }
    return -1;
}

int32_t menu_find(const LevelList *levels, Slice text)
{
    int32_t number = 0;
    if (number_parse(text, &number) && span_holds((Span){1, menu_row_count(levels)}, number))
        return number - 1;
    return menu_find_name(levels, slice_trim(text));
}

int32_t menu_find_next(const LevelList *levels, const Level *level)
{
    return level->next[0] != '\0' ? menu_find_name(levels, slice_of(level->next)) : -1;
}

int32_t menu_find_key(const LevelList *levels, Slice key)
{
    for (int32_t i = 0; i < COUNT_OF(other_rows); i++) {
        if (slice_matches(key, other_rows[i].key))
            return levels->count + i;
    }
    return -1;
}
