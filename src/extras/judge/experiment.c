/* Starts a program twice, and answers "too low" in one game and "too high" in the other. The guess
 * is the number that goes up in the first and down in the second. */
#include "judge.h"
#include "watch.h"

enum { LEAST_TRIALS = 4, MOST_TRIALS = 16, WEIGHT_OF_DEFIANCE = 8 };

/* The end of what the program printed before our answer, and after it. Trials take turns: the index
 * of one, modulo 2, is the Answer that it was given. */
typedef struct {
    Text before, after;
    bool waits;   /* for another answer */
    bool is_deaf; /* it never took ours */
} Trial;

static Watch watch; /* too large for the stack */

/* Returns whether the program has printed a number, and waits. */
static bool take_turn(const Listener *listener, Text *said)
{
    News news = NEWS_WAITS;
    bool has_number = false;
    while (news == NEWS_WAITS && !has_number) {
        news = watch_await(&watch);
        has_number = listener_find(listener, output_text(&watch.output), 0).written.length > 0;
    }
    if (!has_number || news == NEWS_OVERFLOWS)
        return false;
    const size_t length = watch.output.length;
    text_clear(said);
    text_add(said, "%s",
             watch.output.s + (length < sizeof said->s ? 0 : length - sizeof said->s + 1));
    return news == NEWS_TIMED_OUT ? watch_assume_waiting(&watch) : news != NEWS_HAS_ENDED;
}

static Trial run_trial(const Protocol *protocol, Answer answer, int32_t times)
{
    static Match unread;
    Trial trial = {.is_deaf = true};
    if (watch_start(&watch, &protocol->command, protocol->timeout_ms) != 0)
        return trial;
    watch.doubt_ms = HASTY_DOUBT_MS;
    talk_type(&watch, &unread, protocol->first);
    trial.waits = take_turn(&protocol->listener, &trial.before);
    for (int32_t i = 0; i < times && trial.waits; i++) {
        talk_answer(&watch, &unread, protocol->words.lines[answer]);
        trial.waits = take_turn(&protocol->listener, &trial.after);
        trial.is_deaf = !child_has_ended(&watch.child) && child_has_unread_input(&watch.child);
    }
    /* The numbers in an error, such as those of its lines, are no guesses. */
    const bool has_ended = child_has_ended(&watch.child);
    if (child_stop(&watch.child) != 0 && has_ended)
        text_clear(&trial.after);
    return trial;
}

static Guess opening_of(const Trial *trial, const Listener *listener)
{
    return listener_find(listener, slice_of(trial->before.s), listener->opening_place);
}

static Guess next_of(const Trial *trial, const Listener *listener)
{
    return listener_find(listener, slice_of(trial->after.s), listener->place);
}

/* How the number at the listener's places moved. */
static Evidence weigh(const Trial *trials, int32_t count, const Listener *listener,
                      bool is_backwards)
{
    Evidence evidence = {.listener = *listener};
    bool moved[2] = {false, false};
    bool stood[2] = {false, false};
    for (int32_t i = 0; i < count; i++) {
        const Guess opening = opening_of(&trials[i], listener);
        const Guess next = next_of(&trials[i], listener);
        if (opening.written.length == 0)
            return (Evidence){.listener = *listener};
        const bool should_rise = (i % 2 == ANSWER_LOW) != is_backwards;
        /* At an end of the range the answer is impossible, and the program may well say so. */
        const bool is_at_end = should_rise ? opening.value >= listener->range.last
                                           : opening.value <= listener->range.first;
        const bool stands = next.written.length == 0 || next.value == opening.value;
        const bool heeds = !stands && (next.value > opening.value) == should_rise;
        const bool defies = !stands && !heeds && (!is_at_end || trials[i].waits);
        stood[i % 2] |= stands && !is_at_end;
        moved[i % 2] |= heeds;
        evidence.score += heeds - WEIGHT_OF_DEFIANCE * defies;
        evidence.varies |= opening.value != opening_of(trials, listener).value ||
                           next.value != next_of(&trials[i % 2], listener).value;
    }
    evidence.goes_both_ways = moved[0] && moved[1];
    if (evidence.score > 0 && (moved[0] || !stood[0]) && (moved[1] || !stood[1]))
        evidence.reaction = is_backwards ? REACTION_BACKWARDS : REACTION_FOLLOWS;
    return evidence;
}

/* The first guess is mostly in the place of the others, but it may have a sentence of its own. */
static Evidence find_places(const Trial *trials, int32_t count, Listener listener)
{
    Evidence best = weigh(trials, count, &listener, false);
    for (int32_t differ = 0; differ < 2 && (!differ || best.reaction == REACTION_NONE); differ++) {
        for (int32_t i = 0; i < 2 * PLACES * PLACES; i++) {
            listener.place = i / PLACES % PLACES;
            listener.opening_place = i % PLACES;
            if ((listener.place != listener.opening_place) != differ)
                continue;
            const Evidence evidence = weigh(trials, count, &listener, i >= PLACES * PLACES);
            if (evidence.reaction != REACTION_NONE &&
                (best.reaction == REACTION_NONE || evidence.score > best.score))
                best = evidence;
        }
    }
    return best;
}

static bool prints_one_number(const Trial *trial, const Listener *listener)
{
    const Slice text = slice_of(trial->after.s);
    for (int32_t place = 1; place < PLACES && trial->waits; place++) {
        const Guess other = listener_find(listener, text, place);
        if (other.written.length > 0 && other.value != next_of(trial, listener).value)
            return false;
    }
    return true;
}

Evidence experiment_run(const Protocol *protocol)
{
    static Trial trials[MOST_TRIALS];
    int32_t count = 0;
    const Trial *up = &trials[ANSWER_LOW];
    const Trial *down = &trials[ANSWER_HIGH];
    Evidence evidence = {.score = 1};
    /* Chance can move a number the right way too, so what varies is tried many times. */
    while (evidence.score > 0 && count < (evidence.varies ? MOST_TRIALS : LEAST_TRIALS)) {
        for (Answer answer = ANSWER_LOW; answer <= ANSWER_HIGH; answer++) {
            /* Against a lie, a program may ask three times before it moves. */
            trials[count++] = run_trial(protocol, answer, 1 + 2 * protocol->game.level.rules.lies);
            if (up->is_deaf)
                return (Evidence){.reaction = REACTION_DEAF};
        }
        evidence = find_places(trials, count, protocol->listener);
    }
    Listener *listener = &evidence.listener;
    for (int32_t i = 0; i < count; i++) {
        if (trials[i].waits)
            listener_learn(listener, slice_of(trials[i].after.s), i % 2);
    }
    evidence.is_alone = prints_one_number(up, listener) && prints_one_number(down, listener);
    evidence.waits = up->waits || down->waits;
    const Guess early =
        evidence.reaction == REACTION_FOLLOWS ? next_of(up, listener) : opening_of(up, listener);
    evidence.early_guess = clamped(early.value, listener->range.first, listener->range.last);
    return evidence;
}
