/* Lists folders, without what editors, archivers and package managers leave in them. */
#include "program.h"

#include <unistd.h>

#include "search.h"

enum { DEEPEST_SOURCE = 8 };

static bool is_litter(const char *name)
{
    static const char litter[] = "^(\\..*|__MACOSX|__pycache__|node_modules|venv|CMakeFiles)$";
    return search(name, litter, 0).length > 0 || scratch_is_named(name);
}

static bool is_used_by_a_source(const char *name, const char *folder, const Paths *names)
{
    for (int32_t i = 0; i < names->count; i++) {
        const char *source = names->all[i];
        if (language_of(source) && !is_litter(source) &&
            strstr(source_read(path_in(folder, source).s).bytes, name))
            return true;
    }
    return false;
}

bool folder_list(const char *folder, Paths *paths)
{
    Paths names = path_names_in(folder);
    for (int32_t i = 0; i < names.count; i++) {
        const Text path = path_in(folder, names.all[i]);
        if (!is_litter(names.all[i]) && (language_of(path.s) || path_is_folder(path.s) ||
                                         !is_used_by_a_source(names.all[i], folder, &names)))
            paths_add(paths, path.s);
    }
    paths_clear(&names);
    return access(folder, R_OK) == 0;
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
