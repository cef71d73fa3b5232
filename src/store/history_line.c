/* Writes and reads the tab-separated fields of a history line. */
#include "hilo/store/lines.h"

#include "hilo/base/slice.h"

/* A round is written in the oldest version that can hold it, so that an older hilo can read it. */
enum { FIRST_VERSION = 1, VERSION_WITH_TOLLS = 2 };

void history_line_write(FILE *out, const Record *record)
{
    fprintf(out, "v%d\t%s\t", record->rules.has_tolls ? VERSION_WITH_TOLLS : FIRST_VERSION,
            moment_format(record->finished).s);
    fields_write_level(out, record->level, &record->rules, &record->board);
    fprintf(out, "%s\t%d\t%d\t%d\t%d/%d\t", record->won ? "won" : "lost", record->number,
            record->hints, record->score, record->perfect, record->guesses);
    fields_write_daily(out, record->daily, record->on_the_day);
    fields_write_moves(out, record->moves, record->guesses);
}

static Slice take_field(Slice *line)
{
    return slice_take_field(line, '\t');
}

static bool take_result(Slice *line, Record *record)
{
    const Span counts = {0, MAX_GUESSES + 1};
    record->won = slice_take_prefix(line, "won\t");
    return (record->won || slice_take_prefix(line, "lost\t")) &&
           number_parse(take_field(line), &record->number) &&
           fields_take_number(line, '\t', counts, &record->hints) &&
           fields_take_number(line, '\t', (Span){0, MAX_MAGNITUDE}, &record->score) &&
           fields_take_number(line, '/', counts, &record->perfect) &&
           fields_take_number(line, '\t', (Span){1, MAX_GUESSES}, &record->guesses);
}

/* Where two files were joined, the second one's byte-order mark may be at either end. */
static Slice without_margins(Slice line)
{
    const size_t mark = strlen(BYTE_ORDER_MARK);
    slice_take_prefix(&line, BYTE_ORDER_MARK);
    if (line.length >= mark && memcmp(line.bytes + line.length - mark, BYTE_ORDER_MARK, mark) == 0)
        line.length -= mark;
    return slice_trim(line);
}

int64_t history_line_instant(Slice line)
{
    Moment finished;
    line = without_margins(line);
    take_field(&line);
    return moment_parse(take_field(&line), &finished) ? moment_instant(finished) : 0;
}

LineKind history_line_parse(Slice line, StoredRecord *parsed)
{
    line = without_margins(line);
    if (line.length == 0)
        return LINE_IS_BLANK;
    int32_t version = 0;
    if (!slice_take_prefix(&line, "v") ||
        !fields_take_number(&line, '\t', (Span){1, INT16_MAX}, &version))
        return LINE_IS_DAMAGED;
    if (version > VERSION_WITH_TOLLS)
        return LINE_IS_NEWER;

    Record *record = &parsed->record;
    *record = (Record){.level = parsed->level, .moves = parsed->moves};
    const bool whole = moment_parse(take_field(&line), &record->finished) &&
                       fields_take_level(&line, parsed->level, &record->rules) &&
                       (version < VERSION_WITH_TOLLS ||
                        fields_take_board(&line, &record->rules, &record->board)) &&
                       take_result(&line, record) &&
                       fields_take_daily(&line, &record->daily, &record->on_the_day) &&
                       fields_take_moves(&line, parsed->moves, record->guesses) &&
                       record_is_sound(record);
    return whole ? LINE_IS_A_ROUND : LINE_IS_DAMAGED;
}
