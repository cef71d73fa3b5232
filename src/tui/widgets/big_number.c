/* The end of a round: the number in large digits, and a badge that says won or lost. */
#include "widgets.h"

enum { FONT_ROWS = 5, FONT_COLUMNS = 3 };

static bool has_ink(char character, int32_t row, int32_t column)
{
    /* clang-format off */
    static const char *const font[FONT_ROWS] = {
        "### ##  ### ### # # ### ### ### ### ###    ",
        "# #  #    #   # # # #   #     # # # # #    ",
        "# #  #  ### ### ### ### ###   # ### ### ###",
        "# #  #  #     #   #   # # #   # # #   #    ",
        "### ### ### ###   # ### ###   # ### ###    ",
    };
    /* clang-format on */
    const int32_t glyph = character == '-' ? 10 : character - '0';
    return row < FONT_ROWS && column < FONT_COLUMNS &&
           font[row][glyph * DIGIT_COLUMNS + column] == '#';
}

/* Each row of the screen has two rows of the font. */
static const char *cell_of(char character, int32_t row, int32_t column)
{
    static const char *const cells[2][4] = {{" ", "\"", ",", "#"}, {" ", "▀", "▄", "█"}};
    return cells[pen_has_unicode()]
                [has_ink(character, 2 * row, column) + 2 * has_ink(character, 2 * row + 1, column)];
}

void draw_big_number(Rect rect, Phrase digits, Style style, const char *badge)
{
    const int32_t columns = (int32_t)strlen(digits.s) * DIGIT_COLUMNS;
    Pen pen = pen_at(rect, 0);
    pen_write(&pen, STYLE_INVERSE, badge);
    if (rect.height > DIGIT_ROWS)
        rect_take_top(&rect, 1);
    else
        rect_take_left(&rect, (int32_t)strlen(badge) + 2);
    if (rect.height < DIGIT_ROWS || columns > rect.width) {
        pen_write(&pen, style, phrase("  %s", digits.s).s);
        return;
    }
    for (int32_t row = 0; row < DIGIT_ROWS; row++) {
        pen = pen_at(rect, row);
        for (int32_t column = 0; column < columns; column++)
            pen_write(&pen, style,
                      cell_of(digits.s[column / DIGIT_COLUMNS], row, column % DIGIT_COLUMNS));
    }
}
