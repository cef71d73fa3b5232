/* Homework as a learning platform exports it: a file or a sub-folder for each pupil. */
#pragma once

#include "paths.h"

/* Adds the source files and the sub-folders, in the order of their names. False, with errno set, if
 * the folder cannot be read. */
bool folder_list(const char *folder, Paths *paths);

/* Adds the source files, those of its sub-folders too. */
void folder_find_sources(const char *folder, Paths *sources);
