/* The script behind hilo serve, which is found from where the program is. */
#pragma once

#include "hilo/base/text.h"

/* Becomes data/serve/start, with the game's path and then these arguments. `program` is argv[0].
 * It comes back only on a failure. */
void script_run(const char *program, const char *const *arguments, int32_t count, Text *why);
