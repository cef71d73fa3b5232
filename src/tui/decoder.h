/* Turns what the terminal sends into the controller's keys. */
#pragma once

#include "hilo/app/command.h"

typedef enum {
    KEYSTROKE_NONE, /* nothing is waiting */
    KEYSTROKE_KEY,
    KEYSTROKE_REDRAW,  /* Ctrl-L */
    KEYSTROKE_IGNORED, /* a key with no meaning here, swallowed whole */
} KeystrokeKind;

typedef struct {
    KeystrokeKind kind;
    Key key;
} Keystroke;

void keyboard_open(void);

/* Waits only for the rest of an escape sequence that has begun. */
Keystroke keyboard_read(void);
