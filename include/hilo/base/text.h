/* Strings that need no allocation and cannot overflow: what does not fit is dropped. */
#pragma once

#include "hilo/base/slice.h"

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* A few words, returned by value so that they can go straight into a format: `phrase(...).s`. */
typedef struct {
    char s[200];
} Phrase;

/* Sentences, built up piece by piece. It starts out as `Text text = {0}`. */
typedef struct {
    size_t length;
    char s[2040];
} Text;

PRINTF_LIKE(1) Phrase phrase(const char *format, ...);

/* With commas, as in 1,000,000. */
Phrase phrase_grouped(int32_t number);

/* Input, fit to be quoted back: harmless, and shortened if it is long. */
Phrase phrase_quoting(Slice input);

void text_clear(Text *text);
PRINTF_LIKE(2) void text_add(Text *text, const char *format, ...);

/* Unless it is empty, or has just begun one. */
void text_start_line(Text *text);

/* Adds the reason for a refusal, and returns false, so that a check can `return refuse(...)`. */
PRINTF_LIKE(2) bool refuse(Text *why, const char *format, ...);

/* Adds someone else's text. Whatever could act on a terminal becomes a question mark. */
void text_add_harmless(Text *text, Slice input);

/* The same, as a text of its own. */
Text text_harmless(Slice input);

/* width.c: how many columns text takes on a terminal */

int32_t width_of_character(uint32_t code);
int32_t width_of(Slice text);

/* Removes and returns the next line of text that is wrapped to `width`. */
Slice wrap_take_line(Slice *text, int32_t width);
int32_t wrap_count_lines(Slice text, int32_t width);
