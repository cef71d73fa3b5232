/* The table for people, and the CSV for spreadsheets. */
#include "report.h"

#include <inttypes.h>
#include <stdlib.h>

#include "hilo/base/text.h"
#include "hilo/cli/subcommand.h"
#include "hilo/words/phrases.h"

enum { WIDEST_NAME = 30, FIGURES_WIDTH = 26, HALF_WIDTH = 39 };

/* In a half, names that need more than usual take it from the columns on the right. */
enum { USUAL_NAME_IN_A_HALF = 13, WIDEST_NAME_WITH_GUESSES = 16, WIDEST_NAME_WITH_BALANCE = 25 };

typedef enum { FOR_THE_TABLE, FOR_THE_CSV } ListUse;

/* As "Hard: 9 10X 3...; Liar: 7". `level` goes without saying. The caller frees it. */
static char *list_rounds(const Rounds *rounds, const char *level, ListUse use)
{
    static const char *const marks[] = {[ROUND_OPEN] = "...", [ROUND_WON] = "", [ROUND_LOST] = "X"};
    char *list = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&list, &length);
    for (int32_t i = 0; out && i < rounds->count; i++) {
        const PupilRound *round = &rounds->all[i];
        if (!slice_matches(slice_of(round->level), level))
            fprintf(out, "%s%s: ", i > 0 ? "; " : "", round->level);
        else if (i > 0)
            fputc(' ', out);
        fprintf(out, "%d%s%s", round->guesses, round->hints > 0 && use == FOR_THE_TABLE ? "*" : "",
                marks[round->outcome]);
        level = round->level;
    }
    if (out)
        fclose(out);
    return list;
}

static void write_heading(FILE *out, const Race *race)
{
    const char *level = race->level.s;
    int32_t finished = 0;
    for (int32_t i = 0; i < race->roster.count; i++)
        finished += race->entrants[i].played == race->length;
    Text heading = {0};
    if (race->length > 0)
        text_add(&heading, "%s%s first %s. %d of %d %s finished.", level, *level ? ", the" : "The",
                 race->length == 1 ? "round" : phrase("%d rounds", race->length).s, finished,
                 race->roster.count, finished == 1 ? "has" : "have");
    else if (*level)
        text_add(&heading, "%s, every round.", level);
    for (Slice rest = slice_of(heading.s); rest.length > 0;) {
        const Slice line = wrap_take_line(&rest, TABLE_WIDTH);
        fprintf(out, "%.*s\n", (int)line.length, line.bytes);
    }
}

static Phrase balance_of(const Entrant *entrant)
{
    return entrant_balance(entrant) >= 0 ? phrase_balance(entrant_balance(entrant)) : phrase("-");
}

/* A row as far as its score. */
static Text figures_of(const Entrant *entrant, int32_t name_width, bool is_folded)
{
    const Text name = cell_of(entrant->pupil->name, name_width);
    Text figures = {0};
    text_add(&figures, is_folded ? "%2d %s%*s %5" PRId64 : "%5d  %s%*s  %6" PRId64, entrant->place,
             name.s, name_width - width_of(slice_of(name.s)), "", entrant->score);
    return figures;
}

static void write_row(FILE *out, const Entrant *entrant, const char *level, int32_t name_width)
{
    Text figures = figures_of(entrant, name_width, false);
    text_add(&figures, "  %7s", balance_of(entrant).s);
    fputs(figures.s, out);

    const int32_t indent = width_of(slice_of(figures.s)) + 2;
    char *list = list_rounds(&entrant->rounds, level, FOR_THE_TABLE);
    Slice rest = slice_of(list ? list : "");
    for (int32_t gap = 2; rest.length > 0; gap = indent) {
        const Slice line = wrap_take_line(&rest, TABLE_WIDTH - indent);
        fprintf(out, "%*s%.*s%s", gap, "", (int)line.length, line.bytes, rest.length ? "\n" : "");
    }
    fputc('\n', out);
    free(list);
}

/* A list that was cut short would look like a round under way, so a long one is summed up. */
static Text folded_row(const Entrant *entrant, const char *level, int32_t name_width)
{
    Text row = figures_of(entrant, name_width, true);
    if (name_width <= WIDEST_NAME_WITH_BALANCE)
        text_add(&row, " %4s", balance_of(entrant).s);
    if (name_width > WIDEST_NAME_WITH_GUESSES)
        return row;
    char *list = list_rounds(&entrant->rounds, level, FOR_THE_TABLE);
    if (list && width_of(slice_of(row.s)) + width_of(slice_of(list)) < HALF_WIDTH)
        text_add(&row, " %s", list);
    else
        text_add(&row, " won %" PRId64 "/%" PRId64, entrant->won, entrant->played);
    free(list);
    return row;
}

static bool cuts_two_names_alike(const Roster *roster, int32_t width)
{
    for (int32_t i = 0; i < roster->count; i++) {
        const char *name = roster->pupils[i].name;
        const Text cell = cell_of(name, width);
        for (const Pupil *other = roster->pupils; other < roster->pupils + i; other++) {
            if (strcmp(cell.s, cell_of(other->name, width).s) == 0 &&
                strcmp(name, other->name) != 0)
                return true;
        }
    }
    return false;
}

static void write_folded(FILE *out, const Race *race, int32_t widest_name)
{
    int32_t name_width = smaller(widest_name, USUAL_NAME_IN_A_HALF);
    while (name_width < widest_name && cuts_two_names_alike(&race->roster, name_width))
        name_width++;
    const Phrase titles = phrase(" # %-*s Score%s%s", name_width, "Name",
                                 name_width <= WIDEST_NAME_WITH_BALANCE ? " Bal." : "",
                                 name_width <= WIDEST_NAME_WITH_GUESSES ? " Guesses" : "");
    fprintf(out, "%-*s  %s\n", HALF_WIDTH, titles.s, titles.s);
    const int32_t half = (race->roster.count + 1) / 2;
    for (int32_t i = 0; i < half; i++) {
        const Text left = folded_row(&race->entrants[i], race->level.s, name_width);
        fputs(left.s, out);
        if (half + i < race->roster.count)
            fprintf(out, "%*s%s", HALF_WIDTH + 2 - width_of(slice_of(left.s)), "",
                    folded_row(&race->entrants[half + i], race->level.s, name_width).s);
        fputc('\n', out);
    }
}

static int32_t count_lines(const Race *race, int32_t name_width)
{
    int32_t lines = 3; /* the heading, the titles and the legend */
    for (int32_t i = 0; i < race->roster.count; i++) {
        char *list = list_rounds(&race->entrants[i].rounds, race->level.s, FOR_THE_TABLE);
        lines += larger(1, wrap_count_lines(slice_of(list ? list : ""),
                                            TABLE_WIDTH - FIGURES_WIDTH - name_width));
        free(list);
    }
    return lines;
}

void standings_write(FILE *out, const Race *race, int32_t most_lines)
{
    if (race->roster.count == 0) {
        fputs("No one has joined this class yet.\n", out);
        return;
    }
    int32_t name_width = (int32_t)strlen("Name");
    for (int32_t i = 0; i < race->roster.count; i++)
        name_width =
            clamped(width_of(slice_of(race->roster.pupils[i].name)), name_width, WIDEST_NAME);
    write_heading(out, race);
    if (count_lines(race, name_width) > most_lines) {
        write_folded(out, race, name_width);
    } else {
        fprintf(out, "Place  %-*s   Score  Balance  Guesses\n", name_width, "Name");
        for (int32_t i = 0; i < race->roster.count; i++)
            write_row(out, &race->entrants[i], race->level.s, name_width);
    }
    fputs("X lost, * took a hint, ... under way\n", out);
}

static Phrase percent_of(double part, int64_t whole)
{
    return whole > 0 ? phrase("%.1f", 100 * part / (double)whole) : (Phrase){""};
}

void standings_print_csv(const Race *race)
{
    puts("place,name,score,accuracy,joined,played,won,guesses,balance");
    for (int32_t i = 0; i < race->roster.count; i++) {
        const Entrant *entrant = &race->entrants[i];
        char *list = list_rounds(&entrant->rounds, "", FOR_THE_CSV);
        printf("%d,", entrant->place);
        csv_print_text(entrant->pupil->name);
        printf(",%" PRId64 ",%s,%s,%" PRId64 ",%" PRId64 ",", entrant->score,
               percent_of((double)entrant->perfect, entrant->guesses).s,
               moment_format(entrant->pupil->joined).s, entrant->played, entrant->won);
        csv_print_text(list ? list : "");
        printf(",%s\n", percent_of(entrant->balance.sum, entrant->balance.guesses).s);
        free(list);
    }
}
