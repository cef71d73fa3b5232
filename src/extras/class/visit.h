/* A visit is a game that a pupil plays, or that a browser shows, or both. docs/extras.md explains
 * tickets, seats and places. */
#pragma once

#include "hilo/cli/game.h"
#include "roster.h"

#define NEWS_OF_A_CUT "The link was lost or the page reloaded"

/* How hilo serve hands its --seed to each visit. */
#define SEED_VARIABLE "HILO_SEED"

extern const Option option_class;

/* How a pupil has come to a game. */
typedef enum {
    NOT_ARRIVED,
    BY_NAME,
    AFTER_A_CUT,
    AFTER_A_PAUSE,    /* to wait for a place, or to correct the name */
    BACK_TO_THE_MENU, /* from a question that x led to */
} Arrival;

/* question.c */

/* The menu is asked for as in the game: by Esc or Ctrl-C, or in line mode by its name. */
typedef enum { INPUT_HAS_ENDED, WANTS_THE_MENU, HAS_ANSWERED } Response;

/* Asks for a line, under sentences that each end in a newline. */
Response question_ask(const Setup *setup, const char *sentences, const char *question,
                      Entry *answer);

/* name.c: who is playing */

/* Asks until a name is on the class's roster, or the input ends. */
Arrival name_ask(const Setup *setup, const char *folder, Pupil *pupil);

/* After x: has the name corrected, or asks for another. Nothing changes until one is typed. */
Arrival name_change(const Setup *setup, const char *folder, Pupil *pupil);

/* False if the name has another line too, whose rounds would be dealt again under this one. */
bool name_may_play(const char *folder, const Pupil *pupil, Text *why);

/* probe.c: how a page knows that its link holds */
void probe_answer_from_now_on(void);

/* signal_keys.c: turns Ctrl-C, Ctrl-D and their like off, until they are restored or a signal is
 * fatal. A signal handler may restore them. */
void signal_keys_disable(void);
void signal_keys_restore(void);

/* seat.c: a seat is held by one game at a time, and goes to the latest that asks for it */

/* From now on hilo ends, with a message, if its seat is taken. Call it before the screen opens. */
void seat_yield_when_asked(void);

/* Each takes the seat once its holder has gone. A pupil's is in their own folder. */
void seat_take(const char *own_folder);
void seat_take_for_guest(const char *ticket);
void seat_leave(void);

/* A new sitting begins in the seat that we hold each time that its pupil's name is typed. Only
 * the one that adds the name to the roster is the first. */
enum { FIRST_SITTING = 1 };
bool seat_begin_sitting(const Pupil *pupil);
int64_t seat_count_sittings(const char *folder, const Pupil *pupil);

/* ticket.c: the game gives its browser tab a ticket, and the tab hands that to its next game.
 * data/serve/page.js is the other side. In a terminal, everyone is admitted without one. */

/* NOT_ARRIVED unless the tab has the ticket of a pupil in this class. */
Arrival ticket_recall_pupil(const char *folder, Pupil *pupil);

/* It fits no pupil, and only lets the page tell one class's question for a name from another's. */
void ticket_give_to_the_unnamed(const char *folder);

/* Gives the tab its ticket, and takes a place on the server. False if none is free. */
bool ticket_admit_pupil(const char *folder, const Pupil *pupil, Text *why);

/* A guest's is 128 random bits. False unless the tab has one of that form. */
bool ticket_recall_guest(Phrase *ticket);
bool ticket_draw(Phrase *ticket, Text *why);

bool ticket_take_place(Text *why);
void ticket_give(const char *ticket);

/* A signal handler may call it. */
void ticket_take_back(void);
