/* Reads a file into memory, as UTF-8. */
#include "hilo/store/files.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/* Where the first line of a history that is in UTF-8 starts, or NULL. */
static const char *find_version(Slice text)
{
    const char *first = memmem(text.bytes, text.length, "v1\t", strlen("v1\t"));
    const size_t before = first ? (size_t)(first - text.bytes) : text.length;
    const char *earlier = memmem(text.bytes, before, "v2\t", strlen("v2\t"));
    return earlier ? earlier : first;
}

/* An editor may have saved a history as UTF-16, and hilo may have added lines in UTF-8 since. */
static void decode(FileText *file)
{
    Slice head = file->text;
    const char *added = find_version(head);
    const bool has_tail = added && memchr(head.bytes, '\0', (size_t)(added - head.bytes));
    if (has_tail) /* without the newline that hilo put first, which is half a character */
        head.length = (size_t)(added - head.bytes) / 2 * 2;

    size_t length = 0;
    char *decoded = encoding_to_utf8(head, slice_from(file->text, head.length), &length);
    if (decoded) {
        free(file->storage);
        file->storage = decoded;
        file->text = (Slice){decoded, length};
    }
    file->storage[file->text.length] = '\0';
    slice_take_prefix(&file->text, BYTE_ORDER_MARK);
}

int file_read_text(int file, size_t most, FileText *result)
{
    *result = (FileText){.text = slice_of(""), .storage = malloc(most + 1)};
    if (!result->storage)
        return ENOMEM;
    for (ssize_t got = 1; got > 0 && result->bytes_read < most;) {
        got = read(file, result->storage + result->bytes_read, most - result->bytes_read);
        if (got < 0)
            return errno;
        result->bytes_read += (size_t)got;
    }
    result->text = (Slice){result->storage, result->bytes_read};
    decode(result);
    return 0;
}

bool refuse_file(Text *why, const char *path, int32_t line, const char *cause)
{
    text_add_harmless(why, slice_of(path));
    if (line > 0)
        text_add(why, ":%d", line);
    return refuse(why, ": %s", cause);
}
