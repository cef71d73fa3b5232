/* Serves the controller's requests, and tells it the time. */
#include "world.h"

#include <unistd.h>
#ifdef __APPLE__ /* the one system whose <unistd.h> lacks getentropy() */
#include <sys/random.h>
#endif

#include "hilo/store/attempts.h"
#include "hilo/store/history.h"
#include "past.h"

bool world_random_seed(uint64_t *seed)
{
    return getentropy(seed, sizeof *seed) == 0;
}

static bool find_in_history(const char *path, Date daily, Attempt *attempt)
{
    static RoundSearch search; /* too large for the stack */
    search.daily = daily;
    if (!date_is_set(daily) || !history_find(path, &search, &(Text){0}) || !search.found)
        return false;
    const Record *record = &search.record;
    attempt->daily = daily;
    attempt->on_the_day = record->on_the_day;
    attempt->hints = record->hints;
    attempt->hint_is_shown = false;
    round_start(&attempt->round, &record->rules);
    attempt->round.given_up = !record->won && record->guesses < rules_most_guesses(&record->rules);
    attempt->round.count = record->guesses;
    memcpy(attempt->round.moves, record->moves, (size_t)record->guesses * sizeof *record->moves);
    return true;
}

/* Two games may have one puzzle open. Each keeps its move only if the other has not moved first. */
static Finding keep_attempt(const Files *files, const Play *play, WorldReply *reply)
{
    Text damage = {0};
    const bool was_kept =
        files->attempts &&
        attempts_load(files->attempts, attempts_name(play->daily, play->first_rng).s,
                      reply->attempt, &damage);
    if (play_is_untouched(play))
        reply->trouble = damage;
    if ((!was_kept || play_is_untouched(play)) &&
        find_in_history(files->history, play->daily, reply->attempt))
        return FOUND_IN_HISTORY;
    if (was_kept && play_is_behind(play, reply->attempt))
        return FOUND_AN_ATTEMPT;
    if (files->attempts && !play_is_untouched(play))
        attempts_keep(files->attempts, play, &reply->trouble);
    return FOUND_NOTHING;
}

/* The attempt stays until the history has the round, so that a full disk gives no second one. */
static void save_round(const Files *files, const WorldRequest *request, WorldReply *reply)
{
    const Record record = play_record(request->play, request->now);
    text_clear(&reply->trouble);
    const Saving saving = history_append(files->history, &record, &reply->trouble);
    if (saving == HISTORY_HAS_THAT_DAILY)
        reply->finding = FOUND_IN_HISTORY;
    if (saving != HISTORY_FAILED && request->is_attempt && files->attempts)
        attempts_drop(files->attempts, attempts_name(record.daily, request->play->first_rng).s);
}

typedef struct {
    const Attempt *attempt;
    bool found;
} Twin;

static void look_for_twin(const Record *record, void *context)
{
    Twin *twin = context;
    const Round *round = &twin->attempt->round;
    twin->found |=
        strcmp(record->level, twin->attempt->level) == 0 && record->guesses == round->count &&
        memcmp(record->moves, round->moves, (size_t)round->count * sizeof *round->moves) == 0;
}

/* A game that died just after saving a round has left its attempt behind, which must not count
 * again. */
static bool find_unfinished(const Files *files, WorldReply *reply)
{
    const Attempt *attempt = reply->attempt;
    if (!attempts_find_unfinished(files->attempts, reply->attempt, &reply->trouble))
        return false;
    Twin twin = {attempt, false};
    if (round_outcome(&attempt->round) != ROUND_OPEN)
        history_read(files->history, look_for_twin, &twin, &(Text){0});
    if (twin.found)
        attempts_drop(files->attempts, attempts_name(attempt->daily, attempt->rng).s);
    return !twin.found;
}

static void serve(const WorldRequest *request, WorldReply *reply, const void *context)
{
    const Files *files = context;
    const int lock = request->is_attempt && files->attempts
                         ? attempts_lock(files->attempts, !play_is_untouched(request->play))
                         : -1;
    if (request->is_attempt)
        reply->finding = keep_attempt(files, request->play, reply);
    const bool saves = request->kind == WORLD_SAVE_ROUND && reply->finding == FOUND_NOTHING;
    if (saves)
        save_round(files, request, reply);
    attempts_unlock(lock);
    if (request->kind == WORLD_READ_PAST || request->kind == WORLD_FIND_UNFINISHED ||
        (saves && request->is_attempt))
        past_read(files, request->now.date, &reply->past, reply->attempt);
    if (request->kind == WORLD_FIND_UNFINISHED && find_unfinished(files, reply))
        reply->finding = FOUND_AN_ATTEMPT;
}

World world_with_files(const Files *files)
{
    return (World){clock_now, serve, files};
}
