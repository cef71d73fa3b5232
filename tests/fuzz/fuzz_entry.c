/* Any bytes, typed and erased: a guess that counts is in range, and is what the digits say. */
#include "hilo/app/entry.h"
#include "hilo/engine/round.h"
#include "require.h"

static Action action_of(uint8_t byte)
{
    const Action edit = (Action)(ACTION_ERASE_CHARACTER + byte - 1);
    return byte > 0 && edit <= ACTION_CURSOR_END ? edit : ACTION_OTHER_KEY;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Round round = {.rules = {.min = -1000, .max = MAX_MAGNITUDE}};
    Entry entry = {0};
    for (size_t i = 0; i < size; i++)
        entry_edit(&entry, (Command){action_of(data[i]), {(const char *)&data[i], 1}, {0}});
    const Slice text = entry_text(&entry);
    require(entry.typed <= size && entry.after_cursor <= text.length &&
            is_harmless(phrase_quoting(text).s));

    int32_t guess = 0;
    const bool counts =
        round_check_entry(&round, round_position(&round), text, &guess) == GUESS_COUNTS;
    require(!counts || span_holds(rules_range(&round.rules), guess));

    /* Where the C library can read the entry too, the two agree. */
    char string[sizeof entry.bytes + 1] = {0};
    memcpy(string, text.bytes, text.length);
    char *end = NULL;
    const long long expected = strtoll(string, &end, 10);
    if (end > string && end == string + text.length && !strpbrk(string, "\n\v\f"))
        require(expected >= round.rules.min && expected <= round.rules.max
                    ? counts && guess == expected
                    : !counts);
    return 0;
}
