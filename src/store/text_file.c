/* Reads a file into memory, as UTF-8. */
#include "hilo/store/files.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static void decode(FileText *file, AdditionFinder *find)
{
    Slice head = file->text;
    const char *added = find ? find(head) : NULL;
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

int file_read_text(int file, size_t most, AdditionFinder *find, FileText *result)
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
    decode(result, find);
    return 0;
}

bool refuse_file(Text *why, const char *path, int32_t line, const char *cause)
{
    text_add_harmless(why, slice_of(path));
    if (line > 0)
        text_add(why, ":%d", line);
    return refuse(why, ": %s", cause);
}
