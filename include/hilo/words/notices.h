/* The remarks that are made in more than one place. */
#pragma once

#define NOTICE_NO_FURTHER "There is no more that way."
#define NOTICE_HOW_TO_LEAVE_A_PAGE "To leave, close the page."
#define NOTICE_NO_WINS_YET                                                                         \
    "No wins yet this session. Choose a level and win it, and its score goes here."
#define NOTICE_ONE_ATTEMPT                                                                         \
    "Only your first attempt counts, and one slip ends it. Learn on Toll first."
#define NOTICE_PRACTICE_INSTEAD "This round cannot be kept, so it is practice%s."
#define NOTICE_NO_SUCH_ROW "There is no such row."
#define NOTICE_TO_SHARE "To share:"
#define NOTICE_HOW_TO_ANSWER "Answer higher (h), lower (l) or yes (y), or undo."
