/* Plays host to another program, once for every number. docs/judge.md is the manual. */
#pragma once

#include "match.h"

typedef struct {
    int32_t games, planned; /* fewer are played if the program is given up */
    int32_t found, worst;
    int32_t went_on;     /* the wins after which it guessed again */
    int32_t asked_again; /* those of them in which that was the same guess */
    int64_t guesses_in_wins;
    Steering steering; /* of all the games together */
    bool is_sampled;
    bool varies;         /* the same answers did not always lead to the same guesses */
    bool tried_in_vain;  /* it followed none of the words that were tried */
    Phrase chosen_words; /* as --answers takes them; empty if they are the protocol's own */
    Match shown;         /* the failure with the lowest number, or else the first game */
} Judgement;

/* Is told which game is being played, counted from 1. */
typedef void Progress(int32_t game, int32_t planned);

/* On every number or, if the game names a secret, on that one. */
Judgement judge_program(const Protocol *protocol, const Game *game, Progress *progress);

/* The same, but if the protocol's words do not suit the program, other common ones are tried. */
Judgement judge_choosing_words(const Protocol *protocol, const Game *game, Progress *progress);

/* A game with a truthful host, to learn something about the program. It earns no mark. */
Match judge_probe(const Protocol *protocol, const Level *level, int32_t number);
