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
    const char *headline; /* NULL if the range will do */
    const char *about;
} OtherRow;

/* The daily is the first. */
static const OtherRow other_rows[] = {
    {.name = DAILY_NAME,
     .key = "d",
     .kind = GAME_DAILY,
     .twist = "the same for everyone",
     .about = "One board of Toll a day, the same for everyone. It grows all week."},
    {.name = REVERSE_NAME,
     .key = "v",
     .kind = GAME_REVERSE,
     .rules = {.min = 1, .max = 100},
     .twist = "you think, hilo guesses",
     .headline = "You think, and I guess",
     .about = "Think of a number from 1 to 100. I will find it in 7 guesses.\n\n"
              "Is it 50?   ▲ higher\nIs it 75?   ▼ lower\nIs it 62?   ◆ yes"},
    {.name = REVERSE_LIAR_NAME,
     .key = "w",
     .kind = GAME_REVERSE,
     .rules = {.min = 1, .max = 100, .lies = 1},
     .twist = "you think, and may lie once",
     .headline = "You think, and may lie once",
     .about = "Think of a number from 1 to 100. I will find it, and your lie too.\n\n"
              "Is it 50?   ▼ lower, you lie\nIs it 30?   ▲ higher\nIs it 42?   ▲ higher\nIs it 62? "
              "  ◆ yes"},
    {.name = CUSTOM_NAME,
     .key = "c",
     .kind = GAME_NONE,
     .twist = "your own rules",
     .headline = "Your own rules",
     .about = "Make up a game, and see your chances before you play. You choose:\n\n"
              "the lowest and highest number,\nhow many guesses you get,\nwhether I may lie "
              "once,\nand whether I dodge."},
};

int32_t menu_row_count(const LevelList *levels)
{
    return levels->count + COUNT_OF(other_rows);
}

static int32_t first_puzzle(const LevelList *levels)
{
    int32_t index = 0;
    while (index < levels->count && !levels->levels[index].is_ladder)
        index++;
    return index;
}

static int32_t place_of_daily(const LevelList *levels)
{
    return smaller(first_puzzle(levels) + 1, levels->count);
}

int32_t menu_place_of(const LevelList *levels, int32_t index)
{
    const int32_t daily = place_of_daily(levels);
    return index == levels->count ? daily : index + (index >= daily && index < levels->count);
}

int32_t menu_row_at(const LevelList *levels, int32_t place)
{
    const int32_t daily = place_of_daily(levels);
    return place == daily ? levels->count : place - (place > daily && place <= levels->count);
}

const char *menu_heading_at(const LevelList *levels, int32_t place)
{
    return place == first_puzzle(levels)         ? "Puzzles"
           : place == place_of_daily(levels) + 1 ? "More"
           : place == 0                          ? "Learn"
                                                 : NULL;
}

int32_t menu_line_of(const LevelList *levels, int32_t place)
{
    const int32_t puzzles = first_puzzle(levels);
    return place + (puzzles > 0) + (place >= puzzles) + (place > place_of_daily(levels));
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
        row.range = phrase("%s, %d numbers", weekday_words(date_weekday(today)),
                           daily_size(date_weekday(today)));
    if (other->kind == GAME_REVERSE)
        row.range = phrase_range(rules_range(&other->rules));
    return row;
}

Phrase menu_headline(const LevelList *levels, int32_t index, Date today)
{
    const Level *level = menu_level(levels, index);
    if (level)
        return phrase_goal(&level->rules);
    const char *headline = other_rows[index - levels->count].headline;
    return headline ? phrase("%s", headline) : menu_row(levels, index, today).range;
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
