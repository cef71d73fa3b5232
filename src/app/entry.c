/* Typing and erasing. */
#include "hilo/app/entry.h"

Slice entry_text(const Entry *entry)
{
    return (Slice){entry->bytes,
                   entry->typed < sizeof entry->bytes ? entry->typed : sizeof entry->bytes};
}

void entry_add(Entry *entry, Slice text)
{
    for (size_t i = 0; i < text.length; i++, entry->typed++) {
        if (entry->typed < sizeof entry->bytes)
            entry->bytes[entry->typed] = text.bytes[i];
    }
}

void entry_clear(Entry *entry)
{
    entry->typed = 0;
}

static void erase_character(Entry *entry)
{
    if (entry->typed > sizeof entry->bytes) {
        entry->typed--;
        return;
    }
    Slice rest = entry_text(entry);
    while (rest.length > 0) {
        entry->typed = (size_t)(rest.bytes - entry->bytes);
        slice_take_character(&rest);
    }
}

static void erase_word(Entry *entry)
{
    entry->typed = entry_text(entry).length;
    while (entry->typed > 0 && entry->bytes[entry->typed - 1] == ' ')
        entry->typed--;
    while (entry->typed > 0 && entry->bytes[entry->typed - 1] != ' ')
        entry->typed--;
}

bool entry_edit(Entry *entry, Command command)
{
    switch (command.action) {
    case ACTION_OTHER_KEY:
        entry_add(entry, command.text);
        return command.text.length > 0;
    case ACTION_ERASE_CHARACTER:
        erase_character(entry);
        return true;
    case ACTION_ERASE_WORD:
        erase_word(entry);
        return true;
    case ACTION_ERASE_ALL:
        entry_clear(entry);
        return true;
    default:
        return false;
    }
}
