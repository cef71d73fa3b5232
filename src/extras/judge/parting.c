/* Finds out whether the game is over once the number is found. */
#include "judge.h"
#include "watch.h"

enum { MOST_PARTING_FLOODS = 16, MOST_EXTRA_ANSWERS = 3, SPARE_WORK_MS = 100 };

/* What the program's search had left at the hit, with the guesses at either end, which learners
 * often leave in. Empty if its guesses do not keep to the answers. */
static Span numbers_left(const Round *round)
{
    Span left = rules_range(&round->rules);
    for (const Move *move = round->moves; move < round->moves + round->count; move++) {
        if (round->rules.lies > 0 || !span_holds(left, move->guess))
            return SPAN_EMPTY;
        left.first = move->answer == ANSWER_LOW ? move->guess : left.first;
        left.last = move->answer == ANSWER_HIGH ? move->guess : left.last;
    }
    return left;
}

static Parting parting_by_guess(const Round *round, int32_t guess)
{
    const Span left = numbers_left(round);
    if (guess == round->moves[0].guess)
        return PARTING_RESTARTS;
    const bool is_ruled_out = span_size(left) > 0 && !span_holds(left, guess);
    return is_ruled_out && span_holds(rules_range(&round->rules), guess) ? PARTING_STRAYS
                                                                         : PARTING_GUESSES;
}

/* Says that the hit was a miss, on the side that has more numbers left. That may be no answer to
 * what the program has asked, so a crash, a flood or a spin after it counts for nothing. */
static Parting answer_once_more(Watch *watch, Match *match, const Protocol *protocol,
                                const Round *round, int32_t more)
{
    const Listener *listener = &protocol->listener;
    const Guess shown =
        listener_find(listener, output_text(&watch->output), listener->opening_place);
    const bool has_reopened = shown.written.length > 0 && shown.value == round->moves[0].guess;
    const Span range = rules_range(&round->rules);
    const Span left = span_size(numbers_left(round)) > 0 ? numbers_left(round) : range;
    const int32_t hit = round_last_move(round)->guess;
    const bool goes_up = hit <= span_midpoint(left);
    const Span ahead = goes_up ? (Span){hit + 1, left.last - 1} : (Span){left.first + 1, hit - 1};

    match->dialogue.has_extra_answer = true;
    talk_answer(watch, match, protocol->words.lines[goes_up ? ANSWER_LOW : ANSWER_HIGH]);
    const News news = watch_await(watch);
    if (news != NEWS_HAS_ENDED && child_has_unread_input(&watch->child))
        return PARTING_HANGS;
    const Slice text = output_text(&watch->output);
    if (news == NEWS_HAS_ENDED || news == NEWS_OVERFLOWS)
        return PARTING_STAYS;
    const int32_t guess = listener_find_next(listener, text).value;
    const bool is_known = listener_knows(listener, text);
    if (span_holds(ahead, guess) && !span_equal(left, range)) /* or a new game would fit too */
        return is_known ? PARTING_SEARCHES : PARTING_MENTIONS;
    if (!is_known)
        return more > 0 && news == NEWS_WAITS
                   ? answer_once_more(watch, match, protocol, round, more - 1)
                   : PARTING_STAYS;
    return has_reopened ? PARTING_RESTARTS : parting_by_guess(round, guess);
}

Parting parting_await(Watch *watch, Match *match, const Protocol *protocol, const Round *round)
{
    const int64_t enough_for_a_guess_ms = watch->total_worked_ms + SPARE_WORK_MS;
    News news = watch_await(watch);
    /* A celebration may be long. */
    for (int32_t floods = 1; floods < MOST_PARTING_FLOODS && output_is_full(&watch->output);
         floods++) {
        output_clear(&watch->output);
        news = watch_await(watch);
    }
    if (news == NEWS_HAS_ENDED || news == NEWS_OVERFLOWS)
        return news == NEWS_HAS_ENDED ? PARTING_EXITS : PARTING_FLOODS;
    const Listener *listener = &protocol->listener;
    const Slice text = output_text(&watch->output);
    const bool is_known = listener_knows(listener, text);
    const int32_t guess = listener_find(listener, text, listener->place).value;
    if (is_known && (guess != round_last_move(round)->guess || guess == round->moves[0].guess))
        return parting_by_guess(round, guess);
    /* The hit again, in the words of a guess, may be only a farewell. */
    watch->most_work_ms = (int32_t)enough_for_a_guess_ms;
    const Parting then = answer_once_more(watch, match, protocol, round, MOST_EXTRA_ANSWERS - 1);
    return is_known && then > PARTING_RESTARTS ? PARTING_SEARCHES : then;
}

void parting_count(Partings *partings, const Match *match)
{
    const double size = span_size(rules_range(&match->round.rules));
    partings->games++;
    partings->count[match->parting]++;
    if (match->parting != PARTING_RESTARTS)
        partings->strays_by_chance += 1 - span_size(numbers_left(&match->round)) / size;
}

/* One guess may be of either game. But a search that goes on never strays, and a new one often. */
Ending parting_weigh(const Partings *partings)
{
    const int32_t *count = partings->count;
    if (4 * (count[PARTING_MENTIONS] + count[PARTING_SEARCHES]) > partings->games)
        return ENDING_GOES_ON;
    const int32_t moves = count[PARTING_STRAYS] + count[PARTING_GUESSES] + count[PARTING_SEARCHES];
    const bool is_new_game = 3 * count[PARTING_STRAYS] > 2 * partings->strays_by_chance;
    return moves == 0 || is_new_game ? ENDING_STOPS : ENDING_UNCLEAR;
}
