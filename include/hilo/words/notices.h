/* The remarks that need no figures from a round. */
#pragma once

#define NOTICE_ASKING_AGAIN "Answer y or n."
#define NOTICE_IDLE_KEY "That key does nothing here. ? is help."
#define NOTICE_WHERE_TO_CLICK "The buttons are on the last line."
#define NOTICE_ENTER_AGAIN "To send this, press Enter again."
#define NOTICE_TYPE_A_VALUE "Type a number for this field."
#define NOTICE_CLICK_AN_ARROW "Click an arrow to change this."
#define NOTICE_IDLE_PASTE "Pasted text does nothing here."
#define NOTICE_NO_FURTHER "There is no more that way."
#define NOTICE_HOW_TO_QUIT "This is the menu. Press q to quit."
#define NOTICE_HOW_TO_LEAVE_A_PAGE "To leave, close the page."
#define NOTICE_MENU_IN_BRIEF "Choose a level, or type menu to hear them again."
#define NOTICE_TOO_LATE "No later guess could win."
#define NOTICE_NO_GUESSES_YET "No guesses yet."
#define NOTICE_NOTHING_TO_REPEAT "There is no message to repeat."
#define NOTICE_NO_ROUND "No round is under way."
#define NOTICE_NO_WINS_YET                                                                         \
    "No wins yet this session. Choose a level and win it, and its score goes here."
#define NOTICE_ONE_ATTEMPT                                                                         \
    "Only your first attempt counts, and one slip ends it. Learn on Toll first."
#define NOTICE_PLAYED_BEFORE "You have played this day, so this round is practice."
#define NOTICE_PRACTICE_INSTEAD "This round cannot be kept, so it is practice%s."
#define NOTICE_PAGE_FORGETS                                                                        \
    "This page remembers nothing, so it cannot know if this is your first try."
#define NOTICE_NO_SUCH_ROW "There is no such row."
#define NOTICE_TO_SHARE "To share:"
#define NOTICE_COPY_WAS_SENT "Copied? If not, drag with Shift."
#define NOTICE_COPY_WAS_SENT_TO_A_PAGE "Copied, if this device allows it."
#define NOTICE_NO_COPYING "No copying here."
#define NOTICE_CANNOT_COPY "No copying here: drag with Shift."

/* Warnings, which a cause follows */
#define NOTICE_NOT_SAVED "round not saved"
#define NOTICE_NOT_KEPT "attempt not kept"
#define NOTICE_NOT_RESUMED "your attempt starts afresh"

/* Reverse */
#define NOTICE_HOW_TO_ANSWER "Answer higher (h), lower (l) or yes (y), or undo."
#define NOTICE_TAKEN_BACK "Taken back."
#define NOTICE_NOTHING_TO_TAKE_BACK "There is no answer to take back."
#define NOTICE_STOPPING "Then no number fits, and we stop here."

/* Formats */
#define NOTICE_ONE_KEY_IS_ENOUGH "%c is enough for %s."
#define NOTICE_HOW_TO_GUESS "type, or click %s"
#define NOTICE_WHERE_TO_AIM "Click %s to aim, again to guess."
#define NOTICE_TYPE_A_NUMBER "Type a number from %d to %d."
#define NOTICE_NO_SUCH_TURN "retry takes the number of a guess, from 1 to %d."
#define NOTICE_HOW_TO_SPLIT "split takes a number from %d to %d."
#define NOTICE_NEXT_BOARD "The next board has %d numbers."
#define NOTICE_THIS_BOARD "This board: hilo %s"
#define NOTICE_NEXT_LEVEL "Next: %s. %s"
#define NOTICE_NO_TICK "A retry earns no tick: win %s from the start."
#define NOTICE_TOO_EARLY "%s works once the round is over, or can no longer be won."
#define NOTICE_TOO_LONG "That entry is too long: the limit is %s bytes."
#define NOTICE_NOT_IN_THE_MENU "Type a number from 1 to %d, or a name from the menu."
#define NOTICE_CANNOT_START "Cannot start: %s."
#define NOTICE_AFTER_THE_REVIEW "Type more for every guess, or retry to go back to guess %d."
#define NOTICE_TRY_AGAIN "Try again: %s."
