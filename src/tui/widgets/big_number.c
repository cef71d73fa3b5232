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

/* A small digit has two rows of the font in each row of the screen. */
static const char *cell_of(char character, int32_t row, int32_t column, bool tall)
{
    static const char *const cells[2][4] = {{" ", "\"", ",", "#"}, {" ", "▀", "▄", "█"}};
    const bool upper = has_ink(character, tall ? row : 2 * row, tall ? column / 2 : column);
    const bool lower = tall ? upper : has_ink(character, 2 * row + 1, column);
    return cells[pen_has_unicode()][upper + 2 * lower];
}

void draw_big_number(Rect rect, int32_t number, Style style, const char *badge)
{
    const Phrase digits = phrase("%d", number);
    const int32_t count = (int32_t)strlen(digits.s);
    const bool tall =
        rect.height > TALL_DIGIT_ROWS + 1 && rect.width >= count * TALL_DIGIT_COLUMNS + 6;
    const int32_t rows = tall ? TALL_DIGIT_ROWS : DIGIT_ROWS;
    const int32_t columns = tall ? TALL_DIGIT_COLUMNS : DIGIT_COLUMNS;
    const int32_t badge_beside = rect.height > rows ? 0 : (int32_t)strlen(badge) + 2;

    rect_take_left(&rect, badge_beside ? 0 : 3);
    Pen pen = pen_at(rect, 0);
    pen_write(&pen, STYLE_NOTICE, badge);
    if (rect.height < rows || badge_beside + count * columns > rect.width) {
        pen_write(&pen, style, phrase("  %s", digits.s).s);
        return;
    }
    rect_take_left(&rect, badge_beside);
    rect_take_top(&rect, badge_beside ? 0 : 1 + tall);
    for (int32_t row = 0; row < rows; row++) {
        pen = pen_at(rect, row);
        for (int32_t column = 0; column < count * columns; column++)
            pen_write(&pen, style,
                      cell_of(digits.s[column / columns], row, column % columns, tall));
    }
}
