/* Adds one line to the history, so that neither a crash nor another game can spoil it. */
#include "hilo/store/history.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hilo/store/files.h"
#include "hilo/store/lines.h"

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

static int append_line(const char *path, Slice line)
{
    const int file = open_for_appending(path);
    if (file < 0)
        return errno;
    const int error = file_append_line(file, line, file_lock(file, LOCK_EX));
    close(file);
    return error;
}

int history_append(const char *path, const Record *record)
{
    char *line = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&line, &length);
    if (!stream)
        return errno;
    history_line_write(stream, record);
    const int error = fclose(stream) == 0 ? append_line(path, (Slice){line, length}) : ENOMEM;
    free(line);
    return error;
}
