/* The one temporary folder of a run, which holds all that the programs write.
 *
 *     cache/       XDG_CACHE_HOME
 *     tmp-N/       TMPDIR, for worker N
 *     XXXXXX/      one for each program, while it is judged
 *         work/    what is copied for each game
 *         build/   what the compiler made
 *         game-N/  the copy that worker N plays in
 */
#pragma once

#include "hilo/base/text.h"

enum { MEGABYTE = 1 << 20, MOST_MEGABYTES_WRITTEN = 256 };

/* scratch.c */

bool scratch_open(Text *why);
bool scratch_close(Text *why);
Text scratch_path(const char *name);

/* Whether the scratch folder has this name. TMPDIR may well be among the pupils' work. */
bool scratch_is_named(const char *name);

/* With all that is in it, whatever its modes. No link is followed. */
bool scratch_remove(const char *folder);

typedef struct {
    int64_t bytes;        /* that its files take on the disk, and a block for each entry */
    uint64_t fingerprint; /* of their names, modes, sizes and times; 0 if there is no folder */
} Survey;

Survey scratch_survey(const char *folder);

/* copy.c */

enum { MOST_MEGABYTES_COPIED = 100, MOST_FILES_COPIED = 2000 };

typedef struct {
    int64_t bytes;
    int32_t files;
} Bulk;

/* Adds what a copy of the file or folder would hold. False as soon as that is over a limit. */
bool copy_fits(const char *from, Bulk *bulk);

/* A link is copied as what it leads to, so that no write goes through it. The owner may change the
 * copy, whatever the modes were. False, with errno set, if it cannot be written. */
bool copy_make(const char *from, const char *to);

/* site.c: where one process runs and writes */

typedef struct {
    char *const *argv;
    const char *scratch; /* the program's own folder */
    const char *folder;  /* to run in: within the copy, or for a compiler an absolute path */
    bool compiles;       /* so it gets no copy, and writes to build/ */
} Launch;

typedef struct {
    Text folder, writable, temporary, cache;
    int64_t bytes, cache_bytes; /* that were there at the start */
} Site;

/* The judge itself is worker 0. Games that run at once share no folder but the cache. */
void site_set_worker(int32_t number);

/* False, with errno set, if the folders cannot be made. */
bool site_prepare(Site *site, const Launch *command);

/* For the process that is about to become the program: its folder, variables, limits and fence. */
bool site_enter(const Site *site);

bool site_is_full(const Site *site);
bool site_cache_has_grown(const Site *site);

/* fence.c: denies a program every write outside a few folders, where the system can */

/* What this system cannot deny, for the teacher. NULL if the fence is whole. */
const char *fence_gap(void);

/* Fences this process in for good, with all that it starts. It may still write under the paths,
 * which end with a NULL. False, with errno set, if the system has a fence and that failed. */
bool fence_enter(const char *const *writable);
