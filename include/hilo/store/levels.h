/* Reading levels files. Each function adds to `list`, or says "path:line: cause". */
#pragma once

#include "hilo/engine/level.h"

enum { MAX_LEVELS_FILE_BYTES = 1024 * 1024 };

typedef enum { FILE_IS_REQUIRED, FILE_IS_OPTIONAL } FileNeed;

/* data/levels.ini, as it was compiled in. */
bool levels_load_built_in(LevelList *list, Text *why);

bool levels_load_file(LevelList *list, const char *path, FileNeed need, Text *why);

/* `path` is only for the message. */
bool levels_parse(LevelList *list, Slice text, const char *path, Text *why);
