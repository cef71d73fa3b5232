/* A pupil's ledger. It numbers the rounds of each level, and gives each of them one attempt. */
#pragma once

#include "hilo/store/store.h"

/* A level's name with one set of rules, and how many of its rounds the history has. */
typedef struct {
    char level[MAX_NAME_BYTES + 1];
    Rules rules;
    int32_t rounds;
} LevelCount;

typedef struct {
    Ledger ledger;
    const Record *last; /* in the history, or NULL */

    uint64_t seed;
    char *history;
    Series series;
    LevelCount *counts;
    int32_t level_count;
    StoredRecord stored;
} PupilLedger;

/* Reads the history in the pupil's own folder, which must outlive it. NULL if there is no memory.
 */
PupilLedger *pupil_ledger_open(const char *folder, uint64_t seed, Date today);
void pupil_ledger_close(PupilLedger *own);

/* Each level has streams of its own. So its round N is the same for everyone, whatever else they
 * have played, and tells nothing of another level's. */
Rng class_draw(uint64_t seed, const char *level, const Rules *rules, int32_t ordinal);
