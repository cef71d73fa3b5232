/* Lists folders, without what editors, archivers and package managers leave in them. */
#include "paths.h"

#include <dirent.h>
#include <stdlib.h>
#include <strings.h>

#include "program.h"
#include "search.h"

enum { DEEPEST_SOURCE = 8 };

static int is_no_litter(const struct dirent *entry)
{
    static const char litter[] = "^(\\..*|__MACOSX|__pycache__|node_modules|venv|CMakeFiles)$";
    return search(entry->d_name, litter, 0).length == 0 && !scratch_is_named(entry->d_name);
}

static int compare_names(const struct dirent **a, const struct dirent **b)
{
    const int order = strcasecmp((*a)->d_name, (*b)->d_name);
    return order != 0 ? order : strcmp((*a)->d_name, (*b)->d_name);
}

static bool is_used_by_a_source(const char *name, const char *folder, struct dirent **entries,
                                int count)
{
    for (int i = 0; i < count; i++) {
        const Text path = path_in(folder, entries[i]->d_name);
        if (language_of(path.s) && strstr(source_read(path.s).bytes, name))
            return true;
    }
    return false;
}

bool folder_list(const char *folder, Paths *paths)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_no_litter, compare_names);
    for (int i = 0; i < count; i++) {
        const Text path = path_in(folder, entries[i]->d_name);
        if (language_of(path.s) || path_is_folder(path.s) ||
            !is_used_by_a_source(entries[i]->d_name, folder, entries, count))
            paths_add(paths, path.s);
    }
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return count >= 0;
}

Phrase folder_contents(const char *folder)
{
    Paths entries = {0};
    folder_list(folder, &entries);
    Phrase names = {"it is empty"};
    for (int32_t i = 0; i < entries.count; i++)
        names = phrase("%s%s%s", i > 0 ? names.s : "it holds ", i > 0 ? ", " : "",
                       path_name(entries.all[i]));
    paths_clear(&entries);
    return names;
}

static void find_sources(const char *folder, int32_t depth, Paths *sources)
{
    Paths entries = {0};
    folder_list(folder, &entries);
    for (int32_t i = 0; i < entries.count; i++) {
        if (path_is_folder(entries.all[i]) && depth < DEEPEST_SOURCE &&
            !path_leads_back(entries.all[i]))
            find_sources(entries.all[i], depth + 1, sources);
        else if (language_of(entries.all[i]))
            paths_add(sources, entries.all[i]);
    }
    paths_clear(&entries);
}

void folder_find_sources(const char *folder, Paths *sources)
{
    find_sources(folder, 0, sources);
}
