/* Copies files and folders. nftw() will not do: it enters a folder by only one of its links. */
#include "scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "hilo/store/files.h"
#include "paths.h"

typedef enum { ENTRY_LEFT_OUT, ENTRY_FILE, ENTRY_FOLDER, ENTRY_LIBRARY } EntryKind;

static EntryKind kind_of_entry(const char *path, struct stat *status)
{
    const char *name = path_name(path);
    if (stat(path, status) != 0 || access(path, R_OK) != 0)
        return ENTRY_LEFT_OUT;
    if (!S_ISDIR(status->st_mode))
        return S_ISREG(status->st_mode) ? ENTRY_FILE : ENTRY_LEFT_OUT;
    if (strcmp(name, "node_modules") == 0 || strcmp(name + (name[0] == '.'), "venv") == 0)
        return ENTRY_LIBRARY;
    return strcmp(name, ".git") == 0 || scratch_is_named(name) || path_leads_back(path)
               ? ENTRY_LEFT_OUT
               : ENTRY_FOLDER;
}

bool copy_fits(const char *from, Bulk *bulk)
{
    struct stat status;
    const EntryKind kind = kind_of_entry(from, &status);
    bulk->files++;
    bulk->bytes += kind == ENTRY_FILE ? status.st_size : 0;
    bool fits = bulk->files <= MOST_FILES_COPIED &&
                bulk->bytes <= (int64_t)MOST_MEGABYTES_COPIED * MEGABYTE;
    Paths names = kind == ENTRY_FOLDER && fits ? path_names_in(from) : (Paths){0};
    for (int32_t i = 0; i < names.count && fits; i++)
        fits = copy_fits(path_in(from, names.all[i]).s, bulk);
    paths_clear(&names);
    return fits;
}

static bool copy_bytes(int from, int to)
{
    static char bytes[1 << 16];
    ssize_t length = 0;
    while ((length = read(from, bytes, sizeof bytes)) > 0) {
        errno = file_write_all(to, (Slice){bytes, (size_t)length});
        if (errno != 0)
            return false;
    }
    return length == 0;
}

/* It keeps its time, by which a tool tells that what it has cached is still good. But it is
 * never quite new, so that any write changes its time. */
static bool copy_file(const char *from, const char *to, const struct stat *status)
{
    const int source = open(from, O_RDONLY);
    if (source < 0)
        return false;
    const mode_t mode = S_IRUSR | S_IWUSR | (status->st_mode & 0111 ? S_IXUSR : 0);
    const time_t latest = time(NULL) - 2;
    const time_t changed = status->st_mtime < latest ? status->st_mtime : latest;
    const struct timespec times[2] = {{.tv_nsec = UTIME_OMIT}, {.tv_sec = changed}};
    const int copy = open(to, O_WRONLY | O_CREAT | O_EXCL, mode);
    const bool is_copied = copy >= 0 && copy_bytes(source, copy) && futimens(copy, times) == 0;
    close(source);
    return copy >= 0 && close(copy) == 0 && is_copied;
}

bool copy_make(const char *from, const char *to)
{
    struct stat status;
    const EntryKind kind = kind_of_entry(from, &status);
    if (kind == ENTRY_LIBRARY) /* it is large, and only ever read */
        return symlink(path_real(from).s, to) == 0;
    if (kind != ENTRY_FOLDER)
        return kind == ENTRY_LEFT_OUT || copy_file(from, to, &status);
    Paths names = path_names_in(from);
    bool is_copied = mkdir(to, S_IRWXU) == 0;
    for (int32_t i = 0; i < names.count && is_copied; i++)
        is_copied = copy_make(path_in(from, names.all[i]).s, path_in(to, names.all[i]).s);
    paths_clear(&names);
    return is_copied;
}
