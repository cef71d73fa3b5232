/* Reads the values of the options, and lays them over the level that they name. */
#include "hilo/cli/game.h"

#include "hilo/base/slice.h"
#include "hilo/words/phrases.h"

static bool choose_daily(Game *game, const char *date, Date today, Text *why)
{
    *game = game_daily();
    if (date && !date_parse(slice_trim(slice_of(date)), &game->date))
        return refuse(why, "--daily takes a date that exists, written like %s, not \"%s\"",
                      date_format(today).s, phrase_quoting(slice_of(date)).s);
    if (date_number(game->date) > date_number(today))
        return refuse(why, "%s is in the future: today is %s", date_format(game->date).s,
                      date_format(today).s);
    return true;
}

static bool refuse_level_name(Slice name, const LevelList *levels, Text *why)
{
    text_add(why, "there is no level \"%s\"", phrase_quoting(name).s);
    if (level_name_is_reserved(name))
        text_add(why, " (see --daily, --reverse and --max)");
    for (int32_t i = 0; i < levels->count; i++)
        text_add(why, "%s %s", i == 0 ? "; the levels are" : ",", levels->levels[i].name);
    return false;
}

/* A board says how many numbers there are, and --max may only agree. */
static bool choose_tolls(Rules *rules, Board *board, const Options *options, Text *why)
{
    const char *tolls = options_value(options, &option_of_rule[RULE_TOLLS]);
    rules->has_tolls = rules->evasive = true;
    if (!tolls)
        return true;
    if (!board_parse(board, rules->min, slice_of(tolls), why))
        return false;
    const int32_t last = board_numbers(board).last;
    if (options_have(options, &option_of_rule[RULE_MAX]) && rules->max != last)
        return refuse(why, "there are %d tolls for %s numbers", board->count,
                      phrase_grouped(span_size(rules_range(rules))).s);
    return rules_set(rules, RULE_MAX, slice_of(phrase("%d", last).s), why);
}

static bool choose_level(Game *game, const Options *options, const LevelList *levels, Text *why)
{
    const char *named = options_value(options, &option_level);
    const bool adds_tolls = options_have(options, &option_of_rule[RULE_TOLLS]);
    const Slice name = slice_trim(slice_of(named ? named : DEFAULT_LEVEL_NAME));
    static const Level nine_numbers = {.rules = {.min = 1, .max = USUAL_TOLLS}};
    const Level *base = adds_tolls && !named ? &nine_numbers : level_list_find(levels, name);
    if (!base)
        return refuse_level_name(name, levels, why);

    Rules rules = base->rules;
    bool changed = adds_tolls;
    for (int32_t rule = 0; rule < RULE_COUNT; rule++) {
        const char *value = options_value(options, &option_of_rule[rule]);
        if (rule == RULE_TOLLS || !options_have(options, &option_of_rule[rule]))
            continue;
        if (!rules_set(&rules, (Rule)rule, slice_of(value ? value : "yes"), why))
            return false;
        changed = true;
    }
    if ((adds_tolls && !choose_tolls(&rules, &game->board, options, why)) ||
        !rules_check(&rules, why))
        return false;
    game->level = changed ? level_make(CUSTOM_NAME, &rules) : *base;
    return true;
}

static bool choose_secret(Game *game, const char *secret, Text *why)
{
    const Span range = rules_range(&game->level.rules);
    game->secret_is_given = true;
    if (number_parse(slice_of(secret), &game->secret) && span_holds(range, game->secret))
        return true;
    return refuse(why, "--secret should be an integer in the range %s, not \"%s\"",
                  phrase_range(range).s, phrase_quoting(slice_of(secret)).s);
}

bool choose_game(Game *game, const Options *options, const LevelList *levels, Date today, Text *why)
{
    if (options_have(options, &option_daily))
        return choose_daily(game, options_value(options, &option_daily), today, why);

    *game = (Game){.kind = GAME_LEVEL};
    if (!choose_level(game, options, levels, why))
        return false;
    const bool reverse = options_have(options, &option_reverse);
    const char *secret = options_value(options, &option_secret);
    if (game->level.rules.evasive && (reverse || secret))
        return refuse(why, "--%s does not go with %s, which dodges", reverse ? "reverse" : "secret",
                      game->level.name);
    if (reverse)
        *game = game_reverse(&game->level.rules);
    return !secret || choose_secret(game, secret, why);
}
