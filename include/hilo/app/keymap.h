/* Which keys and words mean what. The help and the key line are drawn from the same tables. */
#pragma once

#include "hilo/app/app.h"
#include "hilo/words/phrases.h"

typedef enum {
    ALWAYS,
    WHEN_NOTHING_IS_TYPED,
    WHEN_SOMETHING_IS_TYPED,
    WHEN_AIMING,
    WHEN_A_BOARD_IS_REVIEWED,
    WHEN_THE_REVIEW_HAS_TURNS,
    WHEN_THERE_IS_NOTHING_TO_MEND,
    WHEN_REVIEW_IS_READY,
    WHEN_REVIEW_IS_READ_OUT,
    WHEN_HOPELESS,
    WHEN_A_LEVEL_FOLLOWS,
    WHEN_A_BOARD_FOLLOWS,
    WHEN_THE_WIN_EARNED_NO_TICK,
    WHEN_THERE_IS_A_LINE_TO_SHARE,
    WHEN_IN_REVERSE,
    WHEN_NO_LEADS_TO_THE_MENU,
    WHEN_IN_A_KIOSK,
    WHEN_THERE_IS_A_MOUSE,
    WHEN_NAMED,
    WHEN_ON_A_CHOICE,
    WHEN_ON_THE_LAST_FIELD,
    WHEN_NOT_TYPING_A_VALUE,
    WHEN_IN_LINE_MODE,
    NOT = 64, /* turns any of the others round */
} When;

/* The key line is filled from the last of these down, for as long as it has space. The first
 * row that is MAIN is the main button. */
typedef enum { ONLY_IN_HELP, IF_IT_FITS, WANTED, ALWAYS_LISTED, MAIN } Listing;

typedef struct {
    uint32_t screens; /* a bit for each Screen */
    When when;
    Key keys[4]; /* up to the first 0 */
    Action action;
    Listing listing;   /* on the key line, where it is also a button for the action */
    const char *label; /* NULL if it has no key, or another row's label covers this one too */
    const char *meaning;
} Binding;

typedef struct {
    uint32_t screens;
    When when;
    const char *spellings[3]; /* up to the first NULL */
    Action action;
    const char *meaning; /* NULL if the prompt makes it plain */
} Word;

/* Walk what works on the screen: start from NULL, and go on until NULL comes back. */
const Binding *keymap_next_binding(const App *app, Screen screen, const Binding *previous);
const Word *keymap_next_word(const App *app, Screen screen, const Word *previous);

/* The row's meaning, or one that says more exactly what it would do now. */
Phrase keymap_meaning(const App *app, const Binding *row, Detail detail);

/* "higher, h or +". */
Phrase phrase_spellings(const Word *word);

/* The word that a key is the first letter of, or NULL. */
const Word *keymap_word_of_key(const App *app, Key key);

Action keymap_action_of_key(const App *app, Key key);
Action keymap_action_of_word(const App *app, Slice line);

/* What a key does to a line that is being typed before there is an App. */
Action keymap_action_of_typing(Key key);
