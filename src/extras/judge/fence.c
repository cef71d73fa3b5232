/* Linux's Landlock, as landlock(7) describes it. */
#include "paths.h"
#include "scratch.h"

#ifdef __linux__
#include <errno.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

static const char no_fence[] = "this system cannot confine a program: each runs in a copy of its "
                               "folder, but could change any file that it names by its full path";

#ifdef SYS_landlock_create_ruleset
/* The kernel's interface. musl has no header for it, and older headers lack the later rights. */
enum { ASK_VERSION = 1, RULE_PATH_BENEATH = 1, VERSION_WITH_MOVE = 2, VERSION_WITH_TRUNCATE = 3 };
enum {
    RIGHT_WRITE = 1 << 1,
    RIGHTS_REMOVE_AND_MAKE = 0x1FF << 4, /* two kinds of removal, and seven kinds of file */
    RIGHT_MOVE = 1 << 13,
    RIGHT_TRUNCATE = 1 << 14,
};
typedef struct __attribute__((packed)) {
    uint64_t rights;
    int32_t file;
} Rule;

/* Below 1 if Landlock is missing or switched off. */
static long version(void)
{
    return syscall(SYS_landlock_create_ruleset, NULL, (size_t)0, ASK_VERSION);
}

const char *fence_gap(void)
{
    if (version() >= VERSION_WITH_TRUNCATE)
        return NULL;
    return version() < 1 ? no_fence
                         : "before Linux 6.2, a program can still empty a file outside its copy, "
                           "if it calls truncate()";
}

static bool allow(int rules, const char *path, uint64_t rights)
{
    const Rule rule = {path_is_folder(path) ? rights : RIGHT_WRITE, open(path, O_PATH | O_CLOEXEC)};
    if (rule.file < 0)
        return errno == ENOENT;
    return syscall(SYS_landlock_add_rule, rules, RULE_PATH_BENEATH, &rule, 0) == 0;
}

/* The files that are opened here close when the program starts. */
bool fence_enter(const char *const *writable)
{
    const long known = version();
    if (known < 1)
        return true;
    const uint64_t rights = RIGHT_WRITE | RIGHTS_REMOVE_AND_MAKE |
                            (known >= VERSION_WITH_MOVE ? RIGHT_MOVE : 0) |
                            (known >= VERSION_WITH_TRUNCATE ? RIGHT_TRUNCATE : 0);
    const int rules = (int)syscall(SYS_landlock_create_ruleset, &rights, sizeof rights, 0);
    while (rules >= 0 && *writable && allow(rules, *writable, rights))
        writable++;
    return !*writable && prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
           syscall(SYS_landlock_restrict_self, rules, 0) == 0;
}
#else
const char *fence_gap(void)
{
    return no_fence;
}

bool fence_enter(const char *const *writable)
{
    (void)writable;
    return true;
}
#endif
