/* The notation for moves that `hilo review` and the history share. */
#include "hilo/engine/move.h"

#include "hilo/base/slice.h"

const char *answer_name(Answer answer)
{
    static const char *const names[] = {
        [ANSWER_LOW] = "low", [ANSWER_HIGH] = "high", [ANSWER_HIT] = "hit"};
    return names[answer];
}

bool move_parse(Slice text, Move *move)
{
    if (!number_parse(slice_take_field(&text, ':'), &move->guess))
        return false;
    text = slice_trim(text);
    for (Answer answer = ANSWER_LOW; answer <= ANSWER_HIT; answer++) {
        if (slice_matches(text, answer_name(answer))) {
            move->answer = answer;
            return true;
        }
    }
    return false;
}

Phrase move_format(Move move)
{
    return phrase("%d:%s", move.guess, answer_name(move.answer));
}
