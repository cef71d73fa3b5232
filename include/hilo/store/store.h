/* The player's files: where they are, the levels in them, and the ledger that keeps the rounds. */
#pragma once

#include "hilo/engine/ledger.h"
#include "hilo/engine/level.h"

/* paths.c, by the XDG base directory specification */

/* Each is NULL where there is no home to put it in. The caller frees it. */
char *path_of_levels(void);
char *path_of_history(void);
char *path_of_attempts(void); /* a folder */

/* NULL if there is no memory. The caller frees it. */
char *path_join(const char *folder, const char *name);

/* levels_*.c: each adds to `list`, or says "path:line: cause" */

enum { MAX_LEVELS_FILE_BYTES = 1024 * 1024 };

typedef enum { FILE_IS_REQUIRED, FILE_IS_OPTIONAL } FileNeed;

/* data/levels.ini, as it was compiled in. */
bool levels_load_built_in(LevelList *list, Text *why);

bool levels_load_file(LevelList *list, const char *path, FileNeed need, Text *why);

/* `path` is only for the message. */
bool levels_parse(LevelList *list, Slice text, const char *path, Text *why);

/* ledger.c: a history, and a folder of attempts */

/* Either path may be NULL, and then nothing is stored there, and the past lasts only as long as the
 * ledger. They must outlive the ledger. */
typedef struct {
    const char *history, *attempts;
    uint64_t seed;         /* of the class, if this is a pupil's */
    bool keeps_file_order; /* as a pupil's does, whose rounds are numbered by it */
} LedgerFiles;

/* False if there is no memory. It touches no file yet. */
bool ledger_open(Ledger *ledger, LedgerFiles files, Text *why);
void ledger_close(const Ledger *ledger);
