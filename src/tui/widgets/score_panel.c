/* A round's own figures, and beside or under them the player's progress. */
#include "widgets.h"

#include "hilo/engine/halving.h"
#include "hilo/words/phrases.h"

enum { FIGURE_ROWS = 5, FIGURE_WIDTH = sizeof "A win scores 1000" - 1 };

typedef struct {
    const char *label, *brief_label;
    Style style;
    Phrase value; /* empty if there is no such figure */
} Figure;

static bool counts_down(const Play *play)
{
    return round_has_a_limit(&play->round) || play->game.kind == GAME_REVERSE;
}

static int32_t tries_left(const Play *play)
{
    return round_has_a_limit(&play->round)
               ? round_tries_left(&play->round)
               : larger(0, round_full_tries(&play->round) - play->round.count);
}

static Figure figure_of_tries(const Play *play)
{
    const char *label = names_under(&play->round.rules)->tries_label;
    if (!counts_down(play))
        return (Figure){"Guesses made", "Guesses", STYLE_STRONG, phrase("%d", play->round.count)};
    return (Figure){label, round_board(&play->round) ? "Coins" : "Tries left", STYLE_STRONG,
                    phrase("%d", tries_left(play))};
}

static Figure figure_of_score(const Play *play)
{
    const Round *round = &play->round;
    if (play->game.kind == GAME_REVERSE)
        return (Figure){"Numbers left", "Numbers left", STYLE_STRONG,
                        phrase("%d", position_size(round_position(round)))};
    if (round_outcome(round) != ROUND_OPEN)
        return (Figure){"You scored", "Score", play_score(play) > 0 ? STYLE_PERFECT : STYLE_STRONG,
                        phrase("%d", play_score(play))};
    if (play_is_hopeless(play))
        return (Figure){"Chance", "Chance", STYLE_ALARM, phrase("none")};
    return (Figure){"A win scores", "Win scores", STYLE_STRONG, phrase("%d", play_score(play))};
}

static Figure figure_of_chance(const Play *play)
{
    if (play->game.kind == GAME_REVERSE || round_outcome(&play->round) != ROUND_OPEN ||
        play_is_hopeless(play))
        return (Figure){0};
    const Advice *advice = review_advice(&play->review);
    const bool is_certain = advice_win_is_certain(advice);
    if (!rules_have_odds(&play->round.rules))
        return is_certain ? (Figure){0}
                          : (Figure){"You need", "You need", STYLE_ALARM, phrase("luck")};
    if (is_certain && review_began_certain(&play->review))
        return (Figure){0};
    return (Figure){"Chance", "Chance", STYLE_STRONG,
                    phrase_percent(advice_wins(advice), position_size(advice->position))};
}

/* All of them, or none. */
static void draw_marks(Pen pen, const Play *play)
{
    const int32_t count = round_full_tries(&play->round);
    const int32_t left = tries_left(play);
    const int32_t gap = 2 * count - 1 <= pen_space(&pen) && !round_board(&play->round);
    for (int32_t i = 0, fits = count <= pen_space(&pen); fits && i < count; i++) {
        pen_write(&pen,
                  i >= left                   ? STYLE_FAINT
                  : round_board(&play->round) ? STYLE_COIN
                                              : STYLE_POSSIBLE,
                  i < left ? "●" : "○");
        pen_take(&pen, gap);
    }
}

/* How many numbers the tries are sure of, where that can run out. */
static void draw_reach(Pen pen, const Play *play)
{
    const Round *round = &play->round;
    if (round_outcome(round) != ROUND_OPEN || round->rules.lies > 0 ||
        round->rules.tries == TRIES_UNLIMITED || round_tries_left(round) > round_par(round))
        return;
    const int32_t reach = halving_reach(round_tries_left(round));
    pen_write(&pen, advice_win_is_certain(review_advice(&play->review)) ? STYLE_FAINT : STYLE_BAD,
              pen_fitting(&pen,
                          phrase("enough for %s", phrase_count(reach, "number", "numbers").s).s,
                          phrase("enough for %d", reach).s));
}

static void draw_row(Rect *rect, Figure figure)
{
    const Pen pen = pen_next_row(rect);
    if (figure.label)
        draw_figure(pen, figure.label, figure.style, figure.value.s);
}

static void draw_figures(Rect rect, const Play *play)
{
    draw_row(&rect, figure_of_tries(play));
    if (counts_down(play))
        draw_marks(pen_next_row(&rect), play);
    draw_reach(pen_next_row(&rect), play);
    draw_row(&rect, figure_of_score(play));
    draw_row(&rect, figure_of_chance(play));
}

static void draw_in_a_line(Pen *pen, Figure figure)
{
    if (figure.label &&
        width_of(slice_of(figure.brief_label)) + width_of(slice_of(figure.value.s)) <
            pen_space(pen)) {
        pen_write(pen, STYLE_PLAIN, phrase("%s ", figure.brief_label).s);
        pen_write(pen, figure.style, figure.value.s);
        pen_take(pen, 2);
    }
}

void draw_score_panel(const App *app, Rect rect)
{
    const Play *play = app->session.play;
    const bool is_scored = play->game.kind != GAME_REVERSE;
    const RoundResult *result = app->view.screen == SCREEN_RESULT ? &app->session.result : NULL;
    const Standing standing = result ? result->after : app_standing(app);
    if (rect.height <= 1) {
        const Figure chance = figure_of_chance(play);
        Pen pen = pen_at(rect, 0);
        draw_in_a_line(&pen, figure_of_tries(play));
        draw_in_a_line(&pen, chance);
        /* The score to beat is worth more than the score to come. */
        const bool progress_leads = !result && standing.track == TRACK_SCORES;
        if (!progress_leads)
            draw_in_a_line(&pen, figure_of_score(play));
        draw_progress_in_a_line(&pen, &standing, result);
        if (progress_leads && !chance.label)
            draw_in_a_line(&pen, figure_of_score(play));
        return;
    }
    Rect inside = draw_box(rect, is_scored ? "Score" : "My search");
    if (inside.width > 2 * FIGURE_WIDTH - 1) {
        draw_figures(rect_take_left(&inside, FIGURE_WIDTH), play);
        rect_take_left(&inside, 2);
    } else {
        draw_figures(rect_take_top(&inside, clamped(inside.height - 1, 0,
                                                    FIGURE_ROWS + (inside.height > 12))),
                     play);
    }
    if (is_scored)
        draw_progress(&inside, &standing, result);
    else
        pen_paragraph(
            &inside, STYLE_FAINT,
            slice_of(
                result ? "Think of another number, and play again."
                       : "Say higher if your number is above my guess, or lower if it is below."));
}
