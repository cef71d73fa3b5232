/* No path is compiled in, so an installed copy can be moved. */
#include "serve.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Finds the program as the shell did. The caller frees it. */
static char *find_program(const char *program)
{
    const char *folders = getenv("PATH");
    if (strchr(program, '/') || !folders)
        return realpath(program, NULL);
    for (Slice rest = slice_of(folders); rest.length > 0;) {
        const Slice folder = slice_take_field(&rest, ':');
        Text path = {0};
        text_add(&path, "%.*s%s%s", (int)folder.length, folder.bytes, folder.length ? "/" : "",
                 program);
        if (access(path.s, X_OK) == 0)
            return realpath(path.s, NULL);
    }
    return NULL;
}

/* As --name=value. NULL if there is no memory. The caller frees it. */
static char *word_of(GivenOption given)
{
    char *word = NULL;
    const int length = given.value ? asprintf(&word, "--%s=%s", given.option->name, given.value)
                                   : asprintf(&word, "--%s", given.option->name);
    return length < 0 ? NULL : word;
}

void script_run(const char *program, const GivenOption *options, int32_t count, Text *why)
{
    /* From the program's folder: in a build, and once it is installed. */
    static const char *const places[] = {"data/serve/start", "../share/hilo/start"};
    char *game = find_program(program);
    char **command = calloc((size_t)count + 3, sizeof *command);
    int32_t spelled = 0;
    while (command && spelled < count && (command[2 + spelled] = word_of(options[spelled])))
        spelled++;
    for (int32_t i = 0; game && command && spelled == count && i < COUNT_OF(places); i++) {
        Text script = {0};
        text_add(&script, "%.*s/%s", (int)(strrchr(game, '/') - game), game, places[i]);
        command[0] = script.s;
        command[1] = game;
        execv(script.s, command);
    }
    text_add(why, "cannot run share/hilo/start, which is installed with hilo: %s", strerror(errno));
    for (int32_t i = 0; i < spelled; i++)
        free(command[2 + i]);
    free(command);
    free(game);
}
