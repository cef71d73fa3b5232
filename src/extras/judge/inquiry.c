/* Tries the words that learners choose, and an empty line first, until a program is understood. */
#include "judge.h"

#include "child.h"
#include "pool.h"

/* "h" may say "go higher", or "too high". The first are the default, and are never swapped. */
static const Words vocabularies[] = {
    {{"higher\n", "lower\n", "correct\n"}},
    {{"h\n", "l\n", "c\n"}},
    {{"high\n", "low\n", "correct\n"}},
    {{"too high\n", "too low\n", "correct\n"}},
    {{">\n", "<\n", "=\n"}},
    {{"1\n", "2\n", "3\n"}},
};

typedef struct {
    const Protocol *given;
    bool has_read;  /* in some trial */
    Judgement best; /* it has no games until some words have seemed to work */
} Inquiry;

/* The word for a hit stops the asking, where nonsense does not. Returns false if all words crash
 * the program or make it flood, which may be how it refuses one. */
static bool choose_hit(Protocol *protocol, int32_t number)
{
    const Parting own = judge_probe(protocol, number).parting;
    if (own == PARTING_NONE || own == PARTING_EXITS)
        return true;
    const char **hit = &protocol->words.lines[ANSWER_HIT];
    const char *const hits[] = {*hit, "y\n", "yes\n", "c\n", "correct\n"};
    *hit = "#\n";
    const Parting nonsense = judge_probe(protocol, number).parting;
    for (int32_t i = 0; i < COUNT_OF(hits); i++) {
        *hit = hits[i];
        const Parting parting = i == 0 ? own : judge_probe(protocol, number).parting;
        if (parting != nonsense && parting != PARTING_NONE && parting <= PARTING_STRAYS)
            return true;
    }
    *hit = hits[0];
    return own != PARTING_CRASHES && own != PARTING_FLOODS;
}

/* A program that only counts, or that asks twice about each guess, is never seen to follow. */
static bool may_pass_unseen(const Protocol *protocol, const Evidence *evidence)
{
    return evidence->is_alone &&
           judge_probe(protocol, protocol->game.level.rules.max).parting != PARTING_NONE &&
           judge_probe(protocol, protocol->game.level.rules.min).parting != PARTING_NONE;
}

/* A program that takes the contract's word for a hit, and shows only one number, is understood. */
static bool knows_the_contract(const Protocol *protocol, const Evidence *evidence)
{
    return protocol->is_contract && evidence->is_alone && evidence->waits &&
           judge_probe(protocol, evidence->early_guess).parting == PARTING_EXITS;
}

static bool fails_as_before(const Protocol *protocol, const Judgement *best)
{
    Match match;
    match_play(&match, best->shown.deal, protocol);
    return match.fault == best->shown.fault && match.round.count == best->shown.round.count;
}

static bool wins_most(Protocol protocol, Judgement judgement)
{
    if (protocol.game.secret_is_given) {
        protocol.game.secret_is_given = false;
        judgement = judge_program(&protocol);
    }
    return 2 * judgement.hits > judgement.games;
}

static Phrase as_option(Words words)
{
    Phrase option = {""};
    for (int32_t i = 0; i < COUNT_OF(words.lines); i++)
        option = phrase("%s%s%.*s", option.s, i > 0 ? "," : "", (int)strlen(words.lines[i]) - 1,
                        words.lines[i]);
    return option;
}

static bool is_failure_proved(const Inquiry *inquiry, const Protocol *protocol,
                              const Evidence *evidence, const Judgement *judgement)
{
    const Protocol *given = inquiry->given;
    const bool is_searched =
        protocol->first != given->first || protocol->words.lines[0] != given->words.lines[0];
    const bool may_be_a_bound =
        !evidence->goes_both_ways && !evidence->is_alone && !protocol->is_contract;
    return judgement->shown.doubt == DOUBT_NONE && judgement->shown.fault < FAULT_HANGS &&
           ((!is_searched && !may_be_a_bound) || wins_most(*protocol, *judgement));
}

/* For a program that has lost no game: what still keeps it from a pass. */
static void find_fault_in_wins(Judgement *judgement, const Protocol *protocol)
{
    Match *shown = &judgement->shown;
    const Ending ending = parting_weigh(&judgement->partings);
    if (ending != ENDING_STOPS) {
        shown->fault = FAULT_NEVER_STOPS;
        if (ending == ENDING_UNCLEAR || !protocol->is_contract)
            shown->doubt = DOUBT_GOES_ON;
        judgement->wins = (Wins){0};
    } else if (judgement->varies && protocol->game.level.rules.tries != TRIES_UNLIMITED) {
        shown->fault = FAULT_OUT_OF_TRIES;
        shown->doubt = DOUBT_LUCK;
    }
}

/* Judges the program with this protocol if the evidence warrants it, and keeps the best result. */
static void consider(Inquiry *inquiry, Protocol protocol, const Evidence *evidence)
{
    Judgement *best = &inquiry->best;
    const bool needs_enter = protocol.first != inquiry->given->first;
    protocol.listener = evidence->listener;
    protocol.varies = evidence->varies || best->varies;
    const bool is_understood = evidence->reaction != REACTION_NONE ||
                               (!needs_enter && knows_the_contract(&protocol, evidence));
    if (!(is_understood ? protocol.is_contract || evidence->reaction == REACTION_FOLLOWS
                        : may_pass_unseen(&protocol, evidence)) ||
        (best->games > 0 && fails_as_before(&protocol, best)))
        return;
    const bool knows_hit = protocol.is_contract || choose_hit(&protocol, evidence->early_guess);

    Judgement judgement = judge_program(&protocol);
    Match *shown = &judgement.shown;
    if (shown->fault == FAULT_NONE)
        find_fault_in_wins(&judgement, &protocol);
    /* A crash or a flood may be how it refuses our word for a hit. */
    if ((shown->parting == PARTING_CRASHES || shown->parting == PARTING_FLOODS) &&
        shown->doubt == DOUBT_NONE && !protocol.is_contract &&
        (!knows_hit || parting_weigh(&judgement.partings) != ENDING_STOPS))
        shown->doubt = DOUBT_MISREAD;
    if (shown->fault == FAULT_NONE)
        judgement.result = RESULT_PASS;
    else if (!is_understood || (best->games > 0 && judgement.hits <= best->hits))
        return;
    else if (is_failure_proved(inquiry, &protocol, evidence, &judgement))
        judgement.result = RESULT_FAIL;
    *best = judgement;
    best->needs_enter = needs_enter;
    if (strcmp(as_option(protocol.words).s, as_option(inquiry->given->words).s) != 0)
        best->chosen_words = as_option(protocol.words);
}

/* Words that seem to be followed may still be wrong: a program that reads letter by letter finds
 * two h's in "higher". So the search goes on after a failure, unless that came after the right
 * guess, or another judging would only be another chance of luck. */
static bool is_settled(const Judgement *best)
{
    return best->result == RESULT_PASS || interrupt_has_come() ||
           best->shown.fault == FAULT_HANGS ||
           (best->result == RESULT_FAIL && best->shown.parting != PARTING_NONE) ||
           (best->varies && 10 * best->hits > 9 * best->games);
}

static void search_words(Inquiry *inquiry, Protocol protocol)
{
    const int32_t count = protocol.is_contract ? 1 : COUNT_OF(vocabularies);
    for (int32_t i = 0; i < count && !is_settled(&inquiry->best); i++) {
        if (i > 0)
            protocol.words = vocabularies[i];
        Evidence evidence = experiment_run(&protocol);
        if (evidence.reaction == REACTION_DEAF)
            return;
        inquiry->has_read = true;
        consider(inquiry, protocol, &evidence);
        if (i == 0 || is_settled(&inquiry->best) || evidence.reaction == REACTION_FOLLOWS)
            continue;
        protocol.words.lines[ANSWER_LOW] = vocabularies[i].lines[ANSWER_HIGH];
        protocol.words.lines[ANSWER_HIGH] = vocabularies[i].lines[ANSWER_LOW];
        if (evidence.reaction == REACTION_BACKWARDS)
            evidence = experiment_run(&protocol);
        consider(inquiry, protocol, &evidence);
    }
}

/* Whether up to three numbers, such as a range, get it to guess and to take an answer. */
static bool guesses_after_lines(Protocol protocol)
{
    const Rules *rules = &protocol.game.level.rules;
    const Phrase lines = phrase("%d\n%d\n%d\n", rules->min, rules->min, rules->max);
    protocol.first = lines.s;
    while (protocol.first[0] != '\0' && !experiment_run(&protocol).waits)
        protocol.first = strchr(protocol.first, '\n') + 1;
    return protocol.first[0] != '\0';
}

/* For a program that no words have moved: a few turns, for the teacher to read. */
static void show_opening(Inquiry *inquiry)
{
    enum { TRIES_SHOWN = 4 };
    Judgement *best = &inquiry->best;
    Protocol brief = *inquiry->given;
    Game *game = &brief.game;
    game->level.rules.tries = TRIES_SHOWN;
    best->shown = judge_probe(&brief, game->secret_is_given ? game->secret : game->level.rules.min);
    const Fault fault = best->shown.fault;
    best->may_want_first = fault == FAULT_NO_GUESS && best->shown.round.count == 0 &&
                           guesses_after_lines(*inquiry->given);
    if (!inquiry->has_read && !best->shown.has_read && best->shown.doubt == DOUBT_NONE &&
        (fault == FAULT_ENDED || fault == FAULT_NEVER_READS || fault == FAULT_CRASHED)) {
        best->result = RESULT_FAIL;
        best->games = best->planned = 1;
    }
}

Judgement judge_by_experiment(const Protocol *given)
{
    Inquiry inquiry = {.given = given};
    Judgement *best = &inquiry.best;
    given->progress(1, plan_games(&given->game).count);
    Protocol protocol = *given;
    search_words(&inquiry, protocol);
    protocol.first = "\n";
    if (best->result == RESULT_SKIP && given->first[0] == '\0')
        search_words(&inquiry, protocol);
    if (best->games == 0)
        show_opening(&inquiry);
    if (best->result == RESULT_SKIP) { /* its counts may be of some other number */
        best->games = best->planned = best->wins.count = 0;
        best->may_want_words = !given->is_contract && best->shown.round.count > 0 &&
                               best->shown.doubt <= DOUBT_GOES_ON &&
                               best->shown.fault < FAULT_HANGS;
    }
    return *best;
}
