/* The round's figures: in a box where there is room, and else the main ones on one line. */
#include "widgets.h"

#include <inttypes.h>

#include "hilo/base/text.h"
#include "hilo/words/phrases.h"

enum { MOST_FIGURES = 12 };

typedef struct {
    const char *label;
    Phrase value;
    Phrase brief; /* for the single line, or for a value that is too long */
} Figure;

/* The most wanted come first, since the last are dropped where there is no room. */
typedef struct {
    int32_t count;
    Figure figures[MOST_FIGURES];
} Figures;

static void add(Figures *list, const char *label, Phrase value, Phrase brief)
{
    list->figures[list->count++] = (Figure){label, value, brief};
}

static void add_number(Figures *list, const char *label, int32_t number)
{
    const Phrase value = phrase("%d", number);
    add(list, label, value, value);
}

static void add_prospects(Figures *list, const Play *play)
{
    const Advice *advice = review_advice(&play->review);
    const bool certain = advice_win_is_certain(advice);
    const int32_t left = position_size(advice->position);
    const int32_t wins = advice_wins(advice);
    if (play_is_hopeless(play))
        return;
    if (rules_have_odds(&play->game.level.rules) &&
        (!certain || !review_began_certain(&play->review)))
        add(list, "Chance", phrase("%d in %d", wins, left), phrase_percent(wins, left));
    else if (!certain)
        add(list, "You need", phrase("luck"), phrase("luck"));
    add_number(list, "A win scores", play_score(play));
}

static void add_session(Figures *list, const App *app)
{
    const Level *level = &app->session.play->game.level;
    const Tally *tally = tallies_find(&app->session.tallies, level->name, &level->rules);
    if (!tally)
        return;
    if (tally->high_score_count > 0)
        add_number(list, "Session best", tally->high_scores[0].score);
    const Phrase won = phrase("%" PRId64 " of %" PRId64, tally->won, tally->played);
    add(list, "Won", won, won);
}

static void list_figures(Figures *list, const App *app, bool boxed)
{
    const Play *play = app->session.play;
    const Round *round = play_round(play);
    const bool scored = play->game.kind != GAME_REVERSE;
    const bool open = round_outcome(round) == ROUND_OPEN;

    list->count = 0;
    if (!scored || (boxed && round->rules.tries == TRIES_UNLIMITED))
        add_number(list, "Guesses", round->count);
    if (open && round->rules.tries != TRIES_UNLIMITED)
        add_number(list, boxed ? "Tries left" : "Tries", round_tries_left(round));
    if (scored && open)
        add_prospects(list, play);
    if (scored && !open)
        add_number(list, "Score", play_score(play));
    add_number(list, "Par", play->game.level.par);
    if (play->hints > 0)
        add_number(list, "Hints", play->hints);
    add_session(list, app);
}

static void draw_in_rows(const Figures *list, Rect rect)
{
    for (int32_t i = 0; i < list->count; i++) {
        Pen pen = pen_at(rect, i);
        pen_write(&pen, STYLE_PLAIN, list->figures[i].label);
        pen_take(&pen, 1);
        if (!pen_write_right(&pen, STYLE_STRONG, list->figures[i].value.s))
            pen_write_right(&pen, STYLE_STRONG, list->figures[i].brief.s);
    }
}

static void draw_on_one_line(const Figures *list, Pen pen)
{
    for (int32_t i = 0; i < list->count; i++) {
        const Figure *figure = &list->figures[i];
        if (width_of(slice_of(figure->label)) + width_of(slice_of(figure->brief.s)) >=
            pen_room(&pen))
            continue;
        pen_write(&pen, STYLE_PLAIN, figure->label);
        pen_take(&pen, 1);
        pen_write(&pen, STYLE_STRONG, figure->brief.s);
        pen_take(&pen, 2);
    }
}

void draw_score_panel(const App *app, Rect rect, bool boxed)
{
    Figures list;
    list_figures(&list, app, boxed);
    if (boxed)
        draw_in_rows(&list, draw_box(rect, "Score"));
    else
        draw_on_one_line(&list, pen_at(rect, 0));
}
