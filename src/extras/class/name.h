/* Asking a pupil's name. */
#pragma once

#include "hilo/app/app.h"
#include "roster.h"

/* Asks until a name is on the class's roster. False if the input ends first. */
bool name_ask(const Setup *setup, const char *folder, Pupil *pupil);
