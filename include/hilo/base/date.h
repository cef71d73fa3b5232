/* Days and times as plain values. The engine never asks what time it is; it is told. */
#pragma once

#include "hilo/base/text.h"

/* A day of the Gregorian calendar. All zero means no date. */
typedef struct {
    int32_t year, month, day;
} Date;

/* Local time, with what makes it unambiguous. */
typedef struct {
    Date date;
    int32_t hour, minute, second;
    int32_t minutes_east; /* of UTC */
} Moment;

bool date_is_set(Date date);
bool date_equal(Date a, Date b);

/* Consecutive days have consecutive numbers, from 1 up. No date has the number 0. */
int32_t date_number(Date date);

Date date_before(Date date);

enum { DAYS_IN_A_WEEK = 7 };

/* From 0 for Monday. */
int32_t date_weekday(Date date);

/* As 2026-12-25. A day that does not exist is refused. */
bool date_parse(Slice text, Date *date);
Phrase date_format(Date date);

/* As 2026-12-25T09:30:00+01:00. */
bool moment_parse(Slice text, Moment *moment);
Phrase moment_format(Moment moment);

/* Seconds on one scale for all time zones. */
int64_t moment_instant(Moment moment);
