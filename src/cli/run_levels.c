/* hilo levels: a table of the levels. */
#include "hilo/cli/subcommand.h"

#include <stdio.h>

#include "hilo/app/menu.h"
#include "hilo/base/text.h"

enum { COLUMN_COUNT = 3, GAP = 2 };

static const char *cell_of(const MenuRow *row, int32_t column)
{
    return (const char *[COLUMN_COUNT]){row->name, row->range.s, row->tries.s}[column];
}

static Status run_levels(Call *call)
{
    int32_t widths[COLUMN_COUNT] = {0};
    for (int32_t index = 0; index < call->levels->count; index++) {
        const MenuRow row = menu_row(call->levels, index, (Date){0});
        for (int32_t i = 0; i < COLUMN_COUNT; i++)
            widths[i] = larger(widths[i], width_of(slice_of(cell_of(&row, i))));
    }
    for (int32_t index = 0; index < call->levels->count; index++) {
        const MenuRow row = menu_row(call->levels, index, (Date){0});
        const char *note = row.about[0] != '\0' ? row.about : row.twist.s;
        for (int32_t i = 0; i < COLUMN_COUNT; i++) {
            const int32_t padding = widths[i] - width_of(slice_of(cell_of(&row, i))) + GAP;
            printf("%s%*s", cell_of(&row, i), note[0] != '\0' || i + 1 < COLUMN_COUNT ? padding : 0,
                   "");
        }
        puts(note);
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
