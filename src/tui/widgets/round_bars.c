/* The heart of the screen: the whole range, and under it only what is left. */
#include "widgets.h"

/* From the part of the upper bar that is left, out to the ends of the lower one. */
static void draw_bracket(Pen pen, Span columns)
{
    pen_repeat(&pen, STYLE_FAINT, "┌", 1);
    pen_repeat(&pen, STYLE_FAINT, "─", columns.first - pen.x);
    if (span_size(columns) == 1) {
        pen_repeat(&pen, STYLE_FAINT, "┴", 1);
    } else {
        pen_repeat(&pen, STYLE_FAINT, "┘", 1);
        pen_take(&pen, span_size(columns) - 2);
        pen_repeat(&pen, STYLE_FAINT, "└", 1);
    }
    pen_repeat(&pen, STYLE_FAINT, "─", pen_space(&pen) - 1);
    pen_repeat(&pen, STYLE_FAINT, "┐", 1);
}

/* Each cell aims at the nearest of the numbers that are left. */
static void add_range_targets(Pen bar, Span range, Span left)
{
    const int64_t cells = pen_space(&bar);
    for (int32_t cell = 0; cell < cells; cell++) {
        const int64_t offset = (2 * (int64_t)cell + 1) * span_size(range) / (2 * cells);
        target_add_choice((Rect){bar.y, bar.x + cell, 1, 1},
                          clamped(range.first + (int32_t)offset, left.first, left.last));
    }
}

/* A short rectangle has only the lower bar, and then its labels. */
void draw_round_bars(const App *app, const Preview *preview, Rect rect)
{
    const Play *play = app->session.play;
    const Span range = rules_range(&play->round.rules);
    const Position position = play_position(play);
    /* Only the upper bar has a place for a number that is ruled out. */
    const bool is_out = position_fit(position, preview->number) == FITS_NOT;
    BarMarks marks = {position, SPAN_EMPTY, preview->has_number && is_out, preview->number};

    Rect above = rect_take_top(&rect, rect.height >= 4 ? 2 : 0);
    Pen upper = pen_next_row(&above);
    pen_write(&upper, STYLE_FAINT, phrase("%d ", range.first).s);
    pen_write_right(&upper, STYLE_FAINT, phrase(" %d", range.last).s);
    draw_range_bar(upper, range, &marks);
    const Span cells = layout_cells(range, pen_space(&upper), position_extent(position));
    if (pen_glyph_set() != GLYPHS_OF_ASCII) /* where its corners are only noise */
        draw_bracket(pen_at(above, 0), (Span){upper.x + cells.first, upper.x + cells.last});

    marks.has_marker = preview->has_number && !is_out;
    if (play->hints.is_shown)
        marks.perfect = review_advice(&play->review)->perfect;
    draw_weighted_bar(pen_at(rect, 0), &marks);
    draw_bar_labels(pen_at(rect, 1), &marks);
    draw_bar_legend(pen_at(rect, 2), &marks);
    if (app->view.screen != SCREEN_ROUND)
        return;
    /* A finger is wider than a row, so the bracket and the labels count too. */
    add_bar_targets((Rect){above.y, rect.x, above.height + smaller(rect.height, 2), rect.width},
                    &marks);
    add_range_targets(upper, range, position_extent(position));
}
