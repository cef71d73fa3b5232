/* What can be clicked. Whoever draws a thing also says which input a click on it is, so the
 * controller knows no geometry, and the two cannot disagree. */
#pragma once

#include "hilo/app/command.h"
#include "pen.h"

void targets_clear(void);

/* A later one lies over an earlier one. */
void target_add(Rect rect, Action action, int32_t choice);
void target_add_action(Rect rect, Action action);
void target_add_choice(Rect rect, int32_t choice);

/* The input that a click there stands for, which may be ACTION_STRAY_CLICK. */
Input targets_resolve(Point click);
