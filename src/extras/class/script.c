/* No path is compiled in, so an installed copy can be moved. */
#include "serve.h"

#include <errno.h>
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

void script_run(const char *program, const char *const *arguments, int32_t count, Text *why)
{
    /* From the program's folder: in a build, and once it is installed. */
    static const char *const places[] = {"data/serve/start", "../share/hilo/start"};
    char *game = find_program(program);
    char **command = calloc((size_t)count + 3, sizeof *command);
    for (int32_t i = 0; game && command && i < COUNT_OF(places); i++) {
        Text script = {0};
        text_add(&script, "%.*s/%s", (int)(strrchr(game, '/') - game), game, places[i]);
        command[0] = script.s;
        command[1] = game;
        memcpy(command + 2, arguments, (size_t)count * sizeof *command);
        execv(script.s, command);
    }
    text_add(why, "cannot run share/hilo/start, which is installed with hilo: %s", strerror(errno));
    free(command);
    free(game);
}
