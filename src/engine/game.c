/* What a seed or a date deals is a promise to players. */
#include "hilo/engine/game.h"

int32_t daily_size(int32_t weekday)
{
    enum { ON_MONDAY = 7 };
    return ON_MONDAY + weekday;
}

Rng daily_draw(Date date)
{
    /* No --seed has a round 0, so none can give a preview of tomorrow. */
    return rng_for_round(rng_seed_from_text(date_format(date).s), 0);
}

Game game_daily(void)
{
    return (Game){.kind = GAME_DAILY, .level.name = DAILY_NAME};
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

bool game_deals_boards(const Game *game)
{
    return game->kind == GAME_LEVEL && game->level.rules.has_tolls && !game_is_given(game);
}

Terms terms_of_practice(const Game *game, Rng rng)
{
    return (Terms){.stake = STAKE_PRACTICE,
                   .rng = rng,
                   .rules = game->level.rules,
                   .title = phrase("%s", level_title(game->level.name, &game->level.rules))};
}

Terms terms_deal(const Game *game, Occasion occasion, const Tallies *past)
{
    const Level *level = &game->level;
    Terms terms = terms_of_practice(game, rng_for_round(occasion.seed, occasion.number));
    if (game->kind == GAME_DAILY) {
        const Date date = date_is_set(game->date) ? game->date : occasion.today;
        terms.stake = STAKE_ONE_ATTEMPT;
        terms.track = TRACK_WEEK;
        terms.rules =
            (Rules){1, daily_size(date_weekday(date)), .evasive = true, .has_tolls = true};
        terms.rng = daily_draw(date);
        terms.id.daily = date;
        terms.on_the_day = date_equal(date, occasion.today);
        terms.title = phrase("%s %s", level->name, date_format(date).s);
    } else if (game->kind == GAME_LEVEL && !game_is_given(game) && !occasion.seed_is_known) {
        terms.lacks_its_past = level->is_ladder && !past;
        terms.stake = terms.lacks_its_past ? STAKE_PRACTICE : STAKE_RECORDED;
        /* Or a hint on one level's board would give another's away. */
        if (level->rules.has_tolls)
            terms.rng = rng_for_round(terms.rng.state, rng_seed_from_text(level->name));
        if (level->is_ladder && past) {
            const Tally *tally = tallies_find(past, level->name, &level->rules);
            terms.track = TRACK_LADDER;
            terms.rules.max = ladder_size(tally ? tally->ladder : (Ladder){0});
        }
    }
    return terms;
}

bool terms_show_every_sum(const Terms *terms, const Board *board)
{
    return board->count == FEWEST_TOLLS &&
           (terms->track == TRACK_LADDER || terms->stake == STAKE_PRACTICE);
}
