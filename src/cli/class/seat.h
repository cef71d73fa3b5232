/* A seat is held by one game at a time, and goes to the latest that asks for it. */
#pragma once

#include <stdint.h>

/* Takes the seat with this number in the folder, once its holder has been dismissed. */
void seat_take(const char *folder, int32_t number);

void seat_leave(void);
