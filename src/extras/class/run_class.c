/* hilo class: the standings, or some pupils' funnels, from the files that their games are writing.
 */
#include "../extras.h"

#include <langinfo.h>
#include <locale.h>

#include "count.h"
#include "hilo/cli/game.h"
#include "report.h"

static const Option option_rounds = {"rounds", " N",
                                     .meaning = "count only each pupil's first N rounds"};
static const Option option_watch = {"watch", "", "keep it current, until Ctrl-C",
                                    .excludes = {&option_csv}};

static Race race;

/* A level that the pupils have played needs no levels file. Its name is then taken from a round. */
static bool check_level(const LevelList *levels, Text *why)
{
    const Slice name = slice_of(race.level.s);
    const Level *level = level_list_find(levels, name);
    const char *known = level ? level->name : NULL;
    for (int32_t i = 0; i < race.roster.count && !known; i++)
        known = race.entrants[i].rounds.count > 0 ? race.entrants[i].rounds.all[0].level : NULL;
    if (known)
        race.level = phrase("%s", known);
    if (known || level_name_is_reserved(name))
        return true;
    text_clear(why);
    return refuse(why, "there is no level \"%s\"; hilo levels lists them", phrase_quoting(name).s);
}

static bool write_funnels(FILE *out, const Options *options, Text *why)
{
    setlocale(LC_CTYPE, "");
    Comparison comparison = {.width = front_end_may_draw(options) ? window_size().columns : 0,
                             .has_unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0};
    for (int32_t i = 1; i < options->operand_count; i++) {
        const Entrant *entrant = race_find(&race, options->operands[i]);
        if (!entrant) {
            text_clear(why);
            return refuse(why,
                          "this class has no pupil \"%s\"; the standings list the names, and one "
                          "with a space needs quotes",
                          phrase_quoting(slice_of(options->operands[i])).s);
        }
        bool is_repeated = false;
        for (int32_t j = 0; j < comparison.count; j++)
            is_repeated |= comparison.entrants[j] == entrant;
        if (!is_repeated)
            comparison.entrants[comparison.count++] = entrant;
    }
    funnels_write(out, &comparison);
    return true;
}

/* Only a table that is watched cannot be scrolled. The cursor takes the last line. */
static int32_t most_lines(const Options *options)
{
    const bool is_watched = options_have(options, &option_watch) && front_end_may_draw(options);
    const WindowSize window = window_size();
    return is_watched && window.columns >= TABLE_WIDTH ? window.lines - 1 : INT32_MAX;
}

static Status report(FILE *out, Call *call)
{
    const Options *options = &call->options;
    if (!race_read(&race, &call->why))
        return STATUS_FAILED;
    bool is_sound = !options_have(options, &option_level) || check_level(call->levels, &call->why);
    if (is_sound && options->operand_count > 1)
        is_sound = write_funnels(out, options, &call->why);
    else if (is_sound && options_have(options, &option_csv))
        standings_print_csv(&race);
    else if (is_sound)
        standings_write(out, &race, most_lines(options));
    race_clear(&race);
    return is_sound ? STATUS_OK : STATUS_MISUSED;
}

static bool read_options(const Options *options, Text *why)
{
    if (options->operand_count == 0)
        return refuse(why,
                      "hilo class takes one folder: the one that hilo serve --class was given");
    if (options->operand_count > 1 && options_have(options, &option_csv))
        return refuse(why, "--csv does not go with a pupil's name");
    race.folder = options->operands[0];
    if (options_have(options, &option_level)) {
        const Slice name = slice_trim(slice_of(options_value(options, &option_level)));
        if (name.length == 0)
            return refuse(why, "--level needs a value");
        race.level = phrase("%.*s", (int)name.length, name.bytes);
    }
    return !options_have(options, &option_rounds) ||
           count_read("--rounds", options_value(options, &option_rounds), MAX_MAGNITUDE,
                      &race.length, why);
}

static Status run_class(Call *call)
{
    if (!read_options(&call->options, &call->why))
        return STATUS_MISUSED;
    return options_have(&call->options, &option_watch) ? watch(report, call) : report(stdout, call);
}

const Subcommand class_subcommand = {
    .name = "class",
    .usage = "FOLDER [NAME]...",
    .meaning = "the standings, or some pupils' rounds",
    .options = {{&option_level, &option_rounds, &option_watch, &option_csv}},
    .takes_operands = true,
    .is_for_teachers = true,
    .run = run_class,
};
