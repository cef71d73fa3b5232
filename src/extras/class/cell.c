/* printf() cuts by bytes, and a character may take no column, one or two. */
#include "report.h"

#include "hilo/base/text.h"

Text cell_of(const char *text, int32_t width)
{
    const char *ending = width_of(slice_of(text)) > width ? "..." : "";
    int32_t space = width - (int32_t)strlen(ending);
    Slice shown = {text, 0};
    for (Slice rest = slice_of(text); rest.length > 0; shown.length = (size_t)(rest.bytes - text)) {
        const int32_t needed = width_of_character(slice_take_character(&rest));
        if (needed > space)
            break;
        space -= needed;
    }
    Text cell = {0};
    text_add(&cell, "%.*s%s", (int)shown.length, text, ending);
    return cell;
}
