/* Copies a record, and checks its fields against each other. */
#include "hilo/engine/record.h"

#include "hilo/engine/attempt.h"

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
    return !record->rules.has_tolls &&
           (record->won || record->guesses == rules_most_guesses(&record->rules));
}

static bool moves_fit_the_number(const Record *record)
{
    int32_t lies = 0;
    for (int32_t turn = 0; turn < record->guesses; turn++) {
        const Move move = record->moves[turn];
        const bool wins = record->won && turn + 1 == record->guesses;
        if (!span_holds(rules_range(&record->rules), move.guess) ||
            check_toll(&record->rules, record->moves, turn, move.guess) != GUESS_COUNTS ||
            wins != (move.answer == ANSWER_HIT) || wins != (move.guess == record->number))
            return false;
        lies += move.answer != true_answer(move.guess, record->number);
    }
    return lies <= record->rules.lies;
}

/* The points of a win and the count of perfect guesses are what that day's hilo judged them to be,
 * and are not worked out again. */
bool record_is_sound(const Record *record)
{
    const Rules *rules = &record->rules;
    Text unused;
    text_clear(&unused);
    return rules_check(rules, &unused) &&
           (!date_is_set(record->daily) || rules_equal(rules, &daily_rules)) &&
           span_holds(rules_range(rules), record->number) &&
           span_holds((Span){1, rules_most_guesses(rules)}, record->guesses) &&
           record->perfect <= record->guesses && record->hints <= record->guesses + 1 &&
           record->won == (record->score > 0) && moves_fit_the_number(record);
}
