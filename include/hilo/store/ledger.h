/* The ledger in files: a history, and a folder of attempts. */
#pragma once

#include "hilo/engine/ledger.h"

/* Either path may be NULL, and then nothing is stored there. They must outlive the ledger. */
typedef struct {
    const char *history, *attempts;
    uint64_t seed; /* of the class, if this is a pupil's */
} LedgerFiles;

/* False if there is no memory. It touches no file yet. */
bool ledger_open(Ledger *ledger, LedgerFiles files);
void ledger_close(const Ledger *ledger);
