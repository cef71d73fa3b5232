/* Two pupils may have one name, so a name that is taken is asked about, except on a pipe. */
#include "visit.h"

#include "hilo/os/os.h"

static bool is_either(Slice answer, const char *word, const char *letter)
{
    return slice_matches(slice_trim(answer), word) || slice_matches(slice_trim(answer), letter);
}

static bool is_that_you(const Setup *setup, const Pupil *pupil)
{
    const Phrase taken = phrase("%s is already in this class.\n", pupil->name);
    for (Entry answer; question_ask(setup, taken.s, "Is that you? (y/n) ", &answer);) {
        if (is_either(entry_text(&answer), "yes", "y"))
            return true;
        if (is_either(entry_text(&answer), "no", "n"))
            break;
    }
    return false;
}

bool name_ask(const Setup *setup, const char *folder, Pupil *pupil)
{
    Text said = {0};
    text_add(&said,
             "Welcome to hilo.\nCome back with the same name,\n"
             "and you go on where you were.\n%s",
             setup->source == FROM_THE_FULL_SCREEN ? "" : "\n");
    for (Entry name; question_ask(setup, said.s, "Your name: ", &name);) {
        Text why = {0};
        text_clear(&said);
        if (!roster_join(folder, entry_text(&name), clock_now(), pupil, &why))
            text_add(&said, "Sorry: %s.\n", why.s);
        else if (pupil->is_new || setup->source == FROM_A_PIPE || is_that_you(setup, pupil))
            return true;
        else
            text_add(&said, "Then add an initial, as in \"%s B\".\n", pupil->name);
    }
    return false;
}
