/* The rows under a board, on its own columns. They serve the history, the aim, a hint, the review
 * and the help. */
#include "widgets.h"

static Phrase phrase_coin_figure(int32_t coins)
{
    return phrase("%d%s", coins, pen_unless_ascii("●", "c"));
}

static int32_t x_of(const BoardColumns *columns, int32_t number)
{
    return columns->x[number - columns->first];
}

/* The label lies over the middle of the bracket, and stands alone under one number. */
static void draw_bracket(Pen row, const BoardColumns *columns, Span side, Style style, Phrase label)
{
    if (span_size(side) == 0 || pen_space(&row) == 0)
        return;
    const Span cells = {x_of(columns, side.first), x_of(columns, side.last)};
    row.x = cells.first;
    pen_write(&row, style,
              span_size(side) == 1 ? pen_unless_ascii("┴", "-") : pen_unless_ascii("└", "["));
    pen_repeat(&row, style, "─", span_size(cells) - 2);
    pen_repeat(&row, style, pen_unless_ascii("┘", "]"), span_size(side) > 1);
    const int32_t width = width_of(slice_of(label.s));
    const char *pad = width > 0 && span_size(cells) >= width + 4 ? " " : "";
    row.x = cells.first + larger(0, span_size(cells) - width) / 2 - (int32_t)strlen(pad);
    pen_write(&row, style, phrase("%s%s%s", pad, label.s, pad).s);
}

static void draw_side(Pen pen, const BoardColumns *columns, const BoardRow *row, Side side,
                      Answer answer)
{
    const bool is_dearer = span_equal(side.numbers, row->sum.dearer.numbers);
    if (row->kind == ROW_PRICED)
        draw_bracket(pen, columns, side.numbers, is_dearer ? STYLE_DEARER : STYLE_FAINT,
                     phrase_coin_figure(side.need));
    else if (row->kind == ROW_UNPRICED)
        draw_bracket(pen, columns, side.numbers, STYLE_PLAIN, phrase("?"));
    else if (row->answer == answer)
        draw_bracket(pen, columns, side.numbers, STYLE_POSSIBLE, (Phrase){""});
}

static void draw_sum(Pen pen, const BoardRow *row)
{
    const Sum sum = row->sum;
    const bool fits = sum.total <= row->coins;
    /* Their stand-ins, + and x, would read as more of the sum. */
    const char *mark = pen_glyph_set() != GLYPHS_ALL ? " " : fits ? "✓" : "✗";
    const Phrase parts[] = {
        phrase_coin_figure(sum.toll), phrase(" + "), phrase_coin_figure(sum.dearer.need),
        phrase(" = %s", phrase_coin_figure(sum.total).s),
        row->coins == 0 ? (Phrase){""} : phrase(" %s %s", mark, fits ? "fits" : "too much")};
    const Style styles[] = {STYLE_COIN, STYLE_PLAIN, STYLE_DEARER, STYLE_STRONG,
                            fits ? STYLE_PERFECT : STYLE_ALARM};

    pen_take(&pen, 1);
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        pen_write(&pen, styles[i], parts[i].s);
}

void draw_board_row(Rect *rect, const BoardColumns *columns, const BoardRow *row)
{
    const Sum sum = row->sum;
    const AnswerLook look = row->kind == ROW_PAID ? look_of_answer(row->answer)
                                                  : (AnswerLook){.loud = STYLE_TITLE, .glyph = "◆"};
    Pen pen = pen_next_row(rect);
    Pen label = pen_take(&pen, columns->label_width);
    pen_write(&label, STYLE_FAINT, row->label.s);
    draw_side(pen, columns, row, sum.below, ANSWER_HIGH);
    draw_side(pen, columns, row, sum.above, ANSWER_LOW);
    pen.x = x_of(columns, sum.guess);
    pen_write(&pen, look.loud, look.glyph);
    if (row->kind == ROW_PRICED && columns->sum_x < columns->note_x)
        pen = pen_next_row(rect);
    pen.x = row->kind == ROW_PRICED ? columns->sum_x : columns->note_x;
    if (row->kind == ROW_PRICED)
        draw_sum(pen, row);
    else if (!pen_write_right(&pen, STYLE_COIN,
                              phrase("%s %s", row->kind == ROW_PAID ? "paid" : "costs",
                                     phrase_coin_figure(sum.toll).s)
                                  .s))
        pen_write_right(&pen, STYLE_COIN, phrase_coin_figure(sum.toll).s);
}

void draw_unfolded_sum(Page *page, BoardMarks marks, int32_t coins)
{
    marks.has_marker = marks.has_sums = true;
    marks.has_stacks = page->is_roomy;
    const BoardColumns columns = draw_board(&page->rect, &marks);
    BoardRow row = {ROW_PRICED, phrase("guess %d", marks.marker),
                    board_sum(marks.board, marks.left, marks.marker), .coins = coins};
    draw_board_row(&page->rect, &columns, &row);
    for (row.coins = 0; board_unfold(marks.board, &row.sum);) {
        row.label = phrase("then %d", row.sum.guess);
        rect_take_top(&page->rect,
                      columns.sum_x < columns.note_x); /* so that a sum stays with its row */
        draw_board_row(&page->rect, &columns, &row);
    }
}
