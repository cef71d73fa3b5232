/* The controller's vocabulary: the screens, the keys that come in, and the commands they become. */
#pragma once

#include "hilo/base/slice.h"

typedef enum {
    SCREEN_MENU,
    SCREEN_FORM,
    SCREEN_ROUND,
    SCREEN_GIVE_UP, /* "Give up this round?" */
    SCREEN_RESULT,  /* "Play again?" */
    SCREEN_REVERSE,
    SCREEN_CONFLICT, /* "Take back your last answer?" */
    /* Pages lie over another screen, and close onto it. */
    SCREEN_HELP,
    SCREEN_SCORES,
    SCREEN_ALL_TIME,
    SCREEN_REVIEW,
    SCREEN_FIGURES, /* all of the review's */
    SCREEN_GUESSES, /* only in line mode; the full screen always has the list */
} Screen;

static inline bool screen_is_page(Screen screen)
{
    return screen >= SCREEN_HELP;
}

static inline bool screen_has_entry(Screen screen)
{
    return screen == SCREEN_ROUND || screen == SCREEN_REVERSE;
}

/* The values below K_NONE are bytes. K_NONE itself is a key that hilo has no name for. */
typedef enum {
    K_NONE = 256,
    K_ENTER,
    K_ESCAPE,
    K_TAB,
    K_BACK_TAB,
    K_BACKSPACE,
    K_DELETE,
    K_CTRL_U,
    K_CTRL_W,
    K_UP,
    K_DOWN,
    K_LEFT,
    K_RIGHT,
    K_HOME,
    K_END,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_WHEEL_UP,
    K_WHEEL_DOWN,
} Key;

static inline Key key_unshifted(Key key)
{
    return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
}

typedef enum {
    /* What no table gives a meaning. The screen decides. */
    ACTION_OTHER_KEY,
    ACTION_OTHER_LINE,
    ACTION_PASTE,
    ACTION_CHOOSE, /* a row, a field or a number, by pointing at it */
    ACTION_TOGGLE, /* a field, by pointing at its arrows */
    ACTION_STRAY_CLICK,
    /* Editing */
    ACTION_ERASE_CHARACTER,
    ACTION_ERASE_FORWARD,
    ACTION_ERASE_WORD,
    ACTION_ERASE_ALL,
    ACTION_CURSOR_LEFT,
    ACTION_CURSOR_RIGHT,
    ACTION_CURSOR_HOME,
    ACTION_CURSOR_END,
    ACTION_SUBMIT,
    /* Moving */
    ACTION_UP,
    ACTION_DOWN,
    ACTION_ROLL_UP, /* as the wheel does: it chooses no other guess, and never goes round */
    ACTION_ROLL_DOWN,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_SWITCH,
    ACTION_BACK,
    /* Playing */
    ACTION_PLAY,
    ACTION_GO_ON, /* to the next level */
    ACTION_AIM_HIGHER,
    ACTION_AIM_LOWER,
    ACTION_AIM_LEFT,
    ACTION_AIM_RIGHT,
    ACTION_CONCEDE,   /* give up, and review */
    ACTION_TOO_EARLY, /* a word for after the round */
    ACTION_SPLIT,
    ACTION_HINT,
    ACTION_YES,
    ACTION_NO,
    ACTION_HIGHER,
    ACTION_LOWER,
    ACTION_UNDO,
    ACTION_COPY,
    ACTION_CHANGE_NAME,
    /* The same on every screen */
    ACTION_HELP,
    ACTION_STATUS,
    ACTION_REPEAT,
    ACTION_GUESSES,
    ACTION_SCORES,
    ACTION_ALL_TIME,
    ACTION_REVIEW,
    ACTION_FIGURES,
    ACTION_RETRY,
    ACTION_MENU,
    ACTION_QUIT,
    ACTION_HANG_UP, /* the input has ended: quit, and record only a round that was lost already */
} Action;

/* A cell of the window, counted from 0. */
typedef struct {
    int32_t row, column;
} Point;

typedef struct {
    Action action;
    Slice text; /* what was typed: the byte of a key, if it has one, or the line */
    int32_t choice;
} Command;

/* The byte that a key types, which is put in `space`; or nothing. */
static inline Slice key_text(Key key, char *space)
{
    *space = (char)key;
    return (Slice){space, key < K_NONE ? 1 : 0};
}

typedef enum {
    INPUT_START, /* the first frame is up, so there is time to read files */
    INPUT_KEY,
    INPUT_PASTE, /* some of a paste: text within one line, or the end of a line */
    INPUT_CLICK, /* the front end turns it into an INPUT_ACTION */
    INPUT_LINE,
    INPUT_ACTION,
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    Slice line; /* or what was pasted */
    Point click;
    Action action;
    int32_t choice; /* for ACTION_CHOOSE and ACTION_TOGGLE */
} Input;
