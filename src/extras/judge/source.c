/* Searches source files with regular expressions, which is enough for homework. */
#include "program.h"

#include <regex.h>
#include <stdio.h>
#include <strings.h>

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

static const char *read_code(const char *path, int32_t most_braces)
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

Phrase source_search(const char *path, const char *pattern, int32_t most_braces)
{
    const char *text = read_code(path, most_braces);
    Phrase found = {""};
    regex_t compiled;
    regmatch_t groups[2];
    if (regcomp(&compiled, pattern, REG_EXTENDED) != 0)
        return found;
    if (regexec(&compiled, text, 2, groups, 0) == 0)
        found = phrase("%.*s", (int)(groups[1].rm_eo - groups[1].rm_so), text + groups[1].rm_so);
    regfree(&compiled);
    return found;
}

bool source_has_main(const char *path)
{
    return language_of(path)->build != BUILD_NONE &&
           source_search(path, "((^|[[:space:]])main)[[:space:]]*\\(", INT32_MAX).s[0] != '\0';
}

bool source_reaches_out(const char *path)
{
    regex_t outside;
    if (regcomp(&outside, "[\"'`](/tmp|\\.\\.|HOME)[\"'`/]", REG_EXTENDED | REG_NOSUB) != 0)
        return true;
    const bool reaches = regexec(&outside, source_read(path).bytes, 0, NULL, 0) == 0;
    regfree(&outside);
    return reaches;
}

static bool is_named_main(const char *path)
{
    static const char *const names[] = {"main.", "__main__.", "index."};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        if (strncasecmp(path_name(path), names[i], strlen(names[i])) == 0)
            return true;
    }
    return false;
}

static bool could_start(const char *path)
{
    return language_of(path)->build == BUILD_NONE || source_has_main(path);
}

static bool is_clearly_main(const char *path)
{
    return is_named_main(path) && could_start(path);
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
