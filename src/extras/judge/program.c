/* Compiles once, in a temporary folder, so that nothing is added to the pupil's own. */
#include "program.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "watch.h"

enum { COMPILER_TIMEOUT_MS = 60000 };

#define ADD_WORDS(list, ...) add_words(list, (const char *[]){__VA_ARGS__, NULL})

static void add_words(Paths *list, const char *const *words)
{
    for (; *words; words++)
        paths_add(list, *words);
}

Launch program_command(const Program *program)
{
    return (Launch){.argv = program->words.all,
                    .folder = program->folder.length > 0 ? program->folder.s : NULL,
                    .is_loose = program->is_loose};
}

static Slice first_error(Slice output)
{
    static const char *const signs[] = {"error:", "undefined reference", "multiple definition"};
    for (Slice rest = output; rest.length > 0;) {
        const Slice line = slice_take_line(&rest);
        for (int32_t i = 0; i < COUNT_OF(signs); i++) {
            if (memmem(line.bytes, line.length, signs[i], strlen(signs[i])))
                return line;
        }
    }
    return slice_take_line(&output);
}

static Fault run_compiler(const Language *language, const Launch *command, Text *detail)
{
    static Watch watch; /* too large for the stack */
    text_clear(detail);
    const int error = watch_start(&watch, command, COMPILER_TIMEOUT_MS);
    if (error != 0) {
        text_add(detail, "%s: %s", language->tool, strerror(error));
        return FAULT_MISSING_TOOL;
    }
    News news = NEWS_WAITS;
    while (news == NEWS_WAITS || news == NEWS_FLOODS) {
        news = watch_await(&watch);
        if (news != NEWS_WAITS && detail->length == 0)
            text_add_harmless(detail, first_error(output_text(&watch.output)));
        if (news == NEWS_FLOODS) /* warnings, of which there may be any number */
            output_clear(&watch.output);
    }
    return child_stop(&watch.child) == 0 ? FAULT_NONE : FAULT_COMPILE_ERROR;
}

bool program_has_tool(const Language *language)
{
    char *const argv[] = {language->tool, language->version_option, NULL};
    return interrupt_has_come() ||
           run_compiler(language, &(Launch){.argv = argv}, &(Text){0}) == FAULT_NONE;
}

/* The compiler runs beside the file, so that its errors name the file as the pupil knows it. */
static Fault compile(const Program *program, const char *path, const Paths *helpers, Text *detail)
{
    const Language *language = language_of(path);
    const char *scratch = program->scratch.s;
    const Text folder = language->build == BUILD_JAVA ? program->scratch : path_folder(path);
    Paths words = {0};
    if (language->build == BUILD_JAVA) {
        ADD_WORDS(&words, language->tool, "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-cp", ".",
                  "-d", ".", java_copy_source(path, scratch).s);
        for (int32_t i = 0; i < helpers->count; i++)
            paths_add(&words, java_copy_source(helpers->all[i], scratch).s);
    } else {
        ADD_WORDS(&words, language->tool, "-o", path_in(scratch, "program").s,
                  path_in(".", path_name(path)).s);
        for (int32_t i = 0; i < helpers->count; i++)
            paths_add(&words, path_absolute(helpers->all[i]).s);
        ADD_WORDS(&words, "-lm", language->build == BUILD_CPP ? "-std=gnu++17" : NULL);
    }
    const Fault fault = run_compiler(
        language, &(Launch){.argv = words.all, .folder = folder.s, .scratch = scratch}, detail);
    paths_clear(&words);
    return fault;
}

/* The file is tried alone first: the others may be drafts, or be #included. */
static Fault compile_with_helpers(const Program *program, const char *path, const Paths *sources,
                                  Text *detail)
{
    Paths helpers = {0};
    Fault fault = compile(program, path, &helpers, detail);
    for (int32_t i = 0; i < sources->count; i++) {
        const char *other = sources->all[i];
        if (other != path && language_of(other) == language_of(path) && !source_has_main(other))
            paths_add(&helpers, other);
    }
    if (fault == FAULT_COMPILE_ERROR && helpers.count > 0)
        fault = compile(program, path, &helpers, detail);
    paths_clear(&helpers);
    return fault;
}

static bool make_scratch(Program *program, Text *detail)
{
    const char *root = getenv("TMPDIR");
    Text name = path_absolute(path_in(root && root[0] ? root : "/tmp", "hilo-XXXXXX").s);
    if (!mkdtemp(name.s))
        return refuse(detail, "a temporary folder: %s", strerror(errno));
    program->scratch = name;
    return true;
}

Fault program_build(Program *program, const char *path, const Paths *sources, Text *detail)
{
    const Language *language = language_of(path);
    if (language->build == BUILD_NONE) {
        ADD_WORDS(&program->words, language->tool, path_absolute(path).s);
        return FAULT_NONE;
    }
    if (!make_scratch(program, detail))
        return FAULT_MISSING_TOOL;
    const Fault fault = compile_with_helpers(program, path, sources, detail);
    if (fault == FAULT_COMPILE_ERROR && !program_has_tool(language))
        return FAULT_MISSING_TOOL;
    const char *scratch = program->scratch.s;
    if (fault != FAULT_NONE || language->build != BUILD_JAVA) {
        paths_add(&program->words, path_in(scratch, "program").s);
        return fault;
    }
    const Text main_class = java_main_class(scratch, path);
    text_clear(detail);
    text_add(detail, "no class has a main method");
    /* A game is too short to gain from the second compiler, or from a parallel collector. */
    ADD_WORDS(&program->words, "java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
              "-XX:-UsePerfData", "-cp", scratch, main_class.s);
    return main_class.length > 0 ? FAULT_NONE : FAULT_COMPILE_ERROR;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void program_clear(Program *program)
{
    if (program->scratch.length > 0)
        nftw(program->scratch.s, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    paths_clear(&program->words);
}
