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
