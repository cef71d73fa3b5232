/* What a program has printed since we last typed, as a person would read it. */
#pragma once

#include "hilo/base/text.h"

enum { MOST_BYTES_A_TURN = 65536 };

typedef enum { IN_TEXT, AFTER_ESCAPE, IN_ESCAPE, IN_CONTROL_SEQUENCE, IN_CONTROL_STRING } Decoding;

typedef struct {
    Decoding decoding;
    bool is_old;     /* it is from an earlier turn, and stands only until more is printed */
    size_t received; /* with the escape sequences */
    size_t length;
    char s[MOST_BYTES_A_TURN + 1];
} Output;

void output_clear(Output *output);

/* Colours and other escape sequences are dropped, however the bytes are cut into reads. */
void output_add(Output *output, Slice bytes);

/* Shortens each path in that folder, which is ours and means nothing to a pupil. */
void output_omit_folder(Output *output, const char *folder);

bool output_is_full(const Output *output);
Slice output_text(const Output *output);

/* Whether it has the words of a system or a runtime for a file that is missing, or forbidden. */
bool output_blames_a_file(const char *text);

/* The line that says that a module, a header or a screen is missing; empty if there is none. */
Slice output_find_lack(const Output *output);

/* The last few lines before any stack trace, made harmless; empty if there is nothing but bare
 * numbers. */
Phrase output_last_words(const Output *output);

/* The last of those, at more length. After an uncaught error, it is the error. */
Phrase output_last_line(const Output *output);
