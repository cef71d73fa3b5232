/* The controller. A key or a line goes in; the state changes; a request may be left for the
 * world. Front ends read the state, and change it only through world_step() and app_fit(). */
#pragma once

#include "hilo/app/form.h"
#include "hilo/app/menu.h"
#include "hilo/app/world.h"

typedef struct {
    const LevelList *levels;
    uint64_t seed;
    bool seed_is_known; /* to the player, which makes its rounds practice */
    bool keeps_history;
    bool asks_before_giving_up;
    Game first_game; /* GAME_NONE opens the menu */
} Setup;

/* What a message is about, for a front end that has colours. */
typedef enum { TONE_PLAIN, TONE_TOO_LOW, TONE_TOO_HIGH, TONE_GOOD, TONE_BAD } Tone;

typedef struct {
    Text text; /* lines, parted by \n */
    Tone tone;
    Text warning; /* why the round that it tells of was not saved */
    bool is_new;  /* the last command wrote it */
} Message;

struct App {
    Setup setup;
    Moment now;
    Screen screen;
    Screen beneath;        /* the screen that a page lies over */
    bool has_just_arrived; /* the last command brought up this screen */
    bool has_quit;
    WorldRequest request;

    Message message;
    bool asks_again;    /* the last command was no answer to the question */
    bool saving_failed; /* the last time */

    Entry entry;
    int32_t menu_index;
    Form form;
    Action after_giving_up; /* ACTION_MENU or ACTION_QUIT */
    int32_t scroll;         /* rows from the top of a page, or back from the newest guess */
    int32_t rows_in_view;

    uint64_t rounds_finished; /* numbers the seed's streams; a daily has its own */
    int64_t results_shown;
    Date last_daily;
    Text lines_to_share;
    Tallies session, all_time;
    Text all_time_warning;
    Play play;
};

/* How much of what scrolls a front end could show. */
typedef struct {
    int32_t rows, rows_in_view;
} Viewport;

/* NULL if there is no memory. The first input is to be INPUT_START. */
App *app_create(const Setup *setup, Moment now);
void app_destroy(App *app);

/* Keeps the scrolling inside what there is to see. True if that moved it. */
bool app_fit(App *app, Viewport viewport);

/* The screen, or the one under the page. */
Screen app_base_screen(const App *app);

/* NULL at the menu and in the form. */
const Game *app_game_in_hand(const App *app);

bool app_can_review(const App *app);
