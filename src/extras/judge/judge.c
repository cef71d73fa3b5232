/* Adds up the games in the order of the plan, so the sum is the same however many run at once. */
#include "judge.h"

#include <errno.h>

#include "pool.h"

enum { MOST_STALLS = 3 };

static bool is_stall(const Match *match)
{
    return match->fault == FAULT_SILENT || match->fault == FAULT_FLOODS ||
           (match->fault == FAULT_OUT_OF_TRIES && match->round.count == MAX_GUESSES);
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

static void add_match(Judgement *judgement, const Match *match)
{
    const Match *shown = &judgement->shown;
    const bool is_lowest_failure =
        match->fault != FAULT_NONE && (shown->fault == FAULT_NONE || match->number < shown->number);
    if (judgement->games == 0 || is_lowest_failure || match->fault == FAULT_CANNOT_START)
        judgement->shown = *match;
    judgement->games += match->fault != FAULT_CANNOT_START;
    if (match->fault == FAULT_NONE) {
        judgement->found++;
        judgement->went_on += match_went_on(match);
        judgement->asked_again += match->parting == PARTING_REPEATS;
        judgement->worst = larger(judgement->worst, match->round.count);
        judgement->guesses_in_wins += match->round.count;
    }
    const Steering steering = match_steering(match);
    judgement->steering.heeded += steering.heeded;
    judgement->steering.defied += steering.defied;
    judgement->steering.leapt += steering.leapt;
}

static void play_plan(Judgement *judgement, Pool pool, Progress *progress)
{
    const Plan *plan = pool.plan;
    *judgement = (Judgement){.planned = plan->count, .is_sampled = plan->is_sampled};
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

/* Copies of a program can break each other, as when all rewrite one file of high scores. */
static bool failed_only_in_company(const Match *failure, const Protocol *protocol,
                                   const Level *level)
{
    if (failure->fault != FAULT_CRASHED && failure->fault != FAULT_ENDED &&
        failure->fault != FAULT_CANNOT_START)
        return false;
    Match alone = {.deal = failure->deal};
    match_play(&alone, protocol, level);
    return alone.fault != failure->fault;
}

Judgement judge_program(const Protocol *protocol, const Game *game, Progress *progress)
{
    const Plan plan = plan_games(game);
    Pool pool = {
        .protocol = protocol, .level = &game->level, .plan = &plan, .most_workers = MOST_WORKERS};
    Judgement judgement;
    play_plan(&judgement, pool, progress);
    if (plan.count > 1 && failed_only_in_company(&judgement.shown, protocol, &game->level)) {
        pool.most_workers = 1;
        play_plan(&judgement, pool, progress);
    }
    return judgement;
}

Match judge_probe(const Protocol *protocol, const Level *level, int32_t number)
{
    Protocol hasty = *protocol;
    hasty.is_hasty = true;
    Match match = {.deal = {.number = number, .lie = NO_LIE}};
    match_play(&match, &hasty, level);
    return match;
}
