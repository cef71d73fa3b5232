/* hilo history and hilo stats: every finished round, and the figures that they add up to. */
#include "hilo/cli/subcommand.h"

#include <stdio.h>
#include <stdlib.h>

#include "hilo/engine/balance.h"
#include "hilo/os/os.h"
#include "hilo/plain/plain.h"
#include "hilo/store/history.h"
#include "hilo/store/store.h"
#include "hilo/words/about_tallies.h"
#include "hilo/words/phrases.h"

static const char csv_header[] = "finished,level,min,max,tries,result,guesses,score,"
                                 "lies,evasive,hints,perfect,number,daily,moves,tolls";

static void print_csv_row(const Record *record, void *count)
{
    const Rules *rules = &record->rules;
    ++*(int64_t *)count;
    printf("%s,", moment_format(record->finished).s);
    csv_print_text(record->level);
    printf(",%d,%d,%s,%s,%d,%d,%d,%s,%d,%d,%d,%s,", rules->min, rules->max,
           rules_get(rules, RULE_TRIES).s, record->won ? "won" : "lost", record->guesses,
           record->score, rules->lies, rules_get(rules, RULE_EVASIVE).s, record->hints,
           record->perfect, record->number,
           date_is_set(record->daily) ? date_format(record->daily).s : "");
    for (int32_t i = 0; i < record->guesses; i++) {
        const Phrase move = move_format(record->moves[i]);
        printf("%s%s", i == 0 ? csv_formula_guard(move.s) : " ", move.s);
    }
    putchar(',');
    csv_print_text(board_format(&record->board).s);
    putchar('\n');
}

static void print_sentence(const Record *record, void *count)
{
    const Moment *finished = &record->finished;
    ++*(int64_t *)count;
    printf("%s %02d:%02d %s", date_format(finished->date).s, finished->hour, finished->minute,
           record->level);
    if (date_is_set(record->daily))
        printf(" %s", date_format(record->daily).s);
    printf(" (%s): %s %s, score %d", phrase_rules(&record->rules).s,
           record->won ? "won in" : "lost after", phrase_guesses(record->guesses).s, record->score);
    if (record->hints > 0)
        printf(", %s", phrase_count(record->hints, "hint", "hints").s);
    if (record_has_balance(record))
        printf(", balance %s",
               phrase_balance(balance_of_round(&record->rules, record->moves, record->guesses)).s);
    putchar('\n');
}

static Status run_history(Call *call)
{
    const bool as_csv = options_have(&call->options, &option_csv);
    char *path = path_of_history();
    int64_t count = 0;
    if (as_csv)
        puts(csv_header);
    const bool read =
        !path || history_read(path, as_csv ? print_csv_row : print_sentence, &count, &call->why);
    if (read && count == 0 && !as_csv)
        puts(no_history_words(path != NULL));
    free(path);
    return read ? STATUS_OK : STATUS_FAILED;
}

static Status run_stats(Call *call)
{
    char *path = path_of_history();
    const Date today = clock_now().date;
    Ledger ledger;
    bool read = ledger_open(&ledger, (LedgerFiles){.history = path}, &call->why);
    if (read) {
        const Past *past = ledger.past;
        ledger.catch_up(ledger.self, today);
        read = !past->is_unreadable;
        if (read)
            plain_print_all_time(&past->tallies, path != NULL, today);
        call->why = past->warning;
        ledger_close(&ledger);
    }
    free(path);
    return read ? STATUS_OK : STATUS_FAILED;
}

const Subcommand stats_subcommand = {
    .name = "stats",
    .usage = "",
    .meaning = "all-time figures, per level",
    .run = run_stats,
};

const Subcommand history_subcommand = {
    .name = "history",
    .usage = "[--csv]",
    .meaning = "every finished round",
    .options = {{&option_csv}},
    .run = run_history,
};
