/* Reads the rounds oldest first, whatever their order in the file, and counts what it cannot use.
 * A file in order is streamed. Only one that is not has to be held in memory, and sorted. */
#include "hilo/store/history.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fault.h"
#include "files.h"
#include "hilo/base/day_set.h"
#include "hilo/store/history_line.h"
#include "history_file.h"
#include "history_scan.h"

typedef struct {
    RecordVisitor *visit;
    void *context;
    ParsedLine *parsed;
    DaySet dailies;
    int64_t damaged, newer;
    bool saw_utf16;
} Reading;

static void take_line(Slice line, void *context)
{
    Reading *reading = context;
    const LineKind kind = history_line_parse(line, reading->parsed);
    reading->damaged += kind == LINE_IS_DAMAGED;
    reading->newer += kind == LINE_IS_NEWER;
    if (kind == LINE_IS_DAMAGED && memmem(line.bytes, line.length,
                                          "v\0"
                                          "1\0",
                                          4))
        reading->saw_utf16 = true;
    if (kind != LINE_IS_A_ROUND)
        return;

    const int32_t day = date_number(reading->parsed->record.daily);
    if (day_set_has(&reading->dailies, day)) /* only a puzzle's first round counts */
        return;
    if (day > 0)
        day_set_add(&reading->dailies, day);
    reading->visit(&reading->parsed->record, reading->context);
}

typedef struct {
    int64_t instant, instant_of_daily;
    bool needs_sorting;
} Order;

static void check_order(Slice line, void *context)
{
    Order *order = context;
    const LineKey key = history_line_key(line);
    if (key.instant == 0)
        return;
    /* Of two dailies in one second, the file is not to decide which came first. */
    if (key.instant < order->instant || (key.is_daily && key.instant == order->instant_of_daily))
        order->needs_sorting = true;
    order->instant = key.instant;
    if (key.is_daily)
        order->instant_of_daily = key.instant;
}

typedef struct {
    int64_t instant;
    uint64_t tie_break;
    Slice line;
} Indexed;

static int oldest_first(const void *first, const void *second)
{
    const Indexed *a = first;
    const Indexed *b = second;
    if (a->instant != b->instant)
        return a->instant < b->instant ? -1 : 1;
    if (a->tie_break != b->tie_break)
        return a->tie_break < b->tie_break ? -1 : 1;
    return (a->line.bytes > b->line.bytes) - (a->line.bytes < b->line.bytes);
}

static bool read_sorted(Reading *reading, Slice text)
{
    size_t count = 0;
    for (Slice rest = text; rest.length > 0; count++)
        history_take_line(&rest);
    Indexed *index = calloc(count + 1, sizeof *index);
    if (!index)
        return false;
    for (size_t i = 0; i < count; i++) {
        const Slice line = history_take_line(&text);
        const LineKey key = history_line_key(line);
        index[i] = (Indexed){key.instant, key.is_daily ? slice_hash(line) : 0, line};
    }
    qsort(index, count, sizeof *index, oldest_first);
    for (size_t i = 0; i < count; i++)
        take_line(index[i].line, reading);
    free(index);
    return true;
}

static bool read_in_order(Reading *reading, int file, off_t size)
{
    Order order = {.needs_sorting = history_is_utf16(file)};
    if (!history_scan(file, size, check_order, &order))
        return false;
    if (!order.needs_sorting)
        return history_scan(file, size, take_line, reading);
    size_t length = 0;
    char *text = history_load(file, size, &length);
    const bool done = text && read_sorted(reading, (Slice){text, length});
    free(text);
    return done;
}

/* On failure, errno has the cause. */
static bool read_rounds(Reading *reading, int file, off_t size)
{
    reading->parsed = calloc(1, sizeof *reading->parsed);
    const bool done = reading->parsed && read_in_order(reading, file, size);
    free(reading->parsed);
    day_set_clear(&reading->dailies);
    return done;
}

static bool read_path(Reading *reading, const char *path)
{
    /* Without O_NONBLOCK, a pipe in the history's place would hang the game. */
    const int file = open(path, O_RDONLY | O_NONBLOCK);
    if (file < 0)
        return errno == ENOENT || errno == ENOTDIR;

    /* Under the lock no line is half written, so up to this size all are whole. */
    struct stat status;
    file_lock(file, LOCK_SH);
    bool done = fstat(file, &status) == 0;
    flock(file, LOCK_UN);
    done = done && read_rounds(reading, file, status.st_size);
    const int cause = errno;
    close(file);
    errno = cause;
    return done;
}

static void warn_of_skipped(Text *warning, const Reading *reading, const char *path)
{
    Text what = {0};
    if (reading->damaged > 0)
        text_add(&what, "%" PRId64 " damaged line%s", reading->damaged,
                 reading->damaged == 1 ? "" : "s");
    if (reading->newer > 0)
        text_add(&what, "%s%" PRId64 " line%s from a newer hilo", what.length > 0 ? " and " : "",
                 reading->newer, reading->newer == 1 ? "" : "s");
    if (what.length > 0)
        refuse_file(warning, path, 0, phrase("%s skipped, and left in place", what.s).s);
    if (reading->saw_utf16)
        text_add(warning, "; some are UTF-16, so save each file as UTF-8 before you join them");
}

bool history_read(const char *path, RecordVisitor *visit, void *context, Text *trouble)
{
    Reading reading = {.visit = visit, .context = context};
    if (!read_path(&reading, path))
        return refuse_file(trouble, path, 0, strerror(errno));
    warn_of_skipped(trouble, &reading, path);
    return true;
}

static void keep_if_wanted(const Record *record, void *context)
{
    RoundSearch *search = context;
    if (date_is_set(search->daily) && date_number(record->daily) != date_number(search->daily))
        return;
    if (search->found && moment_instant(record->finished) > moment_instant(search->now))
        return;
    search->found = true;
    search->record = *record;
    snprintf(search->level, sizeof search->level, "%s", record->level);
    memcpy(search->moves, record->moves, (size_t)record->guesses * sizeof *record->moves);
    search->record.level = search->level;
    search->record.moves = search->moves;
}

bool history_find(const char *path, RoundSearch *search, Text *trouble)
{
    search->found = false;
    return history_read(path, keep_if_wanted, search, trouble);
}

typedef struct {
    int32_t day;
    bool found;
} DailySearch;

static void look_for_daily(const Record *record, void *context)
{
    DailySearch *search = context;
    search->found = search->found || date_number(record->daily) == search->day;
}

bool history_file_has_daily(int file, Date date)
{
    DailySearch search = {.day = date_number(date)};
    struct stat status;
    if (fstat(file, &status) == 0)
        read_rounds(&(Reading){.visit = look_for_daily, .context = &search}, file, status.st_size);
    return search.found;
}
