/* The heart of the screen: the whole range, and under it a closer look once what is left gets too
 * narrow to read. */
#include "widgets.h"

#include "hilo/base/width.h"
#include "hilo/words/phrases.h"

enum { MOST_LISTED = 15, ZOOM_BELOW_ONE_IN = 4 };

/* A bar with its ends written on either side. Returns the pen that the bar itself had. */
static Pen draw_labelled_bar(Rect row, Span range, Span whole_range, const BarMarks *marks)
{
    /* Both bars leave the same room for their labels, and so line up. */
    const int32_t digits = digits_for(whole_range);
    Pen pen = pen_at(row, row.height / 2);
    pen_write(&pen, STYLE_PLAIN, phrase("%*d ", digits, range.first).s);
    pen_write_right(&pen, STYLE_PLAIN, phrase(" %-*d", digits, range.last).s);
    for (int32_t y = row.y; y < row.y + row.height; y++) {
        BarMarks of_row = *marks;
        of_row.has_marker = marks->has_marker && y == pen.y;
        draw_bar((Pen){y, pen.x, pen.end}, range, &of_row);
    }
    return pen;
}

/* As near to centred on the column as the row allows. */
static Pen pen_centred(Rect row, int32_t column, int32_t width)
{
    Pen pen = pen_at(row, 0);
    pen_take(&pen, clamped(column - row.x - width / 2, 0, row.width - width));
    return pen;
}

static Phrase caption_of(Position position, int32_t width)
{
    const int32_t left = position_size(position);
    if (left == 0)
        return phrase("no number fits");
    const int32_t solid = span_size(position.middle);
    const Phrase full = position.lie_allowed
                            ? phrase("%d left: %d solid, %d shaded", left, solid, left - solid)
                            : phrase("%s: %d left", phrase_numbers(position).s, left);
    return width_of(slice_of(full.s)) <= width ? full : phrase("%d left", left);
}

static void draw_bracket(Rect row, Pen bar, Span cells)
{
    Pen pen = {row.y, bar.x, row.height > 0 ? bar.end : bar.x};
    const int32_t last = pen_room(&pen) - 1;
    if (cells.first > 0) {
        pen_repeat(&pen, STYLE_FAINT, "┌", 1);
        pen_repeat(&pen, STYLE_FAINT, "─", cells.first - 1);
    }
    if (span_size(cells) == 1) {
        pen_repeat(&pen, STYLE_FAINT, cells.first == 0 ? "└" : cells.last == last ? "┘" : "┴", 1);
    } else {
        pen_repeat(&pen, STYLE_FAINT, cells.first == 0 ? "│" : "┘", 1);
        pen_take(&pen, span_size(cells) - 2);
        pen_repeat(&pen, STYLE_FAINT, cells.last == last ? "│" : "└", 1);
    }
    pen_repeat(&pen, STYLE_FAINT, "─", pen_room(&pen) - 1);
    pen_repeat(&pen, STYLE_FAINT, "┐", 1);
}

/* Brackets say what the bar's glyphs would: [typed], *perfect*, (needs a lie). */
static Phrase listed_number(const BarMarks *marks, int32_t number, Style *style)
{
    const bool needs_a_lie = position_fit(marks->position, number) == FITS_WITH_A_LIE;
    const char *brackets = needs_a_lie ? "()" : "  ";
    *style = needs_a_lie ? STYLE_DOUBTFUL : STYLE_POSSIBLE;
    if (span_holds(marks->perfect, number)) {
        brackets = "**";
        *style = STYLE_PERFECT;
    }
    if (marks->has_marker && marks->marker == number)
        brackets = "[]";
    return phrase("%c%d%c", brackets[0], number, brackets[1]);
}

/* False, with nothing drawn, if the numbers are too many or too long. */
static bool draw_list(Rect row, int32_t column, const BarMarks *marks)
{
    const int32_t count = position_size(marks->position);
    if (count > MOST_LISTED)
        return false;
    Style style = STYLE_PLAIN;
    int32_t width = 0;
    for (int32_t rank = 0; rank < count; rank++)
        width += (int32_t)strlen(
            listed_number(marks, position_number_at(marks->position, rank), &style).s);
    if (width > row.width)
        return false;

    Pen pen = pen_centred(row, column, width);
    for (int32_t rank = 0; rank < count; rank++) {
        const Phrase number =
            listed_number(marks, position_number_at(marks->position, rank), &style);
        pen_write(&pen, style, number.s);
    }
    return true;
}

static BarMarks marks_of(const Play *play, const Preview *preview)
{
    BarMarks marks = {round_position(play_round(play)), SPAN_EMPTY, preview->has_number,
                      preview->number, false};
    if (play->hint_is_shown)
        marks.perfect = review_advice(&play->review)->perfect;
    return marks;
}

void draw_range_bars(const Play *play, const Preview *preview, const RoundLayout *layout)
{
    const Span range = rules_range(&play_round(play)->rules);
    const BarMarks marks = marks_of(play, preview);
    const Span left = position_extent(marks.position);
    const bool searching = span_size(left) > 0;
    const bool zooms = searching && span_size(left) <= span_size(range) / ZOOM_BELOW_ONE_IN;

    /* With a closer look to be had, the marker goes there, and hides none of what is left. */
    BarMarks overview = marks;
    if (zooms && layout->parts[PART_ZOOM].height > 0 && span_holds(left, marks.marker))
        overview.has_marker = false;
    const Pen bar = draw_labelled_bar(layout->parts[PART_BAR], range, range, &overview);
    const Span cells = layout_cells(range, pen_room(&bar), span_size(left) > 0 ? left : range);
    const int32_t column = bar.x + span_midpoint(cells);

    const Phrase caption = caption_of(marks.position, layout->parts[PART_CAPTION].width);
    Pen pen = pen_centred(layout->parts[PART_CAPTION], column, width_of(slice_of(caption.s)));
    pen_write(&pen, STYLE_STRONG, caption.s);

    const bool listed = searching && draw_list(layout->parts[PART_ZOOM], column, &marks);
    if (zooms && !listed) {
        draw_bracket(layout->parts[PART_BRACKET], bar, cells);
        draw_labelled_bar(layout->parts[PART_ZOOM], left, range, &marks);
    }
    const bool borrows_zoom_row = layout->parts[PART_LEGEND].height == 0 && !zooms && !listed;
    pen = pen_at(borrows_zoom_row ? layout->parts[PART_ZOOM] : layout->parts[PART_LEGEND], 0);
    pen_take(&pen, layout->has_panels ? smaller(bar.x - pen.x, 5) : 0);
    if (searching)
        draw_bar_legend(pen, &marks, NULL);
}
