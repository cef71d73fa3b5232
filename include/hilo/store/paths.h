/* Where the player's files are, by the XDG base directory specification. */
#pragma once

/* Each is NULL where there is no home to put it in. The caller frees it. */
char *path_of_levels(void);
char *path_of_history(void);
