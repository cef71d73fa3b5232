/* Reads numbers from their last digit backwards, since it is the last one that counts. */
#include "listener.h"

#include <ctype.h>

#include "search.h"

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

static Guess match_pattern(Slice heard, const char *pattern)
{
    if (heard.length > LONGEST_MATCHED_LINE)
        heard = slice_from(heard, heard.length - LONGEST_MATCHED_LINE);
    char line[LONGEST_MATCHED_LINE + 1];
    memcpy(line, heard.bytes, heard.length);
    line[heard.length] = '\0';
    const Slice group = strpbrk(line, "0123456789") ? search(line, pattern, 0) : slice_of("");
    return group.length > 0 ? read_number((Slice){heard.bytes + (group.bytes - line), group.length})
                            : (Guess){0};
}

/* Removes the line up to the end of its first match, or else all of it. */
static Guess take_match(Slice *line, const char *pattern)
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

/* The text with # for the guess, if it is there, and with no other number. */
static Phrase wording_of(Slice text, const char *guess)
{
    Phrase wording = {""};
    size_t length = 0;
    for (const char *at = text.bytes; at < text.bytes + text.length; at++) {
        if ((at == guess || !strchr("0123456789#-.,\t\r\n ", *at)) && length < sizeof wording.s - 1)
            wording.s[length++] = (char)(at == guess ? '#' : *at);
    }
    return wording;
}

/* From the start of that number's line. Empty if there is no such number. */
static Phrase wording_at(const Listener *listener, Slice text, int32_t place)
{
    const char *guess = listener_find(listener, text, place).written.bytes;
    size_t start = guess ? (size_t)(guess - text.bytes) : text.length;
    while (guess && start > 0 && text.bytes[start - 1] != '\n')
        start--;
    return wording_of(slice_from(text, start), guess);
}

void listener_learn(Listener *listener, Slice text, int32_t answer)
{
    const char *guess = listener_find(listener, text, listener->place).written.bytes;
    listener->wordings[answer] = wording_at(listener, text, listener->place);
    while (text.length > 0) {
        const Phrase line = wording_of(slice_take_line(&text), guess);
        if (line.s[0])
            text_add(&listener->remarks, "\n%s\n", line.s);
    }
}

static bool starts_as_known(const Listener *listener, Phrase wording, size_t length)
{
    return strncmp(wording.s, listener->wordings[0].s, length) == 0 ||
           strncmp(wording.s, listener->wordings[1].s, length) == 0;
}

bool listener_knows(const Listener *listener, Slice text)
{
    const Phrase wording = wording_at(listener, text, listener->place);
    return wording.s[0] &&
           (listener->pattern || starts_as_known(listener, wording, sizeof wording.s));
}

Guess listener_find_next(const Listener *listener, Slice text)
{
    for (int32_t place = 0; place < PLACES && !listener_knows(listener, text); place++) {
        const Phrase wording = wording_at(listener, text, place);
        const size_t lead = strcspn(wording.s, "#");
        if (lead > 0 && starts_as_known(listener, wording, lead + 1))
            return listener_find(listener, text, place);
    }
    return listener_find(listener, text, listener->place);
}

Mention listener_find_mention(const Listener *listener, Slice text, int32_t number)
{
    Mention fewest = {0};
    while (text.length > 0) {
        const Slice line = slice_take_line(&text);
        const bool is_remark =
            strstr(listener->remarks.s, phrase("\n%s\n", wording_of(line, NULL).s).s);
        Mention mention = {0};
        Slice rest = line;
        for (Guess found; (found = take_last_number(&rest, listener->range)).written.length > 0;) {
            if (found.is_whole && found.value == number)
                mention = (Mention){mention.count + (is_remark ? PLACES : 1),
                                    wording_of(line, found.written.bytes)};
        }
        if (mention.count > 0 && (fewest.count == 0 || mention.count < fewest.count))
            fewest = mention;
    }
    return fewest;
}
