/* Counts days, and reads and writes ISO 8601. mktime() would drag in the time zone, and turn
 * 30 February into March without a word. */
#include "hilo/base/date.h"

#include <string.h>

static bool is_leap_year(int32_t year)
{
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

static int32_t days_in_month(int32_t year, int32_t month)
{
    static const int32_t days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month - 1] + (month == 2 && is_leap_year(year));
}

bool date_is_set(Date date)
{
    return date.year != 0;
}

bool date_equal(Date a, Date b)
{
    return a.year == b.year && a.month == b.month && a.day == b.day;
}

int32_t date_number(Date date)
{
    if (!date_is_set(date))
        return 0;
    const int32_t years = date.year - 1;
    int32_t days = years * 365 + years / 4 - years / 100 + years / 400 + date.day;
    for (int32_t month = 1; month < date.month; month++)
        days += days_in_month(date.year, month);
    return days;
}

int32_t date_weekday(Date date)
{
    return (date_number(date) - 1) % 7;
}

Date date_before(Date date)
{
    if (date.day > 1)
        return (Date){date.year, date.month, date.day - 1};
    if (date.month > 1)
        return (Date){date.year, date.month - 1, days_in_month(date.year, date.month - 1)};
    return (Date){date.year - 1, 12, 31};
}

/* In the pattern, 0 stands for any digit and + for either sign. */
static bool has_pattern(Slice text, const char *pattern)
{
    size_t i = 0;
    for (; i < text.length && pattern[i] != '\0'; i++) {
        const char byte = text.bytes[i];
        if (pattern[i] == '0' ? byte < '0' || byte > '9'
                              : byte != pattern[i] && !(pattern[i] == '+' && byte == '-'))
            return false;
    }
    return i == text.length && pattern[i] == '\0';
}

static int32_t two_digits(Slice text, size_t offset)
{
    return (text.bytes[offset] - '0') * 10 + (text.bytes[offset + 1] - '0');
}

bool date_parse(Slice text, Date *date)
{
    if (!has_pattern(text, "0000-00-00"))
        return false;
    const Date read = {two_digits(text, 0) * 100 + two_digits(text, 2), two_digits(text, 5),
                       two_digits(text, 8)};
    if (read.year < 1 || read.month < 1 || read.month > 12 || read.day < 1 ||
        read.day > days_in_month(read.year, read.month))
        return false;
    *date = read;
    return true;
}

Phrase date_format(Date date)
{
    return phrase("%04d-%02d-%02d", date.year, date.month, date.day);
}

bool moment_parse(Slice text, Moment *moment)
{
    if (!date_parse(slice_take_field(&text, 'T'), &moment->date) ||
        !has_pattern(text, "00:00:00+00:00"))
        return false;
    moment->hour = two_digits(text, 0);
    moment->minute = two_digits(text, 3);
    moment->second = two_digits(text, 6);
    const int32_t offset = two_digits(text, 9) * 60 + two_digits(text, 12);
    moment->minutes_east = text.bytes[8] == '-' ? -offset : offset;
    return moment->hour < 24 && moment->minute < 60 && moment->second <= 60 && offset < 25 * 60;
}

Phrase moment_format(Moment moment)
{
    const bool west = moment.minutes_east < 0;
    const int32_t offset = west ? -moment.minutes_east : moment.minutes_east;
    return phrase("%sT%02d:%02d:%02d%c%02d:%02d", date_format(moment.date).s, moment.hour,
                  moment.minute, moment.second, west ? '-' : '+', offset / 60, offset % 60);
}

int64_t moment_instant(Moment moment)
{
    const int64_t hours = (int64_t)date_number(moment.date) * 24 + moment.hour;
    return (hours * 60 + moment.minute - moment.minutes_east) * 60 + moment.second;
}
