/* Types lines, and keeps the record of both sides. */
#include "watch.h"

#include <stdio.h>

static void write_down(Dialogue *dialogue, const char *speaker, Slice line)
{
    const size_t room = sizeof dialogue->s - dialogue->length;
    const size_t length = (size_t)snprintf(dialogue->s + dialogue->length, room, "%8s %s\n",
                                           speaker, text_harmless(line).s);
    dialogue->is_cut |= length >= room;
    dialogue->length += dialogue->is_cut ? 0 : length;
    dialogue->s[dialogue->length] = '\0';
}

void talk_write_down_output(const Watch *watch, Match *match)
{
    const Output *output = &watch->output;
    if (output->is_old)
        return;
    for (Slice rest = output_text(output); rest.length > 0;) {
        const Slice line = slice_take_line(&rest);
        const Slice words = slice_trim(line);
        if (words.length > 0) /* with its indent, so that a ^ stays under its error */
            write_down(&match->dialogue, "program:",
                       slice_head(line, (size_t)(words.bytes - line.bytes) + words.length));
    }
    const Phrase last_words = output_last_words(output);
    if (last_words.s[0] != '\0')
        match->last_words = last_words;
}

static void press(Watch *watch, Slice keys)
{
    child_type(&watch->child, keys);
    watch->has_been_answered = true;
    watch_start_turn(watch);
}

static bool comes_to_wait(Watch *watch)
{
    const News news = watch_await(watch);
    return news == NEWS_WAITS || news == NEWS_IS_STUCK ||
           (news == NEWS_TIMED_OUT && watch_assume_waiting(watch));
}

static bool is_only_echo(const Output *output, Slice line)
{
    const Slice shown = slice_trim(output_text(output));
    return shown.length == 0 ||
           (shown.length >= line.length &&
            memcmp(shown.bytes + shown.length - line.length, line.bytes, line.length) == 0);
}

/* In raw mode, a program that acts on a key must get no Enter, while a line editor such as Node's
 * needs one. The editor is known by doing nothing with the keys but echo them. */
static void type_line(Watch *watch, Match *match, Slice line, bool is_answer)
{
    talk_write_down_output(watch, match);
    watch->output.is_old = match->has_read = true;
    write_down(&match->dialogue, "hilo:", line);
    /* scanf() and its like skip an empty line, and what they asked before it is still open. */
    if (line.length > 0 || is_answer)
        output_clear(&watch->output);
    if (!child_is_raw(&watch->child)) {
        press(watch, (Slice){line.bytes, line.length + 1}); /* with its newline */
        return;
    }
    press(watch, line);
    if (line.length == 0 ||
        (comes_to_wait(watch) && is_only_echo(&watch->output, slice_trim(line)))) {
        output_clear(&watch->output);
        press(watch, slice_of("\r"));
    }
}

void talk_type(Watch *watch, Match *match, const char *lines)
{
    for (Slice rest = slice_of(lines); rest.length > 0 && comes_to_wait(watch);)
        type_line(watch, match, slice_take_field(&rest, '\n'), false);
}

void talk_answer(Watch *watch, Match *match, const char *lines)
{
    Slice rest = slice_of(lines);
    type_line(watch, match, slice_take_field(&rest, '\n'), true);
    talk_type(watch, match, rest.bytes);
}
