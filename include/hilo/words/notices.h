/* The remarks that need no figures from a round. */
#pragma once

#define NOTICE_ASKING_AGAIN "Answer y or n."
#define NOTICE_NO_ROUND "No round is under way."
#define NOTICE_NO_WINS_YET "No wins yet this session. Your first will be a high score."
#define NOTICE_DAILY_IS_PRACTICE "You have played this puzzle, so this round is practice."

/* Reverse */
#define NOTICE_HOW_TO_ANSWER "Answer higher (h), lower (l) or yes (y), or undo."
#define NOTICE_TAKEN_BACK "Taken back."
#define NOTICE_NOTHING_TO_TAKE_BACK "There is no answer to take back."
#define NOTICE_STOPPING "Then no number fits, and we stop here."

/* Formats */
#define NOTICE_TOO_LONG "That entry is too long: the limit is %s bytes."
#define NOTICE_NOT_IN_THE_MENU "Type a number from 1 to %d, or a name from the menu."
#define NOTICE_CANNOT_START "Cannot start: %s."
#define NOTICE_TRY_AGAIN "Try again: %s."
#define NOTICE_NOT_SAVED "round not saved: %s"
