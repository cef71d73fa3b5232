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

static Response ask_whether(const Setup *setup, const char *sentences, const char *question,
                            bool *is_so)
{
    Entry answer;
    Response response = INPUT_HAS_ENDED;
    while ((response = question_ask(setup, sentences, question, &answer)) == HAS_ANSWERED) {
        *is_so = is_either(entry_text(&answer), "yes", "y");
        if (*is_so || is_either(entry_text(&answer), "no", "n"))
            break;
    }
    return response;
}

static bool is_that_you(const Setup *setup, const Pupil *pupil)
{
    const Phrase taken = phrase("%s is already in this class.\n", pupil->name);
    bool is_so = false;
    return ask_whether(setup, taken.s, "Is that you? (y/n) ", &is_so) == HAS_ANSWERED && is_so;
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

/* A refusal has the sentences for the next question. */
static bool join(const Setup *setup, const char *folder, Slice name, Pupil *pupil, Text *said)
{
    Text why = {0};
    if (!roster_join(folder, name, clock_now(), pupil, &why) || !name_may_play(folder, pupil, &why))
        return refuse(said, "Sorry: %s.\n", why.s);
    return pupil->is_new || setup->source == FROM_A_PIPE || is_that_you(setup, pupil) ||
           refuse(said, "Then add an initial, as in \"%s B\".\n", pupil->name);
}

static Arrival ask(const Setup *setup, const char *folder, Text *said, Pupil *pupil)
{
    for (Entry name;;) {
        const Response response = question_ask(setup, said->s, "Your name: ", &name);
        text_clear(said);
        if (response == INPUT_HAS_ENDED)
            return NOT_ARRIVED;
        if (response == WANTS_THE_MENU)
            text_add(said, "The menu comes after your name.\n");
        else if (join(setup, folder, entry_text(&name), pupil, said))
            return BY_NAME;
    }
}

Arrival name_ask(const Setup *setup, const char *folder, Pupil *pupil)
{
    Text said = {0};
    text_add(&said, WELCOME "%s", setup->source == FROM_THE_FULL_SCREEN ? "" : "\n");
    ticket_give_to_the_unnamed(folder);
    return ask(setup, folder, &said, pupil);
}

/* A phone has no Esc, so an empty line asks for the menu too. */
static Response ask_for_another(const Setup *setup, Text *said, const char *question,
                                const Pupil *pupil, Entry *name)
{
    text_add(said, "Enter alone keeps the name %s.\n", pupil->name);
    const Response response = question_ask(setup, said->s, question, name);
    text_clear(said);
    const bool is_empty = response == HAS_ANSWERED && slice_trim(entry_text(name)).length == 0;
    return is_empty ? WANTS_THE_MENU : response;
}

static Arrival without_an_answer(Response response)
{
    return response == WANTS_THE_MENU ? BACK_TO_THE_MENU : NOT_ARRIVED;
}

static Arrival correct(const Setup *setup, const char *folder, Pupil *pupil)
{
    for (Text said = {0};;) {
        Entry name;
        const Response response = ask_for_another(setup, &said, "Correct name: ", pupil, &name);
        if (response != HAS_ANSWERED)
            return without_an_answer(response);
        Text why = {0};
        if (roster_rename(folder, pupil, entry_text(&name), &why))
            return AFTER_A_PAUSE;
        text_add(&said, "Sorry: %s.\n", why.s);
    }
}

/* Anyone can say that a name is theirs, so only whoever made it may change it. */
Arrival name_change(const Setup *setup, const char *folder, Pupil *pupil)
{
    const bool is_its_maker = seat_count_sittings(folder, pupil) == FIRST_SITTING;
    const bool has_rounds = has_played(folder, pupil);
    Text said = {0};
    if (!is_its_maker) {
        text_add(&said, "%s was in this class already, so only your teacher can correct it.\n",
                 pupil->name);
    } else if (has_rounds) {
        Text offer = {0};
        text_add(&offer,
                 "Is %s you, mistyped?\ny: correct it, and keep your rounds.\n"
                 "n: you are someone else.\n",
                 pupil->name);
        bool is_mistyped = false;
        const Response response = ask_whether(setup, offer.s, "Correct it? (y/n) ", &is_mistyped);
        if (response != HAS_ANSWERED)
            return without_an_answer(response);
        if (is_mistyped)
            return correct(setup, folder, pupil);
    }

    Entry name;
    const Response response = ask_for_another(setup, &said, "Your name: ", pupil, &name);
    if (response != HAS_ANSWERED)
        return without_an_answer(response);
    if (is_its_maker && !has_rounds)
        roster_strike_out(folder, pupil); /* or it would never finish the race */
    ticket_give_to_the_unnamed(folder);
    seat_leave();
    return join(setup, folder, entry_text(&name), pupil, &said) ? BY_NAME
                                                                : ask(setup, folder, &said, pupil);
}
