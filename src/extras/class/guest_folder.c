/* Finds, makes and measures a guest's folder. */
#include "guest.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hilo/store/files.h"

/* A round of any built-in level takes less. */
enum { BYTES_FOR_A_ROUND = 1024 };

typedef struct {
    int32_t files;
    int64_t bytes;
} Contents;

static Contents measure(DIR *folder)
{
    Contents contents = {0};
    for (const struct dirent *file = NULL; (file = readdir(folder));) {
        struct stat status;
        if (file->d_name[0] != '.' && fstatat(dirfd(folder), file->d_name, &status, 0) == 0)
            contents = (Contents){contents.files + 1, contents.bytes + status.st_size};
    }
    return contents;
}

static bool enter_folder_of_all(void)
{
    const char *folder = getenv("HILO_GUESTS");
    errno = ENOENT;
    return folder && chdir(folder) == 0;
}

bool guest_folder_enter(const char *ticket)
{
    /* Past it, the ledger counts a round in memory, as it does on a full disk. */
    const struct rlimit limit = {MOST_GUEST_BYTES, MOST_GUEST_BYTES};
    if (!enter_folder_of_all() || chdir(ticket) != 0)
        return false;
    setrlimit(RLIMIT_FSIZE, &limit); /* which fails only under a lower limit */
    return true;
}

bool guest_folder_make(const char *ticket, Text *why)
{
    DIR *all = enter_folder_of_all() ? opendir(".") : NULL;
    if (!all)
        return refuse(why, "%s", strerror(errno));
    file_lock(dirfd(all), LOCK_EX);
    const bool is_made =
        (measure(all).files < MOST_GUESTS ||
         refuse(why, "the server has had its limit of %s tabs", phrase_grouped(MOST_GUESTS).s)) &&
        ((mkdir(ticket, S_IRWXU) == 0 && guest_folder_enter(ticket)) ||
         refuse(why, "%s", strerror(errno)));
    closedir(all);
    return is_made;
}

bool guest_folder_has_room(Text *why)
{
    DIR *own = opendir(".");
    if (!own)
        return refuse(why, "%s", strerror(errno));
    const int64_t bytes = measure(own).bytes;
    closedir(own);
    return bytes + BYTES_FOR_A_ROUND <= MOST_GUEST_BYTES ||
           refuse(why, "this tab has used up its space, so open a new one");
}
