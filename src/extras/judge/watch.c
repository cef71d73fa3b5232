/* No system says when a program starts to wait, so we look: soon after output, then less often. */
#include "watch.h"

#include "hilo/os/os.h"
#include "processes.h"

enum { SHORTEST_PAUSE_US = 50, FIRST_PAUSE_US = 4000, LONGEST_PAUSE_US = 16000 };

enum {
    SILENCE_MS = 50,      /* stands for waiting, where we cannot see */
    CERTAINTY_MS = 10,    /* of looks that agree, before a program is failed on them */
    LONGEST_GAP_MS = 100, /* a longer one between looks is our own delay, as after Ctrl-Z */
    MEASURING_MS = 100,   /* between looks at the size of its files */
};

int watch_start(Watch *watch, const Launch *command, int32_t timeout_ms)
{
    *watch = (Watch){.timeout_ms = timeout_ms, .most_work_ms = timeout_ms, .doubt_ms = INT32_MAX};
    const int error = child_start(&watch->child, command);
    watch_start_turn(watch);
    watch->measured_ms = watch->turn.began_ms;
    return error;
}

void watch_start_turn(Watch *watch)
{
    const int64_t now = clock_milliseconds();
    watch->turn = (Turn){.began_ms = now, .looked_ms = now, .pause_us = FIRST_PAUSE_US};
}

static bool take_output(Watch *watch, int32_t patience_us)
{
    char bytes[4096];
    const size_t length = child_read(&watch->child, patience_us, bytes, sizeof bytes);
    output_add(&watch->output, (Slice){bytes, length});
    if (length > 0)
        output_omit_folder(&watch->output, watch->child.site.folder.s);
    return length > 0;
}

/* Returns the time since the last look. */
static int32_t count_time(Watch *watch, Sighting sighting, bool has_spoken)
{
    Turn *turn = &watch->turn;
    const int64_t elapsed = clock_milliseconds() - turn->looked_ms;
    const int32_t gap = elapsed < LONGEST_GAP_MS ? (int32_t)elapsed : LONGEST_GAP_MS;
    turn->looked_ms += elapsed;
    if (sighting.activity != ACTIVITY_WORKS && !has_spoken) {
        turn->slept_ms += gap;
        watch->total_slept_ms += gap;
    }
    if (sighting.worked_ms > watch->total_worked_ms)
        turn->worked_ms += sighting.worked_ms - watch->total_worked_ms;
    watch->total_worked_ms = sighting.worked_ms;
    return gap;
}

static Activity look(Watch *watch, bool has_spoken)
{
    /* The order matters: it has read our line, it then fell asleep, and we have all it said. */
    const bool has_read = !child_has_unread_input(&watch->child);
    const Sighting sighting = processes_look(watch->child.pid);
    const bool is_settled = has_read && !child_has_unread_output(&watch->child);

    watch->resident_bytes = sighting.resident_bytes;
    Turn *turn = &watch->turn;
    const int32_t gap = count_time(watch, sighting, has_spoken);
    const bool waits = is_settled && sighting.activity >= ACTIVITY_LISTENS;
    const bool is_unseen = watch->goes_by_silence || sighting.activity == ACTIVITY_UNKNOWN;
    turn->waiting_looks = waits ? (has_spoken ? 0 : turn->waiting_looks) + 1 : 0;
    turn->waited_ms = turn->waiting_looks > 1 ? turn->waited_ms + gap : 0;
    turn->silent_ms = is_unseen && is_settled && !has_spoken ? turn->silent_ms + gap : 0;
    turn->pause_us = has_spoken || turn->waiting_looks == 1
                         ? SHORTEST_PAUSE_US
                         : smaller(2 * turn->pause_us, LONGEST_PAUSE_US);
    return sighting.activity;
}

static bool is_out_of_time(const Watch *watch)
{
    const Turn *turn = &watch->turn;
    /* Several threads can do more work than time has passed. */
    return turn->looked_ms - turn->began_ms >= watch->most_work_ms &&
           (turn->worked_ms >= watch->most_work_ms ||
            turn->worked_ms + turn->slept_ms >= watch->timeout_ms);
}

/* Memory and files are measured. A limit on what it may ask for would stop runtimes that ask for
 * far more than they use, and would look like any other crash. */
static Fault find_overflow(Watch *watch)
{
    if (output_is_full(&watch->output))
        return FAULT_FLOODS;
    if (watch->resident_bytes > (int64_t)MOST_MEGABYTES_OF_MEMORY * MEGABYTE)
        return FAULT_FILLS_MEMORY;
    if (watch->turn.looked_ms - watch->measured_ms < MEASURING_MS)
        return FAULT_NONE;
    const bool is_full = site_is_full(&watch->child.site);
    watch->measured_ms = clock_milliseconds();
    return is_full ? FAULT_FILLS_DISK : FAULT_NONE;
}

/* The cache starts out empty, so a tool such as `go run` first has its libraries to compile. */
static bool gets_more_time(Watch *watch)
{
    if (watch->timeout_ms >= COMPILER_TIMEOUT_MS || !site_cache_has_grown(&watch->child.site))
        return false;
    watch->timeout_ms = watch->most_work_ms = COMPILER_TIMEOUT_MS;
    return true;
}

News watch_await(Watch *watch)
{
    const Turn *turn = &watch->turn;
    while (!interrupt_has_come()) {
        const bool has_ended = child_has_ended(&watch->child);
        const bool has_spoken = take_output(watch, has_ended ? 0 : turn->pause_us);
        watch->overflow = find_overflow(watch);
        if (watch->overflow != FAULT_NONE)
            return NEWS_OVERFLOWS;
        if (has_ended && !has_spoken)
            return NEWS_HAS_ENDED;

        const bool is_certain = look(watch, has_spoken) == ACTIVITY_READS;
        if (turn->waited_ms >= (is_certain ? CERTAINTY_MS : watch->doubt_ms))
            return NEWS_IS_STUCK;
        if (is_out_of_time(watch) && turn->waiting_looks >= 2)
            return NEWS_IS_STUCK;
        if (is_out_of_time(watch) && (watch->has_been_answered || !gets_more_time(watch)))
            break;
        /* One look at several threads is not one instant: one may have woken another meanwhile. */
        if (turn->waiting_looks >= (is_certain ? 1 : 2) || turn->silent_ms >= SILENCE_MS)
            return NEWS_WAITS;
    }
    return NEWS_TIMED_OUT;
}

bool watch_assume_waiting(Watch *watch)
{
    if (watch->goes_by_silence || interrupt_has_come() || child_has_unread_input(&watch->child))
        return false;
    watch->goes_by_silence = true;
    return true;
}
