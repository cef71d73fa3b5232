/* Finds the words that a program understands, by trying the ones that learners choose. */
#include "child.h"
#include "judge.h"
#include "pool.h"

enum { PROBED_TRIES = 8 };

/* Each is tried both ways round: "h" may say "go higher", or "too high". */
static const Words vocabularies[] = {
    {{"h\n", "l\n", "c\n"}},
    {{"h\n", "l\n", "y\n"}},
    {{"high\n", "low\n", "correct\n"}},
    {{"too high\n", "too low\n", "correct\n"}},
    {{">\n", "<\n", "=\n"}},
    {{"1\n", "2\n", "3\n"}},
};

typedef enum { REACTION_NO_GUESS, REACTION_STRAYS, REACTION_FOLLOWS } Reaction;

/* With the number at an end of the range every answer is the same, and the guesses must move that
 * way. A few may not, since a program can be wrong in the right words. */
static Reaction reaction_at(int32_t end, const Protocol *protocol, const Level *level)
{
    Level brief = *level;
    brief.rules.tries = PROBED_TRIES;
    const Match match = judge_probe(protocol, &brief, end);
    const Steering steering = match_steering(&match);
    if (match.round.count == 0)
        return REACTION_NO_GUESS;
    const bool follows = steering.heeded > 0 && steering.heeded >= 3 * steering.defied;
    return follows || match.round.moves[0].answer == ANSWER_HIT ? REACTION_FOLLOWS
                                                                : REACTION_STRAYS;
}

static Reaction reaction_to(const Protocol *protocol, const Level *level)
{
    const Reaction reaction = reaction_at(level->rules.max, protocol, level);
    return reaction == REACTION_FOLLOWS ? reaction_at(level->rules.min, protocol, level) : reaction;
}

/* Other words would only hide a crash that comes of understanding these. One that nonsense causes
 * too may be how the program refuses a word. */
static bool settles_the_words(const Judgement *judgement, Protocol protocol, const Level *level)
{
    if (judgement->shown.parting != PARTING_CRASHES)
        return judgement->shown.fault == FAULT_NONE && judgement->went_on == 0;
    protocol.words.lines[ANSWER_HIT] = "#\n";
    return judge_probe(&protocol, level, judgement->shown.number).parting != PARTING_CRASHES;
}

static bool is_better(const Judgement *a, const Judgement *b)
{
    return a->found != b->found ? a->found > b->found : a->asked_again < b->asked_again;
}

/* Candidate 0 is the protocol's own words. */
static Words candidate(int32_t index, const Protocol *protocol)
{
    if (index == 0)
        return protocol->words;
    const char *const *listed = vocabularies[(index - 1) / 2].lines;
    const bool is_swapped = index % 2 == 0;
    return (Words){{listed[is_swapped], listed[!is_swapped], listed[ANSWER_HIT]}};
}

static Phrase as_option(Words words)
{
    Phrase option = {""};
    for (int32_t i = 0; i < COUNT_OF(words.lines); i++)
        option = phrase("%s%s%.*s", option.s, i > 0 ? "," : "", (int)strlen(words.lines[i]) - 1,
                        words.lines[i]);
    return option;
}

/* Words that seem to be followed may still be wrong: a program that reads letter by letter finds
 * two h's in "higher". So the search goes on until the program passes and stops guessing, and the
 * best result stands. */
Judgement judge_choosing_words(const Protocol *protocol, const Game *game, Progress *progress)
{
    progress(1, plan_games(game).count);
    Judgement best = {.found = -1};
    Reaction reaction = REACTION_STRAYS;
    for (int32_t i = 0; i <= 2 * COUNT_OF(vocabularies) && reaction != REACTION_NO_GUESS; i++) {
        Protocol tried = *protocol;
        tried.words = candidate(i, protocol);
        reaction = reaction_to(&tried, &game->level);
        if (reaction != REACTION_FOLLOWS)
            continue;
        const Judgement judgement = judge_program(&tried, game, progress);
        const bool is_final = settles_the_words(&judgement, tried, &game->level);
        if (is_final || is_better(&judgement, &best)) {
            best = judgement;
            best.chosen_words = i > 0 ? as_option(tried.words) : (Phrase){""};
        }
        if (is_final || interrupt_has_come())
            break;
    }
    if (best.found < 0) {
        best = judge_program(protocol, game, progress);
        best.tried_in_vain = reaction == REACTION_STRAYS;
    }
    return best;
}
