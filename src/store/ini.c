/* Splits lines into sections, keys and values, as forgivingly as can be done without guessing. */
#include "ini.h"

#include "hilo/base/text.h"

static bool is_comment_mark(char byte)
{
    return byte == ';' || byte == '#';
}

static bool is_blank_or_comment(Slice text)
{
    text = slice_trim(text);
    return text.length == 0 || is_comment_mark(text.bytes[0]);
}

/* Finds what stands between `open` and a `close` that only a comment may follow. */
static bool unwrap(Slice text, const char *open, const char *close, Slice *inside)
{
    if (!slice_take_prefix(&text, open))
        return false;
    for (size_t length = 0; length < text.length; length++) {
        Slice rest = slice_from(text, length);
        if (slice_take_prefix(&rest, close) && is_blank_or_comment(rest)) {
            *inside = slice_head(text, length);
            return true;
        }
    }
    return false;
}

/* "Quick; fun" and "Level #1" are prose, and hold no comment. */
static bool starts_comment_in_prose(Slice text, size_t at)
{
    const bool after_blank = at == 0 || text.bytes[at - 1] == ' ' || text.bytes[at - 1] == '\t';
    const bool numbers_something = text.bytes[at] == '#' && at + 1 < text.length &&
                                   text.bytes[at + 1] >= '0' && text.bytes[at + 1] <= '9';
    return after_blank && !numbers_something;
}

/* In "Hot" or "cold", the outer quotes are no pair. In 'It's hard' they are. */
static bool reopens(Slice inside, const char *quote)
{
    const Phrase opening = phrase(" %s", quote);
    return memmem(inside.bytes, inside.length, opening.s, strlen(opening.s)) != NULL;
}

static Slice bare_value(Slice text, bool is_prose)
{
    static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    Slice inside;
    for (int32_t i = 0; i < COUNT_OF(quotes); i++) {
        if (unwrap(text, quotes[i][0], quotes[i][1], &inside) && !reopens(inside, quotes[i][0]))
            return inside;
    }
    for (size_t at = 0; at < text.length; at++) {
        if (is_comment_mark(text.bytes[at]) && (!is_prose || starts_comment_in_prose(text, at)))
            return slice_head(text, at);
    }
    return text;
}

IniLine ini_parse_line(Slice line, const char *prose_key)
{
    line = slice_trim(line);
    Slice name;
    if (is_blank_or_comment(line))
        return (IniLine){.kind = INI_BLANK};
    if (unwrap(line, "[", "]", &name))
        return (IniLine){.kind = INI_SECTION, .name = slice_trim(name)};

    for (size_t at = 1; at < line.length && line.bytes[0] != '['; at++) {
        if (line.bytes[at] == '=' || line.bytes[at] == ':') {
            name = slice_trim(slice_head(line, at));
            const Slice value = slice_trim(slice_from(line, at + 1));
            return (IniLine){INI_PAIR, name,
                             slice_trim(bare_value(value, slice_matches(name, prose_key)))};
        }
    }
    return (IniLine){.kind = INI_MALFORMED, .name = line};
}
