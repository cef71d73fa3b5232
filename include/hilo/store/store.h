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

/* An extension that deals in the ledger's place, and gives each round of a level a serial number
 * and one attempt. The history's rounds are then read in the order of its file. */
typedef struct {
    Terms (*deal)(void *self, const Game *game, Occasion occasion);
    /* Hears of each round of the history, and of NULL before they all come again. False if there
     * was no memory. */
    bool (*count)(void *self, const Record *record);
    int32_t (*last_serial)(void *self, const char *level, const Rules *rules); /* in the history */
    int32_t (*serial_of)(void *self, const Attempt *attempt);
    void *self;
} Series;

/* Any of these may be NULL. Without a path nothing is stored there, and the past lasts only as long
 * as the ledger. They must outlive the ledger. */
typedef struct {
    const char *history, *attempts;
    const Series *series;
} LedgerFiles;

/* False if there is no memory. It touches no file yet. */
bool ledger_open(Ledger *ledger, LedgerFiles files, Text *why);
void ledger_close(const Ledger *ledger);
