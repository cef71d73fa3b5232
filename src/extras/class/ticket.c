/* A ticket goes out as an escape sequence, and comes back in the environment. */
#include "visit.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__ /* the one system whose <unistd.h> lacks getentropy() */
#include <sys/random.h>
#endif

#include "hilo/base/rng.h"
#include "hilo/base/slice.h"
#include "hilo/os/os.h"
#include "hilo/store/store.h"

#define TICKET_SEQUENCE(ticket) "\033]7681;" ticket "\a"

/* Starts the ticket of a pupil who found no place, so that their return is not taken for a cut. */
#define WAITING "waiting-"

enum { GUEST_DIGITS = 32 };

static bool has_given_ticket;

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* A place is a lock on one byte of a file, so the system frees it however its game ends. */
static bool take_place(int32_t places)
{
    enum { PATIENCE_MS = 500, PAUSE_MS = 10 };
    static int file = -1;
    if (file >= 0) /* the place is kept through a change of name */
        return true;
    char *path = path_join(variable("HILO_SERVER_FOLDER"), "places");
    file = path ? open(path, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR) : -1;
    free(path);
    /* The game whose seat we have taken may hold its place a moment longer. */
    const int64_t deadline = clock_milliseconds() + PATIENCE_MS;
    do {
        for (int32_t place = 0; place < places; place++) {
            struct flock lock = {.l_type = F_WRLCK, .l_start = place, .l_len = 1};
            if (fcntl(file, F_SETLK, &lock) == 0)
                return true;
        }
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_MS * 1000000L}, NULL);
    } while (clock_milliseconds() < deadline);
    return false;
}

/* 0 if there is no server. */
static int32_t count_places(void)
{
    int32_t places = 0;
    return number_parse(slice_of(variable("HILO_PLACES")), &places) ? places : 0;
}

void ticket_give(const char *ticket)
{
    has_given_ticket = true;
    printf(TICKET_SEQUENCE("%s"), ticket);
    fflush(stdout);
}

void ticket_take_back(void)
{
    static const char sequence[] = TICKET_SEQUENCE("");
    if (has_given_ticket && write(STDOUT_FILENO, sequence, sizeof sequence - 1) > 0)
        has_given_ticket = false;
}

bool ticket_take_place(Text *why)
{
    if (take_place(count_places()))
        return true;
    const Moment now = clock_now(); /* so that each try is seen to be a new one */
    return refuse(why,
                  "Every place is taken, so please wait\n"
                  "until someone leaves.\nI tried at %02d:%02d:%02d.",
                  now.hour, now.minute, now.second);
}

/* With the time of joining in it, a ticket fits no one in the next class on this port. With the
 * sitting, a page that was left behind cannot take the seat back when its link returns. */
static Phrase ticket_of(const char *folder, const Pupil *pupil)
{
    const int64_t sitting = seat_count_sittings(folder, pupil);
    return phrase("%d-%" PRId64 "-%" PRId64, pupil->number, moment_instant(pupil->joined), sitting);
}

Arrival ticket_recall_pupil(const char *folder, Pupil *pupil)
{
    static Roster roster;
    Slice ticket = slice_of(variable("HILO_TICKET"));
    const bool has_waited = slice_take_prefix(&ticket, WAITING);
    if (ticket.length == 0 || !roster_read(folder, &roster, &(Text){0}))
        return NOT_ARRIVED;
    for (int32_t i = 0; i < roster.count; i++) {
        *pupil = roster.pupils[i];
        if (slice_equals(ticket, ticket_of(folder, pupil).s))
            return has_waited ? AFTER_A_PAUSE : AFTER_A_CUT;
    }
    return NOT_ARRIVED;
}

void ticket_give_to_the_unnamed(const char *folder)
{
    if (count_places() > 0)
        ticket_give(phrase("unnamed-%" PRIx64, rng_seed_from_text(folder)).s);
}

bool ticket_admit_pupil(const char *folder, const Pupil *pupil, Text *why)
{
    if (count_places() == 0)
        return true;
    const bool is_admitted = ticket_take_place(why);
    ticket_give(phrase("%s%s", is_admitted ? "" : WAITING, ticket_of(folder, pupil).s).s);
    return is_admitted;
}

/* It comes from the page, and may name a folder, so nothing else is taken for one. */
bool ticket_recall_guest(Phrase *ticket)
{
    const char *shown = variable("HILO_TICKET");
    const bool is_one = strspn(shown, "0123456789abcdef") == GUEST_DIGITS && !shown[GUEST_DIGITS];
    *ticket = phrase("%s", is_one ? shown : "");
    return is_one;
}

bool ticket_draw(Phrase *ticket, Text *why)
{
    uint64_t halves[2];
    if (getentropy(halves, sizeof halves) != 0)
        return refuse(why, "the system gave no random numbers: %s", strerror(errno));
    *ticket = phrase("%016" PRIx64 "%016" PRIx64, halves[0], halves[1]);
    return true;
}
