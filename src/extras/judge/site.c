/* Gives each game a fresh copy of the work, and keeps its program there. */
#include "scratch.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "paths.h"

static const int64_t most_bytes = (int64_t)MOST_MEGABYTES_WRITTEN * MEGABYTE;

static int32_t worker;

void site_set_worker(int32_t number)
{
    worker = number;
}

/* An earlier program may have locked the folder, or removed it. */
static bool provide(const char *folder)
{
    return chmod(folder, S_IRWXU) == 0 || mkdir(folder, S_IRWXU) == 0 || errno == EEXIST;
}

/* For a folder that lasts the run, unless it is filled. */
static bool provide_with_space(const char *folder, int64_t *bytes)
{
    if (!provide(folder))
        return false;
    *bytes = scratch_survey(folder).bytes;
    return *bytes < most_bytes || (scratch_remove(folder) && provide_with_space(folder, bytes));
}

/* Most programs write nothing, and a copy takes longer than a game in C. So one that is untouched
 * serves again. */
static bool provide_copy(const char *work, const char *copy)
{
    static uint64_t untouched;
    if (untouched != 0 && scratch_survey(copy).fingerprint == untouched)
        return true;
    const bool is_made = scratch_remove(copy) && copy_make(work, copy);
    untouched = is_made ? scratch_survey(copy).fingerprint : 0;
    return is_made;
}

bool site_prepare(Site *site, const Launch *command)
{
    *site = (Site){.writable = path_in(command->scratch,
                                       command->compiles ? "build" : phrase("game-%d", worker).s),
                   .temporary = scratch_path(phrase("tmp-%d", worker).s),
                   .cache = scratch_path("cache")};
    site->folder = path_in(command->compiles ? "" : site->writable.s, command->folder);
    const bool is_ready =
        provide(scratch_path("").s) && provide(command->scratch) &&
        provide_with_space(site->temporary.s, &site->bytes) &&
        provide_with_space(site->cache.s, &site->cache_bytes) &&
        (command->compiles || provide_copy(path_in(command->scratch, "work").s, site->writable.s));
    if (is_ready)
        site->bytes += site->cache_bytes + scratch_survey(site->writable.s).bytes;
    return is_ready;
}

bool site_enter(const Site *site)
{
    /* Only its own terminal: all of /dev would include shared memory, and for root the disks. */
    const char *const writable[] = {site->writable.s, site->temporary.s, site->cache.s, "/dev/null",
                                    "/dev/tty",       "/proc/self/fd/0", NULL};
    setenv("PWD", site->folder.s, 1);
    setenv("TMPDIR", site->temporary.s, 1);
    setenv("XDG_CACHE_HOME", site->cache.s, 1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* a hundred crashes are not a hundred dumps */
    return chdir(site->folder.s) == 0 && fence_enter(writable);
}

bool site_is_full(const Site *site)
{
    const int64_t bytes = scratch_survey(site->writable.s).bytes +
                          scratch_survey(site->temporary.s).bytes +
                          scratch_survey(site->cache.s).bytes;
    return bytes - site->bytes >= most_bytes;
}

bool site_cache_has_grown(const Site *site)
{
    return scratch_survey(site->cache.s).bytes > site->cache_bytes;
}
