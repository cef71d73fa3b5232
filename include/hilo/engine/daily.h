/* The daily puzzle: one secret and one turn of the lie for everyone, from the date alone. */
#pragma once

#include "hilo/base/date.h"
#include "hilo/engine/host.h"
#include "hilo/engine/level.h"

typedef enum { DAILY_NOT_BEGUN, DAILY_BEGUN, DAILY_WON, DAILY_LOST } DailyStage;

/* Liar's rules, spelled out so that no levels file can alter a puzzle. */
extern const Rules daily_rules;

Draw daily_draw(Date date);
