/* A round with one attempt is in its attempt's file until the history has it. That file is written
 * before each step is shown, and dropped only after the history's line is safe. So a crash leaves
 * the round in one place or in both, and in both the history decides. */
#include "hilo/store/store.h"

#include <errno.h>
#include <stdlib.h>

#include "hilo/store/attempts.h"
#include "hilo/store/history.h"

typedef struct {
    LedgerFiles files;
    HistoryReader reader;
    bool lacked_memory; /* to count some round */
    Date today;
    Past past;
    StoredRecord daily; /* what the past points to */
    Attempt found, next;
} Books;

static void count_round(const Record *record, void *context)
{
    Books *books = context;
    const Series *series = books->files.series;
    books->lacked_memory |= !tallies_add(&books->past.tallies, record) ||
                            (series && !series->count(series->self, record));
    if (date_is_set(record->daily) && date_equal(record->daily, books->today))
        record_store(&books->daily, record);
}

static void forget_history(Books *books)
{
    const Series *series = books->files.series;
    if (series)
        series->count(series->self, NULL);
    tallies_clear(&books->past.tallies);
    books->past.tallies.today = books->today;
    day_set_clear(&books->reader.dailies);
    books->reader =
        (HistoryReader){.path = books->files.history, .keeps_file_order = series != NULL};
    books->past.daily = NULL;
    books->daily.record.daily = (Date){0};
    books->lacked_memory = false;
}

/* Reads only what any game has added since the last time. Returns 0, or the error's number. */
static int read_on(Books *books)
{
    if (!books->files.history)
        return 0;
    if (books->lacked_memory || history_was_replaced(&books->reader))
        forget_history(books);
    const int error = history_read_on(&books->reader, count_round, books);
    return books->lacked_memory ? ENOMEM : error;
}

static Terms deal(void *self, const Game *game, Occasion occasion)
{
    const Books *books = self;
    const Series *series = books->files.series;
    return series ? series->deal(series->self, game, occasion)
                  : terms_deal(game, occasion,
                               books->past.is_unreadable ? NULL : &books->past.tallies);
}

static RoundId id_of(const Books *books, const Attempt *attempt)
{
    const Series *series = books->files.series;
    return series && !date_is_set(attempt->id.daily)
               ? (RoundId){.serial = series->serial_of(series->self, attempt)}
               : attempt->id;
}

static bool is_in_history(const Books *books, RoundId id, const char *level, const Rules *rules)
{
    const Series *series = books->files.series;
    if (date_is_set(id.daily))
        return day_set_has(&books->reader.dailies, date_number(id.daily));
    return series && id.serial <= series->last_serial(series->self, level, rules);
}

static bool is_an_attempt_at(const Books *books, const Attempt *attempt, const Play *play)
{
    const RoundId id = id_of(books, attempt);
    if (date_is_set(id.daily))
        return date_equal(id.daily, play->terms.id.daily);
    return id.serial == play->terms.id.serial &&
           rules_equal(&attempt->round.rules, &play->round.rules) &&
           slice_matches(slice_of(attempt->level), play->game.level.name);
}

/* The cause comes first, since a small window may have no space for the path. */
static void explain(Text *why, const char *cause, const char *path)
{
    text_add(why, "%s: ", cause);
    text_add_harmless(why, slice_of(path));
}

typedef struct {
    Books *books;
    const Play *play;
    Finding finding;
} Search;

static void compare_attempt(const char *name, const Attempt *attempt, void *context)
{
    Search *search = context;
    const Play *play = search->play;
    if (search->finding.kind == FOUND_FURTHER_ON && !attempt)
        return;
    if (!attempt && strcmp(name, attempts_name(play->terms.id.daily, play->terms.rng).s) == 0) {
        explain(&search->finding.trouble, "it is damaged, or from a newer hilo",
                search->books->files.attempts);
        text_add(&search->finding.trouble, "/%s", name);
        search->finding.kind = FOUND_DAMAGED_ATTEMPT;
    } else if (attempt && is_an_attempt_at(search->books, attempt, play) &&
               play_is_behind(play, attempt)) {
        search->books->found = *attempt;
        search->finding = (Finding){FOUND_FURTHER_ON, .attempt = &search->books->found};
    }
}

static Finding trouble_with(const char *path, int error)
{
    Finding finding = {.kind = FOUND_TROUBLE};
    explain(&finding.trouble, strerror(error), path);
    return finding;
}

/* Under the lock, or a round could move from its attempt into the history between the two looks. */
static Finding find(Books *books, const Play *play)
{
    int error = read_on(books);
    if (error != 0)
        return trouble_with(books->files.history, error);
    if (is_in_history(books, play->terms.id, play->game.level.name, &play->round.rules))
        return (Finding){.kind = FOUND_IN_HISTORY};
    Search search = {books, play, {.kind = FOUND_NO_OBSTACLE}};
    /* With another seed, a round of a series has another name. */
    const Phrase prefix = date_is_set(play->terms.id.daily)
                              ? attempts_name(play->terms.id.daily, play->terms.rng)
                              : phrase("round-");
    if (books->files.attempts)
        error = attempts_read(books->files.attempts, prefix.s, compare_attempt, &search);
    return error != 0 ? trouble_with(books->files.attempts, error) : search.finding;
}

static Finding look(void *self, const Play *play)
{
    Books *books = self;
    const int lock = attempts_lock(books->files.attempts, false);
    const Finding finding = find(books, play);
    attempts_unlock(lock);
    return finding;
}

static Finding keep(void *self, const Play *play, Step step)
{
    Books *books = self;
    const int lock = attempts_lock(books->files.attempts, true);
    Finding finding = find(books, play);
    const bool is_clear =
        finding.kind == FOUND_NO_OBSTACLE || finding.kind == FOUND_DAMAGED_ATTEMPT;
    if (is_clear && books->files.attempts) {
        play_foresee(play, step, &books->next);
        const int error = attempts_keep(books->files.attempts, &books->next);
        finding = error != 0 ? trouble_with(books->files.attempts, error) : (Finding){0};
    }
    attempts_unlock(lock);
    return finding;
}

static int record_once(Books *books, const Play *play, const Record *record)
{
    const int lock = attempts_lock(books->files.attempts, false);
    int error = read_on(books);
    if (error == 0 &&
        !is_in_history(books, play->terms.id, play->game.level.name, &play->round.rules))
        error = history_append(books->files.history, record);
    if (error == 0 && books->files.attempts)
        attempts_drop(books->files.attempts,
                      attempts_name(play->terms.id.daily, play->terms.rng).s);
    attempts_unlock(lock);
    return error;
}

static bool record(void *self, const Play *play, Moment now, Text *why)
{
    Books *books = self;
    const Record record = play_record(play, now);
    if (!books->files.history) {
        count_round(&record, books);
        return true;
    }
    const int error = play->terms.stake == STAKE_ONE_ATTEMPT
                          ? record_once(books, play, &record)
                          : history_append(books->files.history, &record);
    if (error != 0)
        explain(why, strerror(error), books->files.history);
    if (error != 0 && play->terms.stake == STAKE_RECORDED)
        count_round(&record, books); /* for this session, so that a ladder still moves */
    if (date_is_set(books->today))
        read_on(books);
    return error == 0;
}

static void note_attempt(const char *name, const Attempt *attempt, void *context)
{
    static const DailyStage stages[] = {
        [ROUND_OPEN] = DAILY_BEGUN, [ROUND_WON] = DAILY_WON, [ROUND_LOST] = DAILY_LOST};
    Books *books = context;
    Past *past = &books->past;
    if (!attempt)
        return;
    if (is_in_history(books, id_of(books, attempt), attempt->level, &attempt->round.rules)) {
        attempts_drop(books->files.attempts, name); /* its game died just after recording it */
        return;
    }
    past->yesterday_is_unfinished |= date_equal(attempt->id.daily, date_before(books->today));
    if (date_equal(attempt->id.daily, books->today))
        past->daily_stage = stages[round_outcome(&attempt->round)];
}

static void catch_up(void *self, Date today)
{
    Books *books = self;
    Past *past = &books->past;
    /* Which round is today's daily, and which lie in the future, depends on the day. */
    const bool is_another_day = !date_equal(today, books->today);
    books->today = today;
    if (is_another_day && books->files.history)
        forget_history(books);
    text_clear(&past->warning);
    past->is_unreadable = !history_explain(&books->reader, read_on(books), &past->warning);
    tallies_sort(&past->tallies);

    past->yesterday_is_unfinished = false;
    past->daily_stage = DAILY_NOT_BEGUN;
    past->daily = date_equal(books->daily.record.daily, today) ? &books->daily.record : NULL;
    if (past->daily)
        past->daily_stage = past->daily->won ? DAILY_WON : DAILY_LOST;
    if (books->files.attempts)
        attempts_read(books->files.attempts, "", note_attempt, books);
}

bool ledger_open(Ledger *ledger, LedgerFiles files, Text *why)
{
    Books *books = calloc(1, sizeof *books);
    if (!books)
        return refuse(why, "%s", strerror(ENOMEM));
    books->files = files;
    forget_history(books);
    *ledger = (Ledger){&books->past, catch_up, deal, look, keep, record, books};
    return true;
}

void ledger_close(const Ledger *ledger)
{
    forget_history(ledger->self);
    free(ledger->self);
}
