/* Passes each guess to the host, and the move to the coach. */
#include "hilo/engine/play.h"

#include <assert.h>

void play_add_move(Play *play, Move move)
{
    round_add(&play->round, move);
    review_follow(&play->review);
}

static void replay(Play *play, LieTable *table, const Rules *rules, const Board *board,
                   const Move *moves, int32_t count)
{
    round_start(&play->round, rules, board);
    review_start(&play->review, table, &play->round);
    play->host = host_start(rules, play->terms.rng);
    for (int32_t turn = 0; turn < count; turn++) {
        /* A host that dodges is asked again, so that it tosses its coin as often as before. */
        host_answer(&play->host, &play->review, moves[turn].guess);
        play_add_move(play, moves[turn]);
    }
}

static void begin(Play *play, const Game *game, Terms terms)
{
    play->game = *game;
    play->terms = terms;
    play->is_redrawn = false;
    play->inherited = 0;
    play->hints = (Hints){0};
}

void play_start(Play *play, LieTable *table, const Game *game, Terms terms)
{
    const bool is_dealt = terms.rules.has_tolls && game->board.count == 0;
    const Board board = is_dealt ? board_deal(rules_range(&terms.rules), terms.rng) : game->board;
    begin(play, game, terms);
    replay(play, table, &terms.rules, &board, NULL, 0);
    if (game->secret_is_given)
        play->host.secret = game->secret;
}

void play_resume(Play *play, const Attempt *attempt)
{
    const Round *kept = &attempt->round;
    play->terms.rng = attempt->rng;
    play->terms.rules = kept->rules;
    replay(play, play->review.coach.table, &kept->rules, &kept->board, kept->moves, kept->count);
    play->round.given_up = kept->given_up;
    play->terms.on_the_day = attempt->on_the_day;
    play->hints = attempt->hints;
    if (round_outcome(kept) != ROUND_OPEN)
        host_settle(&play->host, kept);
}

void play_reopen(Play *play, LieTable *table, const Record *record)
{
    const Game game = {.kind = date_is_set(record->daily) ? GAME_DAILY : GAME_LEVEL,
                       .level = level_make(record->level, &record->rules)};
    begin(play, &game, terms_deal(&game, (Occasion){.today = record->daily}, NULL));
    replay(play, table, &record->rules, &record->board, record->moves, record->guesses);
    play->round.given_up = round_outcome(&play->round) == ROUND_OPEN;
    play->terms.stake = STAKE_RECORDED;
    play->terms.rules = record->rules;
    play->host.secret = record->number;
    play->terms.on_the_day = record->on_the_day;
    play->hints.taken = record->hints;
}

bool play_is_behind(const Play *play, const Attempt *attempt)
{
    const Round *round = &play->round;
    const Round *kept = &attempt->round;
    if (attempt->rng.state != play->terms.rng.state || kept->count > round->count ||
        attempt->hints.taken > play->hints.taken || (kept->given_up && !round->given_up))
        return true;
    return memcmp(kept->moves, round->moves, (size_t)kept->count * sizeof *kept->moves) != 0;
}

void play_redraw(Play *play, Rng rng)
{
    play->terms = terms_of_practice(&play->game, rng);
    play->terms.rules = play->round.rules;
    play->is_redrawn = true;
    play->inherited = play->round.count;
    play->host = host_take_over(&play->round, rng);
}

void play_retry(Play *play, const Play *other, int32_t turn, Rng rng)
{
    assert(play != other && turn >= 0 && turn < other->round.count);
    const Round *round = &other->round;
    begin(play, &other->game, other->terms);
    replay(play, other->review.coach.table, &round->rules, &round->board, round->moves, turn);
    play_redraw(play, rng);
}

/* A hint that was paid for stays, for as long as it would come out the same. */
static bool hint_outlasts(const Play *play, Move move)
{
    const Advice *before = review_advice(&play->review);
    if (!play->hints.is_shown || move.answer == ANSWER_HIT || before->tries_left == 1 ||
        !position_equal(before->position, position_after(before->position, move)))
        return false;
    const Advice after =
        coach_advise(&play->review.coach, before->position, before->tries_left - 1);
    return span_equal(before->perfect, after.perfect);
}

/* On the play's own parts, or on copies of them. */
static void apply_step(const Play *play, Step step, Host *host, Hints *hints, Round *round)
{
    if (step.kind == STEP_GUESS) {
        const Move move = {step.guess, host_answer(host, &play->review, step.guess)};
        hints->is_shown = hint_outlasts(play, move);
        round_add(round, move);
    } else {
        hints->taken += step.kind == STEP_HINT && !hints->is_shown;
        hints->is_shown = step.kind == STEP_HINT;
        round->given_up = step.kind == STEP_GIVE_UP;
    }
}

void play_foresee(const Play *play, Step step, Attempt *after)
{
    memcpy(after->level, play->game.level.name, sizeof after->level);
    after->id = play->terms.id;
    after->on_the_day = play->terms.on_the_day;
    after->rng = play->terms.rng;
    after->hints = play->hints;
    after->round = play->round;
    Host host = play->host;
    apply_step(play, step, &host, &after->hints, &after->round);
}

void play_take_step(Play *play, Step step)
{
    apply_step(play, step, &play->host, &play->hints, &play->round);
    if (step.kind == STEP_GUESS)
        review_follow(&play->review);
    if (round_outcome(&play->round) != ROUND_OPEN)
        host_settle(&play->host, &play->round);
}

bool play_answer(Play *play, Answer answer)
{
    assert(play->game.kind == GAME_REVERSE);
    const Move move = {review_advice(&play->review)->best, answer};
    const bool fits = position_size(position_after(play_position(play), move)) > 0;
    round_add(&play->round, move);
    if (fits) /* or there is nothing for the coach to note */
        review_follow(&play->review);
    return fits;
}

bool play_take_back(Play *play)
{
    assert(play->game.kind == GAME_REVERSE);
    if (play->round.count == 0)
        return false;
    play->round.given_up = false;
    play->round.count--; /* the advice for that turn is still there */
    return true;
}

/* The fewest guesses that a win can take from here. A host that dodges allows no lucky hit. */
static int32_t soonest_win(const Play *play)
{
    const Round *round = &play->round;
    if (round_outcome(round) != ROUND_OPEN)
        return round->count;
    return round->count + (round->rules.evasive ? review_advice(&play->review)->need : 1);
}

static int32_t best_score(const Play *play, int32_t hints)
{
    return play->round.rules.has_tolls
               ? score_of_toll(play->round.board.count, hints)
               : score_of_win(round_par(&play->round), soonest_win(play), hints);
}

int32_t play_hint_price(const Play *play)
{
    return play->hints.is_shown ? 0 : play_score(play) - best_score(play, play->hints.taken + 1);
}

bool play_shows_sum(const Play *play, int32_t guess)
{
    return terms_show_every_sum(&play->terms, &play->round.board) ||
           (play->hints.is_shown && guess == review_advice(&play->review)->best);
}

Position play_position(const Play *play)
{
    return review_advice(&play->review)->position;
}

bool play_is_under_way(const Play *play)
{
    const Round *round = &play->round;
    return round_outcome(round) == ROUND_OPEN && round->count > play->inherited;
}

bool play_is_hopeless(const Play *play)
{
    const Round *round = &play->round;
    return round_outcome(round) == ROUND_OPEN &&
           review_was_past_saving(&play->review, round->count);
}

const int32_t *play_number(const Play *play)
{
    const Round *round = &play->round;
    if (round_outcome(round) == ROUND_WON)
        return &round_last_move(round)->guess;
    const bool was_hidden = round_outcome(round) == ROUND_LOST && play->game.kind != GAME_REVERSE;
    return was_hidden ? &play->host.secret : NULL;
}

int32_t play_score(const Play *play)
{
    if (round_outcome(&play->round) == ROUND_LOST)
        return 0;
    return best_score(play, play->hints.taken);
}

Record play_record(const Play *play, Moment finished)
{
    const Round *round = &play->round;
    assert(round_outcome(round) != ROUND_OPEN);
    return (Record){
        .finished = finished,
        .level = play->game.level.name,
        .rules = round->rules,
        .board = round->board,
        .won = round_outcome(round) == ROUND_WON,
        .number = play->host.secret,
        .guesses = round->count,
        .moves = round->moves,
        .hints = play->hints.taken,
        .score = play_score(play),
        .perfect = review_totals(&play->review).perfect,
        .daily = play->terms.id.daily,
        .on_the_day = play->terms.on_the_day,
        .practice = play->terms.stake == STAKE_PRACTICE,
        .is_retry = play->is_redrawn,
    };
}
