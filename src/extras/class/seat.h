/* A seat is held by one game at a time, and goes to the latest that asks for it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Takes the seat with this number in the folder, once its holder has been dismissed. */
void seat_take(const char *folder, int32_t number);

void seat_leave(void);

/* A new sitting begins in the seat that we hold each time that its pupil's name is typed. */
bool seat_begin_sitting(void);
int64_t seat_count_sittings(const char *folder);
