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

static Position position_of(const Rules *rules, const Move *moves, int32_t count)
{
    Position position = position_start(rules);
    for (int32_t i = 0; i < count; i++)
        position = position_after(position, moves[i]);
    return position;
}

static int32_t tries_left(const Rules *rules, const Move *moves, int32_t count)
{
    if (!rules->has_tolls) /* so that a round of 10,000 guesses is not added up at each */
        return rules_purse(rules) - count;
    int32_t coins = rules_purse(rules);
    for (int32_t i = 0; i < count; i++)
        coins -= rules_price(rules, moves[i].guess);
    return coins;
}

GuessCheck check_toll(const Rules *rules, const Move *earlier, int32_t count, int32_t guess)
{
    if (!rules->has_tolls)
        return GUESS_COUNTS;
    if (position_fit(position_of(rules, earlier, count), guess) == FITS_NOT)
        return GUESS_RULED_OUT;
    return rules_price(rules, guess) > tries_left(rules, earlier, count) ? GUESS_TOO_DEAR
                                                                         : GUESS_COUNTS;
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
    if (slips_are_caught && is_gone && round_has_guess(round, *guess))
        return GUESS_REPEATED;
    return check_toll(&round->rules, round->moves, round->count, *guess);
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

static int32_t cheapest_guess(const Round *round)
{
    if (!round->rules.has_tolls)
        return 1;
    const Span left = round_position(round).middle;
    int32_t cheapest = DEAREST_TOLL;
    for (int32_t number = left.first; number <= left.last; number++)
        cheapest = smaller(cheapest, rules_price(&round->rules, number));
    return cheapest;
}

Outcome round_outcome(const Round *round)
{
    if (round->count > 0 && round_last_move(round)->answer == ANSWER_HIT)
        return ROUND_WON;
    return round->given_up || round_tries_left(round) < cheapest_guess(round) ? ROUND_LOST
                                                                              : ROUND_OPEN;
}

int32_t round_tries_left(const Round *round)
{
    return tries_left(&round->rules, round->moves, round->count);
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
    return position_of(&round->rules, round->moves, round->count);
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
