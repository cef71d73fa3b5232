/* The event loop: paint from the state, sleep until something happens, and hand it on. */
#include "hilo/tui/tui.h"

#include <curses.h>
#include <signal.h>
#include <unistd.h>

#include "decoder.h"
#include "draw.h"
#include "hilo/os/clock.h"
#include "hilo/os/signals.h"
#include "terminal.h"

enum { CTRL_L = 'L' - '@' };

static void paint(App *app)
{
    const Viewport viewport = draw(app);
    if (draw_has_room() && app_fit(app, viewport))
        draw(app);
    terminal_listen_to_mouse(app_wants_the_mouse(app));
    refresh(); /* ncurses sends only what differs from the last paint */
}

static void pass_on(App *app, Input input)
{
    if (input.kind == INPUT_KEY && (int)input.key == CTRL_L) {
        terminal_fit_window();
    } else if (draw_has_room()) {
        app_take_input(app, input, clock_now());
        if (app->reply.to_copy.s[0] != '\0')
            terminal_ask_to_copy(&app->reply.to_copy);
    }
}

static void take_bytes(App *app, Decoder *decoder)
{
    char bytes[4096];
    const ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    if (length <= 0) {
        app_take_input(app, (Input){INPUT_ACTION, .action = ACTION_HANG_UP}, clock_now());
        return;
    }
    /* Keys are dropped while the window is too small, so be sure that it still is. */
    if (!draw_has_room())
        terminal_fit_window();
    Input input;
    for (Slice unread = {bytes, (size_t)length};
         !app->session.has_quit && decoder_take(decoder, &unread, &input);) {
        if (input.kind == INPUT_KEY && !app->setup.never_quits &&
            terminal_send_signal_of_key(input.key))
            return; /* what follows Ctrl-Z was meant for the shell */
        pass_on(app, input);
    }
}

static void take_signals(void)
{
    for (int number = 0; (number = signals_take()) != 0;) {
        if (number != SIGWINCH && number != SIGCONT)
            terminal_obey_signal(number);
        /* After a stop too: a resize in the meantime was signalled to the shell, and not to us. */
        terminal_fit_window();
    }
}

/* Only time spent asleep is silence: bytes that came while we were busy were not late. */
static void sleep_until_event(App *app, Decoder *decoder)
{
    const int64_t start = clock_milliseconds();
    signals_wait_for_input(STDIN_FILENO, decoder_patience_ms(decoder));
    const int64_t slept = clock_milliseconds() - start;
    Input input;
    if (decoder_take_silence(decoder, slept < INT32_MAX ? (int32_t)slept : INT32_MAX, &input))
        pass_on(app, input);
}

void tui_run(App *app)
{
    Decoder decoder = {.escape_delay_ms = terminal_escape_delay_ms(),
                       .look_up = terminal_key_of_sequence};
    paint(app); /* so that the first frame does not wait for the history */
    app_take_input(app, (Input){.kind = INPUT_START}, clock_now());
    while (!app->session.has_quit) {
        take_signals();
        if (signals_wait_for_input(STDIN_FILENO,
                                   0)) { /* a long paste is painted only when it pauses */
            take_bytes(app, &decoder);
        } else {
            paint(app);
            sleep_until_event(app, &decoder);
        }
    }
}
