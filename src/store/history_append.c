/* Adds one line to the history, so that neither a crash nor another game can spoil it. */
#include "hilo/store/history.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files.h"
#include "hilo/store/history_line.h"

static int open_for_appending(const char *path)
{
    const int flags = O_RDWR | O_APPEND | O_NONBLOCK;
    int file = open(path, flags);
    if (file < 0 && errno == ENOENT && file_make_folders_above(path)) {
        file = open(path, flags | O_CREAT, S_IRUSR | S_IWUSR);
        if (file >= 0)
            file_sync_folder_of(path);
    }
    return file;
}

/* Returns 0, or the number of the error. */
static int write_line(int file, const Record *record, bool locked)
{
    const off_t size = lseek(file, 0, SEEK_END);
    char *line = NULL;
    size_t length = 0;
    FILE *stream = size < 0 ? NULL : open_memstream(&line, &length);
    if (!stream)
        return errno;

    if (file_ends_in_mid_line(file))
        fputc('\n', stream); /* a torn line stays, and this round starts on its own */
    history_line_write(stream, record);
    int error = fclose(stream) == 0 ? file_write_all(file, (Slice){line, length}) : ENOMEM;
    free(line);

    /* Take back our own half line. Without the lock, it might not be the last any more. */
    if (error != 0 && locked && lseek(file, 0, SEEK_END) > size && ftruncate(file, size) != 0)
        error = errno;
    return error;
}

int history_append(const char *path, const Record *record)
{
    const int file = open_for_appending(path);
    if (file < 0)
        return errno;
    int error = write_line(file, record, file_lock(file, LOCK_EX));
    flock(file, LOCK_UN); /* before the sync, which is slow, and which others need not wait for */

    /* EINVAL: the history is a link to /dev/null, or to something else that cannot be synced. */
    if (error == 0 && file_sync(file) != 0 && errno != EINVAL)
        error = errno;
    close(file);
    return error;
}
