/* Reads the judge's options, and says what is wrong with one. */
#include "judge_options.h"

#include <regex.h>
#include <stdlib.h>

#include "paths.h"

enum { MOST_BYTES_TYPED = 1000, LONGEST_TIMEOUT_SECONDS = 3600 };

/* clang-format off */
const Option option_answers = {"answers", " LOW,HIGH,HIT", .meaning = "the words that a program must take"};
const Option option_first = {"first", " LINE", "a line to type at the start", .may_repeat = true};
const Option option_guess = {"guess", " REGEX", .meaning = "a pattern whose group is the guess"};
const Option option_with = {"with", " COMMAND", .meaning = "words to put before each program"};
const Option option_timeout = {"timeout", " SECONDS", .meaning = "how long to wait for a guess (5)"};
const Option option_feedback = {"feedback", " FOLDER", .meaning = "write a text file for each pupil there"};
/* clang-format on */

static bool add_lines(Text *text, Slice word, Text *why)
{
    while (word.length > 0) {
        const bool ends_line = slice_take_prefix(&word, "\\n");
        text_add(text, "%c", ends_line ? '\n' : word.bytes[0]);
        word = slice_from(word, ends_line ? 0 : 1);
    }
    text_add(text, "\n");
    return text->length <= MOST_BYTES_TYPED ||
           refuse(why, "what is to be typed is longer than the limit of %d bytes",
                  MOST_BYTES_TYPED);
}

static bool read_answers(JudgeSetup *setup, const char *value, Text *why)
{
    Slice rest = slice_of(value);
    for (Answer answer = ANSWER_LOW; answer <= ANSWER_HIT; answer++) {
        const bool has_comma = memchr(rest.bytes, ',', rest.length) != NULL;
        if (has_comma == (answer == ANSWER_HIT))
            return refuse(why,
                          "--answers takes three words, as in higher,lower,correct, not \"%s\"",
                          phrase_quoting(slice_of(value)).s);
        if (!add_lines(&setup->answers[answer], slice_trim(slice_take_field(&rest, ',')), why))
            return false;
        setup->marking.protocol.words.lines[answer] = setup->answers[answer].s;
    }
    return true;
}

static bool read_with(JudgeSetup *setup, const char *value, Text *why)
{
    text_add(&setup->with, "%s", value);
    if (setup->with.length < strlen(value))
        return refuse(why, "--with is longer than the limit of %zu bytes", setup->with.length);
    char *rest = NULL;
    int32_t count = 0;
    for (char *word = strtok_r(setup->with.s, " ", &rest); word;
         word = strtok_r(NULL, " ", &rest)) {
        if (count == MOST_COMMAND_WORDS)
            return refuse(why, "--with has more words than the limit of %d", MOST_COMMAND_WORDS);
        setup->marking.with[count++] = word;
    }
    return true;
}

static bool read_timeout(JudgeSetup *setup, const char *value, Text *why)
{
    char *end = NULL;
    const double seconds = strtod(value, &end);
    if (*end != '\0' || !(seconds >= 0.001 && seconds <= LONGEST_TIMEOUT_SECONDS))
        return refuse(why, "--timeout should be from 0.001 to %d seconds, not \"%s\"",
                      LONGEST_TIMEOUT_SECONDS, phrase_quoting(slice_of(value)).s);
    setup->marking.protocol.timeout_ms = (int32_t)(seconds * 1000 + 0.5);
    return true;
}

static bool read_pattern(JudgeSetup *setup, const char *value, Text *why)
{
    for (const char *escape = value; (escape = strchr(escape, '\\')) && escape[1]; escape += 2) {
        if (escape[1] == 'd')
            return refuse(why, "--guess is a POSIX expression, which has no \\d: write [0-9]");
    }
    regex_t compiled;
    const int error = regcomp(&compiled, value, REG_EXTENDED);
    if (error != 0) {
        Phrase cause;
        regerror(error, &compiled, cause.s, sizeof cause.s);
        return refuse(why, "--guess is no regular expression: %s", cause.s);
    }
    const bool has_group = compiled.re_nsub > 0;
    regfree(&compiled);
    setup->marking.protocol.listener.pattern = value;
    return has_group ||
           refuse(why, "--guess needs a group around the guess, as in 'I say ([0-9]+)'");
}

static const char *value_or(const Options *options, const Option *option, const char *usual)
{
    return options_have(options, option) ? options_value(options, option) : usual;
}

bool judge_setup_read(JudgeSetup *setup, const Options *options, Text *why)
{
    *setup =
        (JudgeSetup){.marking.protocol = {.first = setup->first.s,
                                          .is_contract = options_have(options, &option_answers)}};
    for (int32_t i = 0; i < options->given_count; i++) {
        const GivenOption *given = &options->given[i];
        if (given->option == &option_first &&
            !add_lines(&setup->first, slice_of(given->value), why))
            return false;
    }
    return read_answers(setup, value_or(options, &option_answers, "higher,lower,correct"), why) &&
           read_with(setup, value_or(options, &option_with, ""), why) &&
           read_timeout(setup, value_or(options, &option_timeout, "5"), why) &&
           (!options_have(options, &option_guess) ||
            read_pattern(setup, options_value(options, &option_guess), why));
}

/* As a shell needs it. */
static void add_word(Text *command, const char *word)
{
    const Text harmless = text_harmless(slice_of(word));
    const bool is_plain = word[0] && !strpbrk(harmless.s, " !\"#$&'()*;<>?[\\]^`{|}~");
    text_add(command, is_plain ? " " : " '");
    for (const char *at = harmless.s; *at; at++)
        text_add(command, *at == '\'' ? "%c\\''" : "%c", *at);
    text_add(command, "%s", is_plain ? "" : "'");
}

Text judge_command_to_show(const Options *options, const Rules *rules, const char *path,
                           int32_t number)
{
    Text command = {0};
    text_add(&command, "hilo judge --secret %d", number);
    if (rules->min != 1 || rules->max != 100)
        text_add(&command, " --min %d --max %d", rules->min, rules->max);
    if (rules->tries != TRIES_UNLIMITED)
        text_add(&command, " --tries %d", rules->tries);
    text_add(&command, "%s", rules->lies > 0 ? " --lies 1" : "");
    for (int32_t i = 0; i < options->given_count; i++) {
        const Option *option = options->given[i].option;
        if (option == &option_answers || option == &option_first || option == &option_guess ||
            option == &option_with || option == &option_timeout) {
            text_add(&command, " --%s", option->name);
            add_word(&command, options->given[i].value);
        }
    }
    add_word(&command, path[0] == '-' ? path_in(".", path).s : path);
    return command;
}
