/* A game as the server starts it for a page. */
#pragma once

#include "sandbox.h"

#define PAGE "env HILO_IN_BROWSER=1 HILO_SERVER_FOLDER=. HILO_PLACES=1 "

/* The first that the game gave its page. */
static inline Phrase ticket_in(const char *out)
{
    assert_contains(out, "\033]7681;");
    Slice rest = slice_of(strstr(out, "\033]7681;") + strlen("\033]7681;"));
    return phrase_quoting(slice_take_field(&rest, '\a'));
}
