/* A round's serial number is its ordinal among the pupil's rounds of that level. */
#include "pupil_ledger.h"

#include <stdio.h>
#include <stdlib.h>

Rng class_draw(uint64_t seed, const char *level, const Rules *rules, int32_t ordinal)
{
    seed ^= rng_seed_from_text(level);
    /* What a seed deals is a promise, so a later rule that is off adds nothing. */
    for (int32_t rule = 0; rule < RULE_COUNT; rule++) {
        const Phrase value = rules_get(rules, (Rule)rule);
        if (rule < BASIC_RULE_COUNT || strcmp(value.s, rules_get(&(Rules){0}, (Rule)rule).s) != 0)
            seed = rng_for_round(seed, rng_seed_from_text(value.s)).state;
    }
    return rng_for_round(seed, (uint64_t)ordinal);
}

static LevelCount *find_count(const PupilLedger *own, const char *level, const Rules *rules)
{
    for (int32_t i = 0; i < own->level_count; i++) {
        LevelCount *count = &own->counts[i];
        if (rules_equal(&count->rules, rules) && slice_matches(slice_of(level), count->level))
            return count;
    }
    return NULL;
}

static bool count_round(void *self, const Record *record)
{
    PupilLedger *own = self;
    own->last = record ? record_store(&own->stored, record) : NULL;
    if (!record) {
        own->level_count = 0;
        return true;
    }
    LevelCount *count = find_count(own, record->level, &record->rules);
    if (!count) {
        LevelCount *grown = realloc(own->counts, ((size_t)own->level_count + 1) * sizeof *grown);
        if (!grown)
            return false;
        own->counts = grown;
        count = &grown[own->level_count++];
        *count = (LevelCount){.rules = record->rules};
        snprintf(count->level, sizeof count->level, "%s", record->level);
    }
    count->rounds++;
    return true;
}

static int32_t last_ordinal(void *self, const char *level, const Rules *rules)
{
    const LevelCount *count = find_count(self, level, rules);
    return count ? count->rounds : 0;
}

/* An attempt's file of version 1 has no ordinal. The class's seed tells it; with another seed, the
 * round is taken to be the pupil's next. */
static int32_t ordinal_of(void *self, const Attempt *attempt)
{
    const PupilLedger *own = self;
    const Rules *rules = &attempt->round.rules;
    if (attempt->id.serial > 0)
        return attempt->id.serial;
    int32_t ordinal = 1;
    while (ordinal <= last_ordinal(self, attempt->level, rules) &&
           class_draw(own->seed, attempt->level, rules, ordinal).state != attempt->rng.state)
        ordinal++;
    return ordinal;
}

static Terms deal(void *self, const Game *game, Occasion occasion)
{
    const Level *level = &game->level;
    if (game->kind != GAME_LEVEL || game_is_given(game))
        return terms_deal(game, occasion, NULL);
    const int32_t ordinal = last_ordinal(self, level->name, &level->rules) + 1;
    Terms terms =
        terms_of_practice(game, class_draw(occasion.seed, level->name, &level->rules, ordinal));
    terms.stake = STAKE_ONE_ATTEMPT;
    terms.id.serial = ordinal;
    terms.title = phrase("%s, round %d", level->name, ordinal);
    return terms;
}

PupilLedger *pupil_ledger_open(const char *folder, uint64_t seed, Date today)
{
    PupilLedger *own = calloc(1, sizeof *own);
    if (!own)
        return NULL;
    own->seed = seed;
    own->history = path_join(folder, "history");
    own->series = (Series){deal, count_round, last_ordinal, ordinal_of, own};
    if (!own->history ||
        !ledger_open(&own->ledger, (LedgerFiles){own->history, folder, &own->series}, &(Text){0})) {
        free(own->history);
        free(own);
        return NULL;
    }
    own->ledger.catch_up(own->ledger.self, today);
    return own;
}

void pupil_ledger_close(PupilLedger *own)
{
    ledger_close(&own->ledger);
    free(own->counts);
    free(own->history);
    free(own);
}
