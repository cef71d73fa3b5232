/* Paths, and lists of them. */
#pragma once

#include "hilo/base/text.h"

/* It starts out as `Paths paths = {0}`. */
typedef struct {
    int32_t count;
    char **all; /* with a NULL at the end, so that it can be the argv of a command */
} Paths;

void paths_add(Paths *paths, const char *path);
void paths_clear(Paths *paths);

Text path_in(const char *folder, const char *name);
Text path_folder(const char *path);
Text path_absolute(const char *path);
const char *path_name(const char *path);
bool path_is_folder(const char *path);
bool path_is_file(const char *path);

/* Absolute, and with no link in it. The path as it is, if it leads nowhere. */
Text path_real(const char *path);

/* Whether the path is that folder or lies within it, once links are followed. */
bool path_is_inside(const char *path, const char *folder);

/* Whether it is a link to a folder that the path has already passed through, or one above that. */
bool path_leads_back(const char *path);

/* Those of all the entries of a folder, in order; none if it cannot be read. They are to be
 * cleared. */
Paths path_names_in(const char *folder);

/* folder.c: homework as a learning platform exports it: a file or a sub-folder for each pupil */

/* Adds what it holds, in the order of the names, but no file that a source there names, such as its
 * data. False, with errno set, if the folder cannot be read. */
bool folder_list(const char *folder, Paths *paths);

/* The first few names. */
Phrase folder_contents(const char *folder);

/* Adds the source files, those of its sub-folders too. */
void folder_find_sources(const char *folder, Paths *sources);
