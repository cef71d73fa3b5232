/* The history has the finished rounds, and the attempts have the rest. */
#include "rounds.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "hilo/engine/host.h"
#include "hilo/store/attempts.h"
#include "hilo/store/history.h"
#include "hilo/store/store.h"

typedef struct {
    Rounds rounds;
    int error;
} Reading;

static bool has_same_level(const PupilRound *a, const PupilRound *b)
{
    return rules_equal(&a->rules, &b->rules) && slice_matches(slice_of(a->level), b->level);
}

bool round_is_same(const PupilRound *a, const PupilRound *b)
{
    if (date_is_set(a->daily) || date_is_set(b->daily))
        return date_equal(a->daily, b->daily);
    return a->ordinal == b->ordinal && has_same_level(a, b);
}

static PupilRound next_round(const Rounds *rounds, const char *level, Rules rules, Date daily)
{
    PupilRound round = {.rules = rules, .daily = daily, .ordinal = 1};
    snprintf(round.level, sizeof round.level, "%s", level);
    for (int32_t i = rounds->count - 1; i >= 0 && round.ordinal == 1; i--) {
        if (has_same_level(&rounds->all[i], &round))
            round.ordinal += rounds->all[i].ordinal;
    }
    return round;
}

static void add_round(Reading *reading, PupilRound round, const Move *moves)
{
    Rounds *rounds = &reading->rounds;
    PupilRound *grown = realloc(rounds->all, ((size_t)rounds->count + 1) * sizeof *grown);
    rounds->all = grown ? grown : rounds->all;
    round.moves = grown ? calloc((size_t)round.guesses, sizeof *moves) : NULL;
    if (!round.moves) {
        reading->error = ENOMEM;
        return;
    }
    memcpy(round.moves, moves, (size_t)round.guesses * sizeof *moves);
    rounds->all[rounds->count++] = round;
}

static void add_record(const Record *record, void *context)
{
    Reading *reading = context;
    PupilRound round = next_round(&reading->rounds, record->level, record->rules, record->daily);
    round.board = record->board;
    round.outcome = record->won ? ROUND_WON : ROUND_LOST;
    round.has_balance = record_has_balance(record);
    round.guesses = record->guesses;
    round.hints = record->hints;
    round.score = record->score;
    round.perfect = record->perfect;
    round.number = record->number;
    add_round(reading, round, record->moves);
}

/* An attempt of version 1 has no ordinal, but one that was recorded has ended with the same moves.
 */
static bool has_ended_as(const Round *round, const PupilRound *recorded)
{
    return round_outcome(round) != ROUND_OPEN && round->count == recorded->guesses &&
           rules_equal(&round->rules, &recorded->rules) &&
           memcmp(round->moves, recorded->moves, (size_t)round->count * sizeof(Move)) == 0;
}

static void add_attempt(const char *name, const Attempt *attempt, void *context)
{
    Reading *reading = context;
    (void)name;
    reading->rounds.has_unplayed_hint |= attempt && attempt->round.count == 0;
    if (!attempt || attempt->round.count == 0)
        return;
    const Rules *rules = &attempt->round.rules;
    PupilRound round = next_round(&reading->rounds, attempt->level, *rules, attempt->id.daily);
    round.ordinal = attempt->id.serial > 0 ? attempt->id.serial : round.ordinal;
    /* A game that dies just after recording a round leaves its attempt behind. */
    for (int32_t i = 0; i < reading->rounds.count; i++) {
        const PupilRound *recorded = &reading->rounds.all[i];
        if (round_is_same(&round, recorded) ||
            (attempt->id.serial == 0 && has_ended_as(&attempt->round, recorded)))
            return;
    }
    round.board = attempt->round.board;
    round.outcome = ROUND_OPEN;
    round.guesses = attempt->round.count;
    round.hints = attempt->hints.taken;
    round.number = host_start(rules, attempt->rng).secret;
    add_round(reading, round, attempt->round.moves);
}

Rounds rounds_read(const char *folder, const Pupil *pupil, Text *trouble)
{
    char *own_folder = roster_folder_of(folder, pupil);
    char *history = own_folder ? path_join(own_folder, "history") : NULL;
    Reading reading = {.error = history ? 0 : ENOMEM};
    Text cause = {0};
    if (history) {
        HistoryReader reader = {.path = history, .keeps_file_order = true};
        history_explain(&reader, history_read_on(&reader, add_record, &reading), &cause);
        day_set_clear(&reader.dailies);
        attempts_read(own_folder, "", add_attempt, &reading);
    }
    if (cause.length > 0 || reading.error != 0)
        text_add(trouble, "%s%s", trouble->length > 0 ? "\n" : "",
                 reading.error != 0 ? strerror(reading.error) : cause.s);
    free(history);
    free(own_folder);
    return reading.rounds;
}

void rounds_clear(Rounds *rounds)
{
    for (int32_t i = 0; i < rounds->count; i++)
        free(rounds->all[i].moves);
    free(rounds->all);
    *rounds = (Rounds){0};
}
