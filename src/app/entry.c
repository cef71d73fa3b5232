/* Typing, erasing, and moving the cursor. */
#include "hilo/app/entry.h"

Slice entry_text(const Entry *entry)
{
    return (Slice){entry->bytes,
                   entry->typed < sizeof entry->bytes ? entry->typed : sizeof entry->bytes};
}

size_t entry_cursor(const Entry *entry)
{
    return entry_text(entry).length - entry->after_cursor;
}

void entry_add(Entry *entry, Slice text)
{
    for (; text.length > 0 && entry->typed < sizeof entry->bytes; text = slice_from(text, 1)) {
        char *cursor = entry->bytes + entry_cursor(entry);
        memmove(cursor + 1, cursor, entry->after_cursor);
        *cursor = text.bytes[0];
        entry->typed++;
    }
    entry->typed += text.length;
    if (entry->typed > MAX_ENTRY_BYTES) /* what was dropped can only be erased from the end */
        entry->after_cursor = 0;
}

void entry_clear(Entry *entry)
{
    entry->typed = entry->after_cursor = 0;
}

static size_t character_before(const Entry *entry)
{
    size_t start = 0;
    for (Slice rest = {entry->bytes, entry_cursor(entry)}; rest.length > 0;
         slice_take_character(&rest))
        start = (size_t)(rest.bytes - entry->bytes);
    return start;
}

static size_t character_after(const Entry *entry)
{
    Slice rest = slice_from(entry_text(entry), entry_cursor(entry));
    if (rest.length > 0)
        slice_take_character(&rest);
    return (size_t)(rest.bytes - entry->bytes);
}

static size_t word_before(const Entry *entry)
{
    size_t start = entry_cursor(entry);
    while (start > 0 && entry->bytes[start - 1] == ' ')
        start--;
    while (start > 0 && entry->bytes[start - 1] != ' ')
        start--;
    return start;
}

static bool erase(Entry *entry, size_t start, size_t end)
{
    entry->after_cursor = entry_text(entry).length - end;
    memmove(entry->bytes + start, entry->bytes + end, entry->after_cursor);
    entry->typed = start + entry->after_cursor;
    return end > start;
}

static bool move_cursor(Entry *entry, size_t to)
{
    if (to == entry_cursor(entry) || entry->typed > MAX_ENTRY_BYTES)
        return false;
    entry->after_cursor = entry->typed - to;
    return true;
}

/* A control key is no text. A NUL is: were it dropped, garbage round it could pass for a guess. */
static bool is_text(Slice key)
{
    return key.length > 0 && (key.bytes[0] == '\0' || (uint8_t)key.bytes[0] >= ' ');
}

bool entry_edit(Entry *entry, Command command)
{
    switch (command.action) {
    case ACTION_OTHER_KEY:
    case ACTION_PASTE:
        if (command.action == ACTION_OTHER_KEY && !is_text(command.text))
            return false;
        entry_add(entry, command.text);
        return true;
    case ACTION_ERASE_CHARACTER:
        if (entry->typed <= sizeof entry->bytes)
            return erase(entry, character_before(entry), entry_cursor(entry));
        entry->typed--;
        return true;
    case ACTION_ERASE_FORWARD:
        return entry->after_cursor > 0 && erase(entry, entry_cursor(entry), character_after(entry));
    case ACTION_ERASE_WORD:
        return erase(entry, word_before(entry), entry_cursor(entry));
    case ACTION_ERASE_ALL:
        return erase(entry, 0, entry_text(entry).length);
    case ACTION_CURSOR_LEFT:
        return move_cursor(entry, character_before(entry));
    case ACTION_CURSOR_RIGHT:
        return move_cursor(entry, character_after(entry));
    case ACTION_CURSOR_HOME:
        return move_cursor(entry, 0);
    case ACTION_CURSOR_END:
        return move_cursor(entry, entry->typed);
    default:
        return false;
    }
}

bool entry_overtype(Entry *entry, Command command, bool replaces)
{
    const bool types = command.action == ACTION_PASTE ||
                       (command.action == ACTION_OTHER_KEY && is_text(command.text));
    if (replaces && types)
        entry_clear(entry);
    return entry_edit(entry, command);
}
