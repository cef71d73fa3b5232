/* Where the player's files are, by the XDG base directory specification. */
#pragma once

/* Each is NULL where there is no home to put it in. The caller frees it. */
char *path_of_levels(void);
char *path_of_history(void);
char *path_of_attempts(void); /* a folder */

/* NULL if there is no memory. The caller frees it. */
char *path_join(const char *folder, const char *name);
