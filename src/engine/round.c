/* The rules of a round: which entries count as guesses, and when it is won or lost. */
#include "hilo/engine/round.h"

#include <assert.h>

#include "hilo/base/slice.h"
#include "hilo/engine/halving.h"

void round_start(Round *round, const Rules *rules)
{
    round->rules = *rules;
    round->given_up = false;
    round->count = 0;
}

GuessCheck round_check_guess(const Round *round, Position position, Slice entry, int32_t *guess)
{
    if (!number_parse(entry, guess))
        return GUESS_NOT_AN_INTEGER;
    if (!span_holds(rules_range(&round->rules), *guess))
        return GUESS_OUT_OF_RANGE;
    /* A slip must not burn a try. Against a lie, asking twice is a tactic and no slip. */
    const bool slips_are_caught = round->rules.tries != TRIES_UNLIMITED && round->rules.lies == 0;
    const bool is_gone = position_fit(position, *guess) == FITS_NOT;
    return slips_are_caught && is_gone && round_has_guess(round, *guess) ? GUESS_REPEATED
                                                                         : GUESS_COUNTS;
}

void round_add(Round *round, Move move)
{
    assert(round_outcome(round) == ROUND_OPEN);
    round->moves[round->count++] = move;
}

const Move *round_last_move(const Round *round)
{
    assert(round->count > 0);
    return &round->moves[round->count - 1];
}

Outcome round_outcome(const Round *round)
{
    if (round->count > 0 && round_last_move(round)->answer == ANSWER_HIT)
        return ROUND_WON;
    return round->given_up || round_tries_left(round) == 0 ? ROUND_LOST : ROUND_OPEN;
}

int32_t round_tries_left(const Round *round)
{
    return rules_most_guesses(&round->rules) - round->count;
}

bool round_has_guess(const Round *round, int32_t guess)
{
    for (int32_t i = 0; i < round->count; i++) {
        if (round->moves[i].guess == guess)
            return true;
    }
    return false;
}

Position round_position(const Round *round)
{
    Position position = position_start(&round->rules);
    for (int32_t i = 0; i < round->count; i++)
        position = position_after(position, round->moves[i]);
    return position;
}

int32_t round_room_after(const Round *round, int32_t turn)
{
    const int32_t room = halving_reach(rules_most_guesses(&round->rules) - turn - 1);
    return round->rules.lies == 0 && room < span_size(rules_range(&round->rules)) ? room : 0;
}

int32_t round_find_lie(const Round *round, int32_t number)
{
    for (int32_t i = 0; i < round->count; i++) {
        if (round->moves[i].answer != true_answer(round->moves[i].guess, number))
            return i;
    }
    return NO_LIE;
}

static bool some_number_fits(const Round *round, const Conflict *kept, int32_t from_turn)
{
    Position position = position_start(&round->rules);
    for (int32_t i = 0; i < kept->count; i++)
        position = position_after(position, round->moves[kept->turns[i]]);
    for (int32_t turn = from_turn; turn < round->count; turn++)
        position = position_after(position, round->moves[turn]);
    return position_size(position) > 0;
}

/* Drops one answer after another, and keeps those without which some number would fit. */
Conflict round_find_conflict(const Round *round)
{
    assert(position_size(round_position(round)) == 0);
    Conflict kept = {0};
    for (int32_t turn = 0; turn < round->count && kept.count < MAX_CONFLICTING; turn++) {
        if (some_number_fits(round, &kept, turn + 1))
            kept.turns[kept.count++] = turn;
    }
    return kept;
}
