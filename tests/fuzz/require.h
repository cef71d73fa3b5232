/* What every fuzz target has: libFuzzer's entry point, and a check that no build turns off. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "hilo/base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: not so: %s\n", __FILE__, __LINE__, #condition);                \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

static inline bool is_harmless(const char *text)
{
    const Text cleaned = text_harmless(slice_of(text));
    return strcmp(cleaned.s, text) == 0;
}
