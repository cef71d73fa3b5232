/* The folder does not store its seed, but the numbers of its rounds tell whether this is it. */
#include "serve.h"

#include "hilo/plain/plain.h"
#include "pupil_ledger.h"
#include "race.h"

/* Releases differ in which of a seed's draws they deal, so any of the draws will do. */
static bool can_be_drawn(const Board *board, Rng rng)
{
    enum { MORE_THAN_ANY_DEAL_TAKES = 10000 };
    for (int32_t i = 0; i < MORE_THAN_ANY_DEAL_TAKES; i++) {
        const Board drawn = board_draw(board_numbers(board), &rng);
        if (board_equal(board, &drawn))
            return true;
    }
    return false;
}

static bool fits(const PupilRound *round, uint64_t seed)
{
    if (date_is_set(round->daily))
        return true;
    const Rng draw = class_draw(seed, round->level, &round->rules, round->ordinal);
    if (round->board.count > 0)
        return can_be_drawn(&round->board, draw);
    return round->rules.evasive || host_start(&round->rules, draw).secret == round->number;
}

static bool all_fit(const char *folder, uint64_t seed)
{
    static Race race;
    race.folder = folder;
    race_read(&race, &(Text){0});
    bool fit = true;
    for (int32_t i = 0; i < race.roster.count; i++) {
        for (int32_t j = 0; j < race.entrants[i].rounds.count; j++)
            fit = fit && fits(&race.entrants[i].rounds.all[j], seed);
    }
    race_clear(&race);
    return fit;
}

void seed_check(const char *folder, const char *seed)
{
    if (!seed)
        plain_complain("warning: with no seed, pupils get different numbers.\n"
                       "For a race, add: -- --seed 'any secret phrase'");
    else if (!all_fit(folder, rng_seed_from_text(seed)))
        plain_complain("warning: this folder has rounds from another --seed, so pupils would race\n"
                       "for different numbers. Use that seed again, or a new folder.");
}
