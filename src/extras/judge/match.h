/* One game against another program. */
#pragma once

#include "hilo/engine/play.h"
#include "listener.h"
#include "scratch.h"

/* What to type for each Answer: lines, each with its newline. */
typedef struct {
    const char *lines[3];
} Words;

/* Is told which game is being played, counted from 1. */
typedef void Progress(int32_t game, int32_t planned);

/* What to play with a program, how to start it, and how to talk to it. */
typedef struct {
    Game game;
    Progress *progress;
    Launch command;
    const char *first; /* lines, each with its newline */
    Words words;
    bool is_contract; /* the words were given, and are the ones that it must take */
    Listener listener;
    bool varies; /* the same answers do not always lead to the same guesses */
    int32_t timeout_ms;
    bool is_hasty; /* a program that only seems to wait for input is not given the whole timeout */
} Protocol;

/* What the host does in one game. */
typedef struct {
    int32_t number; /* to a host that dodges, only the seed of its coin */
    int32_t lie;    /* the index of the answer that is to be false, or NO_LIE */
    bool dodges;
} Deal;

typedef enum {
    FAULT_NONE,
    FAULT_REPEATS,
    FAULT_OUT_OF_TRIES,
    FAULT_OUT_OF_RANGE,
    FAULT_NOT_WHOLE,
    FAULT_NEVER_READS,
    FAULT_WRONG_WAY,
    FAULT_NEVER_STOPS,
    FAULT_ENDED,
    FAULT_CRASHED,
    /* From here on, a fault is plain: it is so whether or not the program was understood. */
    FAULT_NO_GUESS,
    FAULT_SILENT,
    FAULT_FLOODS,
    /* From here on, a sound program may meet it, but for the compiler's error. */
    FAULT_HANGS,
    FAULT_FILLS_MEMORY,
    FAULT_FILLS_DISK,
    /* With these, no game counts as played. */
    FAULT_CANNOT_START,
    FAULT_COMPILE_ERROR,
    FAULT_NO_PROGRAM,
    FAULT_NO_MAIN,
    FAULT_MISSING_TOOL,
} Fault;

/* Why a fault may not be the program's. Up to GOES_ON, other words may mend it. */
typedef enum {
    DOUBT_NONE,
    DOUBT_MISREAD,  /* it said something that we may have misread */
    DOUBT_GOES_ON,  /* it may be starting a new game, or want another word for a right guess */
    DOUBT_FILE,     /* it may want a file that the copy lacks, or that the fence denies it */
    DOUBT_SOURCE,   /* the same, to go by what its source has, which is the match's detail */
    DOUBT_FAREWELL, /* the number that it stated may stand there whatever the secret is */
    DOUBT_LUCK,     /* it won every game, but its guesses vary, and the tries are limited */
} Doubt;

/* What a program did once it had found the number. From STRAYS on, the game may not be over. */
typedef enum {
    PARTING_NONE,
    PARTING_EXITS,
    PARTING_CRASHES,
    PARTING_FLOODS,   /* the screen, its memory or the disk */
    PARTING_HANGS,    /* it neither ends nor reads */
    PARTING_STAYS,    /* it waits, and more answers draw no guess */
    PARTING_MENTIONS, /* as SEARCHES, but in words that are not known to be a guess's */
    PARTING_RESTARTS, /* it makes its first guess again */
    PARTING_STRAYS,   /* it guesses a number that its search had ruled out */
    PARTING_GUESSES,  /* any other number */
    PARTING_SEARCHES, /* it follows one more answer, or asks the hit again and then goes on */
    PARTING_KINDS,
} Parting;

/* All that was said, fit to print. What does not fit is left out. */
typedef struct {
    size_t length;
    bool is_cut, has_extra_answer;
    char s[32768];
} Dialogue;

/* How one game went. It holds no pointer, so that one process can fill it in for another. */
typedef struct {
    Deal deal;
    Fault fault;
    Doubt doubt;
    Parting parting;
    int32_t number;
    int32_t lie;        /* the index of the answer that was false, or NO_LIE */
    int32_t slept_ms;   /* the time in which it needed no processor */
    bool has_read;      /* something was typed to it */
    bool lacks_command; /* it could not be run, or a shell or env said so by its status */
    Text detail;        /* such as the signal, or the guess that was out of range */
    Phrase farewell;    /* the wording, if it stated the last number left and did not ask */
    Phrase last_words;  /* harmless; empty if they were a bare guess */
    Dialogue dialogue;
    Round round;
} Match;

/* Plays to the end, or to the program's first fault. */
void match_play(Match *match, Deal deal, const Protocol *protocol);

/* The coach's notes. They last until the next game is played or reviewed. */
const Review *match_review(const Match *match, const Level *level);
