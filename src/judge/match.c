/* One game against a program: listen for a guess, put it to the host, and type the answer. */
#include "hilo/judge/judge.h"

#include <stdlib.h>
#include <sys/wait.h>

#include "child.h"
#include "hilo/base/number.h"
#include "listener.h"

enum { MOST_BYTES_A_GUESS = 65536, PARTING_MS = 500, FIRST_SHOWN = 4, LAST_SHOWN = 10 };

typedef struct {
    const Protocol *protocol;
    Child child;
    Listener listener;
    char bytes[4096];
    Slice unheard;
    Text unwritten; /* the program's line so far, for the dialogue */
} Talk;

static void write_down(const Talk *talk, const char *mark, Slice line)
{
    const Text shown = text_harmless(slice_trim(line));
    if (talk->protocol->dialogue)
        fprintf(talk->protocol->dialogue, "%s %s\n", mark, shown.s);
}

static void write_down_program(Talk *talk)
{
    if (slice_trim(slice_of(talk->unwritten.s)).length > 0)
        write_down(talk, "program:", slice_of(talk->unwritten.s));
    text_clear(&talk->unwritten);
}

static bool hear_byte(Talk *talk, int32_t *guess)
{
    const char byte = talk->unheard.bytes[0];
    talk->unheard = slice_from(talk->unheard, 1);
    if (talk->protocol->dialogue && byte == '\n')
        write_down_program(talk);
    else if (talk->protocol->dialogue)
        text_add(&talk->unwritten, "%c", byte);
    return listener_hear(&talk->listener, byte, guess);
}

static void type_lines(Talk *talk, const char *lines)
{
    if (talk->protocol->dialogue) {
        write_down_program(talk);
        for (Slice rest = slice_of(lines); rest.length > 0;)
            write_down(talk, "   hilo:", slice_take_field(&rest, '\n'));
    }
    child_type(&talk->child, lines);
}

static Fault await_guess(Talk *talk, int32_t timeout_ms, int32_t *guess)
{
    const int64_t deadline = child_clock_ms() + timeout_ms;
    for (int32_t heard = 0; heard < MOST_BYTES_A_GUESS; heard++) {
        if (talk->unheard.length == 0) {
            size_t length = sizeof talk->bytes;
            const ChildNews news = child_listen(&talk->child, deadline, talk->bytes, &length);
            if (news == CHILD_HAS_ENDED) /* which ends its last line too */
                return listener_hear(&talk->listener, '\n', guess) ? FAULT_NONE : FAULT_ENDED;
            if (news == CHILD_IS_SILENT)
                return FAULT_SILENT;
            talk->unheard = (Slice){talk->bytes, length};
        }
        if (hear_byte(talk, guess))
            return FAULT_NONE;
    }
    return FAULT_FLOODS;
}

/* Against a lie, asking again is a tactic. */
static bool repeats_itself(const Round *round)
{
    const Move *last = round_last_move(round);
    return round->rules.lies == 0 && round->count >= 3 && last[-1].guess == last->guess &&
           last[-2].guess == last->guess;
}

static Fault play_out(Talk *talk, Play *play, Phrase *detail)
{
    const Round *round = play_round(play);
    type_lines(talk, talk->protocol->first);
    while (round_outcome(round) == ROUND_OPEN) {
        int32_t guess = 0;
        const Fault fault = await_guess(talk, talk->protocol->timeout_ms, &guess);
        if (fault != FAULT_NONE)
            return fault;
        if (!span_holds(rules_range(&round->rules), guess)) {
            *detail = abs(guess) < NUMBER_HUGE ? phrase("%d", guess) : phrase("a huge number");
            return FAULT_OUT_OF_RANGE;
        }
        play_guess(play, guess);
        if (repeats_itself(round))
            return FAULT_REPEATS;
        type_lines(talk, talk->protocol->answers[round_last_move(round)->answer]);
    }
    return round_outcome(round) == ROUND_WON ? FAULT_NONE : FAULT_OUT_OF_TRIES;
}

static Phrase list_guesses(const Round *round)
{
    Phrase list = {""};
    for (int32_t turn = 0; turn < round->count; turn++) {
        if (turn < FIRST_SHOWN || turn >= round->count - LAST_SHOWN)
            list = phrase("%s %d", list.s, round->moves[turn].guess);
        else if (turn == FIRST_SHOWN)
            list = phrase("%s ...", list.s);
    }
    return list;
}

static void note_how_it_ended(Match *match, int status)
{
    if (WIFSIGNALED(status))
        match->detail = phrase("%s", strsignal(WTERMSIG(status)));
    else
        match->detail = phrase("exit status %d", WEXITSTATUS(status));
    match->fault = status == 0 ? FAULT_ENDED : FAULT_CRASHED;
}

Match judge_match(const Protocol *protocol, Play *play)
{
    Talk talk = {.protocol = protocol, .listener.pattern = protocol->guess};
    Match match = {.fault = FAULT_CANNOT_START};
    const int error = child_start(&talk.child, protocol->argv);
    if (error != 0) {
        match.detail = phrase("%s", strerror(error));
        return match;
    }
    match.fault = play_out(&talk, play, &match.detail);
    if (protocol->dialogue && match.fault == FAULT_NONE)
        await_guess(&talk, PARTING_MS, &(int32_t){0}); /* only to have its parting words */
    write_down_program(&talk);
    const int status = child_stop(&talk.child);
    if (match.fault == FAULT_ENDED)
        note_how_it_ended(&match, status);

    if (round_outcome(play_round(play)) == ROUND_OPEN)
        play_give_up(play);
    match.guesses = list_guesses(play_round(play));
    match.last_words = listener_last_words(&talk.listener);
    match.number = *play_number(play);
    match.lie = round_find_lie(play_round(play), match.number);
    return match;
}
