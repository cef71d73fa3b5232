/* It changes none of the terminal's modes, so Ctrl-C ends it and leaves the last report there. */
#include "report.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "hilo/base/text.h"
#include "hilo/cli/game.h"

#define CLEAR_SCREEN "\033[H\033[J"

WindowSize window_size(void)
{
    struct winsize size;
    const bool is_known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return is_known ? (WindowSize){size.ws_col, size.ws_row} : (WindowSize){80, 24};
}

/* The leaders are at the top, so the screen must not scroll. */
static void draw(Slice rest, WindowSize window)
{
    fputs(CLEAR_SCREEN, stdout);
    for (int32_t space = window.lines - 1; rest.length > 0;) {
        const Slice line = slice_take_line(&rest);
        space -= 1 + larger(0, width_of(line) - 1) / window.columns;
        if (space < 0) {
            fputs("A smaller font shows more.", stdout);
            return;
        }
        printf("%.*s\n", (int)line.length, line.bytes);
    }
}

/* The report with its warnings, or NULL after a failure. The caller frees it. */
static char *make_report(Report *report, Call *call, Status *status)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out) {
        text_add(&call->why, "%s", strerror(errno));
        *status = STATUS_FAILED;
        return NULL;
    }
    *status = report(out, call);
    if (call->why.length > 0)
        fprintf(out, "hilo: %s\n", call->why.s);
    fclose(out);
    if (*status != STATUS_OK) {
        free(text);
        return NULL;
    }
    text_clear(&call->why);
    return text;
}

Status watch(Report *report, Call *call)
{
    const bool draws = front_end_may_draw(&call->options);
    Status status = STATUS_OK;
    char *shown = NULL;
    WindowSize shown_in = {0};
    for (char *text = NULL; !ferror(stdout) && (text = make_report(report, call, &status));) {
        const WindowSize window = window_size();
        const bool is_news = !shown || strcmp(text, shown) != 0;
        if (draws && (is_news || memcmp(&window, &shown_in, sizeof window) != 0))
            draw(slice_of(text), window);
        else if (is_news)
            printf("%s%s", shown ? "\n" : "", text);
        fflush(stdout);
        free(shown);
        shown = text;
        shown_in = window;
        sleep(1);
    }
    free(shown);
    return status;
}
