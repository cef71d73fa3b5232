/* Chooses the games to play, and adds them up. */
#include "hilo/judge/judge.h"

enum { MOST_GAMES = 2048, SAMPLED_GAMES = 1000, DODGED_GAMES = 100, MOST_STALLS = 3 };

typedef struct {
    const Protocol *protocol;
    Play *play;
    LieTable *table;
    Progress *progress;
    Judgement judgement;
    int32_t stalls;
    int32_t heeded, defied; /* first answers, by the way that the second guess went */
} Trial;

void judge_start_round(Play *play, LieTable *table, const Level *level, int32_t number, int32_t lie)
{
    /* To a host that dodges, the number is only the seed of its coin. */
    const Game game = {GAME_LEVEL, *level, true, number, {0}};
    play_start(play, table, &game, (Draw){{(uint32_t)number}, LIE_EVENLY_DRAWN}, (Date){0});
    play->host.lie_turn = lie + 1;
}

static bool is_given_up(const Trial *trial)
{
    return trial->stalls == MOST_STALLS || trial->judgement.failure.fault == FAULT_CANNOT_START;
}

static void note_direction(Trial *trial, const Round *round)
{
    if (round->count < 2 || round->moves[1].guess == round->moves[0].guess)
        return;
    const bool went_higher = round->moves[1].guess > round->moves[0].guess;
    ++*(went_higher == (round->moves[0].answer == ANSWER_LOW) ? &trial->heeded : &trial->defied);
}

static void play_game(Trial *trial, const Level *level, int32_t number, int32_t lie)
{
    if (is_given_up(trial))
        return;
    judge_start_round(trial->play, trial->table, level, number, lie);
    const Match match = judge_match(trial->protocol, trial->play);
    const Round *round = play_round(trial->play);
    Judgement *judgement = &trial->judgement;
    judgement->games += match.fault != FAULT_CANNOT_START;
    if (match.fault == FAULT_NONE) {
        judgement->found++;
        judgement->worst = larger(judgement->worst, round->count);
        judgement->guesses_in_wins += round->count;
    } else if (judgement->failure.fault == FAULT_NONE || match.fault == FAULT_CANNOT_START ||
               match.number < judgement->failure.number) {
        judgement->failure = match;
    }
    trial->stalls += match.fault == FAULT_SILENT || match.fault == FAULT_FLOODS ||
                     (match.fault == FAULT_OUT_OF_TRIES && round->count == MAX_GUESSES);
    note_direction(trial, round);
    trial->progress(judgement);
}

static int32_t games_a_number(const Level *level)
{
    return level->rules.lies > 0 ? level->par : 1;
}

static void play_numbers(Trial *trial, const Level *level, Span numbers)
{
    for (int32_t number = numbers.first; number <= numbers.last; number++) {
        for (int32_t turn = 0; turn < games_a_number(level); turn++)
            play_game(trial, level, number, level->rules.lies > 0 ? turn : NO_LIE);
    }
}

/* Mistakes by one show at the ends, and the longest search against a host that dodges. */
static void play_sample(Trial *trial, const Level *level)
{
    const Span range = rules_range(&level->rules);
    play_numbers(trial, level, (Span){range.first, range.first + 1});
    play_numbers(trial, level, (Span){range.last - 1, range.last});
    Level dodging = *level;
    dodging.rules.evasive = true;
    play_game(trial, &dodging, 0, NO_LIE);

    Rng rng = {rng_seed_from_text("judge")};
    while (trial->judgement.games < SAMPLED_GAMES && !is_given_up(trial)) {
        const int32_t number = rng_draw(&rng, range);
        play_game(trial, level, number,
                  level->rules.lies > 0 ? rng_draw(&rng, (Span){0, level->par - 1}) : NO_LIE);
    }
}

Judgement judge_program(const Protocol *protocol, const Game *game, Play *play, LieTable *table,
                        Progress *progress)
{
    Trial trial = {.protocol = protocol, .play = play, .table = table, .progress = progress};
    Judgement *judgement = &trial.judgement;
    const Level *level = &game->level;
    const Span numbers =
        game->secret_is_given ? (Span){game->secret, game->secret} : rules_range(&level->rules);
    const int64_t games = (int64_t)span_size(numbers) * games_a_number(level);
    if (level->rules.evasive) {
        judgement->planned = smaller(span_size(numbers), DODGED_GAMES);
        for (int32_t seed = 0; seed < judgement->planned; seed++)
            play_game(&trial, level, seed, NO_LIE);
    } else if (games <= MOST_GAMES) {
        judgement->planned = (int32_t)games;
        play_numbers(&trial, level, numbers);
    } else {
        judgement->planned = SAMPLED_GAMES;
        judgement->is_sampled = true;
        play_sample(&trial, level);
    }
    judgement->seems_reversed =
        judgement->failure.fault != FAULT_NONE && trial.defied > 0 && trial.heeded == 0;
    judgement->seems_deaf =
        (judgement->failure.fault == FAULT_SILENT || judgement->failure.fault == FAULT_REPEATS) &&
        trial.defied + trial.heeded == 0;
    return *judgement;
}
