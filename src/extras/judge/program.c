/* Compiles once, into scratch, so that nothing is added to the pupil's own. */
#include "program.h"

#include <sys/stat.h>

#include "search.h"
#include "watch.h"

#define ADD_WORDS(list, ...) add_words(list, (const char *[]){__VA_ARGS__, NULL})

static void add_words(Paths *list, const char *const *words)
{
    for (; *words; words++)
        paths_add(list, *words);
}

static Slice first_error(Slice output)
{
    const Slice error = search(
        output.bytes, "^(.*(error:|undefined reference|multiple definition)[^\r\n]*)", REG_NEWLINE);
    return error.length > 0 ? error : slice_take_line(&output);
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
    while (news == NEWS_WAITS) {
        news = watch_await(&watch);
        if (news != NEWS_WAITS && detail->length == 0)
            text_add_harmless(detail, first_error(output_text(&watch.output)));
        if (output_is_full(&watch.output)) { /* of warnings, of which there may be any number */
            output_clear(&watch.output);
            news = NEWS_WAITS;
        }
    }
    if (child_stop(&watch.child) == 0)
        return FAULT_NONE;
    if (news == NEWS_OVERFLOWS) {
        text_clear(detail);
        text_add(detail, "%s needs too much memory or disk", language->tool);
        return FAULT_CANNOT_START;
    }
    if (output_find_lack(&watch.output).length > 0)
        return FAULT_MISSING_TOOL;
    return output_blames_a_file(detail->s) ? FAULT_CANNOT_START : FAULT_COMPILE_ERROR;
}

bool program_has_tool(const Program *program, const Language *language)
{
    char *const argv[] = {language->tool, language->version_option, NULL};
    const Launch command = {argv, program->scratch.s, program->origin.s, .compiles = true};
    return interrupt_has_come() || run_compiler(language, &command, &(Text){0}) == FAULT_NONE;
}

/* The compiler only reads the work, so it runs beside the real file, where every #include is. */
static Fault compile(const Program *program, const char *path, const Paths *helpers, Text *detail)
{
    const Language *language = language_of(path);
    const Text build = path_in(program->scratch.s, "build");
    const Text folder = language->build == BUILD_JAVA ? build : path_real(path_folder(path).s);
    Paths words = {0};
    mkdir(build.s, S_IRWXU);
    if (language->build == BUILD_JAVA) {
        ADD_WORDS(&words, language->tool, "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-cp", ".",
                  "-d", ".", java_copy_source(path, build.s).s);
        for (int32_t i = 0; i < helpers->count; i++)
            paths_add(&words, java_copy_source(helpers->all[i], build.s).s);
    } else {
        ADD_WORDS(&words, language->tool, "-o", path_in(build.s, "program").s,
                  path_in(".", path_name(path)).s);
        for (int32_t i = 0; i < helpers->count; i++)
            paths_add(&words, path_real(helpers->all[i]).s);
        ADD_WORDS(&words, "-lm", language->build == BUILD_CPP ? "-std=gnu++17" : NULL);
    }
    const Launch command = {words.all, program->scratch.s, folder.s, .compiles = true};
    const Fault fault = run_compiler(language, &command, detail);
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
    if (fault != FAULT_NONE && helpers.count > 0)
        fault = compile(program, path, &helpers, detail);
    paths_clear(&helpers);
    return fault;
}

Fault program_build(Program *program, const char *path, const Paths *sources, Text *detail)
{
    const Language *language = language_of(path);
    if (language->build == BUILD_NONE) {
        ADD_WORDS(&program->words, language->tool, path_in(".", path_name(path)).s);
        return FAULT_NONE;
    }
    const Fault fault = compile_with_helpers(program, path, sources, detail);
    if (fault == FAULT_COMPILE_ERROR && !program_has_tool(program, language))
        return FAULT_MISSING_TOOL;
    const Text build = path_in(program->scratch.s, "build");
    if (fault != FAULT_NONE || language->build != BUILD_JAVA) {
        paths_add(&program->words, path_in(build.s, "program").s);
        return fault;
    }
    const Text main_class = java_main_class(build.s, path);
    text_clear(detail);
    text_add(detail, "no class has a main method");
    /* A game is too short to gain from the second compiler, or from a parallel collector. Java
     * does not heed TMPDIR. */
    ADD_WORDS(&program->words, "java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
              "-XX:-UsePerfData", "-Djava.io.tmpdir=.", "-cp", build.s, main_class.s);
    return main_class.length > 0 ? FAULT_NONE : FAULT_COMPILE_ERROR;
}

void program_clear(Program *program)
{
    if (program->scratch.length > 0)
        scratch_remove(program->scratch.s); /* scratch_close() tells of what is left */
    paths_clear(&program->words);
}
