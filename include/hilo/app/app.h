/* The controller. A key or a line goes in, and the state changes. Front ends read the state, and
 * change it only through app_take_input() and app_fit(). */
#pragma once

#include "hilo/app/form.h"
#include "hilo/app/menu.h"
#include "hilo/engine/ledger.h"
#include "hilo/engine/result.h"

/* A program on a pipe is asked nothing that it may not expect, and told nothing needless. */
typedef enum { FROM_A_PIPE, FROM_TYPED_LINES, FROM_THE_FULL_SCREEN } Source;

/* What never changes. */
typedef struct {
    const LevelList *levels;
    Ledger ledger;
    bool keeps_history;
    uint64_t seed;
    bool seed_is_known; /* to the player */
    Game first_game;    /* GAME_NONE opens the menu */

    Source source;
    bool can_copy, has_mouse;
    bool is_kiosk;    /* no key ends the game, and the player has no command line */
    const char *name; /* the player's, or NULL */
} Setup;

/* What lasts from round to round. */
typedef struct {
    Moment now;
    bool has_started, has_quit;
    bool wants_another_name; /* and has quit for that */

    Play *play;           /* the round in hand */
    const Play *finished; /* the last that can be reviewed, or NULL */
    Play plays[2];        /* space for both */
    LieTable lie_table;
    uint64_t rounds_finished, retries; /* these number the seed's streams */

    Tallies tallies;
    RoundResult result; /* of the round in hand, once it is over */
    Board hinted[256];  /* the latest that had a hint before any guess, and may be dealt again */
    uint64_t hinted_count;
    Date last_daily; /* whose result was shown */
    Text lines_to_share;
    bool saving_failed; /* the last time */

    int32_t menu_index;
    int32_t row_up_next; /* the first on the path that is still to be won, or -1 */
    bool menu_was_used;
    Form form;
} Session;

typedef enum { TONE_PLAIN, TONE_TOO_LOW, TONE_TOO_HIGH, TONE_REFUSAL } Tone;

/* What was last said. It stays, from screen to screen, until an input says something else. */
typedef struct {
    Text text;       /* lines, separated by \n */
    Tone tone;       /* of the first line */
    bool has_result; /* the session's, which comes after the text */
    Text warning;    /* why the round that it tells of was not stored */
} Message;

/* What a front end could show of something that scrolls. */
typedef struct {
    int32_t rows, rows_in_view;
} Viewport;

/* What lasts as long as one screen. */
typedef struct {
    Screen screen;
    int32_t scroll; /* rows from the top of a page, or back from the newest guess */
    Viewport viewport;
    Entry entry;            /* in a round */
    bool is_aimed;          /* the entry was not typed, so typing replaces it */
    int32_t menu_digits;    /* the number that the last keys spelled; -1 if it names no row */
    Action after_giving_up; /* ACTION_MENU or ACTION_QUIT */
    int32_t review_turn;    /* the guess that is chosen */
    int32_t review_number;  /* on a board, the number that is tried for it */
} View;

/* At most: a round, the question whether to give it up, a page, and the help on that page. */
enum { MOST_COVERED = 3 };

/* What the last input produced. The next one clears it. */
typedef struct {
    bool has_message, has_new_screen;
    Phrase notice;  /* for an input that changed nothing */
    Phrase to_copy; /* for the front end to hand to the terminal */
    bool tried_to_scroll;
    int32_t scrolled_from;
    const char *word;     /* that the key stands for, as y does for "yes"; or NULL */
    size_t letters_typed; /* of that word */
} Reply;

typedef struct {
    Setup setup;
    Session session;
    Message message;
    View view;                  /* the screen that is up */
    View covered[MOST_COVERED]; /* what closing it leads back to, the nearest last */
    int32_t covered_count;
    Reply reply;
} App;

/* NULL if there is no memory. The first input is to be INPUT_START. */
App *app_create(const Setup *setup, Moment now);
void app_destroy(App *app);

/* Before that, its maker may have it say something, take a stored round for the one last played, or
 * start a game. */
void app_announce(App *app, const char *news);
void app_reopen(App *app, const Record *record);
void app_start_game(App *app, const Game *game);

/* All that a front end does with an input. Afterwards there is only the state to show. */
void app_take_input(App *app, Input input, Moment now);

/* Keeps the scrolling inside what there is to see. True if the screen is to be drawn again. */
bool app_fit(App *app, Viewport viewport);

const Past *app_past(const App *app);

/* The message and its result, all in words. */
Text app_news(const App *app);

/* After the result of a daily; otherwise empty. */
Phrase app_line_to_share(const App *app);

/* The screen that closing this one leads back to. */
Screen app_screen_beneath(const App *app);

/* What a row of the menu has to show of the player's past. The words may be empty. */
typedef struct {
    bool was_won;
    bool is_next; /* the first on the path of levels that is still to be won */
    Phrase state; /* in a word or two, where there is more to say than its range */
    Phrase remark;
    Standing standing;
} MenuRecord;

MenuRecord app_menu_record(const App *app, int32_t index);

/* Whether the review has no guess to dwell on, since the round was won by perfect play and has no
 * sums. */
bool app_review_is_one_page(const App *app);

/* As menu_headline(), but for a level whose boards are on the ladder. */
Phrase app_menu_headline(const App *app, int32_t index, const Standing *standing);

/* At the game in hand. */
Standing app_standing(const App *app);

/* Whether the round in hand goes on, though it can no longer be won. However the game ends, that is
 * a loss, so a front end that is told to die sends ACTION_HANG_UP first. */
bool app_round_is_lost(const App *app);

/* NULL at the menu and in the form, and on the pages over them. */
const Game *app_game_in_hand(const App *app);

/* Its round, or for a page over a review, the one that is reviewed. */
const Play *app_play_to_explain(const App *app);
