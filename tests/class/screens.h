/* All that these tests know of the wording of the game's full screen. */
#pragma once

#define MENU "Classic"
#define TITLE(name) "hilo · " name
#define GIVE_UP "Give up this round?"
#define HOW_TO_LEAVE "To leave, close the page."
