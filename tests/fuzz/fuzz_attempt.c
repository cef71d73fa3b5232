/* Any bytes as an attempt: it is refused with a warning, or else it can be resumed whole. */
#include <unistd.h>

#include "hilo/store/attempts.h"
#include "require.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char name[] = "round-00000000000000a7";
    static Attempt attempt;
    static Play play;
    static LieTable table;
    FILE *file = fopen(name, "wb");
    require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
    Text trouble = {0};
    const bool loaded = attempts_load(".", name, &attempt, &trouble);
    require(loaded == (trouble.length == 0) && unlink(name) == 0);
    if (!loaded)
        return 0;
    const Game game = {.kind = GAME_LEVEL,
                       .level = level_make(attempt.level, &attempt.round.rules)};
    play_start(&play, &table, &game, (Draw){0}, (Date){0});
    play_resume(&play, &attempt);
    require(is_harmless(attempt.level) && !play_is_behind(&play, &attempt));
    while (round_outcome(play_round(&play)) == ROUND_OPEN)
        play_guess(&play, review_advice(&play.review)->best);
    return 0;
}
