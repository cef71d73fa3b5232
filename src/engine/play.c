/* Passes each guess to the host, and the move to the coach. */
#include "hilo/engine/play.h"

#include <assert.h>

#include "hilo/engine/attempt.h"
#include "hilo/engine/record.h"

Game game_daily(void)
{
    return (Game){.kind = GAME_DAILY, .level = level_make(DAILY_NAME, &daily_rules)};
}

Game game_reverse(const Rules *rules)
{
    const Rules kept = {.min = rules->min, .max = rules->max, .lies = rules->lies};
    return (Game){.kind = GAME_REVERSE,
                  .level = level_make(kept.lies > 0 ? REVERSE_LIAR_NAME : REVERSE_NAME, &kept)};
}

bool game_is_given(const Game *game)
{
    return game->secret_is_given || game->board.count > 0;
}

Rules game_deal(const Game *game, Rng rng)
{
    Rules rules = game->level.rules;
    if (rules.has_tolls)
        rules.board = game->board.count > 0 ? game->board : board_deal(rules_range(&rules), rng);
    return rules;
}

void play_start(Play *play, LieTable *table, const Game *game, Rng draw, Date today)
{
    play->game = *game;
    play->daily = (Date){0};
    if (game->kind == GAME_DAILY) {
        play->daily = date_is_set(game->date) ? game->date : today;
        draw = daily_draw(play->daily);
    }
    play->on_the_day = game->kind == GAME_DAILY && date_equal(play->daily, today);
    play->stake = STAKE_PRACTICE;
    play->is_redrawn = play->hint_is_shown = false;
    play->ordinal = play->inherited = play->hints = 0;

    play->first_rng = draw;
    const Rules rules = game_deal(game, draw);
    play->host = host_start(&rules, draw);
    if (game->secret_is_given)
        play->host.secret = game->secret;
    review_start(&play->review, table, &rules);
}

void play_resume(Play *play, const Attempt *attempt)
{
    const Round *kept = &attempt->round;
    play->first_rng = attempt->rng;
    play->host = host_start(&kept->rules, attempt->rng);
    review_start(&play->review, play->review.table, &kept->rules);
    for (int32_t turn = 0; turn < kept->count; turn++) {
        /* A host that dodges is asked again, so that it tosses its coin as often as before. */
        host_answer(&play->host, &play->review, kept->moves[turn].guess);
        review_add(&play->review, kept->moves[turn]);
    }
    play->review.round.given_up = kept->given_up;
    play->on_the_day = attempt->on_the_day;
    play->hints = attempt->hints;
    play->hint_is_shown = attempt->hint_is_shown;
    if (round_outcome(kept) != ROUND_OPEN)
        host_settle(&play->host, kept);
}

void play_reopen(Play *play, LieTable *table, const Record *record)
{
    const Game game = {.kind = date_is_set(record->daily) ? GAME_DAILY : GAME_LEVEL,
                       .level = level_make(record->level, &record->rules)};
    play_start(play, table, &game, (Rng){0}, record->daily);
    review_start(&play->review, table, &record->rules); /* with its own board */
    for (int32_t turn = 0; turn < record->guesses; turn++)
        review_add(&play->review, record->moves[turn]);
    play->review.round.given_up = round_outcome(play_round(play)) == ROUND_OPEN;
    play->stake = STAKE_RECORDED;
    play->host.secret = record->number;
    play->on_the_day = record->on_the_day;
    play->hints = record->hints;
}

bool play_is_behind(const Play *play, const Attempt *attempt)
{
    const Round *round = play_round(play);
    const Round *kept = &attempt->round;
    if (attempt->rng.state != play->first_rng.state || kept->count > round->count ||
        attempt->hints > play->hints || (kept->given_up && !round->given_up))
        return true;
    return memcmp(kept->moves, round->moves, (size_t)kept->count * sizeof *kept->moves) != 0;
}

void play_redraw(Play *play, Rng rng)
{
    play->stake = STAKE_PRACTICE;
    play->is_redrawn = true;
    play->inherited = play_round(play)->count;
    play->daily = (Date){0}; /* it is that puzzle, or that round of the class, no longer */
    play->ordinal = 0;
    play->on_the_day = false;
    play->host = host_take_over(play_round(play), rng);
}

void play_retry(Play *play, const Play *other, int32_t turn, Rng rng)
{
    assert(play != other && turn >= 0 && turn < play_round(other)->count);
    play_start(play, other->review.table, &other->game, rng, other->daily);
    review_start(&play->review, other->review.table, &play_round(other)->rules); /* and board */
    for (int32_t i = 0; i < turn; i++)
        review_add(&play->review, play_round(other)->moves[i]);
    play_redraw(play, rng);
}

/* A hint that was paid for stays, for as long as it would come out the same. */
static bool hint_outlasts(const Play *play, Move move)
{
    const Advice *before = review_advice(&play->review);
    if (!play->hint_is_shown || move.answer == ANSWER_HIT || before->tries_left == 1 ||
        !position_equal(before->position, position_after(before->position, move)))
        return false;
    const Advice after = coach_advise(play->review.table, &play_round(play)->rules,
                                      before->position, before->tries_left - 1);
    return span_equal(before->perfect, after.perfect);
}

void play_foresee(const Play *play, Step step, Attempt *after)
{
    memcpy(after->level, play->game.level.name, sizeof after->level);
    after->daily = play->daily;
    after->ordinal = play->ordinal;
    after->on_the_day = play->on_the_day;
    after->rng = play->first_rng;
    after->hints = play->hints + (step.kind == STEP_HINT && !play->hint_is_shown);
    after->hint_is_shown = step.kind == STEP_HINT;
    after->round = *play_round(play);
    after->round.given_up = step.kind == STEP_GIVE_UP;
    if (step.kind == STEP_GUESS) {
        Host host = play->host;
        const Move move = {step.guess, host_answer(&host, &play->review, step.guess)};
        after->hint_is_shown = hint_outlasts(play, move);
        round_add(&after->round, move);
    }
}

void play_take_step(Play *play, Step step)
{
    if (step.kind == STEP_GUESS) {
        play_guess(play, step.guess);
    } else if (step.kind == STEP_GIVE_UP) {
        play_give_up(play);
    } else {
        play->hints += !play->hint_is_shown;
        play->hint_is_shown = true;
    }
}

void play_guess(Play *play, int32_t guess)
{
    const Move move = {guess, host_answer(&play->host, &play->review, guess)};
    play->hint_is_shown = hint_outlasts(play, move);
    review_add(&play->review, move);
    if (round_outcome(play_round(play)) != ROUND_OPEN)
        host_settle(&play->host, play_round(play));
}

bool play_answer(Play *play, Answer answer)
{
    assert(play->game.kind == GAME_REVERSE);
    const Move move = {review_advice(&play->review)->best, answer};
    const bool fits = review_check_move(&play->review, move) == MOVE_FITS;
    if (fits)
        review_add(&play->review, move);
    else
        round_add(&play->review.round, move); /* there is nothing for the coach to note */
    return fits;
}

bool play_take_back(Play *play)
{
    assert(play->game.kind == GAME_REVERSE);
    if (play_round(play)->count == 0)
        return false;
    play->review.round.given_up = false;
    review_take_back(&play->review);
    return true;
}

/* The fewest guesses that a win can take from here. A host that dodges allows no lucky hit. */
static int32_t soonest_win(const Play *play)
{
    const Round *round = play_round(play);
    if (round_outcome(round) != ROUND_OPEN)
        return round->count;
    return round->count + (round->rules.evasive ? review_advice(&play->review)->need : 1);
}

static int32_t best_score(const Play *play, int32_t hints)
{
    return play_round(play)->rules.has_tolls
               ? score_of_toll(hints)
               : score_of_win(play->game.level.par, soonest_win(play), hints);
}

int32_t play_hint_price(const Play *play)
{
    return play->hint_is_shown ? 0 : play_score(play) - best_score(play, play->hints + 1);
}

void play_give_up(Play *play)
{
    play->review.round.given_up = true;
    play->hint_is_shown = false;
    host_settle(&play->host, play_round(play));
}

const Round *play_round(const Play *play)
{
    return &play->review.round;
}

Position play_position(const Play *play)
{
    return review_advice(&play->review)->position;
}

bool play_is_under_way(const Play *play)
{
    const Round *round = play_round(play);
    return round_outcome(round) == ROUND_OPEN && round->count > play->inherited;
}

bool play_is_hopeless(const Play *play)
{
    const Round *round = play_round(play);
    return round_outcome(round) == ROUND_OPEN &&
           review_was_past_saving(&play->review, round->count);
}

const int32_t *play_number(const Play *play)
{
    const Round *round = play_round(play);
    if (round_outcome(round) == ROUND_WON)
        return &round_last_move(round)->guess;
    const bool was_hidden = round_outcome(round) == ROUND_LOST && play->game.kind != GAME_REVERSE;
    return was_hidden ? &play->host.secret : NULL;
}

int32_t play_score(const Play *play)
{
    if (round_outcome(play_round(play)) == ROUND_LOST)
        return 0;
    return best_score(play, play->hints);
}

Record play_record(const Play *play, Moment finished)
{
    const Round *round = play_round(play);
    assert(round_outcome(round) != ROUND_OPEN);
    return (Record){
        .finished = finished,
        .level = play->game.level.name,
        .rules = round->rules,
        .won = round_outcome(round) == ROUND_WON,
        .number = play->host.secret,
        .guesses = round->count,
        .moves = round->moves,
        .hints = play->hints,
        .score = play_score(play),
        .perfect = review_totals(&play->review).perfect,
        .daily = play->daily,
        .on_the_day = play->on_the_day,
        .practice = play->stake == STAKE_PRACTICE,
    };
}
