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

void draw_round_bars(const App *app, const Preview *preview, const RoundLayout *layout)
{
    const Play *play = app->session.play;
    const Span range = rules_range(&play->round.rules);
    const Position position = round_position(&play->round);
    /* Only the upper bar has a place for a number that is ruled out. */
    const bool is_out = position_fit(position, preview->number) == FITS_NOT;
    BarMarks marks = {position, SPAN_EMPTY, preview->has_number && is_out, preview->number};

    Pen upper = pen_at(layout->parts[PART_UPPER_BAR], 0);
    pen_write(&upper, STYLE_FAINT, phrase("%d ", range.first).s);
    pen_write_right(&upper, STYLE_FAINT, phrase(" %d", range.last).s);
    draw_range_bar(upper, range, &marks);
    if (position_size(position) == 0) /* in Reverse, after answers that conflict */
        return;
    const Span cells = layout_cells(range, pen_space(&upper), position_extent(position));
    draw_bracket(pen_at(layout->parts[PART_BRACKET], 0),
                 (Span){upper.x + cells.first, upper.x + cells.last});

    marks.has_marker = preview->has_number && !is_out;
    if (play->hints.is_shown)
        marks.perfect = review_advice(&play->review)->perfect;
    for (int32_t row = 0; row < layout->parts[PART_LOWER_BAR].height; row++)
        draw_weighted_bar(pen_at(layout->parts[PART_LOWER_BAR], row), &marks);
    draw_bar_labels(pen_at(layout->parts[PART_LABELS], 0), &marks);
    draw_bar_legend(pen_at(layout->parts[PART_LEGEND], 0), &marks);

    /* A finger is wider than a row, so the bracket and the labels count too. */
    Rect reach = layout->parts[PART_LOWER_BAR];
    reach.y -= layout->parts[PART_BRACKET].height;
    reach.height += layout->parts[PART_BRACKET].height + layout->parts[PART_LABELS].height;
    if (app->view.screen == SCREEN_ROUND)
        add_bar_targets(reach, &marks);
}
