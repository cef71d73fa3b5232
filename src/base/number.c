/* Reads an integer. strtol() knows neither commas nor wide digits, and stops at a NUL. */
#include "hilo/base/slice.h"

static uint32_t ascii_for(uint32_t code)
{
    /* The minus sign, the en dash, and the long vowel on a Japanese keyboard's minus key. */
    static const uint32_t minuses[] = {0x2212, 0x2013, 0x30FC, 0xFF70};
    /* Arabic, Persian, Devanagari, Bengali and Thai. */
    static const uint32_t zeros[] = {0x660, 0x6F0, 0x966, 0x9E6, 0xE50};
    for (size_t i = 0; i < sizeof minuses / sizeof *minuses; i++) {
        if (code == minuses[i])
            return '-';
    }
    for (size_t i = 0; i < sizeof zeros / sizeof *zeros; i++) {
        if (code >= zeros[i] && code <= zeros[i] + 9)
            return '0' + code - zeros[i];
    }
    return character_narrowed(code);
}

static inline uint32_t take_as_ascii(Slice *text)
{
    const uint32_t code = slice_take_character(text);
    return code < PAST_ASCII ? code : ascii_for(code);
}

static int32_t take_sign(Slice *text)
{
    Slice rest = *text;
    const uint32_t first = rest.length > 0 ? take_as_ascii(&rest) : 0;
    if (first == '-' || first == '+')
        *text = rest;
    return first == '-' ? -1 : 1;
}

bool number_parse(Slice text, int32_t *number)
{
    text = slice_trim(text);
    const int32_t sign = take_sign(&text);
    int64_t magnitude = 0;
    size_t group_digits = 0;
    bool after_comma = false;

    while (text.length > 0) {
        const uint32_t code = take_as_ascii(&text);
        if (code >= '0' && code <= '9') {
            magnitude = magnitude * 10 + (code - '0');
            if (magnitude > NUMBER_HUGE)
                magnitude = NUMBER_HUGE;
            group_digits++;
            continue;
        }
        /* "0,050" is a decimal fraction in much of the world, and never fifty. */
        const bool group_whole = after_comma ? group_digits == 3 : magnitude && group_digits <= 3;
        if (code != ',' || !group_whole)
            return false;
        after_comma = true;
        group_digits = 0;
    }
    if (after_comma ? group_digits != 3 : group_digits == 0)
        return false;
    *number = sign * (int32_t)magnitude;
    return true;
}
