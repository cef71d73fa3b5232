/* Chooses how a file is run: by --with, as it is, or by its extension. */
#include "marking.h"

#include <errno.h>
#include <unistd.h>

#include "paths.h"
#include "program.h"

static Judgement without_games(Fault fault, const char *detail)
{
    Judgement judgement = {.result = fault == FAULT_COMPILE_ERROR ? RESULT_FAIL : RESULT_SKIP,
                           .shown.fault = fault};
    text_add(&judgement.shown.detail, "%s", detail);
    return judgement;
}

/* Says what is there instead. */
static Judgement without_program(const char *path)
{
    return without_games(FAULT_NO_PROGRAM, path_is_folder(path) ? folder_contents(path).s
                                           : kind_of(path)      ? kind_of(path)
                                                                : "another kind of file");
}

static Protocol protocol_for(const Marking *marking, const Program *program)
{
    Protocol protocol = marking->protocol;
    protocol.command = program_command(program);
    protocol.listener.range = rules_range(&marking->game.level.rules);
    return protocol;
}

static Match probe(const Marking *marking, const Program *program)
{
    const Protocol protocol = protocol_for(marking, program);
    return judge_probe(&protocol, &marking->game.level, marking->game.level.rules.min);
}

/* The words of --with, if there are any, and then the file. */
static void name_plainly(Program *program, const Marking *marking, const char *path)
{
    const bool moves = program->folder.length > 0;
    for (char *const *word = marking->with; *word; word++) {
        const bool is_path = strpbrk(*word, word == marking->with ? "/" : "./") != NULL;
        const bool is_left_behind = moves && is_path && access(*word, F_OK) == 0;
        paths_add(&program->words, is_left_behind ? path_absolute(*word).s : *word);
    }
    /* `hilo judge *` means the files here, and not commands of those names. */
    const bool is_here = !marking->with[0] && !strchr(path, '/') && access(path, F_OK) == 0;
    paths_add(&program->words, moves || is_here ? path_in(".", path_name(path)).s : path);
}

/* Files from a memory stick are all executable, and a #! line may name the pupil's own machine. */
static bool runs_as_it_is(Program *program, const Marking *marking, const char *path)
{
    Slice text = source_read(path);
    if (access(path, X_OK) != 0 || !slice_take_prefix(&text, "#!"))
        return false;
    name_plainly(program, marking, path);
    const Match match = probe(marking, program);
    const bool runs = match.fault != FAULT_CANNOT_START && !match.lacks_command;
    if (!runs)
        paths_clear(&program->words);
    return runs;
}

static bool suits(char *const *with, const Language *language)
{
    for (; *with; with++) {
        if (strstr(*with, language->known_as))
            return true;
    }
    return false;
}

/* A program that never guessed may not be to blame. */
static void find_other_cause(Judgement *judgement, const Marking *marking, const char *path,
                             const char *tool)
{
    const Match *failure = &judgement->shown;
    const Language *language = language_of(path);
    const Phrase last_words = failure->last_words;
    const bool crashed_at_once = failure->fault == FAULT_CRASHED && !failure->has_read;
    const bool was_refused = marking->with[0] && crashed_at_once;
    if ((failure->lacks_command && !failure->has_read &&
         (marking->with[0] || language || crashed_at_once)) ||
        (crashed_at_once && language && strcmp(tool, language->tool) == 0 &&
         !program_has_tool(language)))
        *judgement = without_games(FAULT_MISSING_TOOL, phrase("%s: %s", tool, failure->detail.s).s);
    else if (was_refused && strpbrk(path, "./") && access(path, R_OK) != 0) /* or a Java class */
        *judgement = without_games(FAULT_CANNOT_START, strerror(errno));
    else if (was_refused && kind_of(path))
        *judgement = without_program(path);
    else if (was_refused && language && !suits(marking->with, language))
        *judgement = without_games(FAULT_CANNOT_START,
                                   phrase("the command may not suit a %s file", language->name).s);
    judgement->shown.last_words = last_words;
}

static Judgement mark(const Marking *marking, Program *program, const char *path,
                      const Paths *sources)
{
    Text detail = {0};
    Fault fault = FAULT_NONE;
    if (!marking->with[0] && !language_of(path) && access(path, F_OK) == 0 &&
        (kind_of(path) || access(path, X_OK) != 0))
        return without_program(path);
    if (marking->with[0] || !language_of(path))
        name_plainly(program, marking, path);
    else if (access(path, R_OK) != 0)
        return without_games(FAULT_CANNOT_START, strerror(errno));
    else if (!runs_as_it_is(program, marking, path))
        fault = program_build(program, path, sources, &detail);
    if (fault != FAULT_NONE)
        return without_games(fault, detail.s);

    const Protocol protocol = protocol_for(marking, program);
    Judgement judgement = judge_by_experiment(&protocol, &marking->game, marking->progress);
    find_other_cause(&judgement, marking, path, protocol.command.argv[0]);
    return judgement;
}

/* Lists the sources, and sets where the program runs. NULL if there is no clear main one. */
static const char *find_main(const char *path, Paths *sources, Program *program)
{
    program->is_loose = !path_is_folder(path);
    if (program->is_loose && language_of(path))
        paths_add(sources, path);
    else if (!program->is_loose)
        folder_find_sources(path, sources);
    const char *chosen = source_choose_main(sources);
    program->folder = path_folder(chosen ? chosen : path);
    return chosen;
}

/* Whether the command of --with gets a guess out of this path. It clears the program. */
static bool guesses(const Marking *marking, Program *program, const char *path)
{
    name_plainly(program, marking, path);
    const bool has_guessed = probe(marking, program).has_read;
    program_clear(program);
    return has_guessed;
}

static bool holds_several_guessers(const Marking *marking, const char *folder)
{
    Paths entries = {0};
    folder_list(folder, &entries);
    int32_t count = 0;
    for (int32_t i = 0; i < entries.count && count < 2; i++) {
        Paths sources = {0};
        Program program = {0};
        const char *chosen = find_main(entries.all[i], &sources, &program);
        count += chosen && guesses(marking, &program, chosen);
        paths_clear(&sources);
    }
    paths_clear(&entries);
    return count == 2;
}

bool marking_is_class(const Marking *marking, const char *path)
{
    return path_is_folder(path) && (!marking->with[0] || !guesses(marking, &(Program){0}, path) ||
                                    holds_several_guessers(marking, path));
}

Judgement mark_program(const Marking *marking, const char *path)
{
    Program program = {0};
    const Judgement judgement = mark(marking, &program, path, &(Paths){0});
    program_clear(&program);
    return judgement;
}

Judgement mark_pupil(const Marking *marking, const char *path)
{
    Paths sources = {0};
    Program program = {0};
    const char *chosen = find_main(path, &sources, &program);
    const Judgement judgement = chosen ? mark(marking, &program, chosen, &sources)
                                : sources.count == 0
                                    ? without_program(path)
                                    : without_games(FAULT_NO_MAIN, folder_contents(path).s);
    program_clear(&program);
    paths_clear(&sources);
    return judgement;
}
