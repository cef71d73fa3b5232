/* Reads numbers from their last digit backwards, since it is the last one that counts. */
#include "listener.h"

#include <ctype.h>

#include "hilo/base/bounds.h"
#include "hilo/base/slice.h"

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

/* Removes the last number, and all that follows it. 1,024 is one number; 1,2 and 1-2 are two. */
static Guess take_last_number(Slice *text)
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
        if (longer.written.length == 0)
            break;
        last = longer;
        text->length = start;
        if (!is_joined_by(',', whole, start) && !is_joined_by('.', whole, start))
            break;
    }
    return last;
}

typedef struct {
    int32_t count;
    Guess last;
} Numbers;

static bool opens(char byte)
{
    return byte == '(' || byte == '[';
}

static bool closes(char byte)
{
    return byte == ')' || byte == ']';
}

/* Whether brackets hold this number and nothing else, as in "Is it [50]?". */
static bool fills_brackets(Slice line, Slice number)
{
    const char *end = number.bytes + number.length;
    return number.bytes > line.bytes && end < line.bytes + line.length && opens(number.bytes[-1]) &&
           closes(*end);
}

/* The numbers outside brackets or, if there are none, the asides. */
static Numbers numbers_in(Slice line, bool has_asides)
{
    Numbers plain = {0};
    Numbers asides = {0};
    int32_t depth = 0;
    Slice rest = line;
    const char *at = line.bytes + line.length;
    for (Guess found; (found = take_last_number(&rest)).written.length > 0;) {
        for (; at > found.written.bytes; at--)
            depth = larger(0, depth + closes(at[-1]) - opens(at[-1]));
        found.is_aside = has_asides && depth > 0;
        Numbers *kind = found.is_aside ? &asides : &plain;
        if (kind->count++ == 0)
            kind->last = found;
    }
    /* Brackets round a single number only make it stand out. Several such are a menu. */
    if (asides.count == 1 && fills_brackets(line, asides.last.written)) {
        asides.last.is_aside = false;
        if (plain.count++ == 0 || asides.last.written.bytes > plain.last.written.bytes)
            plain.last = asides.last;
    }
    return plain.count > 0 ? plain : asides;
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

/* Removes the line up to the end of its first guess, or else all of it. */
static Guess take_guess(Slice *line, const regex_t *pattern, bool has_asides)
{
    const Slice whole = *line;
    while (line->length > 0) {
        const uint32_t code = character_narrowed(slice_take_character(line));
        const Slice heard = slice_head(whole, whole.length - line->length);
        Guess guess = {0};
        if (pattern && !has_digit_before(heard, heard.length)) /* never half a number */
            guess = match_pattern(heard, pattern);
        else if (!pattern && code == '?')
            guess = numbers_in(heard, has_asides).last;
        if (guess.written.length > 0)
            return guess;
    }
    if (pattern)
        return match_pattern(whole, pattern);
    /* "1." heads a list, or ends a sentence. */
    const Slice bare = slice_trim(whole);
    return bare.length > 0 && bare.bytes[bare.length - 1] == '.' ? (Guess){0} : read_number(bare);
}

Guess listener_find_guess(Slice text, const regex_t *pattern, bool has_asides)
{
    Guess last = {0};
    while (text.length > 0) {
        for (Slice line = slice_take_line(&text); line.length > 0;) {
            const size_t length = slice_trim(line).length;
            const Guess guess = take_guess(&line, pattern, has_asides);
            /* A bare fraction after a guess is some figure, such as the time that it took. */
            const bool is_figure =
                last.is_whole && !guess.is_whole && guess.written.length == length;
            const bool gives_way = guess.is_aside && last.written.length > 0 && !last.is_aside;
            if (guess.written.length > 0 && !is_figure && !gives_way)
                last = guess;
        }
    }
    return last;
}

bool listener_finds_number(Slice text, int32_t number)
{
    while (text.length > 0) {
        const Numbers found = numbers_in(slice_take_line(&text), true);
        if (found.count == 1 && found.last.is_whole && found.last.value == number)
            return true;
    }
    return false;
}
