/* Turns the sections of a levels file into levels, and says exactly what is wrong with one. */
#include "hilo/store/store.h"

#include <strings.h>

#include "hilo/store/files.h"
#include "ini.h"

/* The keys are the rules, and then these. */
enum { KEY_ABOUT = RULE_COUNT, KEY_NEXT, KEY_COUNT };
static const char about_key[] = "about";

typedef struct {
    LevelList *list;
    int32_t earlier_levels;
    int32_t line; /* being read; after a refusal, the one to blame */
    Text cause;

    Level level;                  /* the section that is open */
    int32_t key_lines[KEY_COUNT]; /* where it set each key, or 0 */

    int32_t section_count;
    struct {
        char name[MAX_NAME_BYTES + 1];
        int32_t line, line_of_next;
    } sections[MAX_LEVELS_PER_FILE];
} Parser;

static const char *key_name(int32_t key)
{
    return key == KEY_ABOUT ? about_key : key == KEY_NEXT ? "next" : rule_name((Rule)key);
}

/* Made harmless here, once, so that no one who shows it has to think of that. */
static bool copy_text(Parser *parser, char *to, size_t limit, Slice from, const char *what)
{
    if (from.length > limit)
        return refuse(&parser->cause, "%s is longer than the limit of %zu bytes", what, limit);
    const Text harmless = text_harmless(from);
    memcpy(to, harmless.s, harmless.length + 1);
    return true;
}

static bool close_section(Parser *parser)
{
    if (parser->section_count == 0)
        return true;
    Level *level = &parser->level;
    Text cause = {0};
    if (parser->key_lines[RULE_EVASIVE] == 0)
        level->rules.evasive = level->rules.has_tolls;
    if (level->is_ladder && (parser->key_lines[RULE_MIN] != 0 || parser->key_lines[RULE_MAX] != 0))
        text_add(&cause, "a ladder chooses its own sizes, and takes no min or max");
    else if (level->is_ladder)
        level->rules.max = USUAL_TOLLS;
    else if (parser->key_lines[RULE_MAX] == 0)
        text_add(&cause, "max is missing");
    if (cause.length > 0 || !rules_check(&level->rules, &cause)) {
        parser->line = parser->sections[parser->section_count - 1].line;
        return refuse(&parser->cause, "in [%s], %s", level->name, cause.s);
    }
    level->par = rules_par(&level->rules);
    /* A level takes the place of its namesake from an earlier file, or else goes last. */
    LevelList *list = parser->list;
    const Level *namesake = level_list_find(list, slice_of(level->name));
    const bool replaces = namesake && namesake < list->levels + parser->earlier_levels;
    parser->sections[parser->section_count - 1].line_of_next = parser->key_lines[KEY_NEXT];
    if (replaces && parser->key_lines[KEY_NEXT] == 0)
        memcpy(level->next, namesake->next, sizeof level->next);
    if (replaces)
        list->levels[namesake - list->levels] = *level;
    else if (list->count < MAX_LEVELS)
        list->levels[list->count++] = *level;
    return true;
}

static bool open_section(Parser *parser, Slice name)
{
    Level *level = &parser->level;
    *level = (Level){.rules = {.min = 1, .tries = TRIES_UNLIMITED}};
    memset(parser->key_lines, 0, sizeof parser->key_lines);

    if (parser->section_count == MAX_LEVELS_PER_FILE)
        return refuse(&parser->cause, "more levels than the limit of %d", MAX_LEVELS_PER_FILE);
    if (name.length == 0)
        return refuse(&parser->cause, "a level needs a name between [ and ]");
    if (!copy_text(parser, level->name, MAX_NAME_BYTES, name, "the name"))
        return false;
    if (level_name_is_reserved(name))
        return refuse(&parser->cause, "the name %s is reserved", level->name);
    /* Only ASCII is folded here: a released file may have both [Ώρα] and [ώρα]. */
    for (int32_t i = 0; i < parser->section_count; i++) {
        if (strcasecmp(level->name, parser->sections[i].name) == 0)
            return refuse(&parser->cause, "[%s] is there twice, first on line %d", level->name,
                          parser->sections[i].line);
    }
    memcpy(parser->sections[parser->section_count].name, level->name, sizeof level->name);
    parser->sections[parser->section_count++].line = parser->line;
    return true;
}

static bool refuse_unknown_key(Parser *parser, Slice name)
{
    text_add(&parser->cause, "unknown key \"%s\"; the keys are", phrase_quoting(name).s);
    for (int32_t key = 0; key < KEY_COUNT; key++)
        text_add(&parser->cause, "%s %s", key > 0 ? "," : "", key_name(key));
    return false;
}

static bool set_key(Parser *parser, Slice name, Slice value)
{
    int32_t key = 0;
    while (key < KEY_COUNT && !slice_matches(name, key_name(key)))
        key++;
    if (parser->section_count == 0)
        return refuse(&parser->cause, "the key \"%s\" comes before any [section] names a level",
                      phrase_quoting(name).s);
    if (key == KEY_COUNT)
        return refuse_unknown_key(parser, name);
    if (parser->key_lines[key] != 0)
        return refuse(&parser->cause, "%s is set twice, first on line %d", key_name(key),
                      parser->key_lines[key]);

    parser->key_lines[key] = parser->line;
    if (key == KEY_ABOUT)
        return copy_text(parser, parser->level.about, MAX_ABOUT_BYTES, value, about_key);
    if (key == KEY_NEXT)
        return copy_text(parser, parser->level.next, MAX_NAME_BYTES, value, "next");
    if (key == RULE_TOLLS && slice_matches(value, "ladder")) {
        parser->level.is_ladder = true;
        value = slice_of("yes");
    }
    return rules_set(&parser->level.rules, (Rule)key, value, &parser->cause);
}

static bool parse_line(Parser *parser, IniLine line)
{
    switch (line.kind) {
    case INI_SECTION:
        return close_section(parser) && open_section(parser, line.name);
    case INI_PAIR:
        return set_key(parser, line.name, line.value);
    case INI_MALFORMED:
        return refuse(&parser->cause, "expected [name] or key = value, not \"%s\"",
                      phrase_quoting(line.name).s);
    case INI_BLANK:
        break;
    }
    return true;
}

/* At the end, since a level may name one that comes later. */
static bool check_successors(Parser *parser)
{
    for (int32_t i = 0; i < parser->section_count; i++) {
        const Level *level = level_list_find(parser->list, slice_of(parser->sections[i].name));
        const Slice next = slice_of(level ? level->next : "");
        parser->line = parser->sections[i].line_of_next;
        if (next.length > 0 && !slice_matches(next, DAILY_NAME) &&
            !level_list_find(parser->list, next))
            return refuse(&parser->cause, "next should be a level or %s, not \"%s\"", DAILY_NAME,
                          phrase_quoting(next).s);
    }
    return true;
}

static bool check_is_text(Parser *parser, Slice line)
{
    while (line.length > 0) {
        const uint32_t code = slice_take_character(&line);
        if (code == 0 || code == BROKEN_UTF8)
            return refuse(&parser->cause, "these bytes are not text; save the file as UTF-8");
    }
    return true;
}

bool levels_parse(LevelList *list, Slice text, const char *path, Text *why)
{
    Parser parser = {.list = list, .earlier_levels = list->count};
    bool parsed = true;
    while (parsed && text.length > 0) {
        const Slice line = slice_take_line(&text);
        parser.line++;
        parsed =
            check_is_text(&parser, line) && parse_line(&parser, ini_parse_line(line, about_key));
    }
    return (parsed && close_section(&parser) && check_successors(&parser)) ||
           refuse_file(why, path, parser.line, parser.cause.s);
}
