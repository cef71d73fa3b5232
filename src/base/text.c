/* Builds bounded strings, and makes other people's text safe to show. */
#include "hilo/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { QUOTED_CHARACTERS = 40 };

Phrase phrase(const char *format, ...)
{
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.s, sizeof result.s, format, arguments);
    va_end(arguments);
    return result;
}

Phrase phrase_grouped(int32_t number)
{
    Phrase groups = {""};
    for (; number / 1000 != 0; number /= 1000)
        groups = phrase(",%03d%s", number < 0 ? -(number % 1000) : number % 1000, groups.s);
    return phrase("%d%s", number, groups.s);
}

Phrase phrase_quoting(Slice input)
{
    Slice rest = input;
    for (int32_t i = 0; i < QUOTED_CHARACTERS && rest.length > 0; i++)
        slice_take_character(&rest);
    const Text shown = text_harmless(slice_head(input, input.length - rest.length));
    return phrase("%s%s", shown.s, rest.length > 0 ? "..." : "");
}

void text_clear(Text *text)
{
    text->length = 0;
    text->s[0] = '\0';
}

__attribute__((format(printf, 2, 0))) static void add_formatted(Text *text, const char *format,
                                                                va_list arguments)
{
    vsnprintf(text->s + text->length, sizeof text->s - text->length, format, arguments);
    text->length += strlen(text->s + text->length);
}

void text_add(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

bool refuse(Text *why, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(why, format, arguments);
    va_end(arguments);
    return false;
}

static bool is_harmless(uint32_t code)
{
    const bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
    const bool rearranges_lines =
        (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !control && !rearranges_lines && code != BROKEN_UTF8;
}

void text_add_harmless(Text *text, Slice input)
{
    while (input.length > 0) {
        const Slice before = input;
        const uint32_t code = slice_take_character(&input);
        Slice shown = slice_head(before, before.length - input.length);
        if (!is_harmless(code))
            shown = slice_of(code == '\t' ? " " : "?");
        if (text->length + shown.length >= sizeof text->s)
            break;
        memcpy(text->s + text->length, shown.bytes, shown.length);
        text->length += shown.length;
    }
    text->s[text->length] = '\0';
}

Text text_harmless(Slice input)
{
    Text text = {0};
    text_add_harmless(&text, input);
    return text;
}

void text_start_line(Text *text)
{
    if (text->length > 0 && text->s[text->length - 1] != '\n')
        text_add(text, "\n");
}
