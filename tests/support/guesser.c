/* A pupil's program, in C: it halves, and never flushes. */
#include <stdio.h>

int main(void)
{
    char answer[16] = "";
    for (int low = 1, high = 100; answer[0] != 'c';) {
        const int guess = (low + high) / 2;
        printf("%d\n", guess);
        if (!fgets(answer, sizeof answer, stdin))
            break;
        if (answer[0] == 'h')
            low = guess + 1;
        else
            high = guess - 1;
    }
    return 0;
}
