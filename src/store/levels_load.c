/* Fetches the bytes of a levels file, from the disk or from the program itself. */
#include "hilo/store/levels.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fault.h"

bool levels_load_built_in(LevelList *list, Text *why)
{
    static const unsigned char bytes[] = {
#include "built_in_levels.inc"
    };
    return levels_parse(list, (Slice){(const char *)bytes, sizeof bytes}, "data/levels.ini", why);
}

static bool load_open_file(LevelList *list, FILE *file, const char *path, Text *why)
{
    /* One byte more than the limit tells a file that is past it, however long that goes on. */
    char *bytes = malloc(MAX_LEVELS_FILE_BYTES + 1);
    const size_t length = bytes ? fread(bytes, 1, MAX_LEVELS_FILE_BYTES + 1, file) : 0;
    bool loaded = false;
    if (!bytes || ferror(file))
        refuse_file(why, path, 0, strerror(errno));
    else if (length > MAX_LEVELS_FILE_BYTES)
        refuse_file(why, path, 0, "the file is larger than the limit of 1 MB");
    else
        loaded = levels_parse(list, (Slice){bytes, length}, path, why);
    free(bytes);
    return loaded;
}

bool levels_load_file(LevelList *list, const char *path, FileNeed need, Text *why)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        const bool absent = errno == ENOENT || errno == ENOTDIR;
        return (absent && need == FILE_IS_OPTIONAL) || refuse_file(why, path, 0, strerror(errno));
    }
    const bool loaded = load_open_file(list, file, path, why);
    fclose(file);
    return loaded;
}
