/* Writes the dialogue of the game that went wrong, and says what that was. */
#include "report.h"

#include <errno.h>
#include <libgen.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hilo/words/phrases.h"
#include "paths.h"

static bool refuse_path(const char *path, Text *why)
{
    const char *cause = strerror(errno);
    text_clear(why);
    return refuse(why, "cannot write feedback to %s: %s", text_harmless(slice_of(path)).s, cause);
}

bool feedback_prepare(const char *folder, Text *why)
{
    return ((mkdir(folder, 0777) == 0 || errno == EEXIST) &&
            access(path_in(folder, ".").s, W_OK) == 0) ||
           refuse_path(folder, why);
}

bool feedback_is_inside(const char *folder, const char *judged)
{
    Text copy = path_absolute(folder);
    return path_is_inside(access(copy.s, F_OK) == 0 ? copy.s : dirname(copy.s), judged);
}

static Text file_name_for(const char *work)
{
    Text name = {0};
    text_add(&name, "%s.txt", work + strspn(work, "./"));
    for (char *slash = name.s; (slash = strchr(slash, '/'));)
        *slash = '_';
    return name;
}

bool feedback_write(const char *folder, const char *work, const Judgement *judgement, Text *why)
{
    const Text path = path_in(folder, file_name_for(work).s);
    FILE *file = fopen(path.s, "w");
    if (!file)
        return refuse_path(path.s, why);
    Text failure = {0};
    verdict_say_failure(&failure, &judgement->shown);
    if (judgement->result != RESULT_PASS)
        verdict_print_dialogue(file, &judgement->shown.dialogue);
    if (judgement->result == RESULT_PASS)
        fprintf(
            file,
            "Your program passes: it found the number in every game, and its longest took %s.\n",
            phrase_guesses(judgement->wins.worst).s);
    else if (judgement->result == RESULT_FAIL)
        fprintf(file, "Your program %s.\n", failure.s);
    else
        fputs("hilo could not mark your work, so it is left to your teacher.\n", file);
    const int32_t tries = judgement->shown.round.rules.tries;
    if (judgement->result == RESULT_FAIL && judgement->shown.fault == FAULT_OUT_OF_TRIES &&
        tries != TRIES_UNLIMITED)
        fprintf(file, "Found %d of %d within %s.\n", judgement->wins.count, judgement->games,
                phrase_guesses(tries).s);
    return fclose(file) == 0 || refuse_path(path.s, why);
}
