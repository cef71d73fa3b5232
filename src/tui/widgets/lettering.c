/* Large letters. The console has no half blocks, so each set of glyphs has a font of its own. */
#include "widgets.h"

enum { LETTER_WIDTH = 4 };

static const char alphabet[] = "HILO0123456789-";

/* clang-format off */
static const char *const fonts[][LETTER_ROWS] = {
    [GLYPHS_ALL] = {
        "█ █ ▀█▀ █   █▀█ █▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█     ",
        "█▀█  █  █   █ █ █ █  █  █▀▀ ▀▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ▀▀▀ ",
        "█ █ ▄█▄ █▄▄ █▄█ ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀     "},
    [GLYPHS_OF_THE_CONSOLE] = {
        "┬ ┬ ─┬─ ┬   ┌─┐ ┌─┐ ─┐  ┌─┐ ┌─┐ ┐ ┌ ┌─┐ ┌─┐ ┌─┐ ┌─┐ ┌─┐     ",
        "├─┤  │  │   │ │ │ │  │  ┌─┘  ─┤ └─┤ └─┐ ├─┐   │ ├─┤ └─┤ ─── ",
        "┴ ┴ ─┴─ └─┘ └─┘ └─┘ ─┴─ └── └─┘   ┴ └─┘ └─┘   ┴ └─┘ └─┘     "},
    [GLYPHS_OF_ASCII] = {
        "    ___      _   _       _   _       _   _   _   _   _      ",
        "|_|  |  |   | | | |   |  _|  _| |_| |_  |_    | |_| |_|  _  ",
        "| | _|_ |__ |_| |_|   | |_   _|   |  _| |_|   | |_|  _|     "},
};
/* clang-format on */

int32_t lettering_width(const char *text)
{
    return (int32_t)strlen(text) * LETTER_WIDTH;
}

static Slice take_columns(Slice *row, int32_t count)
{
    const Slice all = *row;
    for (int32_t i = 0; i < count; i++)
        slice_take_character(row);
    return slice_head(all, all.length - row->length);
}

void draw_lettering(Rect *rect, Style style, const char *text)
{
    for (; *text; text++) {
        const Rect cell = rect_take_left(rect, LETTER_WIDTH);
        for (int32_t row = 0; row < LETTER_ROWS; row++) {
            Slice strokes = slice_of(fonts[pen_glyph_set()][row]);
            take_columns(&strokes, (int32_t)(strchr(alphabet, *text) - alphabet) * LETTER_WIDTH);
            Pen pen = pen_at(cell, row);
            pen_write_slice(&pen, style, take_columns(&strokes, LETTER_WIDTH));
        }
    }
}
