/* Writes the verdict, and the dialogue and review of the game that failed. */
#include "report.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "paths.h"

static bool refuse_path(const char *path, Text *why)
{
    const char *cause = strerror(errno);
    text_clear(why);
    return refuse(why, "cannot write feedback to %s: %s", text_harmless(slice_of(path)).s, cause);
}

bool feedback_prepare(const char *folder, Text *why)
{
    return ((mkdir(folder, 0777) == 0 || errno == EEXIST) &&
            access(path_in(folder, ".").s, W_OK) == 0) ||
           refuse_path(folder, why);
}

bool feedback_is_inside(const char *folder, const char *judged)
{
    Text copy = path_absolute(folder);
    char *inner = realpath(access(copy.s, F_OK) == 0 ? copy.s : dirname(copy.s), NULL);
    char *outer = realpath(judged, NULL);
    const Text inner_path = path_in(inner ? inner : "", "");
    Slice rest = slice_of(inner_path.s);
    const bool is_inside = outer && slice_take_prefix(&rest, path_in(outer, "").s);
    free(inner);
    free(outer);
    return is_inside;
}

static Text file_name_for(const char *work)
{
    Text name = {0};
    text_add(&name, "%s.txt", work + strspn(work, "./"));
    for (char *slash = name.s; (slash = strchr(slash, '/'));)
        *slash = '_';
    return name;
}

/* The review goes to standard output, so the file stands in for that meanwhile. */
bool feedback_write(const char *folder, const char *work, const Judgement *judgement,
                    const Level *level, Text *why)
{
    const Text path = path_in(folder, file_name_for(work).s);
    const int file = open(path.s, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (file < 0)
        return refuse_path(path.s, why);
    fflush(stdout);
    const int output = dup(STDOUT_FILENO);
    dup2(file, STDOUT_FILENO);
    close(file);

    verdict_print(text_harmless(slice_of(work)).s, 0, judgement, level);
    if (judgement->shown.fault != FAULT_NONE && judgement->games > 0) {
        putchar('\n');
        verdict_print_game(judgement, level);
    }
    const bool was_written = (fflush(stdout) == 0 && !ferror(stdout)) || refuse_path(path.s, why);
    dup2(output, STDOUT_FILENO);
    close(output);
    return was_written;
}
