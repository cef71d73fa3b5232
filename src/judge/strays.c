/* As a subreaper, we inherit a killed process's children, and so reach them all in turn. */
#include "strays.h"

#ifdef __linux__
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hilo/base/text.h"

/* Such as the tee of `hilo judge > >(tee log)`. It is the list from /proc, with a space in front.
 */
static Text inherited;

static void list_children(Text *list)
{
    FILE *file = fopen(phrase("/proc/self/task/%d/children", getpid()).s, "r");
    text_add(list, " ");
    if (file) {
        list->s[1 + fread(list->s + 1, 1, sizeof list->s - 2, file)] = '\0';
        fclose(file);
    }
}

void strays_adopt(void)
{
    if (inherited.length == 0) {
        list_children(&inherited);
        prctl(PR_SET_CHILD_SUBREAPER, 1);
    }
}

static bool end_one_generation(void)
{
    Text list = {0};
    list_children(&list);
    bool any = false;
    char *end = list.s;
    /* A number with no space after it was cut short. */
    for (long pid = 0; (pid = strtol(end, &end, 10)) > 0 && *end == ' ';) {
        if (!strstr(inherited.s, phrase(" %ld ", pid).s) && kill((pid_t)pid, SIGKILL) == 0)
            any = waitpid((pid_t)pid, NULL, 0) > 0 || any;
    }
    return any;
}

void strays_end(void)
{
    siginfo_t unused;
    while (waitid(P_ALL, 0, &unused, WEXITED | WNOHANG | WNOWAIT) == 0 && end_one_generation())
        continue;
}
#else
void strays_adopt(void)
{
}

void strays_end(void)
{
}
#endif
