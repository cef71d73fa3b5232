/* One bar of numbers, painted in layers. Each kind of number has its own glyph, so that the bar
 * reads the same without colour. */
#include "widgets.h"

#include "hilo/base/text.h"
#include "hilo/engine/balance.h"

typedef struct {
    Style style;
    const char *glyph;
} Brush;

static const Brush impossible = {STYLE_FAINT, "·"};
static const Brush shaded = {STYLE_DOUBTFUL, "▓"};
static const Brush solid = {STYLE_POSSIBLE, "█"};
/* Rows of these do not merge into a slab. */
static const Brush thin_shaded = {STYLE_DOUBTFUL, "▂"};
static const Brush thin_solid = {STYLE_POSSIBLE, "▄"};
static const Brush perfect = {STYLE_WON, "*"};
static const Brush marker = {STYLE_STRONG, "◆"};

static void paint(Pen pen, Brush brush, Span cells)
{
    pen_take(&pen, cells.first);
    pen_repeat(&pen, brush.style, brush.glyph, span_size(cells));
}

static Span centre_of(Span cells)
{
    return (Span){span_midpoint(cells), span_midpoint(cells)};
}

void draw_range_bar(Pen pen, Span range, const BarMarks *marks)
{
    const int32_t cells = pen_space(&pen);
    paint(pen, impossible, (Span){0, cells - 1});
    paint(pen, thin_shaded, layout_cells(range, cells, marks->position.below));
    paint(pen, thin_shaded, layout_cells(range, cells, marks->position.above));
    paint(pen, thin_solid, layout_cells(range, cells, marks->position.middle));
    if (marks->has_marker)
        paint(pen, marker,
              centre_of(layout_cells(range, cells, (Span){marks->marker, marks->marker})));
}

/* Numbers that are ruled out have no width, and are given the cell where they would be. */
static Span weighted_cells(const Pen *pen, Position position, Span numbers)
{
    if (span_size(numbers) == 0)
        return SPAN_EMPTY;
    const int32_t last = weight_of(position) - 1;
    const int32_t first = smaller(weight_split(position, numbers.first).below, last);
    const Span weights = {first, larger(first, last - weight_split(position, numbers.last).above)};
    return layout_cells((Span){0, last}, pen_space(pen), weights);
}

void draw_weighted_bar(Pen pen, const BarMarks *marks)
{
    const Position position = marks->position;
    paint(pen, shaded, (Span){0, pen_space(&pen) - 1});
    paint(pen, solid, weighted_cells(&pen, position, position.middle));
    paint(pen, perfect, weighted_cells(&pen, position, marks->perfect));
    if (marks->has_marker)
        paint(pen, (Brush){STYLE_CHOSEN, marker.glyph},
              centre_of(weighted_cells(&pen, position, (Span){marks->marker, marks->marker})));
}

/* A cell may stand for many numbers. It gives the one that its glyph or its place promises. */
static int32_t number_of_cell(const Pen *bar, const BarMarks *marks, int32_t cell)
{
    const Position position = marks->position;
    const int32_t cells = pen_space(bar);
    const Span marked = {marks->marker, marks->marker};
    if (marks->has_marker && cell == span_midpoint(weighted_cells(bar, position, marked)))
        return marks->marker;
    const int64_t centre = (2 * (int64_t)cell + 1) * weight_of(position) / (2 * (int64_t)cells);
    int32_t number = weight_number_at(position, (int32_t)centre);
    if (span_holds((Span){(cells - 1) / 2, cells / 2}, cell) &&
        balance_of_guess(position, number) < 1)
        number = weight_middle(position);
    if (span_holds(weighted_cells(bar, position, marks->perfect), cell))
        number = clamped(number, marks->perfect.first, marks->perfect.last);
    return number;
}

void add_bar_targets(Rect rect, const BarMarks *marks)
{
    const Pen bar = pen_at(rect, 0);
    for (int32_t cell = 0; cell < rect.width; cell++)
        target_add_choice((Rect){rect.y, rect.x + cell, rect.height, 1},
                          number_of_cell(&bar, marks, cell));
}

enum { MOST_LABELS = 80 };

typedef struct {
    Pen pen;
    Position position;
    int32_t count;
    Span taken[MOST_LABELS];
} Labels;

/* Under the number's cells, unless an earlier label is in the way. */
static void add_label(Labels *labels, int32_t number, Style style)
{
    const Phrase digits = phrase("%d", number);
    const int32_t width = (int32_t)strlen(digits.s);
    const int32_t centre =
        span_midpoint(weighted_cells(&labels->pen, labels->position, (Span){number, number}));
    const int32_t first = clamped(centre - (width - 1) / 2, 0, pen_space(&labels->pen) - width);
    for (int32_t i = 0; i < labels->count; i++) {
        if (span_size(span_overlap(labels->taken[i], (Span){first - 1, first + width})) > 0)
            return;
    }
    labels->taken[labels->count++] = (Span){first, first + width - 1};
    Pen pen = labels->pen;
    pen_take(&pen, first);
    pen_write(&pen, style, digits.s);
}

void draw_bar_labels(Pen pen, const BarMarks *marks)
{
    const Position position = marks->position;
    const Span ends = position_extent(position);
    const int32_t size = position_size(position);
    Labels labels = {.pen = pen, .position = position};
    if (marks->has_marker)
        add_label(&labels, marks->marker, STYLE_STRONG);
    add_label(&labels, ends.first, STYLE_PLAIN);
    add_label(&labels, ends.last, STYLE_PLAIN);

    const bool are_all_alike = span_size(position.middle) == size;
    const int32_t units = are_all_alike ? size : weight_of(position); /* of the narrowest number */
    if (units * (int64_t)(digits_for(ends) + 1) <= pen_space(&pen)) {
        for (int32_t rank = 0; rank < size; rank++)
            add_label(&labels, position_number_at(position, rank), STYLE_PLAIN);
    } else if (span_size(position.middle) > 0) {
        add_label(&labels, position.middle.first, STYLE_PLAIN);
        add_label(&labels, position.middle.last, STYLE_PLAIN);
    }
}

static void explain(Pen *pen, Brush brush, const char *meaning)
{
    if (pen_space(pen) < 2 + width_of(slice_of(meaning)))
        return;
    pen_write(pen, brush.style, brush.glyph);
    pen_take(pen, 1);
    pen_write(pen, STYLE_PLAIN, meaning);
    pen_take(pen, 3);
}

void draw_bar_legend(Pen pen, const BarMarks *marks)
{
    if (span_size(marks->perfect) > 0)
        explain(&pen, perfect, "perfect");
    if (position_size(marks->position) > span_size(marks->position.middle)) {
        explain(&pen, solid, "fits every answer");
        explain(&pen, shaded, "needs a lie");
    }
}
