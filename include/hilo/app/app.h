/* The controller. A key or a line goes in; the state changes; a request may be left for the world.
 * Front ends read the state, and change it only through world_step() and app_fit(). */
#pragma once

#include "hilo/app/form.h"
#include "hilo/app/menu.h"
#include "hilo/app/world.h"

/* A program on a pipe is asked nothing that it may not expect, and told nothing needless. */
typedef enum { FROM_A_PIPE, FROM_TYPED_LINES, FROM_THE_FULL_SCREEN } Source;

typedef struct {
    const LevelList *levels;
    uint64_t seed;
    bool seed_is_known; /* to the player, which makes its rounds practice */
    bool keeps_history;
    Source source;
    bool has_unicode, can_copy;
    bool in_browser;   /* where Ctrl-W closes the tab */
    const char *pupil; /* the player's name in a class, where no key quits; or NULL */
    Game first_game;   /* GAME_NONE opens the menu */
} Setup;

typedef struct {
    Text text;    /* lines, parted by \n */
    Text warning; /* why the round that it tells of was not saved */
    bool is_new;  /* the last command wrote it */
} Message;

/* The letters typed in a row on a screen whose letters are keys. See spelling.c. */
typedef struct {
    Entry letters;
    Screen began_on;
    bool first_acted;
} Spelling;

/* What a front end could show of something that scrolls. */
typedef struct {
    int32_t rows, rows_in_view;
    int32_t top; /* the row of the window on which the view starts */
} Viewport;

/* At most: a round, the question whether to give it up, a page, and the help on that page. */
enum { MOST_COVERED = 3 };

struct App {
    Setup setup;
    Moment now;
    WorldRequest request;
    bool has_quit;

    Screen screen;
    bool has_just_arrived; /* the last command brought up this screen */
    struct {
        Screen screen;
        int32_t scroll;
    } covered[MOST_COVERED]; /* what closing this screen leads back to, the nearest last */
    int32_t covered_count;
    int32_t scroll;        /* rows from the top of a page, or back from the newest guess */
    int32_t scrolled_from; /* where the last command found it, if it was one that scrolls; or -1 */
    Viewport viewport;

    Message message;
    Phrase notice;  /* the reply to an input that changed nothing; it lasts until the next */
    Phrase to_copy; /* for the front end to hand to the terminal; it lasts as long */
    bool saving_failed, keeping_failed; /* the last time */

    Entry entry;
    Spelling spelling;
    bool key_is_in_burst;
    int32_t menu_index;
    int32_t menu_digits; /* the number that the last keys spelled */
    bool menu_was_used;
    Form form;
    Action after_giving_up; /* ACTION_MENU, ACTION_QUIT, or ACTION_RETRY */
    int32_t review_turn;    /* the row that is chosen */
    bool review_is_whole;   /* line mode reads every guess, and not only the mistakes */

    uint64_t rounds_finished; /* numbers the seed's streams; a daily has its own */
    uint64_t retries;
    int64_t results_shown;
    bool reopens_daily; /* if it is finished, in place of starting a practice round */
    Date last_daily;
    Text lines_to_share;
    Tallies session;
    Past past;
    bool past_is_stale; /* something was kept or saved since it was read */

    Play *play;                  /* the round in hand */
    const Play *finished;        /* the last that can be reviewed, or NULL */
    const Play *finished_before; /* until the world has confirmed that one */
    Play plays[2];               /* room for both */
    LieTable lie_table;
    Attempt found; /* room for the world's reply */
};

/* NULL if there is no memory. The first input is to be INPUT_START. */
App *app_create(const Setup *setup, Moment now);
void app_destroy(App *app);

/* Keeps the scrolling inside what there is to see. True if the screen is to be drawn again. */
bool app_fit(App *app, Viewport viewport);

/* The screen that closing this one leads back to. */
Screen app_screen_beneath(const App *app);

/* What a row of the menu has to show of the player's past; empty if nothing. */
Phrase app_menu_record(const App *app, int32_t index);
Phrase app_menu_remark(const App *app, int32_t index);

/* NULL at the menu and in the form, and on the pages over them. */
const Game *app_game_in_hand(const App *app);
