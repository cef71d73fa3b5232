/* Joining a class: asking the pupil's name, and taking that name's seat from any earlier page. */
#pragma once

#include "hilo/store/roster.h"

/* Asks until a name is accepted. False if the input ends first. From then on no key ends hilo,
 * until seat_leave(); a later page with the same name does, with a message. */
bool seat_take(const char *folder, Pupil *pupil);

void seat_leave(void);
