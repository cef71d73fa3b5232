/* Chooses how a file is run: by --with, as it is, or by its extension. */
#include "marking.h"

#include <errno.h>
#include <unistd.h>

#include "program.h"

/* What a pupil handed in, or the command line named. */
typedef struct {
    const char *path;
    bool is_in_class;
    Paths sources;
    const char *start; /* the path to run; NULL if there is no clear main source */
} Work;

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
    protocol.command =
        (Launch){program->words.all, program->scratch.s, program->folder.s, .compiles = false};
    protocol.listener.range = rules_range(&protocol.game.level.rules);
    return protocol;
}

static Match probe(const Marking *marking, const Program *program)
{
    const Protocol protocol = protocol_for(marking, program);
    return judge_probe(&protocol, protocol.game.level.rules.min);
}

/* The words of --with, if there are any, and then the file. */
static void name_plainly(Program *program, const Marking *marking, const char *path)
{
    for (char *const *word = marking->with; *word; word++) {
        const bool is_path = strpbrk(*word, word == marking->with ? "/" : "./") != NULL;
        const bool is_left_behind = is_path && access(*word, F_OK) == 0;
        paths_add(&program->words, is_left_behind ? path_absolute(*word).s : *word);
    }
    /* `hilo judge *` means the files here, and not commands of those names. */
    paths_add(&program->words, path_is_folder(path) ? "."
                               : path_is_file(path) ? path_in(".", path_name(path)).s
                                                    : path);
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

/* It may not say what it missed: C just crashes. */
static void doubt_if_it_reaches_out(Judgement *judgement, const Work *work)
{
    Slice outside = source_find_outside(work->start);
    for (int32_t i = 0; i < work->sources.count && outside.length == 0; i++)
        outside = source_find_outside(work->sources.all[i]);
    if (outside.length == 0)
        return;
    *judgement = (Judgement){.result = RESULT_SKIP, .shown = judgement->shown};
    judgement->shown.doubt = DOUBT_SOURCE;
    judgement->shown.detail = text_harmless(outside);
}

/* A program that never guessed may not be to blame. */
static void find_other_cause(Judgement *judgement, const Marking *marking, const Program *program,
                             const Work *work)
{
    const char *path = work->start;
    const char *tool = program->words.all[0];
    const Match *failure = &judgement->shown;
    const Language *language = language_of(path);
    const Phrase last_words = failure->last_words;
    const bool crashed_at_once = failure->fault == FAULT_CRASHED && !failure->has_read;
    const bool has_stopped = failure->fault == FAULT_CRASHED || failure->fault == FAULT_ENDED ||
                             failure->fault == FAULT_NEVER_READS;
    const bool was_refused = marking->with[0] && crashed_at_once;
    if ((failure->lacks_command && !failure->has_read && (marking->with[0] || language)) ||
        (crashed_at_once && language && strcmp(tool, language->tool) == 0 &&
         !program_has_tool(program, language)))
        *judgement = without_games(FAULT_MISSING_TOOL, phrase("%s: %s", tool, failure->detail.s).s);
    else if (was_refused && access(path, R_OK) != 0)
        *judgement = without_games(FAULT_CANNOT_START, strerror(errno));
    else if (was_refused && kind_of(path))
        *judgement = without_program(path);
    else if (was_refused && language && !suits(marking->with, language))
        *judgement = without_games(FAULT_CANNOT_START,
                                   phrase("the command may not suit a %s file", language->name).s);
    else if (has_stopped && program->too_large.length > 0)
        *judgement = without_games(FAULT_CANNOT_START, program->too_large.s);
    else if (has_stopped && judgement->result == RESULT_FAIL)
        doubt_if_it_reaches_out(judgement, work);
    judgement->shown.last_words = last_words;
}

/* Its sources are to be cleared. */
static Work work_in_class(const char *path)
{
    Work work = {.path = path, .is_in_class = true};
    if (path_is_folder(path))
        folder_find_sources(path, &work.sources);
    else if (language_of(path))
        paths_add(&work.sources, path);
    work.start = source_choose_main(&work.sources);
    return work;
}

/* The program runs in the copy of the folder that holds its source. */
static bool copy(const Marking *marking, const Work *work, Program *program, Text *why)
{
    if (strcmp(work->start, work->path) != 0) {
        const char *inside = work->start + path_in(work->path, "").length;
        text_add(&program->folder, "%.*s", (int)(path_name(inside) - inside), inside);
    }
    return work_copy(program, work->path, marking->with, work->is_in_class, why);
}

static Judgement build_and_judge(const Marking *marking, const Work *work, Program *program)
{
    const char *path = work->start;
    Text detail = {0};
    Fault fault = FAULT_NONE;
    if (!marking->with[0] && !language_of(path) && access(path, F_OK) == 0 &&
        (kind_of(path) || access(path, X_OK) != 0))
        return without_program(path);
    if (!marking->with[0] && language_of(path) && access(path, R_OK) != 0)
        return without_games(FAULT_CANNOT_START, strerror(errno));
    if (!copy(marking, work, program, &detail))
        fault = FAULT_CANNOT_START;
    else if (marking->with[0] || !language_of(path))
        name_plainly(program, marking, path);
    else if (!runs_as_it_is(program, marking, path))
        fault = program_build(program, path, &work->sources, &detail);
    if (fault != FAULT_NONE)
        return without_games(fault, detail.s);

    const Protocol protocol = protocol_for(marking, program);
    Judgement judgement = judge_by_experiment(&protocol);
    find_other_cause(&judgement, marking, program, work);
    return judgement;
}

static Judgement mark(const Marking *marking, const Work *work)
{
    Program program = {0};
    const Judgement judgement = build_and_judge(marking, work, &program);
    program_clear(&program);
    return judgement;
}

/* Whether the command of --with gets a guess out of this work. */
static bool guesses(const Marking *marking, const Work *work)
{
    Program program = {0};
    name_plainly(&program, marking, work->start);
    const bool has_guessed =
        copy(marking, work, &program, &(Text){0}) && probe(marking, &program).has_read;
    program_clear(&program);
    return has_guessed;
}

static bool holds_several_guessers(const Marking *marking, const char *folder)
{
    Paths entries = {0};
    folder_list(folder, &entries);
    int32_t count = 0;
    for (int32_t i = 0; i < entries.count && count < 2; i++) {
        Work work = work_in_class(entries.all[i]);
        count += work.start && guesses(marking, &work);
        paths_clear(&work.sources);
    }
    paths_clear(&entries);
    return count == 2;
}

bool marking_is_class(const Marking *marking, const char *path)
{
    return path_is_folder(path) &&
           (!marking->with[0] || !guesses(marking, &(Work){.path = path, .start = path}) ||
            holds_several_guessers(marking, path));
}

Judgement mark_program(const Marking *marking, const char *path)
{
    return mark(marking, &(Work){.path = path, .start = path});
}

Judgement mark_pupil(const Marking *marking, const char *path)
{
    Work work = work_in_class(path);
    const Judgement judgement = work.start ? mark(marking, &work)
                                : work.sources.count == 0
                                    ? without_program(path)
                                    : without_games(FAULT_NO_MAIN, folder_contents(path).s);
    paths_clear(&work.sources);
    return judgement;
}
