/* Adds one line to the history, so that neither a crash nor another game can spoil it. */
#include "hilo/store/history.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hilo/store/history_line.h"
#include "history_file.h"

static int sync_file(int file)
{
#ifdef F_FULLFSYNC /* on macOS, fsync() leaves the bytes in the drive's own cache */
    if (fcntl(file, F_FULLFSYNC) == 0)
        return 0;
#endif
    return fsync(file);
}

/* A new file or folder outlives a power cut only if the folder that lists it is synced too. */
static void sync_folder_of(const char *path)
{
    char *copy = strdup(path);
    const int folder = copy ? open(dirname(copy), O_RDONLY | O_DIRECTORY) : -1;
    if (folder >= 0) {
        sync_file(folder);
        close(folder);
    }
    free(copy);
}

static bool make_folders_above(const char *path)
{
    char *folder = strdup(path);
    bool made = folder != NULL;
    for (char *end = made ? strchr(folder + 1, '/') : NULL; end; end = strchr(end + 1, '/')) {
        *end = '\0';
        if (mkdir(folder, S_IRWXU) == 0)
            sync_folder_of(folder);
        else if (errno != EEXIST)
            made = false;
        *end = '/';
        if (!made)
            break;
    }
    free(folder);
    return made;
}

static int open_for_appending(const char *path)
{
    const int flags = O_RDWR | O_APPEND | O_NONBLOCK;
    int file = open(path, flags);
    if (file < 0 && errno == ENOENT && make_folders_above(path)) {
        file = open(path, flags | O_CREAT, S_IRUSR | S_IWUSR);
        if (file >= 0)
            sync_folder_of(path);
    }
    return file;
}

/* One write() does it. Only after a short one is there a second, which tells the cause. */
static int write_all(int file, Slice bytes)
{
    while (bytes.length > 0) {
        const ssize_t written = write(file, bytes.bytes, bytes.length);
        if (written <= 0)
            return written < 0 ? errno : ENOSPC;
        bytes = slice_from(bytes, (size_t)written);
    }
    return 0;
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

    char last = '\n';
    if (size > 0 && pread(file, &last, 1, size - 1) == 1 && last != '\n')
        fputc('\n', stream); /* a torn line stays, and this round starts on its own */
    history_line_write(stream, record);
    int error = fclose(stream) == 0 ? write_all(file, (Slice){line, length}) : ENOMEM;
    free(line);

    /* Take back our own half line. Without the lock, it might not be the last any more. */
    if (error != 0 && locked && lseek(file, 0, SEEK_END) > size && ftruncate(file, size) != 0)
        error = errno;
    return error;
}

/* The cause comes first, since a small window may have no room for the path. */
static Saving fail(Text *why, const char *path, int error)
{
    text_add(why, "%s: ", strerror(error));
    text_add_harmless(why, slice_of(path));
    return HISTORY_FAILED;
}

Saving history_append(const char *path, const Record *record, Text *why)
{
    const int file = open_for_appending(path);
    if (file < 0)
        return fail(why, path, errno);
    const bool locked = history_lock(file, LOCK_EX);
    /* Looked up again under the lock: two windows may be playing the same puzzle. */
    const bool replayed = date_is_set(record->daily) && history_file_has_daily(file, record->daily);
    int error = replayed ? 0 : write_line(file, record, locked);
    flock(file, LOCK_UN); /* before the sync, which is slow, and which others need not wait for */

    /* EINVAL: the history is a link to /dev/null, or to something else that cannot be synced. */
    if (error == 0 && sync_file(file) != 0 && errno != EINVAL)
        error = errno;
    close(file);
    if (error != 0)
        return fail(why, path, error);
    return replayed ? HISTORY_HAS_THAT_DAILY : HISTORY_SAVED;
}
