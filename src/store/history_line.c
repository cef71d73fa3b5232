/* Writes and reads the tab-separated fields of a history line. */
#include "hilo/store/history_line.h"

#include "hilo/base/number.h"
#include "hilo/engine/level.h"

enum { FORMAT_VERSION = 1, FIELD_OF_THE_DAILY = 14 };

/* Listed one by one: a rule added to the engine must not shift the fields of this version. */
static const Rule stored_rules[] = {RULE_MIN, RULE_MAX, RULE_TRIES, RULE_LIES, RULE_EVASIVE};

static const char played_late[] = "late:";

void history_line_write(FILE *out, const Record *record)
{
    fprintf(out, "v%d\t%s\t%s", FORMAT_VERSION, moment_format(record->finished).s, record->level);
    for (int32_t i = 0; i < COUNT_OF(stored_rules); i++)
        fprintf(out, "\t%s", rules_get(&record->rules, stored_rules[i]).s);
    fprintf(out, "\t%s\t%d\t%d\t%d\t%d/%d\t", record->won ? "won" : "lost", record->number,
            record->hints, record->score, record->perfect, record->guesses);
    if (date_is_set(record->daily))
        fprintf(out, "%s%s", record->on_the_day ? "" : played_late, date_format(record->daily).s);
    else
        fputc('-', out);
    for (int32_t i = 0; i < record->guesses; i++)
        fprintf(out, "%c%s", i == 0 ? '\t' : ' ', move_format(record->moves[i]).s);
    fputc('\n', out);
}

static Slice take_field(Slice *line)
{
    return slice_take_field(line, '\t');
}

static bool take_number(Slice *line, char separator, Span allowed, int32_t *number)
{
    return number_parse(slice_take_field(line, separator), number) && span_holds(allowed, *number);
}

static bool take_level(Slice *line, ParsedLine *parsed)
{
    const Slice name = take_field(line);
    text_clear(&parsed->level);
    Text unwanted_reason;
    text_clear(&unwanted_reason);
    for (int32_t i = 0; i < COUNT_OF(stored_rules); i++) {
        if (!rules_set(&parsed->record.rules, stored_rules[i], take_field(line), &unwanted_reason))
            return false;
    }
    text_add_harmless(&parsed->level, name);
    return name.length > 0 && name.length <= MAX_NAME_BYTES;
}

static bool take_result(Slice *line, Record *record)
{
    const Span counts = {0, MAX_GUESSES};
    record->won = slice_take_prefix(line, "won\t");
    return (record->won || slice_take_prefix(line, "lost\t")) &&
           take_number(line, '\t', rules_range(&record->rules), &record->number) &&
           take_number(line, '\t', counts, &record->hints) &&
           take_number(line, '\t', (Span){0, MAX_MAGNITUDE}, &record->score) &&
           take_number(line, '/', counts, &record->perfect) &&
           take_number(line, '\t', (Span){larger(1, record->perfect), MAX_GUESSES},
                       &record->guesses);
}

static bool take_daily(Slice *line, Record *record)
{
    if (slice_take_prefix(line, "-\t"))
        return true;
    record->on_the_day = !slice_take_prefix(line, played_late);
    return date_parse(take_field(line), &record->daily);
}

/* The count stands before the moves, so a line torn anywhere among them cannot pass for whole. */
static bool take_moves(Slice *line, ParsedLine *parsed)
{
    const Record *record = &parsed->record;
    for (int32_t i = 0; i < record->guesses; i++) {
        if (!move_parse(slice_take_field(line, ' '), &parsed->moves[i]))
            return false;
    }
    return line->length == 0 &&
           record->won == (parsed->moves[record->guesses - 1].answer == ANSWER_HIT);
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

LineKey history_line_key(Slice line)
{
    Moment finished;
    line = without_margins(line);
    take_field(&line);
    if (!moment_parse(take_field(&line), &finished))
        return (LineKey){0};
    for (int32_t field = 3; field < FIELD_OF_THE_DAILY; field++)
        take_field(&line);
    return (LineKey){moment_instant(finished), !slice_take_prefix(&line, "-")};
}

LineKind history_line_parse(Slice line, ParsedLine *parsed)
{
    line = without_margins(line);
    if (line.length == 0)
        return LINE_IS_BLANK;
    int32_t version = 0;
    if (!slice_take_prefix(&line, "v") || !take_number(&line, '\t', (Span){1, INT16_MAX}, &version))
        return LINE_IS_DAMAGED;
    if (version > FORMAT_VERSION)
        return LINE_IS_NEWER;

    Record *record = &parsed->record;
    *record = (Record){.level = parsed->level.s, .moves = parsed->moves};
    const bool whole = moment_parse(take_field(&line), &record->finished) &&
                       take_level(&line, parsed) && take_result(&line, record) &&
                       take_daily(&line, record) && take_moves(&line, parsed);
    return whole ? LINE_IS_A_ROUND : LINE_IS_DAMAGED;
}
