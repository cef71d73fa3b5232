/* Picks the rounds that count, adds them up, and ranks the pupils. */
#include "race.h"

#include <stdlib.h>

#include "hilo/engine/balance.h"

static void drop_other_rounds(Rounds *rounds, const Race *race)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < rounds->count; i++) {
        const PupilRound *round = &rounds->all[i];
        if ((race->level.s[0] == '\0' || slice_matches(slice_of(round->level), race->level.s)) &&
            (race->length == 0 || kept < race->length))
            rounds->all[kept++] = *round;
        else
            free(round->moves);
    }
    rounds->count = kept;
}

static void add_balance(Balance *balance, const PupilRound *round)
{
    balance->sum += round->guesses * balance_of_round(&round->rules, round->moves, round->guesses);
    balance->guesses += round->guesses;
}

static void add_up(Entrant *entrant)
{
    for (int32_t i = 0; i < entrant->rounds.count; i++) {
        const PupilRound *round = &entrant->rounds.all[i];
        if (round->outcome == ROUND_OPEN)
            continue;
        entrant->score += round->score;
        entrant->played++;
        entrant->won += round->outcome == ROUND_WON;
        entrant->guesses += round->guesses;
        entrant->perfect += round->perfect;
        if (round->has_balance)
            add_balance(&entrant->balance, round);
    }
}

double entrant_balance(const Entrant *entrant)
{
    const Balance balance = entrant->balance;
    return balance.guesses > 0 ? balance.sum / (double)balance.guesses : -1;
}

static int best_first(const void *first, const void *second)
{
    const Entrant *a = first;
    const Entrant *b = second;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    if (entrant_balance(a) != entrant_balance(b))
        return entrant_balance(a) > entrant_balance(b) ? -1 : 1;
    return a->pupil->number - b->pupil->number;
}

bool race_read(Race *race, Text *trouble)
{
    if (!roster_read(race->folder, &race->roster, trouble))
        return false;
    roster_report_twins(race->folder, &race->roster, trouble);
    Entrant *all = race->entrants;
    for (int32_t i = 0; i < race->roster.count; i++) {
        const Pupil *pupil = &race->roster.pupils[i];
        all[i] = (Entrant){.pupil = pupil, .rounds = rounds_read(race->folder, pupil, trouble)};
        drop_other_rounds(&all[i].rounds, race);
        add_up(&all[i]);
    }
    qsort(all, (size_t)race->roster.count, sizeof *all, best_first);
    for (int32_t i = 0; i < race->roster.count; i++)
        all[i].place = i > 0 && all[i].score == all[i - 1].score ? all[i - 1].place : i + 1;
    return true;
}

void race_clear(Race *race)
{
    for (int32_t i = 0; i < race->roster.count; i++)
        rounds_clear(&race->entrants[i].rounds);
}

const Entrant *race_find(const Race *race, const char *name)
{
    const Pupil *pupil = roster_find(&race->roster, slice_of(name));
    for (int32_t i = 0; i < race->roster.count; i++) {
        if (race->entrants[i].pupil == pupil)
            return &race->entrants[i];
    }
    return NULL;
}
