/* The questions about a name. Two pupils may have one, so a name that is taken is asked about,
 * except on a pipe. */
#include "visit.h"

#include "hilo/os/os.h"
#include "rounds.h"

#define WELCOME "Welcome to hilo.\nCome back with the same name,\nand you go on where you were.\n"

static bool is_either(Slice answer, const char *word, const char *letter)
{
    return slice_matches(slice_trim(answer), word) || slice_matches(slice_trim(answer), letter);
}

static bool says_yes(const Setup *setup, const char *sentences, const char *question)
{
    for (Entry answer; question_ask(setup, sentences, question, &answer);) {
        if (is_either(entry_text(&answer), "yes", "y"))
            return true;
        if (is_either(entry_text(&answer), "no", "n"))
            break;
    }
    return false;
}

static bool is_that_you(const Setup *setup, const Pupil *pupil)
{
    const Phrase taken = phrase("%s is already in this class.\n", pupil->name);
    return says_yes(setup, taken.s, "Is that you? (y/n) ");
}

/* A hint counts, and so does a history that cannot be read. */
static bool has_played(const char *folder, const Pupil *pupil)
{
    Text trouble = {0};
    Rounds rounds = rounds_read(folder, pupil, &trouble);
    const bool has_any = rounds.count > 0 || rounds.has_unplayed_hint || trouble.length > 0;
    rounds_clear(&rounds);
    return has_any;
}

bool name_may_play(const char *folder, const Pupil *pupil, Text *why)
{
    static Roster roster;
    roster_read(folder, &roster, &(Text){0});
    for (const Pupil *other = roster.pupils; other < roster.pupils + roster.count; other++) {
        if (other->number != pupil->number &&
            spelling_looks_alike(slice_of(other->name), pupil->name) && has_played(folder, other))
            return refuse(why, "%s is on two lines of the roster, so ask your teacher to mend it",
                          pupil->name);
    }
    return true;
}

static Arrival ask(const Setup *setup, const char *folder, const char *opening, Pupil *pupil)
{
    Text said = {0};
    text_add(&said, "%s%s", opening, setup->source == FROM_THE_FULL_SCREEN ? "" : "\n");
    for (Entry name; question_ask(setup, said.s, "Your name: ", &name);) {
        Text why = {0};
        text_clear(&said);
        if (!roster_join(folder, entry_text(&name), clock_now(), pupil, &why) ||
            !name_may_play(folder, pupil, &why))
            text_add(&said, "Sorry: %s.\n", why.s);
        else if (pupil->is_new || setup->source == FROM_A_PIPE || is_that_you(setup, pupil))
            return BY_NAME;
        else
            text_add(&said, "Then add an initial, as in \"%s B\".\n", pupil->name);
    }
    return NOT_ARRIVED;
}

Arrival name_ask(const Setup *setup, const char *folder, Pupil *pupil)
{
    return ask(setup, folder, WELCOME, pupil);
}

static bool wants_a_correction(const Setup *setup, const Pupil *pupil)
{
    Text offer = {0};
    text_add(&offer,
             "Is %s you, mistyped?\ny: correct it, and keep your rounds.\n"
             "n: you are someone else.\n",
             pupil->name);
    return says_yes(setup, offer.s, "Correct it? (y/n) ");
}

static Arrival correct(const Setup *setup, const char *folder, Pupil *pupil)
{
    for (Text said = {0};;) {
        text_add(&said, "Enter alone keeps the name %s.\n", pupil->name);
        Entry name;
        if (!question_ask(setup, said.s, "Correct name: ", &name))
            return NOT_ARRIVED;
        Text why = {0};
        if (slice_trim(entry_text(&name)).length == 0 ||
            roster_rename(folder, pupil, entry_text(&name), &why))
            return AFTER_A_PAUSE;
        text_clear(&said);
        text_add(&said, "Sorry: %s.\n", why.s);
    }
}

/* Anyone can say that a name is theirs, so only whoever made it may change it. */
Arrival name_change(const Setup *setup, const char *folder, Pupil *pupil)
{
    Text opening = {0};
    if (seat_count_sittings(folder, pupil) != FIRST_SITTING)
        text_add(&opening, "%s was in this class already, so only your teacher can correct it.\n",
                 pupil->name);
    else if (!has_played(folder, pupil))
        roster_strike_out(folder, pupil); /* or it would never finish the race */
    else if (wants_a_correction(setup, pupil))
        return correct(setup, folder, pupil);
    ticket_take_back();
    seat_leave();
    return ask(setup, folder, opening.length > 0 ? opening.s : WELCOME, pupil);
}
