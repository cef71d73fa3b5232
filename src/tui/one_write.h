/* Has ncurses send each paint in one write(), which is faster and cannot be seen half done. */
#pragma once

/* Once, after ncurses has started. */
void paint_in_one_write(void);
