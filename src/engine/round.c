/* The rules of a round: which entries count as guesses, and when it is won or lost. */
#include "hilo/engine/round.h"

#include <assert.h>

#include "hilo/base/slice.h"
#include "hilo/engine/halving.h"

void round_start(Round *round, const Rules *rules, const Board *board)
{
    round->rules = *rules;
    round->board = *board;
    round->given_up = false;
    round->count = 0;
}

GuessCheck round_check_guess(const Round *round, int32_t guess)
{
    if (round_outcome(round) != ROUND_OPEN)
        return GUESS_AFTER_THE_END;
    if (!span_holds(rules_range(&round->rules), guess))
        return GUESS_OUT_OF_RANGE;
    if (round->rules.has_tolls && !round_allows(round, guess))
        return GUESS_RULED_OUT;
    return round_price(round, guess) > round_tries_left(round) ? GUESS_TOO_DEAR : GUESS_COUNTS;
}

GuessCheck round_check_entry(const Round *round, Position position, Slice entry, int32_t *guess)
{
    if (!number_parse(entry, guess))
        return GUESS_NOT_AN_INTEGER;
    /* A slip must not burn a try. Against a lie, asking twice is a tactic and no slip. */
    const bool slips_are_caught = round->rules.tries != TRIES_UNLIMITED && round->rules.lies == 0;
    /* Asked first, so that a fresh guess costs no search through a long round. */
    const bool is_gone = position_fit(position, *guess) == FITS_NOT;
    if (slips_are_caught && is_gone && round_has_guess(round, *guess))
        return GUESS_REPEATED;
    return round_check_guess(round, *guess);
}

bool round_replay(Round *round, const Move *moves, int32_t count)
{
    for (const Move *move = moves; move < moves + count; move++) {
        if (round_check_guess(round, move->guess) != GUESS_COUNTS)
            return false;
        round->moves[round->count++] = *move;
    }
    return true;
}

bool round_allows(const Round *round, int32_t number)
{
    int32_t lies = 0;
    for (const Move *move = round->moves; move < round->moves + round->count; move++) {
        if ((move->answer == ANSWER_HIT) != (move->guess == number))
            return false; /* no host lies about a hit */
        lies += move->answer != true_answer(move->guess, number);
    }
    return lies <= round->rules.lies && span_holds(rules_range(&round->rules), number);
}

const Board *round_board(const Round *round)
{
    return round->rules.has_tolls ? &round->board : NULL;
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
        cheapest = smaller(cheapest, round_price(round, number));
    return cheapest;
}

Outcome round_outcome(const Round *round)
{
    if (round->count > 0 && round_last_move(round)->answer == ANSWER_HIT)
        return ROUND_WON;
    return round->given_up || round_tries_left(round) < cheapest_guess(round) ? ROUND_LOST
                                                                              : ROUND_OPEN;
}

int32_t round_price(const Round *round, int32_t guess)
{
    return round->rules.has_tolls ? board_toll(&round->board, guess) : 1;
}

int32_t round_par(const Round *round)
{
    return round->rules.has_tolls ? board_need(&round->board, board_numbers(&round->board))
                                  : rules_par(&round->rules);
}

int32_t round_tries_left(const Round *round)
{
    if (!round->rules.has_tolls)
        return rules_most_guesses(&round->rules) - round->count;
    int32_t coins = round_par(round);
    for (int32_t i = 0; i < round->count; i++)
        coins -= round_price(round, round->moves[i].guess);
    return coins;
}

int32_t round_full_tries(const Round *round)
{
    return round->rules.tries != TRIES_UNLIMITED ? round->rules.tries : round_par(round);
}

bool round_has_a_limit(const Round *round)
{
    return round->rules.has_tolls || round->rules.tries != TRIES_UNLIMITED;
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
