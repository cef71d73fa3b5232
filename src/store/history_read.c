/* Streams the history through one buffer, skipping and counting what it cannot use. */
#include "hilo/store/history.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fault.h"
#include "hilo/store/history_line.h"
#include "history_file.h"

typedef struct {
    RecordVisitor *visit;
    void *context;
    int64_t damaged, newer;
} Reading;

/* getline() would grow its buffer to fit any garbage, so the lines are cut out of this one. */
typedef struct {
    ParsedLine parsed;
    size_t length;
    bool in_overlong_line;
    char bytes[MAX_HISTORY_LINE_BYTES];
} Buffer;

static void take_line(Reading *reading, Buffer *buffer, Slice line)
{
    if (buffer->in_overlong_line) { /* this is its tail, and its head was counted */
        buffer->in_overlong_line = false;
        return;
    }
    const LineKind kind = history_line_parse(line, &buffer->parsed);
    if (kind == LINE_IS_A_ROUND)
        reading->visit(&buffer->parsed.record, reading->context);
    reading->damaged += kind == LINE_IS_DAMAGED;
    reading->newer += kind == LINE_IS_NEWER;
}

static void take_whole_lines(Reading *reading, Buffer *buffer)
{
    Slice rest = {buffer->bytes, buffer->length};
    while (memchr(rest.bytes, '\n', rest.length))
        take_line(reading, buffer, slice_take_field(&rest, '\n'));
    if (rest.length == sizeof buffer->bytes) {
        take_line(reading, buffer, rest);
        buffer->in_overlong_line = true;
        rest.length = 0;
    }
    memmove(buffer->bytes, rest.bytes, rest.length);
    buffer->length = rest.length;
}

/* On failure, errno has the cause. */
static bool read_lines(Reading *reading, int file, off_t size)
{
    Buffer *buffer = calloc(1, sizeof *buffer);
    if (!buffer)
        return false;
    ssize_t got = 1;
    while (size > 0 && got > 0) {
        const size_t room = sizeof buffer->bytes - buffer->length;
        got = read(file, buffer->bytes + buffer->length, size < (off_t)room ? (size_t)size : room);
        if (got > 0) {
            size -= got;
            buffer->length += (size_t)got;
            take_whole_lines(reading, buffer);
        }
    }
    take_line(reading, buffer, (Slice){buffer->bytes, buffer->length});
    free(buffer);
    return got >= 0;
}

static bool read_path(Reading *reading, const char *path)
{
    /* Without O_NONBLOCK, a pipe in the history's place would hang the game. */
    const int file = open(path, O_RDONLY | O_NONBLOCK);
    if (file < 0)
        return errno == ENOENT || errno == ENOTDIR;

    /* Under the lock no line is half written, so up to this size all are whole. */
    struct stat status;
    history_lock(file, LOCK_SH);
    bool done = fstat(file, &status) == 0;
    flock(file, LOCK_UN);
    done = done && read_lines(reading, file, status.st_size);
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
}

bool history_read(const char *path, RecordVisitor *visit, void *context, Text *trouble)
{
    Reading reading = {.visit = visit, .context = context};
    if (!read_path(&reading, path))
        return refuse_file(trouble, path, 0, strerror(errno));
    warn_of_skipped(trouble, &reading, path);
    return true;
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

bool history_has_daily(const char *path, Date date)
{
    DailySearch search = {.day = date_number(date)};
    read_path(&(Reading){.visit = look_for_daily, .context = &search}, path);
    return search.found;
}

bool history_file_has_daily(int file, Date date)
{
    DailySearch search = {.day = date_number(date)};
    struct stat status;
    if (fstat(file, &status) == 0)
        read_lines(&(Reading){.visit = look_for_daily, .context = &search}, file, status.st_size);
    return search.found;
}
