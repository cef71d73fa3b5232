/* Locks, syncs and folders. */
#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE_MS = 2000 };

bool file_lock(int file, int kind)
{
    const struct timespec millisecond = {.tv_nsec = 1000000};
    for (int32_t waited = 0; waited < PATIENCE_MS; waited++) {
        if (flock(file, kind | LOCK_NB) == 0)
            return true;
        if (errno != EWOULDBLOCK)
            break;
        nanosleep(&millisecond, NULL);
    }
    return false;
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

bool file_ends_in_mid_line(int file)
{
    const off_t size = lseek(file, 0, SEEK_END);
    char last = '\n';
    return size > 0 && pread(file, &last, 1, size - 1) == 1 && last != '\n';
}
