/* Starts a program on a pseudo-terminal, and times what comes out of it. */
#include "bench.h"

#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include "hilo/base/text.h"

enum { PATIENCE_MS = 10000, END_OF_FRAME_MS = 10 };

Child child_start(const Bench *bench, const char *const *argv)
{
    Phrase home = phrase("HOME=%s", bench->home);
    char *environment[] = {home.s, "TERM=xterm-256color", "LC_ALL=C.UTF-8", NULL};
    Child child = {0};
    int slave = -1;
    insist(openpty(&child.master, &slave, NULL, NULL, &(struct winsize){24, 80, 0, 0}) == 0,
           "open a terminal");
    child.started = milliseconds();
    child.pid = fork();
    if (child.pid == 0) {
        close(child.master);
        login_tty(slave);
        execve(argv[0], (char *const *)argv, environment);
        _exit(127);
    }
    insist(child.pid > 0, "fork");
    close(slave);
    return child;
}

Burst child_read(const Child *child, const char *text, int silence_ms)
{
    static char output[1 << 16];
    Burst burst = {0};
    bool awaiting = true;
    while (poll(&(struct pollfd){child->master, POLLIN, 0}, 1,
                awaiting ? PATIENCE_MS : silence_ms) > 0) {
        const ssize_t length =
            read(child->master, output + burst.bytes, sizeof output - (size_t)burst.bytes);
        if (length <= 0)
            break;
        burst = (Burst){milliseconds(), burst.bytes + (int)length};
        awaiting = awaiting && text && !memmem(output, (size_t)burst.bytes, text, strlen(text));
    }
    insist(!awaiting, phrase("see %s", text ? text : "any output").s);
    return burst;
}

double child_figure(const Child *child, const char *file, const char *label)
{
    FILE *stream = fopen(phrase("/proc/%d/%s", child->pid, file).s, "r");
    char line[256];
    double figure = -1;
    while (stream && fgets(line, sizeof line, stream)) {
        if (strncmp(line, label, strlen(label)) == 0)
            figure = strtod(line + strlen(label), NULL);
    }
    if (stream)
        fclose(stream);
    insist(figure >= 0, phrase("read %s", label).s);
    return figure;
}

void child_stop(const Child *child)
{
    kill(child->pid, SIGKILL);
    waitpid(child->pid, NULL, 0);
    close(child->master);
}

double first_frame(const Bench *bench, const char *const *argv, const char *text)
{
    const Child child = child_start(bench, argv);
    const double finished = child_read(&child, text, END_OF_FRAME_MS).finished;
    child_stop(&child);
    return finished - child.started;
}
