/* A game as the server starts it for a page. */
#pragma once

#include "sandbox.h"

#define PAGE "env HILO_IN_BROWSER=1 HILO_SERVER_FOLDER=$PWD HILO_PLACES=1 "

#define NO_PLACE "Every place is taken"

/* The last that the game gave its page. */
static inline Phrase ticket_in(const char *out)
{
    static const char start[] = "\033]7681;";
    assert_contains(out, start);
    while (strstr(out, start))
        out = strstr(out, start) + strlen(start);
    Slice rest = slice_of(out);
    const Slice ticket = slice_take_field(&rest, '\a');
    return phrase("%.*s", (int)ticket.length, ticket.bytes);
}
