/* Breaks both rules of purity, to test the test. */
#include <stdlib.h>

int impure(void);

static int times_called;

int impure(void)
{
    return getenv("HOME") ? ++times_called : 0;
}
