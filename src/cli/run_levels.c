/* hilo levels: a table of the levels. */
#include "hilo/cli/subcommand.h"

#include <stdio.h>

#include "hilo/app/menu.h"
#include "hilo/base/text.h"

enum { COLUMN_COUNT = 3, GAP = 2 };

static void print_row(const MenuRow *row, const int32_t *widths)
{
    const char *cells[] = {row->name, row->range.s, row->tries.s};
    const char *note = row->about[0] != '\0' ? row->about : row->twist.s;
    for (int32_t i = 0; i < COLUMN_COUNT; i++) {
        const int32_t padding = widths[i] - width_of(slice_of(cells[i])) + GAP;
        printf("%s%*s", cells[i], note[0] != '\0' || i + 1 < COLUMN_COUNT ? padding : 0, "");
    }
    puts(note);
}

static Status run_levels(Call *call)
{
    const MenuWidths widths = menu_widths(call->levels);
    for (int32_t i = 0; i < call->levels->count; i++) {
        const MenuRow row = menu_row(call->levels, i, (Date){0});
        print_row(&row, (int32_t[]){widths.name, widths.range, widths.tries});
    }
    return STATUS_OK;
}

const Subcommand levels_subcommand = {
    .name = "levels",
    .usage = "",
    .meaning = "list the levels",
    .needs_levels = true,
    .run = run_levels,
};
