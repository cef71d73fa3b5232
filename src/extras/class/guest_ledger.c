/* A daily counts only where a second attempt at it would be noticed. */
#include "guest.h"

#include "hilo/store/store.h"

static Ledger ordinary;
static bool has_folder;

static Terms deal(void *self, const Game *game, Occasion occasion)
{
    Terms terms = ordinary.deal(self, game, occasion);
    if (terms.stake == STAKE_ONE_ATTEMPT && !(has_folder && guest_folder_has_room(&(Text){0})))
        terms.stake = STAKE_PRACTICE;
    return terms;
}

/* The next game will not read a folder that is full, so the round that fills it is not kept. */
static bool record(void *self, const Play *play, Moment now, Text *why)
{
    Text trouble = {0};
    const bool is_recorded = ordinary.record(self, play, now, &trouble);
    return (!has_folder || guest_folder_has_room(why)) &&
           (is_recorded || refuse(why, "%s", trouble.s));
}

bool guest_ledger_open(Ledger *ledger, Keeping keeping, Text *why)
{
    has_folder = keeping == KEPT_IN_THE_FOLDER;
    const LedgerFiles files = {.history = "history", .attempts = "."};
    if (!ledger_open(&ordinary, has_folder ? files : (LedgerFiles){0}, why))
        return false;
    *ledger = ordinary;
    ledger->deal = deal;
    ledger->record = record;
    return true;
}
