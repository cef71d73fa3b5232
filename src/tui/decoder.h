/* Turns the bytes that a terminal sends into keys, clicks and pastes. It is pure: the event loop
 * tells it of the bytes, and of the silence between them. */
#pragma once

#include "hilo/app/command.h"

enum { LONGEST_SEQUENCE = 64 };

typedef enum {
    DECODER_AT_REST,
    DECODER_AFTER_ESCAPE, /* which may be the Esc key, or the start of something */
    DECODER_IN_SEQUENCE,
    DECODER_IN_STRING, /* a reply of the terminal, such as its colours */
    DECODER_IN_ALT_CHARACTER,
} DecoderState;

/* It starts out with these two fields set, and the rest zero. */
typedef struct {
    int32_t escape_delay_ms;
    Key (*look_up)(const char *sequence); /* for one that is not in the table; may be NULL */

    DecoderState state;
    bool escape_has_acted; /* so the rest of its sequence, if that comes after all, is dropped */
    bool in_paste;
    int32_t silence_ms; /* since the last byte, or the start of a string */
    size_t length;
    char sequence[LONGEST_SEQUENCE + 1];
} Decoder;

/* Takes bytes until they make an input, which may point into them. False once they run out. */
bool decoder_take(Decoder *decoder, Slice *bytes, Input *input);

/* How much more silence would make an input; negative if none would. */
int32_t decoder_patience_ms(const Decoder *decoder);

/* True if the silence has made an input, which is the Esc key. */
bool decoder_take_silence(Decoder *decoder, int32_t milliseconds, Input *input);
