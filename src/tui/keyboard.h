/* Turns what the terminal sends into the controller's keys. */
#pragma once

#include "hilo/app/command.h"

typedef enum {
    INPUT_NONE, /* nothing is waiting */
    INPUT_KEY,
    INPUT_REDRAW,  /* Ctrl-L */
    INPUT_IGNORED, /* a key with no meaning here, swallowed whole */
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
} Input;

void keyboard_open(void);

/* Waits only for the rest of an escape sequence that has begun. */
Input keyboard_read(void);
