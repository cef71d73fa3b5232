/* Takes paths apart and puts them together, and asks what they lead to. */
#include "paths.h"

#include <dirent.h>
#include <err.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

void paths_add(Paths *paths, const char *path)
{
    paths->all = realloc(paths->all, ((size_t)paths->count + 2) * sizeof *paths->all);
    char *copy = strdup(path);
    if (!paths->all || !copy)
        err(EXIT_FAILURE, "cannot keep a list of files"); /* to go on would leave a pupil out */
    paths->all[paths->count++] = copy;
    paths->all[paths->count] = NULL;
}

void paths_clear(Paths *paths)
{
    for (int32_t i = 0; i < paths->count; i++)
        free(paths->all[i]);
    free(paths->all);
    *paths = (Paths){0};
}

Text path_in(const char *folder, const char *name)
{
    Text path = {0};
    text_add(&path, "%s%s%s", folder, path_name(folder)[0] ? "/" : "", name);
    return path;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Text path_folder(const char *path)
{
    Text folder = {0};
    text_add(&folder, "%.*s.", (int)(path_name(path) - path), path);
    return folder;
}

Text path_absolute(const char *path)
{
    Text here = {0};
    return path_in(path[0] != '/' && getcwd(here.s, sizeof here.s) ? here.s : "", path);
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

Text path_real(const char *path)
{
    char *real = realpath(path, NULL);
    const Text found = path_in("", real ? real : path);
    free(real);
    return found;
}

bool path_is_inside(const char *path, const char *folder)
{
    const Text inner = path_in(path_real(path).s, "");
    Slice rest = slice_of(inner.s);
    return slice_take_prefix(&rest, path_in(path_real(folder).s, "").s);
}

bool path_leads_back(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISLNK(status.st_mode))
        return false;
    Text passed = path_absolute(path);
    for (char *slash = NULL; (slash = strrchr(passed.s, '/')) && slash > passed.s;) {
        *slash = '\0';
        if (path_is_inside(passed.s, path))
            return true;
    }
    return false;
}

static int compare_names(const struct dirent **a, const struct dirent **b)
{
    const int order = strcasecmp((*a)->d_name, (*b)->d_name);
    return order != 0 ? order : strcmp((*a)->d_name, (*b)->d_name);
}

Paths path_names_in(const char *folder)
{
    Paths names = {0};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, compare_names);
    for (int i = 0; i < count; i++) {
        if (strcmp(entries[i]->d_name, ".") != 0 && strcmp(entries[i]->d_name, "..") != 0)
            paths_add(&names, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return names;
}
