/* Adds up the games in the order of the plan, so the sum is the same however many run at once. */
#include "judge.h"

#include <errno.h>
#include <time.h>

#include "child.h"
#include "hilo/os/os.h"
#include "pool.h"

enum { MOST_STALLS = 3, LEAST_GAMES_THAT_VARY = 100, CLOCK_PAUSE_MS = 20 };

/* A game in which the program stated the number. It counts as won only if the number in those
 * words is seen to change, as the 100 of "It must be from 1 to 100" never does. */
typedef struct {
    Phrase wording;
    Deal deal;
    int32_t number, guesses;
} Farewell;

static struct {
    int32_t count;
    Farewell all[2 * MOST_GAMES]; /* --secret may play two plans */
} farewells;                      /* too large for the stack */

static bool is_stall(const Match *match)
{
    return (match->fault >= FAULT_SILENT && match->fault <= FAULT_FILLS_DISK) ||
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
        return match->parting >= PARTING_SEARCHES ? 2 : match->parting >= PARTING_STRAYS;
    const bool is_doubtful = match->doubt != DOUBT_NONE || match->fault >= FAULT_HANGS;
    return match->fault == FAULT_CANNOT_START ? 5 : is_doubtful ? 3 : 4;
}

static void add_win(Wins *wins, int32_t guesses)
{
    *wins = (Wins){wins->count + 1, larger(wins->worst, guesses), wins->guesses + guesses};
}

static void add_match(Judgement *judgement, const Match *match)
{
    const int32_t lead = interest_of(match) - interest_of(&judgement->shown);
    if (judgement->games == 0 || lead > 0 ||
        (lead == 0 && match->fault != FAULT_NONE && match->number < judgement->shown.number))
        judgement->shown = *match;
    judgement->games += match->fault != FAULT_CANNOT_START;
    judgement->hits += match->parting != PARTING_NONE;
    if (match->fault != FAULT_NONE)
        return;
    parting_count(&judgement->partings, match);
    if (match->farewell.s[0])
        farewells.all[farewells.count++] =
            (Farewell){match->farewell, match->deal, match->number, match->round.count};
    else
        add_win(&judgement->wins, match->round.count);
}

/* Returns the second in which the first game was seen to be over. */
static time_t play_plan(Judgement *judgement, const Protocol *protocol, const Plan *plan)
{
    struct timespec first_ended = {0}; /* time() may lag behind a clock that the program read */
    Pool pool = {.protocol = protocol, .plan = plan};
    *judgement = (Judgement){
        .planned = plan->count, .is_sampled = plan->is_sampled, .varies = protocol->varies};
    if (!pool_start(&pool)) {
        judgement->shown.fault = FAULT_CANNOT_START;
        text_add(&judgement->shown.detail, "%s", strerror(errno));
    }
    const Match *previous = NULL;
    for (int32_t game = 0, stalls = 0; game < plan->count; game++) {
        if (stalls == MOST_STALLS || judgement->shown.fault == FAULT_CANNOT_START)
            break;
        protocol->progress(game + 1, plan->count);
        const Match *match = pool_await(&pool, game);
        if (!match)
            break;
        if (game == 0)
            clock_gettime(CLOCK_REALTIME, &first_ended);
        add_match(judgement, match);
        judgement->varies |= previous && diverge(&previous->round, &match->round);
        stalls += is_stall(match);
        previous = match;
    }
    pool_stop(&pool);
    return first_ended.tv_sec;
}

/* With --secret, only the other numbers show that a farewell changes, or that a game is new. */
static Partings play_other_numbers(Protocol protocol)
{
    protocol.game.secret_is_given = false;
    const Plan plan = plan_games(&protocol.game);
    Judgement others;
    play_plan(&others, &protocol, &plan);
    return others.partings;
}

static void count_farewell(Judgement *judgement, const Farewell *farewell, const Protocol *protocol)
{
    bool changes = false;
    for (const Farewell *other = farewells.all; other < farewells.all + farewells.count; other++)
        changes |=
            other->number != farewell->number && strcmp(other->wording.s, farewell->wording.s) == 0;
    if (changes) {
        add_win(&judgement->wins, farewell->guesses);
    } else if (judgement->shown.fault == FAULT_NONE) {
        match_play(&judgement->shown, farewell->deal, protocol);
        judgement->shown.fault = FAULT_ENDED;
        judgement->shown.doubt = DOUBT_FAREWELL;
    }
}

/* A guess that only one game reaches has no other game to differ from. */
static bool varies_when_repeated(const Match *played, const Protocol *protocol)
{
    Match again;
    match_play(&again, played->deal, protocol);
    return diverge(&played->round, &again.round);
}

Judgement judge_program(const Protocol *protocol)
{
    const Game *game = &protocol->game;
    Plan plan = plan_games(game);
    const bool is_short = plan.count < LEAST_GAMES_THAT_VARY;
    for (int32_t i = 0; protocol->varies && plan.count < LEAST_GAMES_THAT_VARY; i++)
        plan.deals[plan.count++] = plan.deals[i];
    Judgement judgement;
    farewells.count = 0;
    const time_t first_ended = play_plan(&judgement, protocol, &plan);
    const int32_t own_farewells = farewells.count;
    if (game->secret_is_given && (own_farewells > 0 || judgement.shown.parting > PARTING_STAYS))
        judgement.partings = play_other_numbers(*protocol);
    for (int32_t i = 0; i < own_farewells; i++)
        count_farewell(&judgement, &farewells.all[i], protocol);

    const bool has_lost = judgement.shown.fault != FAULT_NONE;
    const bool is_limited = game->level.rules.tries != TRIES_UNLIMITED;
    if (!judgement.varies && (has_lost || is_limited) && !is_stall(&judgement.shown)) {
        /* With srand(time(NULL)), all the games of one second are alike. */
        while (!has_lost && time(NULL) <= first_ended && !interrupt_has_come())
            signals_wait_for_input(-1, CLOCK_PAUSE_MS);
        judgement.varies = varies_when_repeated(&judgement.shown, protocol);
    }
    if (!has_lost && !is_limited && is_short && judgement.varies && !protocol->varies) {
        Protocol varying = *protocol;
        varying.varies = true;
        return judge_program(&varying);
    }
    return judgement;
}

Match judge_probe(const Protocol *protocol, int32_t number)
{
    Protocol hasty = *protocol;
    hasty.is_hasty = true;
    Match match;
    match_play(&match, (Deal){.number = number, .lie = NO_LIE}, &hasty);
    return match;
}
