/* The usual rule: a line that is only an integer, or the last integer before a question mark. */
#include "listener.h"

#include <ctype.h>

#include "hilo/base/number.h"

enum { ESCAPE = 27, LONGEST_QUOTED_LINE = 60 };

static bool is_digit_at(const Listener *listener, size_t end)
{
    return end > 0 && isdigit((unsigned char)listener->line[end - 1]);
}

static bool find_last_integer(const Listener *listener, int32_t *guess)
{
    const char *line = listener->line;
    size_t end = listener->length;
    while (end > 0 && !is_digit_at(listener, end))
        end--;
    for (size_t start = end; is_digit_at(listener, start); start--) {
        while (is_digit_at(listener, start))
            start--;
        if (start > 0 && line[start - 1] == '.' && is_digit_at(listener, start - 1))
            return false; /* the 5 of 50.5 is no integer */
        const bool is_negative =
            start > 0 && line[start - 1] == '-' && !is_digit_at(listener, start - 1);
        const bool was_read =
            number_parse((Slice){line + start - is_negative, end - start + is_negative}, guess);
        const bool may_be_grouped =
            start > 0 && line[start - 1] == ',' && is_digit_at(listener, start - 1);
        if (!was_read || !may_be_grouped)
            break;
    }
    return end > 0;
}

static bool find_by_pattern(const Listener *listener, int32_t *guess)
{
    regmatch_t groups[2];
    return strpbrk(listener->line, "0123456789") &&
           regexec(listener->pattern, listener->line, 2, groups, 0) == 0 && groups[1].rm_so >= 0 &&
           number_parse((Slice){listener->line + groups[1].rm_so,
                                (size_t)(groups[1].rm_eo - groups[1].rm_so)},
                        guess);
}

static void end_line(Listener *listener)
{
    const Slice line = slice_trim((Slice){listener->line, listener->length});
    if (line.length > 0) {
        const Text shown = text_harmless(slice_head(
            line, line.length < LONGEST_QUOTED_LINE ? line.length : LONGEST_QUOTED_LINE));
        memmove(listener->last_lines, listener->last_lines + 1, 2 * sizeof(Phrase));
        listener->last_lines[2] =
            phrase("%s%s", shown.s, line.length > LONGEST_QUOTED_LINE ? "..." : "");
    }
    listener->length = 0;
    listener->line[0] = '\0';
}

/* Colours and the like are no part of the text. */
static bool is_part_of_escape(Listener *listener, char byte)
{
    const Hearing before = listener->hearing;
    const bool goes_on = before == IN_ESCAPE_SEQUENCE && byte >= ' ' && byte < '@';
    if (goes_on || (before == AFTER_ESCAPE && byte == '['))
        listener->hearing = IN_ESCAPE_SEQUENCE;
    else
        listener->hearing = byte == ESCAPE ? AFTER_ESCAPE : IN_TEXT;
    return byte != '\n' && (before != IN_TEXT || byte == ESCAPE);
}

static void add_to_line(Listener *listener, char byte)
{
    if (listener->length == LONGEST_HEARD_LINE) {
        listener->length /= 2;
        memmove(listener->line, listener->line + listener->length, listener->length);
    }
    listener->line[listener->length++] = (char)(byte == '\0' ? ' ' : byte);
    listener->line[listener->length] = '\0';
}

bool listener_hear(Listener *listener, char byte, int32_t *guess)
{
    if (is_part_of_escape(listener, byte))
        return false;
    const bool ends_line = byte == '\n' || byte == '\r';
    if (!ends_line)
        add_to_line(listener, byte);

    bool found = false;
    if (listener->pattern) /* but never in the middle of a number */
        found = !isdigit((unsigned char)byte) && find_by_pattern(listener, guess);
    else if (ends_line)
        found = number_parse((Slice){listener->line, listener->length}, guess);
    else if (byte == '?')
        found = find_last_integer(listener, guess);
    if (found || ends_line)
        end_line(listener);
    return found;
}

Phrase listener_last_words(Listener *listener)
{
    end_line(listener);
    Phrase words = {""};
    for (int32_t i = 0; i < COUNT_OF(listener->last_lines); i++) {
        const char *line = listener->last_lines[i].s;
        const bool is_said_again = i + 1 < COUNT_OF(listener->last_lines) &&
                                   strcmp(line, listener->last_lines[i + 1].s) == 0;
        if (line[0] != '\0' && !is_said_again && !number_parse(slice_of(line), &(int32_t){0}))
            words = phrase("%s%s%s", words.s, words.s[0] ? " | " : "", line);
    }
    return words;
}
