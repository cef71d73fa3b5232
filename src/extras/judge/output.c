/* Strips escape sequences as ECMA-48 defines them, and quotes the last lines. */
#include "output.h"

#include "paths.h"
#include "search.h"

enum { BELL = 7, SHIFT_IN = 15, ESCAPE = 27 };
enum { QUOTED_LINES = 3, QUOTED_BYTES = 60, ERROR_BYTES = 160 };

void output_clear(Output *output)
{
    output->is_old = false;
    output->received = output->length = 0;
    output->s[0] = '\0';
}

static Decoding decoding_after(Decoding before, char byte)
{
    if (byte == ESCAPE)
        return AFTER_ESCAPE;
    if (before == IN_TEXT || byte == '\n')
        return IN_TEXT;
    if (before == IN_CONTROL_STRING)
        return byte == BELL ? IN_TEXT : before;
    if (before == IN_CONTROL_SEQUENCE)
        return byte >= ' ' && byte < '@' ? before : IN_TEXT;
    if (before == AFTER_ESCAPE && byte == '[')
        return IN_CONTROL_SEQUENCE;
    if (before == AFTER_ESCAPE && byte != '\0' && strchr("]PX^_", byte))
        return IN_CONTROL_STRING;
    return byte >= ' ' && byte < '0' ? IN_ESCAPE : IN_TEXT;
}

void output_add(Output *output, Slice bytes)
{
    if (output->is_old && bytes.length > 0)
        output_clear(output);
    for (size_t i = 0; i < bytes.length && !output_is_full(output); i++, output->received++) {
        const char byte = bytes.bytes[i];
        const bool is_text = output->decoding == IN_TEXT && byte != ESCAPE && byte != SHIFT_IN;
        output->decoding = decoding_after(output->decoding, byte);
        if (is_text || byte == '\n')
            output->s[output->length++] = (char)(byte == '\0' ? ' ' : byte);
    }
    output->s[output->length] = '\0';
}

void output_omit_folder(Output *output, const char *folder)
{
    const Text prefix = path_in(folder, "");
    for (char *at = output->s; (at = strstr(at, prefix.s));) {
        const char *rest = at + prefix.length;
        rest += strncmp(rest, "./", 2) == 0 ? 2 : 0;
        output->length -= (size_t)(rest - at);
        memmove(at, rest, strlen(rest) + 1);
    }
}

bool output_is_full(const Output *output)
{
    return output->received == MOST_BYTES_A_TURN;
}

Slice output_text(const Output *output)
{
    return (Slice){output->s, output->length};
}

bool output_blames_a_file(const char *text)
{
    /* Before Linux 5.19, the fence answers any move between folders as one between disks. */
    static const char signs[] = "(permission denied|cross-device link|no such file|no space left|"
                                "FileNotFoundException|java\\.nio\\.file\\.)";
    return search(text, signs, REG_ICASE).length > 0;
}

Slice output_find_lack(const Output *output)
{
    /* To javac, `system.out` is in a missing package too, so only an import counts. */
    static const char signs[] =
        "^(.*(ModuleNotFoundError:|ImportError:|Cannot find (module|package)|cannot load such file|"
        "Can't locate .* in @INC|NoClassDefFoundError|UnsupportedClassVersionError|"
        "fatal error: .*(No such file|file not found)|does not exist\n *import|"
        "no display name|connect to display|HeadlessException|curses\\.error:).*)";
    Slice lines = search(output->s, signs, REG_NEWLINE);
    return slice_take_line(&lines);
}

/* A long line is cut between letters. */
static Phrase quote(Slice line, size_t most_bytes)
{
    Slice rest = line;
    while (rest.length > 0 && line.length - rest.length < most_bytes - 3)
        slice_take_character(&rest);
    return phrase("%s%s", text_harmless(slice_head(line, line.length - rest.length)).s,
                  rest.length > 0 ? "..." : "");
}

/* A line of carets under an error would push out the error itself. */
static bool is_underline(Slice line)
{
    Slice words = slice_trim(line);
    return slice_take_prefix(&words, "^") || slice_take_prefix(&words, "~~");
}

/* Java and Node print the error first, and then its stack. */
static bool is_stack_frame(Slice line)
{
    return slice_take_prefix(&line, "\tat ") || slice_take_prefix(&line, "    at ") ||
           slice_take_prefix(&line, "Require stack:");
}

/* Removes and returns the next line that is worth quoting. It is empty if there is no more. */
static Slice take_words(Slice *rest)
{
    while (rest->length > 0) {
        const Slice line = slice_take_line(rest);
        if (is_stack_frame(line))
            break;
        if (slice_trim(line).length > 0 && !is_underline(line) &&
            !number_parse(line, &(int32_t){0}))
            return slice_trim(line);
    }
    return slice_of("");
}

Phrase output_last_line(const Output *output)
{
    Slice rest = output_text(output);
    Slice last = slice_of("");
    for (Slice line; (line = take_words(&rest)).length > 0;)
        last = line;
    return quote(last, ERROR_BYTES);
}

Phrase output_last_words(const Output *output)
{
    Phrase lines[QUOTED_LINES] = {0}; /* the newest last */
    Slice rest = output_text(output);
    for (Slice line; (line = take_words(&rest)).length > 0;) {
        const Phrase quoted = quote(line, QUOTED_BYTES);
        if (strcmp(quoted.s, lines[QUOTED_LINES - 1].s) == 0)
            continue;
        memmove(lines, lines + 1, sizeof lines - sizeof *lines);
        lines[QUOTED_LINES - 1] = quoted;
    }
    Phrase words = {""};
    for (int32_t i = 0; i < QUOTED_LINES; i++)
        words = phrase("%s%s%s", words.s, words.s[0] ? " | " : "", lines[i].s);
    return words;
}
