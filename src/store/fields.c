/* Writes and reads the shared fields. Files that players have depend on every byte of this. */
#include "hilo/store/lines.h"

#include "hilo/base/slice.h"

/* Listed one by one: a rule added to the engine must not shift the fields of version 1. */
static const Rule stored_rules[] = {RULE_MIN, RULE_MAX, RULE_TRIES, RULE_LIES, RULE_EVASIVE};

static const char played_late[] = "late:";

void fields_write_level(FILE *out, const char *name, const Rules *rules, const Board *board)
{
    fprintf(out, "%s\t", name);
    for (int32_t i = 0; i < COUNT_OF(stored_rules); i++)
        fprintf(out, "%s\t", rules_get(rules, stored_rules[i]).s);
    if (rules->has_tolls)
        fprintf(out, "%s\t", board_format(board).s);
}

void fields_write_daily(FILE *out, Date daily, bool on_the_day)
{
    if (date_is_set(daily))
        fprintf(out, "%s%s\t", on_the_day ? "" : played_late, date_format(daily).s);
    else
        fputs("-\t", out);
}

void fields_write_moves(FILE *out, const Move *moves, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        fprintf(out, "%s%s", i == 0 ? "" : " ", move_format(moves[i]).s);
    fputc('\n', out);
}

static bool take_version(Slice *text)
{
    const bool is_there = text->length >= 3 && text->bytes[0] == 'v' && text->bytes[1] >= '1' &&
                          text->bytes[1] <= '9' && text->bytes[2] == '\t';
    *text = slice_from(*text, is_there ? 3 : 0);
    return is_there;
}

const char *fields_find_start(Slice text)
{
    while (text.length > 0 && !take_version(&(Slice){text.bytes, text.length}))
        text = slice_from(text, 1);
    return text.length > 0 ? text.bytes : NULL;
}

/* A level's name may end like a version, but no date follows it. */
static bool starts_round(Slice text)
{
    const size_t date_length = strlen("2026-12-25");
    return take_version(&text) && text.length >= date_length &&
           date_parse(slice_head(text, date_length), &(Date){0});
}

Slice fields_take_line(Slice *text)
{
    const Slice all = *text;
    for (size_t at = 0; (at += strcspn(all.bytes + at, "\n\rv")) < all.length; at++) {
        const char byte = all.bytes[at];
        if (byte == '\n' || byte == '\r' || (at > 0 && starts_round(slice_from(all, at)))) {
            *text = slice_from(all, at + (byte != 'v'));
            return slice_head(all, at);
        }
    }
    *text = slice_from(all, all.length);
    return all;
}

bool fields_take_number(Slice *line, char separator, Span allowed, int32_t *number)
{
    return number_parse(slice_take_field(line, separator), number) && span_holds(allowed, *number);
}

bool fields_take_level(Slice *line, char name[MAX_NAME_BYTES + 1], Rules *rules)
{
    const Slice field = slice_take_field(line, '\t');
    Text text;
    text_clear(&text);
    *rules = (Rules){0};
    for (int32_t i = 0; i < COUNT_OF(stored_rules); i++) {
        if (!rules_set(rules, stored_rules[i], slice_take_field(line, '\t'), &text))
            return false;
    }
    if (field.length == 0 || field.length > MAX_NAME_BYTES)
        return false;
    text_add_harmless(&text, field);
    memcpy(name, text.s, text.length + 1);
    return true;
}

bool fields_take_board(Slice *line, Rules *rules, Board *board)
{
    rules->has_tolls = true;
    return board_parse(board, rules->min, slice_take_field(line, '\t'), &(Text){0}) &&
           board_numbers(board).last == rules->max;
}

bool fields_take_daily(Slice *line, Date *daily, bool *on_the_day)
{
    *daily = (Date){0};
    *on_the_day = false;
    if (slice_take_prefix(line, "-\t"))
        return true;
    *on_the_day = !slice_take_prefix(line, played_late);
    return date_parse(slice_take_field(line, '\t'), daily);
}

bool fields_take_moves(Slice *line, Move *moves, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        if (!move_parse(slice_take_field(line, ' '), &moves[i]))
            return false;
    }
    return line->length == 0;
}
