/* Any bytes as an attempt: it is damaged, or else it can be resumed whole. */
#include <sys/stat.h>

#include "hilo/engine/play.h"
#include "hilo/store/attempts.h"
#include "require.h"

static void resume(const char *name, const Attempt *attempt, void *visits)
{
    static Play play;
    static LieTable table;
    (void)name;
    ++*(int *)visits;
    if (!attempt)
        return;
    const Game game = {.kind = GAME_LEVEL,
                       .level = level_make(attempt->level, &attempt->round.rules)};
    play_start(&play, &table, &game, terms_of_practice(&game, (Rng){0}));
    play_resume(&play, attempt);
    require(is_harmless(attempt->level) && !play_is_behind(&play, attempt));
    while (round_outcome(&play.round) == ROUND_OPEN &&
           !(attempt->round.rules.has_tolls && play_is_hopeless(&play)))
        play_take_step(&play, (Step){STEP_GUESS, review_advice(&play.review)->best});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mkdir("attempts", S_IRWXU);
    FILE *file = fopen("attempts/round-00000000000000a7", "wb");
    require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
    int visits = 0;
    require(attempts_read("attempts", "", resume, &visits) == 0 && visits == 1);
    return 0;
}
