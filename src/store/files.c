/* Locks, syncs, folders and appending. */
#include "hilo/store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "hilo/os/os.h"

enum { PATIENCE_MS = 2000 };

bool file_lock(int file, int kind)
{
    const struct timespec millisecond = {.tv_nsec = 1000000};
    const int64_t deadline = clock_milliseconds() + PATIENCE_MS;
    while (flock(file, kind | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK || clock_milliseconds() >= deadline)
            return false;
        nanosleep(&millisecond, NULL);
    }
    return true;
}

int file_sync(int file)
{
#ifdef F_FULLFSYNC /* on macOS, fsync() leaves the bytes in the drive's own cache */
    if (fcntl(file, F_FULLFSYNC) == 0)
        return 0;
#endif
    return fsync(file);
}

void file_sync_folder_of(const char *path)
{
    char *copy = strdup(path);
    const int folder = copy ? open(dirname(copy), O_RDONLY | O_DIRECTORY) : -1;
    if (folder >= 0) {
        file_sync(folder);
        close(folder);
    }
    free(copy);
}

bool file_make_folders_above(const char *path)
{
    char *folder = strdup(path);
    bool made = folder != NULL;
    for (char *end = made ? strchr(folder + 1, '/') : NULL; end; end = strchr(end + 1, '/')) {
        *end = '\0';
        if (mkdir(folder, S_IRWXU) == 0)
            file_sync_folder_of(folder);
        else if (errno != EEXIST)
            made = false;
        *end = '/';
        if (!made)
            break;
    }
    free(folder);
    return made;
}

/* One write() does it. Only after a short one is there a second, which tells the cause. */
int file_write_all(int file, Slice bytes)
{
    while (bytes.length > 0) {
        const ssize_t written = write(file, bytes.bytes, bytes.length);
        if (written <= 0)
            return written < 0 ? errno : ENOSPC;
        bytes = slice_from(bytes, (size_t)written);
    }
    return 0;
}

int file_append_line(int file, Slice line, bool is_locked)
{
    const off_t size = lseek(file, 0, SEEK_END);
    if (size < 0)
        return errno;
    /* A line that a crash has torn stays, and this one starts on its own. */
    char last = '\n';
    const bool is_torn = size > 0 && pread(file, &last, 1, size - 1) == 1 && last != '\n';
    int error = is_torn ? file_write_all(file, slice_of("\n")) : 0;
    if (error == 0)
        error = file_write_all(file, line);

    /* Take back our own half line. Without the lock, it might not be the last any more. */
    if (error != 0 && is_locked && lseek(file, 0, SEEK_END) > size && ftruncate(file, size) != 0)
        error = errno;
    flock(file, LOCK_UN); /* before the sync, which is slow, and which others need not wait for */

    /* EINVAL: the file is a link to /dev/null, or to something else that cannot be synced. */
    return error == 0 && file_sync(file) != 0 && errno != EINVAL ? errno : error;
}
