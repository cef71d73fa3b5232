/* A guess with its answer, and the way to write one down: 50:low, 75:high, 60:hit. */
#pragma once

#include "hilo/base/text.h"

/* What is said of the guess: ANSWER_LOW means that the guess was too low. */
typedef enum { ANSWER_LOW, ANSWER_HIGH, ANSWER_HIT } Answer;

typedef struct {
    int32_t guess;
    Answer answer;
} Move;

static inline Answer true_answer(int32_t guess, int32_t secret)
{
    if (guess == secret)
        return ANSWER_HIT;
    return guess < secret ? ANSWER_LOW : ANSWER_HIGH;
}

const char *answer_name(Answer answer);

bool move_parse(Slice text, Move *move);
Phrase move_format(Move move);
