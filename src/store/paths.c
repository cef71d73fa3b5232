/* Builds the paths of the player's files from the environment. */
#include "hilo/store/store.h"

#include <stdio.h>
#include <stdlib.h>

static char *xdg_path(const char *variable, const char *under_home, const char *file)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    char *path = NULL;
    int length = -1;
    /* The specification has a relative path ignored. */
    if (base && base[0] == '/')
        length = asprintf(&path, "%s/hilo%s", base, file);
    else if (home && home[0] != '\0')
        length = asprintf(&path, "%s/%s/hilo%s", home, under_home, file);
    return length < 0 ? NULL : path;
}

char *path_of_levels(void)
{
    return xdg_path("XDG_CONFIG_HOME", ".config", "/levels.ini");
}

char *path_of_history(void)
{
    return xdg_path("XDG_DATA_HOME", ".local/share", "/history");
}

char *path_of_attempts(void)
{
    return xdg_path("XDG_STATE_HOME", ".local/state", "");
}

char *path_join(const char *folder, const char *name)
{
    char *path = NULL;
    return asprintf(&path, "%s/%s", folder, name) < 0 ? NULL : path;
}
