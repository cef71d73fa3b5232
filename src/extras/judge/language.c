/* One table, which docs/judge.md repeats. */
#include "program.h"

static const Language languages[] = {
    {"Python", ".py ", "python3", "--version", BUILD_NONE, "py"},
    {"JavaScript", ".js .mjs .cjs ", "node", "--version", BUILD_NONE, "node"},
    {"Java", ".java ", "javac", "-version", BUILD_JAVA, "java"},
    {"C", ".c ", "cc", "--version", BUILD_C, "cc"},
    {"C++", ".cpp .cc .cxx ", "c++", "--version", BUILD_CPP, "++"},
};

/* In any letter case, but to a compiler .C is C++. */
static bool has_one_of(const char *extensions, const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasestr(extensions, phrase("%s ", strcmp(dot, ".C") == 0 ? ".cpp" : dot).s);
}

const Language *language_of(const char *path)
{
    for (int32_t i = 0; i < COUNT_OF(languages); i++) {
        if (has_one_of(languages[i].extensions, path))
            return &languages[i];
    }
    return NULL;
}

const char *kind_of(const char *path)
{
    return has_one_of(".ipynb ", path)                               ? "a notebook"
           : has_one_of(".zip .rar .7z .tar .gz .tgz ", path)        ? "an archive"
           : has_one_of(".txt .md .rtf .pdf .doc .docx .odt ", path) ? "a text document"
                                                                     : NULL;
}
