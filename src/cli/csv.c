/* Quotes cells, and defuses formulas. */
#include "hilo/cli/subcommand.h"

#include <stdio.h>

#include "hilo/base/slice.h"

const char *csv_formula_guard(const char *text)
{
    Slice rest = slice_trim(slice_of(text));
    while (slice_take_prefix(&rest, "\""))
        rest = slice_trim(rest);
    const uint32_t first = rest.length > 0 ? character_narrowed(slice_take_character(&rest)) : 0;
    return first == '=' || first == '+' || first == '-' || first == '@' ? "'" : "";
}

void csv_print_text(const char *text)
{
    const char *quote = strpbrk(text, "\",;") ? "\"" : "";
    printf("%s%s", quote, csv_formula_guard(text));
    for (; *text; text++) {
        putchar(*text);
        if (*text == '"')
            putchar('"');
        /* Many countries' spreadsheets start a cell here, and do not see our quotes. */
        if (*text == ';')
            fputs(csv_formula_guard(text + 1), stdout);
    }
    fputs(quote, stdout);
}
