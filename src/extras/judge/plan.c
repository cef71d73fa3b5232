/* Every number with every turn of the lie, or a sample where that would be too many games. */
#include "pool.h"

enum { SAMPLED_GAMES = 1000, DODGED_GAMES = 100 };

static int32_t games_a_number(const Level *level)
{
    return level->rules.lies > 0 ? level->par : 1;
}

static void add_numbers(Plan *plan, const Level *level, Span numbers)
{
    for (int32_t number = numbers.first; number <= numbers.last; number++) {
        for (int32_t turn = 0; turn < games_a_number(level); turn++)
            plan->deals[plan->count++] =
                (Deal){.number = number, .lie = level->rules.lies > 0 ? turn : NO_LIE};
    }
}

static void add_dodges(Plan *plan, int32_t count)
{
    for (int32_t seed = 0; seed < count; seed++)
        plan->deals[plan->count++] = (Deal){.number = seed, .lie = NO_LIE, .dodges = true};
}

/* Mistakes by one show at the ends, and the longest search against a host that dodges. */
static void add_sample(Plan *plan, const Level *level)
{
    const Span range = rules_range(&level->rules);
    add_numbers(plan, level, (Span){range.first, range.first + 1});
    add_numbers(plan, level, (Span){range.last - 1, range.last});
    add_dodges(plan, 1);

    Rng rng = {rng_seed_from_text("judge")};
    while (plan->count < SAMPLED_GAMES) {
        Deal *deal = &plan->deals[plan->count++];
        deal->number = rng_draw(&rng, range);
        deal->lie = level->rules.lies > 0 ? rng_draw(&rng, (Span){0, level->par - 1}) : NO_LIE;
    }
    plan->is_sampled = true;
}

Plan plan_games(const Game *game)
{
    const Level *level = &game->level;
    const Span numbers =
        game->secret_is_given ? (Span){game->secret, game->secret} : rules_range(&level->rules);
    Plan plan = {0};
    if (level->rules.evasive)
        add_dodges(&plan, smaller(span_size(numbers), DODGED_GAMES));
    else if ((int64_t)span_size(numbers) * games_a_number(level) <= MOST_GAMES)
        add_numbers(&plan, level, numbers);
    else
        add_sample(&plan, level);
    return plan;
}
