/* Passes each guess to the host, and the move to the coach. */
#include "hilo/engine/play.h"

#include <assert.h>

#include "hilo/engine/daily.h"
#include "hilo/engine/score.h"

Game game_daily(void)
{
    return (Game){.kind = GAME_DAILY, .level = daily_level()};
}

Game game_reverse(const Rules *rules)
{
    const Rules kept = {.min = rules->min, .max = rules->max, .lies = rules->lies};
    return (Game){.kind = GAME_REVERSE,
                  .level = level_make(kept.lies > 0 ? REVERSE_LIAR_NAME : REVERSE_NAME, &kept)};
}

void play_start(Play *play, LieTable *table, const Game *game, Draw draw, Date today)
{
    play->game = *game;
    play->daily = (Date){0};
    if (game->kind == GAME_DAILY) {
        play->daily = date_is_set(game->date) ? game->date : today;
        draw = daily_draw(play->daily);
    }
    play->on_the_day = game->kind == GAME_DAILY && date_number(play->daily) == date_number(today);
    play->practice = game->secret_is_given;
    play->is_retry = play->hint_is_shown = false;
    play->number_in_class = play->inherited = play->hints = 0;

    play->first_rng = draw.rng;
    play->host = host_start(&game->level.rules, draw);
    if (game->secret_is_given)
        play->host.secret = game->secret;
    review_start(&play->review, table, &game->level.rules);
}

void play_resume(Play *play, const Attempt *attempt)
{
    const Game game = play->game;
    const int32_t number_in_class = play->number_in_class;
    const Round *kept = &attempt->round;
    play_start(play, play->review.table, &game, (Draw){attempt->rng, LIE_USUALLY_EARLY},
               attempt->daily);
    for (int32_t turn = 0; turn < kept->count; turn++) {
        const Move move = kept->moves[turn];
        if (review_check_move(&play->review, move) != MOVE_FITS)
            break;
        host_answer(&play->host, &play->review, move.guess); /* so that it tosses its coin again */
        review_add(&play->review, move);
    }
    play->number_in_class = number_in_class;
    play->on_the_day = attempt->on_the_day;
    play->hints = attempt->hints;
    play->hint_is_shown = attempt->hint_is_shown;
    if (round_outcome(play_round(play)) != ROUND_OPEN)
        host_settle(&play->host, play_round(play));
    else if (round_outcome(kept) != ROUND_OPEN)
        play_give_up(play);
}

bool play_is_behind(const Play *play, const Attempt *attempt)
{
    const Round *round = play_round(play);
    const Round *kept = &attempt->round;
    if (attempt->rng.state != play->first_rng.state || !rules_equal(&kept->rules, &round->rules))
        return false;
    if (kept->count > round->count || attempt->hints > play->hints)
        return true;
    for (int32_t turn = 0; turn < kept->count; turn++) {
        if (kept->moves[turn].guess != round->moves[turn].guess)
            return true;
    }
    return round_outcome(kept) != ROUND_OPEN &&
           (round_outcome(round) == ROUND_OPEN || kept->count < round->count);
}

void play_retry(Play *play, const Play *other, int32_t turn, Rng rng)
{
    assert(play != other && turn >= 0 && turn < play_round(other)->count);
    play_start(play, other->review.table, &other->game, (Draw){.rng = rng}, other->daily);
    play->daily = (Date){0}; /* it is that puzzle no longer */
    play->on_the_day = false;
    play->practice = play->is_retry = true;
    play->inherited = turn;
    for (int32_t i = 0; i < turn; i++)
        review_add(&play->review, play_round(other)->moves[i]);
    play->host = host_take_over(play_round(play), rng);
}

static bool is_the_same_advice(const Advice *a, const Advice *b)
{
    return position_equal(a->position, b->position) && span_equal(a->perfect, b->perfect);
}

void play_guess(Play *play, int32_t guess)
{
    const Round *round = play_round(play);
    const Advice *before = review_advice(&play->review);
    review_add(&play->review, (Move){guess, host_answer(&play->host, &play->review, guess)});

    const bool open = round_outcome(round) == ROUND_OPEN;
    if (!open)
        host_settle(&play->host, round);
    /* A hint that was paid for stays, for as long as it would come out the same. */
    if (!open || !is_the_same_advice(before, review_advice(&play->review)))
        play->hint_is_shown = false;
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

int32_t play_hint_price(const Play *play)
{
    const int32_t with_hint =
        score_of_win(play->game.level.par, play_round(play)->count + 1, play->hints + 1);
    return play->hint_is_shown ? 0 : play_score(play) - with_hint;
}

void play_take_hint(Play *play)
{
    if (!play->hint_is_shown)
        play->hints++;
    play->hint_is_shown = true;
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

bool play_is_untouched(const Play *play)
{
    return play_round(play)->count == 0 && play->hints == 0;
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
    const Round *round = play_round(play);
    if (round_outcome(round) == ROUND_LOST)
        return 0;
    const int32_t guesses = round->count + (round_outcome(round) == ROUND_OPEN);
    return score_of_win(play->game.level.par, guesses, play->hints);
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
        .practice = play->practice,
    };
}
