/* hilo class: the standings, from the files that the pupils' games are writing. */
#include "run.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "csv.h"
#include "hilo/base/width.h"
#include "hilo/plain/reports.h"
#include "hilo/store/attempts.h"
#include "hilo/store/history.h"
#include "hilo/store/paths.h"
#include "hilo/store/roster.h"
#include "hilo/words/phrases.h"

typedef struct {
    const Pupil *pupil;
    int64_t score, played, won, guesses, perfect;
    char *rounds; /* as "Hard: 9 10X 3...; Liar: 7" */
} Entrant;

typedef struct {
    Entrant *standing;
    FILE *rounds;
    Phrase last_level;
} Counting;

static void list_round(Counting *counting, const char *level, int32_t guesses, const char *mark)
{
    if (strcmp(level, counting->last_level.s) != 0)
        fprintf(counting->rounds, "%s%s:", counting->last_level.s[0] ? "; " : "", level);
    fprintf(counting->rounds, " %d%s", guesses, mark);
    counting->last_level = phrase("%s", level);
}

static void count_round(const Record *record, void *context)
{
    Counting *counting = context;
    Entrant *standing = counting->standing;
    standing->score += record->score;
    standing->played++;
    standing->won += record->won;
    standing->guesses += record->guesses;
    standing->perfect += record->perfect;
    list_round(counting, record->level, record->guesses, record->won ? "" : "X");
}

static void list_attempt(const char *name, const Attempt *attempt, void *counting)
{
    (void)name;
    if (attempt && attempt->round.count > 0)
        list_round(counting, attempt->level, attempt->round.count, "...");
}

/* One pupil's trouble is a warning, and keeps no one else out of the standings. */
static Entrant count_pupil(const char *folder, const Pupil *pupil)
{
    Entrant standing = {.pupil = pupil};
    size_t length = 0;
    Counting counting = {&standing, open_memstream(&standing.rounds, &length), {""}};
    char *own_folder = roster_folder_of(folder, pupil);
    char *history = own_folder ? path_join(own_folder, "history") : NULL;
    Text trouble = {0};
    if (counting.rounds && history) {
        history_read(history, count_round, &counting, &trouble);
        attempts_read(own_folder, "", list_attempt, &counting);
    }
    if (counting.rounds)
        fclose(counting.rounds);
    if (trouble.length > 0)
        plain_complain(trouble.s);
    free(history);
    free(own_folder);
    return standing;
}

static int best_first(const void *first, const void *second)
{
    const Entrant *a = first;
    const Entrant *b = second;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return a->pupil->number - b->pupil->number;
}

static void print_csv_row(const Entrant *standing, int32_t place)
{
    printf("%d,", place);
    csv_print_text(standing->pupil->name);
    printf(",%" PRId64 ",%s,%s,%" PRId64 ",%" PRId64 ",", standing->score,
           standing->guesses > 0
               ? phrase("%.1f", 100.0 * (double)standing->perfect / (double)standing->guesses).s
               : "",
           moment_format(standing->pupil->joined).s, standing->played, standing->won);
    csv_print_text(standing->rounds ? standing->rounds : "");
    putchar('\n');
}

static void print_row(const Entrant *standing, int32_t place, int32_t name_width)
{
    const Pupil *pupil = standing->pupil;
    printf("%5d  %s%*s  %6" PRId64 "  %8s  %s %02d:%02d%s%s\n", place, pupil->name,
           name_width - width_of(slice_of(pupil->name)), "", standing->score,
           standing->guesses > 0 ? phrase_percent(standing->perfect, standing->guesses).s : "-",
           date_format(pupil->joined.date).s, pupil->joined.hour, pupil->joined.minute,
           standing->rounds && standing->rounds[0] ? "  " : "",
           standing->rounds ? standing->rounds : "");
}

static void print_standings(const Entrant *standings, int32_t count, bool as_csv)
{
    int32_t name_width = (int32_t)strlen("Name");
    for (int32_t i = 0; i < count; i++)
        name_width = larger(name_width, width_of(slice_of(standings[i].pupil->name)));
    if (as_csv)
        puts("place,name,score,accuracy,joined,played,won,guesses");
    else if (count == 0)
        puts("No one has joined this class yet.");
    else
        printf("Place  %-*s   Score  Accuracy  %-16s  Guesses (X lost, ... under way)\n",
               name_width, "Name", "Joined");

    for (int32_t i = 0, place = 1; i < count; i++) {
        place = i > 0 && standings[i].score == standings[i - 1].score ? place : i + 1;
        if (as_csv)
            print_csv_row(&standings[i], place);
        else
            print_row(&standings[i], place, name_width);
    }
}

Status run_class(Call *call)
{
    static Roster roster;
    static Entrant standings[MAX_PUPILS];
    if (call->options.operand_count != 1) {
        text_add(&call->why,
                 "hilo class takes one folder: the one that scripts/serve --class was given");
        return STATUS_MISUSED;
    }
    const char *folder = call->options.operands[0];
    if (!roster_read(folder, &roster, &call->why))
        return STATUS_FAILED;
    for (int32_t i = 0; i < roster.count; i++)
        standings[i] = count_pupil(folder, &roster.pupils[i]);
    qsort(standings, (size_t)roster.count, sizeof *standings, best_first);
    print_standings(standings, roster.count, call->options.given[OPTION_CSV]);
    for (int32_t i = 0; i < roster.count; i++)
        free(standings[i].rounds);
    return STATUS_OK;
}
