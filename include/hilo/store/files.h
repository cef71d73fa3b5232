/* What every kind of file needs: locks, syncs, and reading it as text. */
#pragma once

#include "hilo/base/slice.h"
#include "hilo/base/text.h"

/* files.c: outliving a crash, and sharing a file with other games */

/* Takes flock()'s LOCK_SH or LOCK_EX, but gives up rather than hang on a game that was stopped. */
bool file_lock(int file, int kind);

/* As fsync(). */
int file_sync(int file);

/* A new file or folder outlives a power cut only if the folder that lists it is synced too. */
void file_sync_folder_of(const char *path);

/* On failure, errno has the cause. */
bool file_make_folders_above(const char *path);

/* Returns 0, or the number of the error. */
int file_write_all(int file, Slice bytes);

/* Adds a line, which ends in a newline, to a file that is open for appending. Then it lets go of
 * the file's lock, and syncs. Returns 0, or the number of the error. */
int file_append_line(int file, Slice line, bool is_locked);

/* text_file.c: the one way to read a file, and to word the trouble with one */

typedef struct {
    Slice text; /* in UTF-8 if it is text at all, and with no byte-order mark, and a NUL after it */
    size_t bytes_read;
    char *storage; /* the caller frees it */
} FileText;

/* An editor may have saved a file as UTF-16, and hilo may have added lines in UTF-8 since. This
 * finds the first of those, or returns NULL. */
typedef const char *AdditionFinder(Slice bytes);

/* Reads on from where the file stands, up to so many bytes. Returns 0, or the error's number.
 * `find` is NULL for a file that hilo never adds to. */
int file_read_text(int file, size_t most, AdditionFinder *find, FileText *result);

/* Adds "path:line: cause", without a line of 0. Returns false, like refuse(). */
bool refuse_file(Text *why, const char *path, int32_t line, const char *cause);

/* encoding.c: text as editors save it */

/* Converts UTF-16 or Windows-1252, followed by a `tail` that is UTF-8 already. NULL if the bytes
 * are neither. The caller frees the result, which has space for one more byte. */
char *encoding_to_utf8(Slice bytes, Slice tail, size_t *length);
