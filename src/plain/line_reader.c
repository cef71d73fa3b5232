/* Takes LF, CR LF or CR for the end of a line, and never waits for a byte after it. */
#include "hilo/plain/plain.h"

#include "hilo/os/os.h"

static int next_byte(LineReader *reader)
{
    const int file = fileno(reader->stream);
    if (reader->heeds_signals && (reader->signal = signals_take()) == 0 &&
        !(signals_wait_for_input(file, -1) && signals_wait_for_foreground(file)))
        reader->signal = signals_take();
    return reader->signal == 0 ? getc(reader->stream) : EOF;
}

bool line_reader_next(LineReader *reader)
{
    Entry *line = &reader->line;
    entry_clear(line);
    for (int byte = 0; (byte = next_byte(reader)) != EOF;) {
        const bool completes_crlf = byte == '\n' && reader->after_carriage_return;
        const bool ends_line = byte == '\n' || byte == '\r';
        reader->after_carriage_return = byte == '\r';
        if (completes_crlf)
            continue;
        if (reader->in_overlong_line) {
            reader->in_overlong_line = !ends_line;
            continue;
        }
        if (!ends_line)
            entry_add(line, (Slice){&(char){(char)byte}, 1});
        if (!reader->past_first_line && slice_equals(entry_text(line), BYTE_ORDER_MARK))
            entry_clear(line);

        reader->in_overlong_line = line->typed > MAX_ENTRY_BYTES;
        if (ends_line || reader->in_overlong_line) {
            reader->past_first_line = true;
            return true;
        }
    }
    return line->typed > 0 && reader->signal == 0;
}
