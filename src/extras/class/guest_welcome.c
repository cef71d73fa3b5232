/* Finds a guest's rounds by the tab's ticket, or else starts afresh, and says which. */
#include "guest.h"

#include <stdlib.h>

#include "visit.h"

static bool may_keep_rounds(const Options *options, Text *obstacle)
{
    const char *no_storage = getenv("HILO_NO_STORAGE");
    if (options_have(options, &option_no_save))
        return refuse(obstacle, "the server saves nothing");
    return !no_storage || !no_storage[0] || refuse(obstacle, "the browser blocks site data");
}

bool guest_welcome(const Options *options, Welcome *welcome, Text *why)
{
    Phrase ticket;
    Phrase fresh;
    const bool has_been_here = ticket_recall_guest(&ticket);
    if (!ticket_draw(&fresh, why))
        return false;
    if (!has_been_here)
        ticket = fresh;
    seat_take_for_guest(ticket.s); /* first, since the tab's earlier game may have the last place */
    if (!ticket_take_place(why))
        return false;

    /* A folder is only ever made for a fresh ticket, so no visitor chooses its name. */
    Text obstacle = {0};
    const bool may_keep = may_keep_rounds(options, &obstacle);
    const bool is_known = may_keep && guest_folder_enter(ticket.s);
    if (may_keep && !is_known && guest_folder_make(fresh.s, &obstacle)) {
        ticket = fresh;
        seat_take_for_guest(ticket.s);
    }
    ticket_give(ticket.s);

    const bool is_kept = obstacle.length == 0 && guest_folder_has_room(&obstacle);
    *welcome = (Welcome){.keeping = is_kept ? KEPT_IN_THE_FOLDER : KEPT_IN_MEMORY};
    if (has_been_here)
        text_add(&welcome->news, is_known && is_kept ? NEWS_OF_A_CUT ". All but practice is kept."
                                                     : NEWS_OF_A_CUT ", so this is a new game.");
    if (!is_kept) {
        text_start_line(&welcome->news);
        text_add(&welcome->news, "A reload will forget your rounds: %s.", obstacle.s);
    }
    return true;
}
