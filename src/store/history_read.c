/* Reads the rounds oldest first, whatever their order in the file, and counts what it cannot use.
 */
#include "hilo/store/history.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hilo/store/files.h"
#include "hilo/store/lines.h"

typedef struct {
    int64_t instant;
    Slice text;
} Line;

typedef struct {
    Line *all;
    size_t count, capacity;
} Lines;

/* Rounds of one second keep the order of the file. */
static int oldest_first(const void *first, const void *second)
{
    const Line *a = first;
    const Line *b = second;
    if (a->instant != b->instant)
        return a->instant < b->instant ? -1 : 1;
    return (a->text.bytes > b->text.bytes) - (a->text.bytes < b->text.bytes);
}

/* False if there was no memory. */
static bool list_lines(Slice text, bool keeps_file_order, Lines *lines)
{
    bool is_in_order = true;
    for (int64_t previous = 0; text.length > 0;) {
        if (lines->count == lines->capacity) {
            lines->capacity = 2 * lines->capacity + 16;
            Line *grown = realloc(lines->all, lines->capacity * sizeof *grown);
            if (!grown)
                return false;
            lines->all = grown;
        }
        const Slice line = fields_take_line(&text);
        const int64_t instant = history_line_instant(line);
        lines->all[lines->count++] = (Line){instant, line};
        is_in_order = is_in_order && instant >= previous;
        previous = instant;
    }
    if (!is_in_order && !keeps_file_order)
        qsort(lines->all, lines->count, sizeof *lines->all, oldest_first);
    return true;
}

static bool is_a_round(HistoryReader *reader, Slice line, StoredRecord *parsed)
{
    static const char utf16_date[] = {'\t', 0, '2', 0, '0', 0};
    const LineKind kind = history_line_parse(line, parsed);
    reader->damaged += kind == LINE_IS_DAMAGED;
    reader->newer += kind == LINE_IS_NEWER;
    reader->saw_utf16 |=
        kind == LINE_IS_DAMAGED && memmem(line.bytes, line.length, utf16_date, sizeof utf16_date);
    return kind == LINE_IS_A_ROUND;
}

/* False if there was no memory. */
static bool visit_rounds(HistoryReader *reader, Slice text, RecordVisitor *visit, void *context)
{
    Lines lines = {0};
    StoredRecord *parsed = malloc(sizeof *parsed);
    const bool has_memory = parsed && list_lines(text, reader->keeps_file_order, &lines) &&
                            day_set_reserve(&reader->dailies);
    for (size_t i = 0; has_memory && i < lines.count; i++) {
        if (!is_a_round(reader, lines.all[i].text, parsed))
            continue;
        const int32_t day = date_number(parsed->record.daily);
        if (day_set_has(&reader->dailies, day)) /* only a puzzle's first round counts */
            continue;
        if (day > 0)
            day_set_add(&reader->dailies, day);
        visit(&parsed->record, context);
    }
    free(lines.all);
    free(parsed);
    return has_memory;
}

static int read_new_text(HistoryReader *reader, int file, FileText *added)
{
    /* Under the lock no line is half written, so up to this size all are whole. */
    struct stat status;
    file_lock(file, LOCK_SH);
    const int error = fstat(file, &status) == 0 ? 0 : errno;
    flock(file, LOCK_UN);
    if (error != 0 || status.st_size <= reader->bytes_read)
        return error;
    if (lseek(file, reader->bytes_read, SEEK_SET) < 0)
        return errno;
    return file_read_text(file, (size_t)(status.st_size - reader->bytes_read), fields_find_start,
                          added);
}

static HistoryMark mark_at(int file, off_t end)
{
    HistoryMark mark = {0};
    const off_t length = end < (off_t)sizeof mark.bytes ? end : (off_t)sizeof mark.bytes;
    return pread(file, mark.bytes, (size_t)length, end - length) == length ? mark
                                                                           : (HistoryMark){0};
}

int history_read_on(HistoryReader *reader, RecordVisitor *visit, void *context)
{
    /* Without O_NONBLOCK, a pipe in the history's place would hang the game. */
    const int file = open(reader->path, O_RDONLY | O_NONBLOCK);
    if (file < 0)
        return errno == ENOENT || errno == ENOTDIR ? 0 : errno;
    FileText added = {0};
    int error = read_new_text(reader, file, &added);
    if (error == 0 && added.bytes_read > 0 && !visit_rounds(reader, added.text, visit, context))
        error = ENOMEM;
    if (error == 0) {
        reader->bytes_read += (off_t)added.bytes_read;
        reader->mark = mark_at(file, reader->bytes_read);
    }
    close(file);
    free(added.storage);
    return error;
}

bool history_was_replaced(const HistoryReader *reader)
{
    const int file = open(reader->path, O_RDONLY | O_NONBLOCK);
    const HistoryMark mark = mark_at(file, reader->bytes_read);
    if (file >= 0)
        close(file);
    return memcmp(mark.bytes, reader->mark.bytes, sizeof mark.bytes) != 0;
}

bool history_explain(const HistoryReader *reader, int error, Text *trouble)
{
    if (error != 0)
        return refuse_file(trouble, reader->path, 0, strerror(error));
    Text what = {0};
    if (reader->damaged > 0)
        text_add(&what, "%" PRId64 " damaged line%s", reader->damaged,
                 reader->damaged == 1 ? "" : "s");
    if (reader->newer > 0)
        text_add(&what, "%s%" PRId64 " line%s from a newer hilo", what.length > 0 ? " and " : "",
                 reader->newer, reader->newer == 1 ? "" : "s");
    if (what.length > 0)
        refuse_file(trouble, reader->path, 0, phrase("%s skipped, and left in place", what.s).s);
    if (reader->saw_utf16)
        text_add(trouble, "; some are UTF-16, so save each file as UTF-8 before you join them");
    return true;
}

bool history_read(const char *path, RecordVisitor *visit, void *context, Text *trouble)
{
    HistoryReader reader = {.path = path};
    const int error = history_read_on(&reader, visit, context);
    day_set_clear(&reader.dailies);
    return history_explain(&reader, error, trouble);
}
