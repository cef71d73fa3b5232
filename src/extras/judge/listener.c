/* Reads numbers from their last digit backwards, since it is the last one that counts. */
#include "listener.h"

#include <ctype.h>

enum { LONGEST_MATCHED_LINE = 1024 };

static bool has_digit_before(Slice text, size_t at)
{
    return at > 0 && isdigit((unsigned char)text.bytes[at - 1]);
}

/* Whether the mark stands before this place, with a digit before it in turn. */
static bool is_joined_by(char mark, Slice text, size_t at)
{
    return at > 0 && text.bytes[at - 1] == mark && has_digit_before(text, at - 1);
}

/* To a person, 50.0 is 50. */
static Guess read_number(Slice written)
{
    Guess guess = {.written = slice_trim(written), .is_whole = true};
    Slice fraction = guess.written;
    if (!number_parse(slice_take_field(&fraction, '.'), &guess.value))
        return (Guess){0};
    for (size_t i = 0; i < fraction.length; i++) {
        if (!isdigit((unsigned char)fraction.bytes[i]))
            return (Guess){0};
        guess.is_whole &= fraction.bytes[i] == '0';
    }
    return guess;
}

/* Removes the last number, and all that follows it. 1-2 is two numbers, and so is 51,100 unless
 * 51100 is in the range. */
static Guess take_last_number(Slice *text, Span range)
{
    const Slice whole = *text;
    size_t end = whole.length;
    while (end > 0 && !has_digit_before(whole, end))
        end--;
    Guess last = {0};
    for (size_t start = end; has_digit_before(whole, start); start--) {
        while (has_digit_before(whole, start))
            start--;
        const bool has_sign =
            start > 0 && whole.bytes[start - 1] == '-' && !is_joined_by('-', whole, start);
        const Guess longer = read_number(slice_from(slice_head(whole, end), start - has_sign));
        if (longer.written.length == 0 ||
            (memchr(longer.written.bytes, ',', longer.written.length) &&
             !span_holds(range, longer.value)))
            break;
        last = longer;
        text->length = start;
        if (!is_joined_by(',', whole, start) && !is_joined_by('.', whole, start))
            break;
    }
    return last;
}

static Guess match_pattern(Slice heard, const regex_t *pattern)
{
    if (heard.length > LONGEST_MATCHED_LINE)
        heard = slice_from(heard, heard.length - LONGEST_MATCHED_LINE);
    char line[LONGEST_MATCHED_LINE + 1];
    memcpy(line, heard.bytes, heard.length);
    line[heard.length] = '\0';
    regmatch_t groups[2];
    if (!strpbrk(line, "0123456789") || regexec(pattern, line, 2, groups, 0) != 0 ||
        groups[1].rm_so < 0)
        return (Guess){0};
    return read_number(
        slice_from(slice_head(heard, (size_t)groups[1].rm_eo), (size_t)groups[1].rm_so));
}

/* Removes the line up to the end of its first match, or else all of it. */
static Guess take_match(Slice *line, const regex_t *pattern)
{
    const Slice whole = *line;
    Guess guess = {0};
    while (line->length > 0 && guess.written.length == 0) {
        slice_take_character(line);
        const Slice heard = slice_head(whole, whole.length - line->length);
        if (line->length == 0 || !has_digit_before(heard, heard.length)) /* never half a number */
            guess = match_pattern(heard, pattern);
    }
    return guess;
}

Guess listener_find(const Listener *listener, Slice text, int32_t place)
{
    Guess found = {0};
    for (int32_t i = 0; i <= place && !listener->pattern; i++)
        found = take_last_number(&text, listener->range);
    while (listener->pattern && place == 0 && text.length > 0) {
        for (Slice line = slice_take_line(&text); line.length > 0;) {
            const Guess match = take_match(&line, listener->pattern);
            found = match.written.length > 0 ? match : found;
        }
    }
    return found;
}

Phrase listener_wording(const Listener *listener, Slice text)
{
    const char *at = listener_find(listener, text, listener->place).written.bytes;
    while (at && at > text.bytes && at[-1] != '\n')
        at--;
    Phrase wording = {""};
    for (size_t length = 0; at && at < text.bytes + text.length; at++) {
        if (!strchr("0123456789-.,\t\r\n ", *at) && length < sizeof wording.s - 1)
            wording.s[length++] = *at;
    }
    return wording;
}

bool listener_knows(const Listener *listener, Slice text)
{
    const Phrase wording = listener_wording(listener, text);
    return listener_find(listener, text, listener->place).written.length > 0 &&
           (listener->pattern || strcmp(wording.s, listener->wordings[0].s) == 0 ||
            strcmp(wording.s, listener->wordings[1].s) == 0);
}

Mention listener_find_mention(const Listener *listener, Slice text, int32_t number)
{
    Mention mention = MENTION_NONE;
    while (text.length > 0) {
        Slice line = slice_take_line(&text);
        Slice aside = line;
        Slice plain = slice_take_field(&aside, '(');
        Guess found = take_last_number(&plain, listener->range);
        if (found.is_whole && found.value == number &&
            take_last_number(&plain, listener->range).written.length == 0)
            return MENTION_ALONE;
        while ((found = take_last_number(&line, listener->range)).written.length > 0)
            mention = found.value == number ? MENTION_AMONG_OTHERS : mention;
    }
    return mention;
}
