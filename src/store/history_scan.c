/* getline() would grow its buffer to fit any garbage, so the lines are cut out of a fixed one. */
#include "history_scan.h"

#include <stdlib.h>
#include <unistd.h>

#include "encoding.h"
#include "hilo/base/date.h"
#include "hilo/store/history_line.h"

static const char round_start[] = "v1\t";

/* A level's name may end in v1, but no date follows it. */
static bool starts_round(Slice text)
{
    const size_t date_length = strlen("2026-12-25");
    return slice_take_prefix(&text, round_start) && text.length >= date_length &&
           date_parse(slice_head(text, date_length), &(Date){0});
}

Slice history_take_line(Slice *text)
{
    size_t length = 0;
    for (; length < text->length; length++) {
        const char byte = text->bytes[length];
        if (byte == '\n' || byte == '\r' ||
            (byte == 'v' && length > 0 && starts_round(slice_from(*text, length))))
            break;
    }
    const Slice line = slice_head(*text, length);
    *text = slice_from(*text, length);
    slice_take_prefix(text, "\r");
    slice_take_prefix(text, "\n");
    return line;
}

bool history_scan(int file, off_t size, LineVisitor *visit, void *context)
{
    char *buffer = malloc(MAX_HISTORY_LINE_BYTES);
    bool in_overlong_line = false;
    ssize_t got = buffer ? 1 : -1;
    for (off_t offset = 0; offset < size && got > 0;) {
        const off_t wanted =
            size - offset < MAX_HISTORY_LINE_BYTES ? size - offset : MAX_HISTORY_LINE_BYTES;
        got = pread(file, buffer, (size_t)wanted, offset);
        for (Slice rest = {buffer, got > 0 ? (size_t)got : 0}; rest.length > 0;) {
            const Slice line = history_take_line(&rest);
            const bool is_cut_off = line.bytes + line.length == buffer + MAX_HISTORY_LINE_BYTES;
            if (is_cut_off && line.bytes > buffer)
                break;             /* the next read starts with it */
            if (!in_overlong_line) /* its head has stood for all of it */
                visit(line, context);
            in_overlong_line = is_cut_off;
            offset += rest.bytes - line.bytes;
        }
    }
    free(buffer);
    return got >= 0;
}

bool history_is_utf16(int file)
{
    char start[2];
    return pread(file, start, sizeof start, 0) == sizeof start &&
           encoding_utf16_kind((Slice){start, sizeof start});
}

/* An editor has saved the file as UTF-16, and hilo may have added rounds in UTF-8 since. */
static char *with_head_decoded(Slice bytes, size_t *length)
{
    const char *added = memmem(bytes.bytes, bytes.length, round_start, strlen(round_start));
    const size_t head = added ? (size_t)(added - bytes.bytes) : bytes.length;
    const Decoded decoded = encoding_decode(slice_head(bytes, head - head % 2));
    /* If it is no text after all, its lines are damaged like any others. */
    const Slice text = decoded.is_text ? decoded.text : slice_head(bytes, head);
    *length = text.length + bytes.length - head;
    char *joined = malloc(*length + 1);
    if (joined) {
        memcpy(joined, text.bytes, text.length);
        memcpy(joined + text.length, bytes.bytes + head, bytes.length - head);
    }
    free(decoded.storage);
    return joined;
}

char *history_load(int file, off_t size, size_t *length)
{
    char *bytes = malloc((size_t)size + 1);
    ssize_t got = bytes ? 1 : -1;
    *length = 0;
    while (got > 0 && *length < (size_t)size) {
        got = pread(file, bytes + *length, (size_t)size - *length, (off_t)*length);
        if (got > 0)
            *length += (size_t)got;
    }
    if (got >= 0 && !history_is_utf16(file))
        return bytes;
    char *decoded = got >= 0 ? with_head_decoded((Slice){bytes, *length}, length) : NULL;
    free(bytes);
    return decoded;
}
