/* Fetches the bytes of a levels file, from the disk or from the program itself. */
#include "hilo/store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "hilo/store/files.h"

bool levels_load_built_in(LevelList *list, Text *why)
{
    static const unsigned char bytes[] = {
#include "built_in_levels.inc"
    };
    return levels_parse(list, (Slice){(const char *)bytes, sizeof bytes}, "data/levels.ini", why);
}

bool levels_load_file(LevelList *list, const char *path, FileNeed need, Text *why)
{
    const int file = open(path, O_RDONLY);
    if (file < 0) {
        const bool absent = errno == ENOENT || errno == ENOTDIR;
        return (absent && need == FILE_IS_OPTIONAL) || refuse_file(why, path, 0, strerror(errno));
    }
    /* One byte more than the limit tells a file that is past it, however long that goes on. */
    FileText contents;
    const int error = file_read_text(file, MAX_LEVELS_FILE_BYTES + 1, NULL, &contents);
    close(file);
    bool loaded = false;
    if (error != 0)
        refuse_file(why, path, 0, strerror(error));
    else if (contents.bytes_read > MAX_LEVELS_FILE_BYTES)
        refuse_file(why, path, 0, "the file is larger than the limit of 1 MB");
    else
        loaded = levels_parse(list, contents.text, path, why);
    free(contents.storage);
    return loaded;
}
