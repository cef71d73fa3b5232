/* One table, which docs/judge.md repeats. */
#include "program.h"

#include "hilo/base/text.h"

static const Language languages[] = {
    {"Python", ".py ", "python3", BUILD_NONE, "py"},
    {"JavaScript", ".js .mjs .cjs ", "node", BUILD_NONE, "node"},
    {"Java", ".java ", "javac", BUILD_JAVA, "java"},
    {"C", ".c ", "cc", BUILD_NATIVE, "cc"},
    {"C++", ".cpp .cc .cxx ", "c++", BUILD_NATIVE, "++"},
};

const Language *language_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (int32_t i = 0; extension && i < COUNT_OF(languages); i++) {
        if (strcasestr(languages[i].extensions, phrase("%s ", extension).s))
            return &languages[i];
    }
    return NULL;
}
