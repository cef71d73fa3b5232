/* Copies a record, and checks its fields against each other. */
#include "hilo/engine/record.h"

const Record *record_store(StoredRecord *stored, const Record *record)
{
    memcpy(stored->level, record->level, strlen(record->level) + 1);
    memcpy(stored->moves, record->moves, (size_t)record->guesses * sizeof *record->moves);
    stored->record = *record;
    stored->record.level = stored->level;
    stored->record.moves = stored->moves;
    return &stored->record;
}

bool record_has_balance(const Record *record)
{
    return rules_have_balance(&record->rules) &&
           (record->won || record->guesses == rules_most_guesses(&record->rules));
}

static bool moves_fit_the_number(const Record *record)
{
    Round round;
    round_start(&round, &record->rules, &record->board);
    return round_replay(&round, record->moves, record->guesses) &&
           round_allows(&round, record->number) &&
           record->won == (round_outcome(&round) == ROUND_WON);
}

/* The points of a win and the count of perfect guesses are what that day's hilo judged them to be,
 * and are not worked out again. */
bool record_is_sound(const Record *record)
{
    Text unused;
    text_clear(&unused);
    return rules_check(&record->rules, &unused) && record->perfect <= record->guesses &&
           record->hints <= record->guesses + 1 && record->won == (record->score > 0) &&
           moves_fit_the_number(record);
}
