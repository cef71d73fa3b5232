/* The event loop: paint from the state, sleep until something happens, and hand it on. */
#include "loop.h"

#include <curses.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "decoder.h"
#include "hilo/os/os.h"
#include "terminal.h"

enum { CTRL_L = 'L' - '@' };

/* What was typed past the end of one scene is for the next. */
static Slice unread;

static InputFilter *input_filter;

void loop_filter_input(InputFilter *filter)
{
    input_filter = filter;
}

static void pass_on(const Scene *scene, Input input)
{
    if (input.kind == INPUT_KEY && (int)input.key == CTRL_L)
        terminal_fit_window();
    else if (window_is_large_enough())
        scene->take(scene->self, input);
}

static void hang_up(const Scene *scene)
{
    scene->take(scene->self, (Input){INPUT_ACTION, .action = ACTION_HANG_UP});
}

static void take_bytes(const Scene *scene, Decoder *decoder)
{
    static char bytes[4096];
    if (unread.length == 0) {
        const ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
        if (length <= 0) {
            hang_up(scene);
            return;
        }
        unread =
            (Slice){bytes, input_filter ? input_filter(bytes, (size_t)length) : (size_t)length};
    }
    /* Keys are dropped while the window is too small, so be sure that it still is. */
    if (!window_is_large_enough())
        terminal_fit_window();
    for (Input input; !*scene->is_over && decoder_take(decoder, &unread, &input);) {
        if (input.kind == INPUT_KEY && scene->keys_send_signals &&
            terminal_send_signal_of_key(input.key))
            unread.length = 0; /* what follows Ctrl-Z was meant for the shell */
        else
            pass_on(scene, input);
    }
}

static void take_signals(const Scene *scene)
{
    for (int number = 0; (number = signals_take()) != 0;) {
        if (signal_is_fatal(number))
            hang_up(scene);
        if (number != SIGWINCH && number != SIGCONT)
            terminal_obey_signal(number);
        if (!signals_wait_for_foreground(STDOUT_FILENO))
            continue; /* to the signal that came meanwhile, which may be the end */
        if (!terminal_open_screen()) {
            hang_up(scene);
            exit(EXIT_FAILURE);
        }
        /* After a stop too: a resize in the meantime was signalled to the shell, and not to us. */
        terminal_fit_window();
    }
}

/* Only time spent asleep is silence: bytes that came while we were busy were not late. */
static void sleep_until_event(const Scene *scene, Decoder *decoder)
{
    const int64_t start = clock_milliseconds();
    signals_wait_for_input(STDIN_FILENO, decoder_patience_ms(decoder));
    const int64_t slept = clock_milliseconds() - start;
    Input input;
    if (decoder_take_silence(decoder, slept < INT32_MAX ? (int32_t)slept : INT32_MAX, &input))
        pass_on(scene, input);
}

static void paint(const Scene *scene)
{
    scene->draw(scene->self);
    refresh(); /* ncurses sends only what differs from the last paint */
}

void loop_run(const Scene *scene)
{
    Decoder decoder = {.escape_delay_ms = terminal_escape_delay_ms(),
                       .look_up = terminal_key_of_sequence};
    paint(scene); /* so that the first frame does not wait for the history */
    scene->take(scene->self, (Input){.kind = INPUT_START});
    while (!*scene->is_over) {
        take_signals(scene);
        /* A long paste is painted only when it pauses. */
        if (unread.length > 0 || signals_wait_for_input(STDIN_FILENO, 0)) {
            take_bytes(scene, &decoder);
        } else {
            paint(scene);
            sleep_until_event(scene, &decoder);
        }
    }
}
