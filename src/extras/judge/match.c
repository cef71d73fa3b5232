/* Waits for a guess, puts it to the host, types the answer, and names the first fault. */
#include "match.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "hilo/base/slice.h"
#include "listener.h"
#include "watch.h"

enum { HASTY_DOUBT_MS = 300, MOST_PARTING_WORK_MS = 500, COMMAND_NOT_FOUND = 127 };

/* A process plays one game at a time, and these are too large for the stack. */
static Play play;
static LieTable table;
static Watch watch;

static void start_round(const Level *level, Deal deal)
{
    Game game = {
        .kind = GAME_LEVEL, .level = *level, .secret_is_given = true, .secret = deal.number};
    game.level.rules.evasive = deal.dodges;
    const Draw draw = {.rng = {(uint32_t)deal.number}, .timing = LIE_EVENLY_DRAWN};
    play_start(&play, &table, &game, draw, (Date){0});
    play.host.lie_turn = deal.lie + 1;
}

static Guess last_guess(const Protocol *protocol)
{
    return listener_find_guess(output_text(&watch.output), protocol->guess,
                               !protocol->guesses_in_brackets);
}

/* A program need not ask what it knows. To state the one number that is left counts as a guess. */
static bool states_the_number(void)
{
    const Position position = round_position(play_round(&play));
    if (position_size(position) != 1 ||
        !listener_finds_number(output_text(&watch.output), position_number_at(position, 0)))
        return false;
    play_guess(&play, position_number_at(position, 0));
    return true;
}

/* With no fault and no guess, the program has stated the number, and the round is won. */
static Fault await_guess(const Protocol *protocol, Guess *guess)
{
    News news = NEWS_WAITS;
    while (news == NEWS_WAITS) {
        news = watch_await(&watch);
        if (news == NEWS_FLOODS)
            return FAULT_FLOODS;
        const Guess heard = last_guess(protocol);
        const bool has_guessed = heard.written.length > 0;
        const bool asks = has_guessed && news != NEWS_HAS_ENDED;
        /* The 0 of "Again (1=yes, 0=no)?" does not undo a number that has been stated. */
        if ((!asks || heard.is_aside) && states_the_number())
            return FAULT_NONE;
        if (asks) {
            *guess = heard;
            return news != NEWS_TIMED_OUT || watch_assume_waiting(&watch) ? FAULT_NONE
                                                                          : FAULT_SILENT;
        }
        if (news == NEWS_HAS_ENDED)
            return has_guessed && play_round(&play)->count == 0 ? FAULT_NEVER_READS : FAULT_ENDED;
    }
    return news == NEWS_IS_STUCK ? FAULT_NO_GUESS : FAULT_SILENT;
}

/* Against a lie, asking again is a tactic. */
static bool repeats_itself(const Round *round)
{
    const Move *last = round_last_move(round);
    return round->rules.lies == 0 && round->count >= 3 && last[-1].guess == last->guess &&
           last[-2].guess == last->guess;
}

static Fault play_out(Match *match, const Protocol *protocol)
{
    const Round *round = play_round(&play);
    talk_type(&watch, match, protocol->first);
    while (round_outcome(round) == ROUND_OPEN) {
        Guess guess = {0};
        const Fault fault = await_guess(protocol, &guess);
        if (fault != FAULT_NONE || guess.written.length == 0)
            return fault;
        if (!protocol->guess) /* a pattern takes no notice of brackets */
            match->passed_over_brackets |=
                listener_find_guess(output_text(&watch.output), NULL, false).value != guess.value;
        if (!guess.is_whole || !span_holds(rules_range(&round->rules), guess.value)) {
            text_add(&match->detail, "%s",
                     abs(guess.value) < NUMBER_HUGE ? phrase_quoting(guess.written).s
                                                    : "a huge number");
            return guess.is_whole ? FAULT_OUT_OF_RANGE : FAULT_NOT_WHOLE;
        }
        play_guess(&play, guess.value);
        if (repeats_itself(round))
            return FAULT_REPEATS;
        if (protocol->is_hasty)
            watch.doubt_ms = HASTY_DOUBT_MS;
        talk_answer(&watch, match, protocol->words.lines[round_last_move(round)->answer]);
    }
    return round_outcome(round) == ROUND_WON ? FAULT_NONE : FAULT_OUT_OF_TRIES;
}

/* It may end, offer another game or idle. Only a crash is wrong, so that is what we wait for. */
static Parting await_parting(const Protocol *protocol)
{
    watch.most_work_ms = smaller(watch.timeout_ms, MOST_PARTING_WORK_MS);
    if (watch_await(&watch) == NEWS_HAS_ENDED)
        return PARTING_EXITS;
    const Guess guess = last_guess(protocol);
    if (guess.written.length == 0 || guess.is_aside)
        return PARTING_STAYS;
    return guess.value == round_last_move(play_round(&play))->guess ? PARTING_REPEATS
                                                                    : PARTING_GUESSES;
}

/* A status alone proves nothing: `void main` returns any, and some learners exit(1) on a win. An
 * uncaught error also names a line of the source, as in "Game.java:7" or "game.py", line 7. */
static bool is_crash_after_hit(int status)
{
    regex_t place;
    if (status == 0 || WIFSIGNALED(status) ||
        regcomp(&place, "(\\.[[:lower:]]+:|[,:] line )[0-9]", REG_EXTENDED | REG_NOSUB) != 0)
        return WIFSIGNALED(status);
    const bool names_a_line = regexec(&place, watch.output.s, 0, NULL, 0) == 0;
    regfree(&place);
    return names_a_line;
}

static void judge_ending(Match *match, int status)
{
    if (match->parting == PARTING_EXITS && is_crash_after_hit(status))
        match->parting = PARTING_CRASHES;
    const bool ended_early = match->fault == FAULT_ENDED || match->fault == FAULT_NEVER_READS;
    if (match->parting == PARTING_CRASHES || (ended_early && status != 0)) {
        match->fault = FAULT_CRASHED;
        match->lacks_command = WIFEXITED(status) && WEXITSTATUS(status) == COMMAND_NOT_FOUND;
        if (WIFSIGNALED(status))
            text_add(&match->detail, "%s", strsignal(WTERMSIG(status)));
        else
            text_add(&match->detail, "exit status %d", WEXITSTATUS(status));
    }
    /* It came upon the number by luck, and does not know it. */
    if (match_went_on(match) && match->round.rules.lies == 0 && match_steering(match).defied > 0)
        match->fault = FAULT_IGNORES_ANSWERS;
}

void match_play(Match *match, const Protocol *protocol, const Level *level)
{
    start_round(level, match->deal);
    const int error = watch_start(&watch, &protocol->command, protocol->timeout_ms);
    if (error != 0) {
        match->fault = FAULT_CANNOT_START;
        match->lacks_command = error == ENOENT;
        text_add(&match->detail, "%s", strerror(error));
        return;
    }
    match->fault = play_out(match, protocol);
    if (match->fault == FAULT_NONE)
        match->parting = await_parting(protocol);
    talk_write_down_output(&watch, match);
    const int status = child_stop(&watch.child);

    const Round *round = play_round(&play);
    if (round_outcome(round) == ROUND_OPEN)
        play_give_up(&play);
    /* Only the moves that were made, so that the rest of the room stays untouched. */
    memcpy(&match->round, round, offsetof(Round, moves) + (size_t)round->count * sizeof(Move));
    match->number = *play_number(&play);
    match->lie = round_find_lie(round, match->number);
    match->slept_ms = (int32_t)watch.total_slept_ms;
    judge_ending(match, status);
}

bool match_went_on(const Match *match)
{
    return match->parting == PARTING_GUESSES || match->parting == PARTING_REPEATS;
}

Steering match_steering(const Match *match)
{
    Steering steering = {0};
    for (int32_t turn = 1; turn < match->round.count; turn++) {
        const Move before = match->round.moves[turn - 1];
        const Answer way = true_answer(before.guess, match->round.moves[turn].guess);
        steering.heeded += way == before.answer;
        steering.defied += way != before.answer && way != ANSWER_HIT;
        steering.leapt += match->round.moves[turn].guess != before.guess + 1;
    }
    return steering;
}

const Review *match_review(const Match *match, const Level *level)
{
    start_round(level, match->deal);
    for (int32_t turn = 0; turn < match->round.count; turn++)
        play_guess(&play, match->round.moves[turn].guess);
    return &play.review;
}
