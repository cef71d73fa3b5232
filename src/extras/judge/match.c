/* Waits for a guess, puts it to the host, types the answer, and names the first fault. */
#include "match.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "search.h"
#include "watch.h"

enum { COMMAND_NOT_FOUND = 127, MOST_TRIES_A_NUMBER = 100 };

/* A process plays one game at a time, and these are too large for the stack. */
static Play play;
static LieTable table;
static Watch watch;

static void start_round(const Level *level, Deal deal)
{
    Game game = {
        .kind = GAME_LEVEL, .level = *level, .secret_is_given = true, .secret = deal.number};
    game.level.rules.evasive = deal.dodges;
    play_start(&play, &table, &game, terms_of_practice(&game, (Rng){(uint32_t)deal.number}));
    play.host.lie_turn = deal.lie + 1;
}

/* A program need not ask what it knows. To state the one number that is left counts as a guess. */
static bool states_the_number(Match *match, const Listener *listener, News news)
{
    const Slice text = output_text(&watch.output);
    const Round *round = &play.round;
    const Position position = round_position(round);
    if (round->count == 0 || position_size(position) != 1 ||
        (news != NEWS_HAS_ENDED && listener_knows(listener, text)))
        return false;
    const int32_t number = position_number_at(position, 0);
    const Mention mention = listener_find_mention(listener, text, number);
    const Guess guess = listener_find_next(listener, text);
    const bool asks = news != NEWS_HAS_ENDED && guess.written.length > 0;
    /* Twice on a line, it is a pair of bounds, unless one is the count of guesses. */
    const bool is_clear =
        mention.count == 1 || (mention.count == 2 && abs(number - round->count) <= 1);
    if (mention.count > 0 && !is_clear)
        match->doubt = DOUBT_MISREAD;
    if (!is_clear || (asks && guess.value == round_last_move(round)->guess))
        return false;
    match->farewell = mention.wording;
    if (asks && guess.value == number)
        return false;
    play_take_step(&play, (Step){STEP_GUESS, number});
    return true;
}

/* With no fault and no guess, the program has stated the number, and the round is won. */
static Fault await_guess(Match *match, const Listener *listener, Guess *guess)
{
    const bool is_opening = play.round.count == 0;
    News news = NEWS_WAITS;
    while (news == NEWS_WAITS) {
        news = watch_await(&watch);
        if (news == NEWS_OVERFLOWS)
            return watch.overflow;
        if (states_the_number(match, listener, news))
            return FAULT_NONE;
        const Slice text = output_text(&watch.output);
        *guess = is_opening ? listener_find(listener, text, listener->opening_place)
                            : listener_find_next(listener, text);
        if (news == NEWS_HAS_ENDED)
            return guess->written.length > 0 && !match->has_read ? FAULT_NEVER_READS : FAULT_ENDED;
        if (guess->written.length > 0) {
            if (!is_opening && !listener_knows(listener, text))
                match->doubt = DOUBT_MISREAD;
            return news != NEWS_TIMED_OUT || watch_assume_waiting(&watch) ? FAULT_NONE
                                                                          : FAULT_SILENT;
        }
    }
    if (news != NEWS_IS_STUCK)
        return FAULT_SILENT;
    match->doubt = DOUBT_MISREAD; /* it may only have asked something else */
    return FAULT_NO_GUESS;
}

/* Against a lie, asking again is a tactic, and so is doubting an answer. */
static Fault check_last_guess(const Round *round, const Protocol *protocol)
{
    if (round->rules.lies > 0 || round->count < 2)
        return FAULT_NONE;
    const Move *last = round_last_move(round);
    int32_t running = 1;
    while (running < round->count && last[-running].guess == last->guess)
        running++;
    bool is_old = false;
    for (const Move *move = round->moves; move < last && !is_old; move++)
        is_old = move->guess == last->guess;
    if (running == (protocol->varies ? 30 : 3)) /* chance alone may repeat a guess a few times */
        return FAULT_REPEATS;
    const bool was_told = strcmp(protocol->words.lines[0], protocol->words.lines[1]) != 0;
    const bool defies = running == 1 && true_answer(last[-1].guess, last->guess) != last[-1].answer;
    return defies && (is_old || (protocol->is_contract && was_told)) ? FAULT_WRONG_WAY : FAULT_NONE;
}

static Fault play_out(Match *match, const Protocol *protocol)
{
    const Round *round = &play.round;
    const Span range = rules_range(&round->rules);
    talk_type(&watch, match, protocol->first);
    while (round_outcome(round) == ROUND_OPEN &&
           round->count / MOST_TRIES_A_NUMBER < span_size(range)) {
        Guess guess = {0};
        Fault fault = await_guess(match, &protocol->listener, &guess);
        if (fault != FAULT_NONE || round_outcome(round) != ROUND_OPEN)
            return fault;
        if (!guess.is_whole || !span_holds(range, guess.value)) {
            text_add(&match->detail, "%s",
                     abs(guess.value) < NUMBER_HUGE ? phrase_quoting(guess.written).s
                                                    : "a huge number");
            return guess.is_whole ? FAULT_OUT_OF_RANGE : FAULT_NOT_WHOLE;
        }
        play_take_step(&play, (Step){STEP_GUESS, guess.value});
        if ((fault = check_last_guess(round, protocol)) != FAULT_NONE)
            return fault;
        if (protocol->is_hasty)
            watch.doubt_ms = HASTY_DOUBT_MS;
        talk_answer(&watch, match, protocol->words.lines[round_last_move(round)->answer]);
    }
    return round_outcome(round) == ROUND_WON ? FAULT_NONE : FAULT_OUT_OF_TRIES;
}

/* An uncaught error names a line of the source, as in "Game.java:7" or "game.py", line 7. */
static bool has_uncaught_error(void)
{
    return search(watch.output.s, "(\\.[[:lower:]]+:|[,:] line )[0-9]", 0).length > 0;
}

static void note_crash(Match *match, int status)
{
    match->fault = FAULT_CRASHED;
    match->lacks_command = WIFEXITED(status) && WEXITSTATUS(status) == COMMAND_NOT_FOUND;
    if (WIFSIGNALED(status))
        text_add(&match->detail, "%s", strsignal(WTERMSIG(status)));
    else if (has_uncaught_error())
        text_add(&match->detail, "%s", output_last_line(&watch.output).s);
    else
        text_add(&match->detail, "exit status %d", WEXITSTATUS(status));
}

static void note_outside_cause(Match *match)
{
    const Slice lack = output_find_lack(&watch.output);
    if (lack.length > 0)
        match->detail = text_harmless(lack);
    if (lack.length > 0 || match->lacks_command)
        match->fault = FAULT_MISSING_TOOL;
    else if (output_blames_a_file(watch.output.s))
        match->doubt = DOUBT_FILE;
}

static void judge_ending(Match *match, int status)
{
    if (match->parting == PARTING_FLOODS || match->parting == PARTING_HANGS)
        match->fault = match->parting == PARTING_HANGS ? FAULT_HANGS : watch.overflow;
    /* A status alone proves nothing: `void main` returns any, and some exit(1) on a win. */
    if (match->parting == PARTING_EXITS && status != 0 &&
        (WIFSIGNALED(status) || has_uncaught_error()))
        match->parting = PARTING_CRASHES;
    const bool ended_early = match->fault == FAULT_ENDED || match->fault == FAULT_NEVER_READS;
    if (match->parting == PARTING_CRASHES || (ended_early && status != 0))
        note_crash(match, status);
    if (ended_early || match->fault == FAULT_CRASHED)
        note_outside_cause(match);
}

void match_play(Match *match, Deal deal, const Protocol *protocol)
{
    /* Here and below, the room for words and moves that never come stays untouched. */
    memset(match, 0, offsetof(Match, dialogue.s) + 1);
    match->round.count = 0;
    match->deal = deal;
    start_round(&protocol->game.level, deal);
    const int error = watch_start(&watch, &protocol->command, protocol->timeout_ms);
    if (error != 0) {
        match->fault = FAULT_CANNOT_START;
        match->lacks_command = error == ENOENT;
        text_add(&match->detail, "%s", strerror(error));
        return;
    }
    match->fault = play_out(match, protocol);
    if (match->fault == FAULT_NONE)
        match->parting = parting_await(&watch, match, protocol, &play.round);
    talk_write_down_output(&watch, match);
    const int status = child_stop(&watch.child);

    const Round *round = &play.round;
    if (round_outcome(round) == ROUND_OPEN)
        play_take_step(&play, (Step){.kind = STEP_GIVE_UP});
    memcpy(&match->round, round, offsetof(Round, moves) + (size_t)round->count * sizeof(Move));
    match->number = *play_number(&play);
    match->lie = round_find_lie(round, match->number);
    match->slept_ms = (int32_t)watch.total_slept_ms;
    judge_ending(match, status);
}

const Review *match_review(const Match *match, const Level *level)
{
    start_round(level, match->deal);
    for (int32_t turn = 0; turn < match->round.count; turn++)
        play_take_step(&play, (Step){STEP_GUESS, match->round.moves[turn].guess});
    return &play.review;
}
