/* One bar of numbers, painted in layers. Each kind of number has its own glyph, so that the bar
 * reads the same without colour. */
#include "widgets.h"

typedef struct {
    Style style;
    const char *glyph;
} Brush;

static const Brush impossible = {STYLE_FAINT, "·"};
static const Brush doubtful = {STYLE_DOUBTFUL, "▒"};
static const Brush possible = {STYLE_POSSIBLE, "█"};
/* Rows of these do not merge into a slab. */
static const Brush thin_doubtful = {STYLE_DOUBTFUL, "░"};
static const Brush thin_possible = {STYLE_POSSIBLE, "▄"};
static const Brush gap = {STYLE_PLAIN, " "};
static const Brush perfect = {STYLE_PERFECT, "*"};
static const Brush marker = {STYLE_PLAIN, "◆"};

static void paint_cells(Pen pen, Brush brush, Span cells)
{
    pen_take(&pen, cells.first);
    pen_repeat(&pen, brush.style, brush.glyph, span_size(cells));
}

static void paint_position(Pen pen, Span range, Position position, Brush sides, Brush middle)
{
    paint_cells(pen, sides, layout_cells(range, pen_room(&pen), position.below));
    paint_cells(pen, sides, layout_cells(range, pen_room(&pen), position.above));
    paint_cells(pen, middle, layout_cells(range, pen_room(&pen), position.middle));
}

void draw_bar(Pen pen, Span range, const BarMarks *marks)
{
    paint_cells(pen, impossible, (Span){0, pen_room(&pen) - 1});
    paint_position(pen, range, marks->position, marks->is_thin ? thin_doubtful : doubtful,
                   marks->is_thin ? thin_possible : possible);
    paint_position(pen, range, position_within(marks->position, marks->perfect), perfect, perfect);

    if (marks->has_marker && span_holds(range, marks->marker)) {
        const Span number = {marks->marker, marks->marker};
        const int32_t cell = span_midpoint(layout_cells(range, pen_room(&pen), number));
        /* Many fonts draw it wider than its cell, where a neighbour would paint over it. */
        paint_cells(pen, gap, (Span){cell + 1, cell + 1});
        paint_cells(pen, marker, (Span){cell, cell});
    }
}

static void explain(Pen *pen, Brush brush, const char *meaning)
{
    if (pen_room(pen) < 2 + (int32_t)strlen(meaning))
        return;
    pen_write(pen, brush.style, brush.glyph);
    pen_take(pen, 1);
    pen_write(pen, STYLE_PLAIN, meaning);
    pen_take(pen, pen_room(pen) > 30 ? 3 : 2);
}

void draw_bar_legend(Pen pen, const BarMarks *marks, const char *marker_name)
{
    const bool brief = marker_name || pen_room(&pen) < (span_size(marks->perfect) > 0 ? 78 : 66);
    if (marker_name)
        explain(&pen, marker, marker_name);
    if (span_size(marks->perfect) > 0)
        explain(&pen, perfect, "perfect");
    const Brush solid = marks->is_thin ? thin_possible : possible;
    if (marks->position.lie_allowed) {
        explain(&pen, solid, brief ? "solid" : "solid: fits every answer");
        explain(&pen, marks->is_thin ? thin_doubtful : doubtful,
                brief ? "shaded: needs a lie" : "shaded: fits if one was a lie");
        explain(&pen, impossible, "out");
    } else if (marker_name) {
        explain(&pen, solid, "possible");
    }
}
