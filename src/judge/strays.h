/* Processes that have left a program's process group. Only Linux lets us find them. */
#pragma once

/* Before a program starts: its orphans are to become our children. */
void strays_adopt(void);

/* Ends all our children but those that we had before strays_adopt() was first called. */
void strays_end(void);
