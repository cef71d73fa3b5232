/* Adds up the games in the order of the plan, so the sum is the same however many run at once. */
#include "judge.h"

#include <errno.h>

#include "pool.h"

enum { MOST_STALLS = 3, LEAST_GAMES_THAT_VARY = 100 };

static bool is_stall(const Match *match)
{
    return match->fault == FAULT_SILENT || match->fault == FAULT_FLOODS ||
           match->fault == FAULT_FILLS_MEMORY || match->fault == FAULT_FILLS_DISK ||
           (match->fault == FAULT_OUT_OF_TRIES && match->round.rules.tries == TRIES_UNLIMITED);
}

/* Whether the two games had the same answers up to some turn, and different guesses in it. */
static bool diverge(const Round *a, const Round *b)
{
    for (int32_t turn = 0; turn < smaller(a->count, b->count); turn++) {
        if (a->moves[turn].guess != b->moves[turn].guess)
            return true;
        if (a->moves[turn].answer != b->moves[turn].answer)
            break;
    }
    return false;
}

/* How much a game has to tell. */
static int32_t interest_of(const Match *match)
{
    if (match->fault == FAULT_NONE)
        return match->is_stated || match_went_on(match);
    return match->fault == FAULT_CANNOT_START ? 4 : match->doubt != DOUBT_NONE ? 2 : 3;
}

static void add_match(Judgement *judgement, const Match *match)
{
    const int32_t lead = interest_of(match) - interest_of(&judgement->shown);
    if (judgement->games == 0 || lead > 0 ||
        (lead == 0 && match->fault != FAULT_NONE && match->number < judgement->shown.number))
        judgement->shown = *match;
    judgement->games += match->fault != FAULT_CANNOT_START;
    if (match->is_stated)
        judgement->stated = (Span){smaller(judgement->stated.first, match->number),
                                   larger(judgement->stated.last, match->number)};
    judgement->hits += match->parting != PARTING_NONE;
    if (match->fault == FAULT_NONE) {
        judgement->found++;
        judgement->went_on += match_went_on(match);
        judgement->asked_again += match->parting == PARTING_REPEATS;
        judgement->worst = larger(judgement->worst, match->round.count);
        judgement->guesses_in_wins += match->round.count;
    }
}

static void play_plan(Judgement *judgement, Pool pool, Progress *progress)
{
    const Plan *plan = pool.plan;
    *judgement = (Judgement){.planned = plan->count,
                             .is_sampled = plan->is_sampled,
                             .stated = {INT32_MAX, INT32_MIN},
                             .varies = pool.protocol->varies};
    if (!pool_start(&pool)) {
        judgement->shown.fault = FAULT_CANNOT_START;
        text_add(&judgement->shown.detail, "%s", strerror(errno));
    }
    const Match *previous = NULL;
    for (int32_t game = 0, stalls = 0; game < plan->count; game++) {
        if (stalls == MOST_STALLS || judgement->shown.fault == FAULT_CANNOT_START)
            break;
        progress(game + 1, plan->count);
        const Match *match = pool_await(&pool, game);
        if (!match)
            break;
        add_match(judgement, match);
        judgement->varies |= previous && diverge(&previous->round, &match->round);
        stalls += is_stall(match);
        previous = match;
    }
    pool_stop(&pool);
}

Judgement judge_program(const Protocol *protocol, const Game *game, Progress *progress)
{
    Plan plan = plan_games(game);
    Pool pool = {.protocol = protocol, .level = &game->level, .plan = &plan};
    const bool is_short = plan.count < LEAST_GAMES_THAT_VARY;
    for (int32_t i = 0; protocol->varies && plan.count < LEAST_GAMES_THAT_VARY; i++)
        plan.deals[plan.count++] = plan.deals[i];
    Judgement judgement;
    play_plan(&judgement, pool, progress);
    if (is_short && judgement.varies && !protocol->varies && judgement.found == plan.count) {
        Protocol varying = *protocol;
        varying.varies = true;
        return judge_program(&varying, game, progress);
    }
    /* If only one number was ever stated, it may have stood in a farewell by chance. */
    if (judgement.shown.fault == FAULT_NONE && judgement.stated.first == judgement.stated.last &&
        !game->secret_is_given && span_size(rules_range(&game->level.rules)) > 3) {
        judgement.shown.fault = FAULT_ENDED;
        judgement.shown.doubt = DOUBT_MISREAD;
    }
    return judgement;
}

Match judge_probe(const Protocol *protocol, const Level *level, int32_t number)
{
    Protocol hasty = *protocol;
    hasty.is_hasty = true;
    Match match;
    match_play(&match, (Deal){.number = number, .lie = NO_LIE}, &hasty, level);
    return match;
}
