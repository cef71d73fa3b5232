/* Finds the words that a program understands, by trying the ones that learners choose. */
#include "hilo/judge/interrupt.h"
#include "hilo/judge/judge.h"
#include "plan.h"

enum { PROBED_TRIES = 8 };

static const char nonsense[] = "#\n";

typedef struct {
    Words words;
    const char *other_hit; /* may be NULL */
} Vocabulary;

/* Each is tried both ways round: "h" may say "go higher", or "too high". */
static const Vocabulary vocabularies[] = {
    {{{"h\n", "l\n", "c\n"}}, "y\n"},
    {{{"high\n", "low\n", "correct\n"}}, NULL},
    {{{"too high\n", "too low\n", "correct\n"}}, NULL},
    {{{">\n", "<\n", "=\n"}}, NULL},
    {{{"1\n", "2\n", "3\n"}}, NULL},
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

static Parting parting_after(const char *hit, Protocol protocol, const Level *level)
{
    protocol.words.lines[ANSWER_HIT] = hit;
    return judge_probe(&protocol, level, span_midpoint(rules_range(&level->rules))).parting;
}

/* The word that a program knows is the one that it does not treat as nonsense. */
static const char *choose_hit(const Protocol *protocol, const Level *level, const char *other)
{
    const char *usual = protocol->words.lines[ANSWER_HIT];
    const Parting unknown = parting_after(nonsense, *protocol, level);
    const bool knows_only_other = parting_after(usual, *protocol, level) == unknown &&
                                  parting_after(other, *protocol, level) != unknown;
    return knows_only_other ? other : usual;
}

/* Candidate 0 is the protocol's own words. */
static Vocabulary candidate(int32_t index, const Protocol *protocol)
{
    if (index == 0)
        return (Vocabulary){.words = protocol->words};
    const Vocabulary *listed = &vocabularies[(index - 1) / 2];
    Vocabulary vocabulary = *listed;
    if (index % 2 == 0) {
        vocabulary.words.lines[ANSWER_LOW] = listed->words.lines[ANSWER_HIGH];
        vocabulary.words.lines[ANSWER_HIGH] = listed->words.lines[ANSWER_LOW];
    }
    return vocabulary;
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
 * two h's in "higher". So the search goes on until the program passes, and the best result stands.
 */
Judgement judge_choosing_words(const Protocol *protocol, const Game *game, Progress *progress)
{
    progress(1, plan_games(game).count);
    Judgement best = {.found = -1};
    Reaction reaction = REACTION_STRAYS;
    for (int32_t i = 0; i <= 2 * COUNT_OF(vocabularies) && reaction != REACTION_NO_GUESS; i++) {
        const Vocabulary vocabulary = candidate(i, protocol);
        Protocol tried = *protocol;
        tried.words = vocabulary.words;
        reaction = reaction_to(&tried, &game->level);
        if (reaction != REACTION_FOLLOWS)
            continue;
        if (vocabulary.other_hit)
            tried.words.lines[ANSWER_HIT] = choose_hit(&tried, &game->level, vocabulary.other_hit);
        const Judgement judgement = judge_program(&tried, game, progress);
        /* Other words would only hide a crash that comes of understanding these. */
        const bool is_final = judgement.shown.fault == FAULT_NONE ||
                              (judgement.shown.parting == PARTING_CRASHES &&
                               parting_after(nonsense, tried, &game->level) != PARTING_CRASHES);
        if (is_final || judgement.found > best.found) {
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
