/* The steps of hilo serve. */
#pragma once

#include "hilo/base/text.h"
#include "hilo/cli/options.h"

/* address.c: the server's IPv4 address */

/* Of localhost, or of an interface such as eth0. Anything else comes back as it is. */
Phrase address_of(const char *name);

/* ttyd says only in its log, and in numbers, why it cannot listen. */
bool address_check(const char *address, int32_t port, Text *why);

/* What visitors can type to reach it, separated by spaces. For 0.0.0.0, the machine's addresses. */
Text address_for_visitors(const char *address);

/* seed.c: whether a class's seed gives everyone the same race */

/* Warns on standard error if it does not. `seed` is NULL if there is none. */
void seed_check(const char *folder, const char *seed);

/* script.c */

/* Becomes data/serve/start, with the game's path and then these options. `program` is argv[0].
 * It comes back only on a failure. */
void script_run(const char *program, const GivenOption *options, int32_t count, Text *why);
