/* What it takes to have a file outlive a crash, and to share it with other games. */
#pragma once

#include "hilo/base/text.h"

/* Takes flock()'s LOCK_SH or LOCK_EX, but gives up rather than hang on a game that was stopped. */
bool file_lock(int file, int kind);

/* As fsync(). */
int file_sync(int file);

/* A new file or folder outlives a power cut only if the folder that lists it is synced too. */
void file_sync_folder_of(const char *path);

/* On failure, errno has the cause. */
bool file_make_folders_above(const char *path);

/* Adds a line, which ends in a newline, to a file that is open for appending. Then it lets go of
 * the file's lock, and syncs. Returns 0, or the number of the error. */
int file_append_line(int file, Slice line, bool is_locked);
