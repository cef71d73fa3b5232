/* What the game says when the player holds the number. */
#pragma once

#include "hilo/engine/play.h"

void say_reverse_opening(Text *text, const Level *level);
void say_conflict(Text *text, const Round *round);
void say_found(Text *text, const Play *play);
