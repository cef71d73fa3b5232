/* Makes the scratch folder, and measures and removes what programs leave in it. */
#include "scratch.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hilo/base/rng.h"
#include "paths.h"

enum { MOST_OPEN_FOLDERS = 128, BLOCK = 4096, SECTOR = 512 };

static Text root;

bool scratch_open(Text *why)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && parent[0] ? parent : "/tmp";
    root = path_in(path_real(parent).s, "hilo-XXXXXX");
    return mkdtemp(root.s) || refuse(why, "cannot make a scratch folder in %s: %s",
                                     text_harmless(slice_of(parent)).s, strerror(errno));
}

bool scratch_close(Text *why)
{
    if (scratch_remove(root.s))
        return true;
    text_start_line(why);
    return refuse(why, "cannot remove the scratch folder %s: %s", text_harmless(slice_of(root.s)).s,
                  strerror(errno));
}

Text scratch_path(const char *name)
{
    return path_in(root.s, name);
}

bool scratch_is_named(const char *name)
{
    return strcmp(name, path_name(root.s)) == 0;
}

static int unlock_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)walk;
    if (kind == FTW_D)
        chmod(path, S_IRWXU);
    else if (kind == FTW_DNR && chmod(path, S_IRWXU) == 0 && access(path, R_OK) == 0)
        nftw(path, unlock_entry, MOST_OPEN_FOLDERS, FTW_PHYS);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

bool scratch_remove(const char *folder)
{
    nftw(folder, unlock_entry, MOST_OPEN_FOLDERS, FTW_PHYS);
    return nftw(folder, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 ||
           errno == ENOENT;
}

static Survey survey; /* nftw() passes nothing of ours to its visitor */

static int survey_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)walk;
    Text entry = {0};
    if (kind != FTW_NS)
        text_add(&entry, "%jd %jd %jd %jd ", (intmax_t)status->st_ino, (intmax_t)status->st_mode,
                 (intmax_t)status->st_size, (intmax_t)(kind == FTW_D ? 0 : status->st_mtime));
    text_add(&entry, "%ju %s", (uintmax_t)survey.fingerprint, path);
    survey.fingerprint = rng_seed_from_text(entry.s);
    survey.bytes += BLOCK + (kind == FTW_F ? (int64_t)status->st_blocks * SECTOR : 0);
    return 0;
}

Survey scratch_survey(const char *folder)
{
    survey = (Survey){0};
    nftw(folder, survey_entry, MOST_OPEN_FOLDERS, FTW_PHYS);
    return survey;
}
