/* Searches source files with regular expressions, which is enough for homework. */
#include "program.h"

#include <stdio.h>

#include "search.h"

static char bytes[MEGABYTE + 1];

Slice source_read(const char *path)
{
    FILE *file = path_is_file(path) ? fopen(path, "rb") : NULL; /* a pipe would never open */
    Slice text = {bytes, file ? fread(bytes, 1, sizeof bytes - 1, file) : 0};
    if (file)
        fclose(file);
    bytes[text.length] = '\0';
    slice_take_prefix(&text, BYTE_ORDER_MARK);
    return text;
}

/* Of the comment or the quote that starts here; 0 if none does. */
static size_t length_of_aside(const char *at)
{
    static const char *const pairs[][2] = {{"/*", "*/"}, {"//", "\n"}, {"\"\"\"", "\"\"\""}};
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        if (strncmp(at, pairs[i][0], strlen(pairs[i][0])) != 0)
            continue;
        const char *end = strstr(at + strlen(pairs[i][0]), pairs[i][1]);
        return end ? (size_t)(end - at) + strlen(pairs[i][1]) : strlen(at);
    }
    if (*at != '"' && *at != '\'')
        return 0;
    size_t length = 1;
    while (at[length] && at[length] != *at && at[length] != '\n')
        length += at[length] == '\\' && at[length + 1] ? 2 : 1;
    return length + (at[length] != '\0');
}

const char *source_code(const char *path, int32_t most_braces)
{
    char *const code = bytes + (source_read(path).bytes - bytes);
    int32_t braces = 0;
    for (char *at = code; *at; at++) {
        memset(at, ' ', length_of_aside(at));
        braces += (*at == '{') - (*at == '}');
        if (braces > most_braces)
            *at = ' ';
    }
    return code;
}

bool source_has_main(const char *path)
{
    return language_of(path)->build != BUILD_NONE &&
           search(source_code(path, INT32_MAX), "((^|[[:space:]])main)[[:space:]]*\\(", 0).length >
               0;
}

Slice source_find_outside(const char *path)
{
    /* The C library's temporary files are in /tmp whatever TMPDIR is, and shared memory in /dev. */
    static const char signs[] = "([\"'`](/tmp|\\.\\.|HOME|/[[:alpha:]]+/[^\"'`]*)(/[^\"'`]*)?[\"'`]"
                                "|(tmpfile|tmpnam|shm_open|sem_open) *\\([^)]*\\)?)";
    return search(source_read(path).bytes, signs, REG_NEWLINE);
}

static bool could_start(const char *path)
{
    return language_of(path)->build == BUILD_NONE || source_has_main(path);
}

static bool is_clearly_main(const char *path)
{
    return search(path_name(path), "^(main|__main__|index)\\.", REG_ICASE).length > 0 &&
           could_start(path);
}

static const char *the_only(const Paths *sources, bool (*fits)(const char *path))
{
    const char *found = NULL;
    for (int32_t i = 0; i < sources->count; i++) {
        if (!fits(sources->all[i]))
            continue;
        if (found)
            return NULL;
        found = sources->all[i];
    }
    return found;
}

const char *source_choose_main(const Paths *sources)
{
    const char *chosen = sources->count == 1 ? sources->all[0] : the_only(sources, could_start);
    return chosen ? chosen : the_only(sources, is_clearly_main);
}
