/* One bar of numbers, painted in layers. Each kind of number has its own glyph, so that the bar
 * reads the same without colour. */
#include "widgets.h"

typedef struct {
    Style style;
    const char *glyph;
} Look;

static const Look impossible = {STYLE_FAINT, "·"};
static const Look doubtful = {STYLE_DOUBTFUL, "▒"};
static const Look possible = {STYLE_POSSIBLE, "█"};
static const Look perfect = {STYLE_PERFECT, "*"};
static const Look marker = {STYLE_PLAIN, "◆"};

static void paint_cells(Pen pen, Look look, Span cells)
{
    pen_take(&pen, cells.first);
    pen_repeat(&pen, look.style, look.glyph, span_size(cells));
}

static void paint_position(Pen pen, Span range, Position position, Look sides, Look middle)
{
    paint_cells(pen, sides, layout_cells(range, pen_room(&pen), position.below));
    paint_cells(pen, sides, layout_cells(range, pen_room(&pen), position.above));
    paint_cells(pen, middle, layout_cells(range, pen_room(&pen), position.middle));
}

void draw_bar(Pen pen, Span range, const BarMarks *marks)
{
    paint_cells(pen, impossible, (Span){0, pen_room(&pen) - 1});
    paint_position(pen, range, marks->position, doubtful, possible);
    paint_position(pen, range, position_within(marks->position, marks->perfect), perfect, perfect);

    if (marks->has_marker && span_holds(range, marks->marker)) {
        const Span number = {marks->marker, marks->marker};
        const int32_t cell = span_midpoint(layout_cells(range, pen_room(&pen), number));
        paint_cells(pen, marker, (Span){cell, cell});
    }
}

static void explain(Pen *pen, Look look, const char *meaning)
{
    if (pen_room(pen) < 2 + (int32_t)strlen(meaning))
        return;
    pen_write(pen, look.style, look.glyph);
    pen_take(pen, 1);
    pen_write(pen, STYLE_PLAIN, meaning);
    pen_take(pen, pen_room(pen) > 30 ? 3 : 2);
}

void draw_bar_legend(Pen pen, const BarMarks *marks, const char *marker_name)
{
    const bool brief = marker_name || pen_room(&pen) < 66;
    if (marker_name)
        explain(&pen, marker, marker_name);
    if (span_size(marks->perfect) > 0)
        explain(&pen, perfect, "perfect");
    if (marks->position.lie_allowed) {
        explain(&pen, possible, brief ? "fits all" : "fits every answer");
        explain(&pen, doubtful, brief ? "needs a lie" : "fits if one was a lie");
        explain(&pen, impossible, brief ? "out" : "impossible");
    } else if (marker_name) {
        explain(&pen, possible, "possible");
    }
}
