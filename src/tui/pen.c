/* All drawing ends here, as calls to ncurses. */
#include "pen.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <wchar.h>

#include "terminal.h"

/* Wider than any frame, with space to spare for combining accents. */
enum { RUN_LENGTH = 256 };

static GlyphSet glyph_set;
static Span shown_rows;
static attr_t style_attributes[STYLE_COUNT];
static Pen cursor;

/* The console draws bold as brighter, and both dim and reversed bold as a grey that is hard to
 * read. */
static Look look_on_the_console(Style style)
{
    Look look = palette_look(style);
    look.bold = !look.reverse && (look.bold || look.of_console >= BRIGHT);
    look.of_8 = (short)(look.of_console % BRIGHT);
    return look;
}

void pen_choose_styles(void)
{
    const char *no_color = getenv("NO_COLOR");
    const bool in_colour = !(no_color && no_color[0] != '\0') && has_colors() &&
                           use_default_colors() == OK && start_color() == OK;
    const bool is_console = terminal_is_linux_console();
    for (int32_t style = 0; style < STYLE_COUNT; style++) {
        const Look look =
            is_console ? look_on_the_console((Style)style) : palette_look((Style)style);
        const short colour = (short)(COLORS == 256 && !is_console ? look.of_256 : look.of_8);
        style_attributes[style] = (look.bold ? A_BOLD : 0) | (look.reverse ? A_REVERSE : 0);
        if (in_colour && colour != OWN_COLOUR && init_pair((short)style, colour, OWN_COLOUR) == OK)
            style_attributes[style] |= (attr_t)COLOR_PAIR(style);
        else if (style == STYLE_FAINT && !is_console)
            style_attributes[style] = A_DIM;
    }
    glyph_set = strcmp(nl_langinfo(CODESET), "UTF-8") != 0 ? GLYPHS_OF_ASCII
                : is_console                               ? GLYPHS_OF_THE_CONSOLE
                                                           : GLYPHS_ALL;
}

GlyphSet pen_glyph_set(void)
{
    return glyph_set;
}

const char *pen_unless_ascii(const char *glyph, const char *in_ascii)
{
    return glyph_set == GLYPHS_OF_ASCII ? in_ascii : glyph;
}

static wchar_t showable(uint32_t code)
{
    static const wchar_t *const stand_ins[] = {
        [GLYPHS_ALL] = L"●○■□▄▂✓✗█▓·◆▲▼►◄↑↓←→…─│┌┐└┘┴",
        [GLYPHS_OF_THE_CONSOLE] = L"•°■·■─+x█▒·♦↑↓»«↑↓←→~─│┌┐└┘┴",
        [GLYPHS_OF_ASCII] = L"*.#.=~+x#%.|^v><^v<>~-|+++++",
    };
    if (code >= ' ' && code <= '~')
        return (wchar_t)code;
    const wchar_t *glyph = code != 0 ? wcschr(stand_ins[GLYPHS_ALL], (wchar_t)code) : NULL;
    if (glyph)
        return stand_ins[glyph_set][glyph - stand_ins[GLYPHS_ALL]];
    const bool is_drawn = glyph_set != GLYPHS_OF_ASCII && code != 0 && wcwidth((wchar_t)code) >= 0;
    return is_drawn ? (wchar_t)code : L'?';
}

void pen_clip(Rect rect)
{
    shown_rows = (Span){rect.y, rect.y + rect.height - 1};
}

void pen_unclip(void)
{
    shown_rows = (Span){0, LINES - 1};
}

bool pen_shows_row(int32_t y)
{
    return span_holds(shown_rows, y);
}

Pen pen_at(Rect rect, int32_t row)
{
    const bool inside = row >= 0 && row < rect.height;
    return (Pen){rect.y + row, rect.x, inside ? rect.x + rect.width : rect.x};
}

Pen pen_next_row(Rect *rect)
{
    return pen_at(rect_take_top(rect, 1), 0);
}

int32_t pen_space(const Pen *pen)
{
    return larger(0, pen->end - pen->x);
}

Rect pen_rect(const Pen *pen)
{
    return (Rect){pen->y, pen->x, 1, pen_space(pen)};
}

Pen pen_take(Pen *pen, int32_t columns)
{
    const Pen taken = {pen->y, pen->x, pen->x + clamped(columns, 0, pen_space(pen))};
    pen->x = taken.end;
    return taken;
}

bool pen_write_slice(Pen *pen, Style style, Slice text)
{
    if (text.length == 0 || pen_space(pen) == 0 || !pen_shows_row(pen->y))
        return text.length == 0;
    const bool fits = width_of(text) <= pen_space(pen);
    const int32_t start = pen->x;
    wchar_t run[RUN_LENGTH];
    int length = 0;
    while (text.length > 0 && length < RUN_LENGTH - 1) {
        const wchar_t character = showable(slice_take_character(&text));
        const int32_t width = width_of_character((uint32_t)character);
        if (width > pen_space(pen) - (fits ? 0 : 1))
            break;
        run[length++] = character;
        pen->x += width;
    }
    if (!fits) {
        run[length++] = showable(L'…');
        pen->x++;
    }
    attrset((int)style_attributes[style]);
    mvaddnwstr(pen->y, start, run, length);
    return fits;
}

bool pen_write(Pen *pen, Style style, const char *text)
{
    return pen_write_slice(pen, style, slice_of(text));
}

bool pen_write_right(Pen *pen, Style style, const char *text)
{
    const int32_t width = width_of(slice_of(text));
    if (width > pen_space(pen))
        return false;
    pen->end -= width;
    return pen_write(&(Pen){pen->y, pen->end, pen->end + width}, style, text);
}

const char *pen_fitting(const Pen *pen, const char *wanted, const char *shorter)
{
    return width_of(slice_of(wanted)) <= pen_space(pen) ? wanted : shorter;
}

void pen_fill(Rect rect, Style style, const char *glyph)
{
    const Span rows = span_overlap((Span){rect.y, rect.y + rect.height - 1}, shown_rows);
    if (rect.width <= 0 || span_size(rows) == 0)
        return;
    Slice bytes = slice_of(glyph);
    const wchar_t character[] = {showable(slice_take_character(&bytes)), L'\0'};
    cchar_t cell;
    setcchar(&cell, character, A_NORMAL, 0, NULL);
    attrset((int)style_attributes[style]);
    if (rect.width == 1)
        mvvline_set(rows.first, rect.x, &cell, span_size(rows));
    else
        mvhline_set(rows.first, rect.x, &cell, rect.width);
}

void pen_repeat(Pen *pen, Style style, const char *glyph, int32_t count)
{
    const Pen cells = pen_take(pen, count);
    pen_fill(pen_rect(&cells), style, glyph);
}

void pen_paragraph(Rect *rect, Style style, Slice text)
{
    while (text.length > 0 && rect->height > 0) {
        Pen pen = pen_next_row(rect);
        /* The last row takes all the rest, so that an ellipsis shows if there is more. */
        pen_write_slice(&pen, style,
                        rect->height > 0 ? wrap_take_line(&text, rect->width)
                                         : slice_take_field(&text, '\n'));
    }
}

void pen_headed_paragraph(Rect *rect, Style style_of_head, Slice text)
{
    pen_paragraph(rect, style_of_head, slice_take_field(&text, '\n'));
    pen_paragraph(rect, STYLE_PLAIN, text);
}

void pen_place_cursor(const Pen *pen)
{
    cursor = *pen;
}

void pen_park_cursor(const Pen *pen)
{
    cursor = (Pen){pen->y, pen->x, 0};
}

void pen_begin_screen(void)
{
    cursor = (Pen){0};
    pen_unclip();
    erase();
}

void pen_end_screen(void)
{
    curs_set(cursor.end > 0);
    move(cursor.y, cursor.x);
}
