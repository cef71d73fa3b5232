/* What terminals, shells and signals do to a game. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hilo/base/rng.h"
#include "terminal.h"

#define GAME "exec hilo -l normal --secret 60"
#define BG_UNTIL_STOPPED "bg; until jobs >j; grep -q Stopped j; do :; done;"

static Terminal *start_until(const char *command, const char *text)
{
    Terminal *terminal = terminal_start(80, 24, command);
    terminal_await(terminal, text);
    return terminal;
}

/* Brings the game to the screen that tests/screen/expected/round-listed has. */
static Terminal *start_round(const char *command)
{
    Terminal *terminal = start_until(command, "? help");
    terminal_type(terminal, "50\r75\r55\r65\r58");
    terminal_await(terminal, "2 below, 6 above");
    return terminal;
}

static void await_round(Terminal *terminal, const char *size)
{
    terminal_await_screen(terminal,
                          read_file(phrase("screen/expected/round-listed-%s.txt", size).s));
}

/* Any mode but the numeric one has the keypad send sequences. */
static bool keypad_is_numeric(const Terminal *terminal)
{
    char sent[8];
    vterm_keyboard_key(terminal->vterm, VTERM_KEY_KP_MINUS, VTERM_MOD_NONE);
    return vterm_output_read(terminal->vterm, sent, sizeof sent) == 1;
}

static void assert_handed_back(const Terminal *terminal)
{
    struct termios modes;
    assert_int_equal(tcgetattr(terminal->master, &modes), 0);
    assert_int_equal(modes.c_iflag, terminal->modes_before.c_iflag);
    assert_int_equal(modes.c_oflag, terminal->modes_before.c_oflag);
    assert_int_equal(modes.c_lflag, terminal->modes_before.c_lflag);
    assert_false(terminal->on_alternate_screen);
    assert_true(terminal->cursor_is_visible);
    assert_false(terminal->reports_mouse);
    assert_true(keypad_is_numeric(terminal));
}

/* Debian has the rarer ones in ncurses-term. */
static void skip_without_terminfo_of(const char *type)
{
    if (run(phrase("tput -T %s longname", type).s, "").status != 0)
        skip();
}

TEST(a_fatal_signal_hands_the_terminal_back_and_then_kills)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Terminal *terminal = start_until("trap - HUP; exec hilo -l devil", "? help");
        terminal_type(terminal, "50\r?");
        terminal_await(terminal, "Esc back");
        assert_true(terminal->on_alternate_screen);
        kill(terminal->pid, signals[i]);
        const int status = terminal_await_exit(terminal);
        assert_true(WIFSIGNALED(status));
        assert_int_equal(WTERMSIG(status), signals[i]);
        assert_handed_back(terminal);
    }
    assert_string_equal(sandbox_read(HISTORY), "");
}

TEST(quitting_hands_the_terminal_back)
{
    Terminal *terminal = start_until("exec hilo", "? help");
    terminal_type(terminal, "q");
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_handed_back(terminal);
}

TEST(ctrl_z_leaves_a_usable_shell_and_fg_draws_all_again)
{
    Terminal *terminal = start_until("PS1='ready> ' exec sh -i", "ready>");
    terminal_type(terminal, "hilo -l normal --secret 60\r");
    terminal_await(terminal, "? help");
    terminal_type(terminal, "50\r75\r55\r65\r58");
    await_round(terminal, "80x24");
    terminal_type(terminal, "\032");
    terminal_await(terminal, "Stopped");
    assert_handed_back(terminal);

    terminal_resize(terminal, 160, 50);
    terminal_type(terminal, "echo $((6 * 7))!\r");
    terminal_await(terminal, "42!");
    terminal_type(terminal, "fg\r");
    await_round(terminal, "160x50");
    terminal_type(terminal, "\025"
                            "60\rn");
    terminal_await(terminal, "Goodbye!");
    assert_handed_back(terminal);
}

TEST(ctrl_l_mends_a_spoiled_screen_and_ctrl_s_freezes_nothing)
{
    Terminal *terminal = start_round(GAME);
    await_round(terminal, "80x24");
    vterm_input_write(terminal->vterm, "\033[2Jnoise", 9);
    terminal_type(terminal, "\023\014"
                            "1\b");
    await_round(terminal, "80x24");
}

TEST(no_resize_is_lost_and_stale_size_variables_are_ignored)
{
    Terminal *terminal = start_round("LINES=30 COLUMNS=100 " GAME);
    for (int i = 0; i < 100; i++) {
        terminal_type(terminal, "1\b");
        terminal_resize(terminal, i % 2 ? 80 : 160, i % 2 ? 24 : 50);
        await_round(terminal, i % 2 ? "80x24" : "160x50");
    }
}

TEST(the_round_waits_while_the_window_is_too_small)
{
    Terminal *terminal = start_round(GAME);
    terminal_resize(terminal, 30, 5);
    terminal_await(terminal, "40x12");
    terminal_type(terminal, "\r");
    terminal_await_repaint(terminal, "40x12");
    terminal_resize(terminal, 80, 24);
    await_round(terminal, "80x24");
}

TEST(a_closed_terminal_ends_the_game_though_sighup_is_ignored)
{
    static const char *const commands[] = {"trap '' HUP; " GAME, "trap '' HUP; " GAME " --plain"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Terminal *terminal = start_until(commands[i], "Guess 1");
        close(terminal->master);
        terminal->master = -1;
        assert_int_equal(terminal_await_exit(terminal), 0);
    }
}

static long wake_ups(pid_t pid)
{
    static const char label[] = "\nvoluntary_ctxt_switches:";
    const char *line = strstr(read_file(phrase("/proc/%d/status", pid).s), label);
    if (!line)
        stop_test("this system does not count context switches");
    return strtol(line + strlen(label), NULL, 10);
}

TEST(nothing_wakes_an_idle_game_and_a_key_sends_little)
{
    Terminal *terminal = start_round(GAME);
    terminal_await_rest(terminal);
    const long before = wake_ups(terminal->pid);
    const size_t bytes_before = terminal->bytes_received;
    terminal_settle(terminal, 1100);
    assert_int_equal(wake_ups(terminal->pid), before);

    terminal_type(terminal, "1");
    terminal_await(terminal, "out of range");
    terminal_await_rest(terminal);
    assert_true(wake_ups(terminal->pid) > before);
    assert_int_in_range(terminal->bytes_received - bytes_before, 1, 199);
}

TEST(line_mode_is_chosen_where_the_full_screen_will_not_do)
{
    static const char *const commands[] = {"TERM=dumb exec hilo",
                                           "unset TERM; exec hilo",
                                           "ACCESSIBLE=1 exec hilo",
                                           "exec hilo -p",
                                           "hilo | cat",
                                           "TERM=no-such-terminal exec hilo"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Terminal *terminal = start_until(commands[i], "Level (1-13):");
        terminal_type(terminal, "1\r");
        terminal_await(terminal, "Level (1-13): 1\nEasy: I'm thinking");
        assert_occurs(terminal_text(terminal), "hilo: ", strstr(commands[i], "no-such") ? 1 : 0);
        assert_occurs(terminal_text(terminal), "TERM=xterm-256",
                      strstr(commands[i], "no-such") ? 1 : 0);
        assert_false(terminal->on_alternate_screen);
    }
    start_until("ACCESSIBLE= exec hilo", "? help");
}

static const char *const terminal_types[] = {
    "vt100", "linux", "screen", "tmux-256color", "xterm-256color", "screen.linux", "putty"};

TEST(every_form_of_every_key_works_on_every_terminal)
{
    for (int i = 0; i < COUNT_OF(terminal_types); i++) {
        skip_without_terminfo_of(terminal_types[i]);
        Terminal *terminal = start_until(
            phrase("TERM=%s exec hilo --seed 'class 7b'", terminal_types[i]).s, "? help");
        terminal_type(terminal, "\033[B\033OB\033[A\033OA\033[B\033OM"); /* down to Normal */
        terminal_await(terminal, "Guess 1");
        terminal_type(terminal, "0123456789\b\177\b\177\b\177\b\n");
        terminal_await(terminal, "Too low!");
        /* F5, Ctrl-Insert, the console's F1, rxvt's Shift-Delete, Alt-5, Alt-é, and a paste. */
        terminal_type(terminal, "\033[15~\033[2;5~\033[[A\033[3$\0335\033é\033[200~42\033[201~\r");
        terminal_await(terminal, "Too high!");
        terminal_type(terminal, "２１\r");
        terminal_await(terminal, "Correct! You got it in 3 tries.");
    }
}

static void type_on_the_keypad(Terminal *terminal, const char *keys)
{
    for (; *keys; keys++)
        terminal_press(terminal, *keys == '-'    ? VTERM_KEY_KP_MINUS
                                 : *keys == '+'  ? VTERM_KEY_KP_PLUS
                                 : *keys == '\r' ? VTERM_KEY_KP_ENTER
                                                 : (VTermKey)(VTERM_KEY_KP_0 + *keys - '0'));
}

/* In the other mode, PuTTY's minus is ESC O S, which is F4 elsewhere. */
TEST(the_keypad_is_numeric_on_every_terminal)
{
    for (int i = 0; i < COUNT_OF(terminal_types); i++) {
        skip_without_terminfo_of(terminal_types[i]);
        Terminal *terminal = start_until(
            phrase("TERM=%s exec hilo --min=-99999 --max=99999 --secret=-56789", terminal_types[i])
                .s,
            "Guess 1");
        assert_true(keypad_is_numeric(terminal));
        type_on_the_keypad(terminal, "+12340\r");
        terminal_await(terminal, "Too high!");
        terminal_type(terminal, "\032"); /* with no shell to stop for, it comes straight back */
        terminal_await_repaint(terminal, "Guess 2");
        assert_true(keypad_is_numeric(terminal));
        type_on_the_keypad(terminal, "-56789\r");
        terminal_await(terminal, "Correct! You got it in 2 tries.");
        terminal_type(terminal, "\003");
        terminal_await_exit(terminal);
        assert_handed_back(terminal);
    }
}

TEST(a_keypad_that_another_program_left_in_its_other_mode_works_too)
{
    assert_true(keypad_is_numeric(start_until("printf '\\033='; " GAME, "Guess 1")));
}

TEST(the_linux_console_is_asked_for_no_clicks_under_any_of_its_names)
{
    static const struct {
        const char *type;
        bool has_mouse;
    } cases[] = {{"linux", false},           {"screen", true},        {"linux-16color", false},
                 {"linux3.0", false},        {"screen.linux", false}, {"screen-bce.linux", false},
                 {"screen.linux-m1", false}, {"konsole-linux", true}, {"putty", true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        skip_without_terminfo_of(cases[i].type);
        Terminal *terminal = start_until(phrase("TERM=%s " GAME, cases[i].type).s, "Guess 1");
        assert_int_equal(terminal->reports_mouse, cases[i].has_mouse);
    }
}

TEST(a_nul_or_broken_utf8_makes_no_guess)
{
    Terminal *terminal = start_until(GAME, "? help");
    terminal_send(terminal, BYTES("6\0"
                                  "0\r50\r60\xff\r"));
    terminal_await(terminal, "help or hint.\n Guess 2 ");
}

TEST(escdelay_is_honoured)
{
    Terminal *terminal = start_until("ESCDELAY=10000 exec hilo", "? help");
    terminal_type(terminal, "\033");
    terminal_await_rest(terminal);
    usleep(200000); /* a longer wait only makes the test harder to pass */
    terminal_type(terminal, "[B");
    terminal_await(terminal, "► 2 Normal");
}

TEST(the_c_locale_gets_ascii_only)
{
    sandbox_write(OWN_LEVELS, slice_of("[Été]\nmax=5\n"));
    Terminal *terminal = start_until("LC_ALL=C exec hilo --seed 'class 7b'", "10 ?t?");
    terminal_type(terminal, "5\r50\r25\r\té");
    terminal_expect(terminal, "ascii-80x24");
    terminal_type(terminal, "?");
    for (int row = 0; row < 200 && !strstr(terminal_text(terminal), " is solid,"); row++) {
        terminal_type(terminal, "j");
        terminal_await_rest(terminal);
    }
    assert_contains(terminal_text(terminal), " is solid,");
    assert_false(terminal->received_non_ascii);

    terminal = start_until("LC_ALL=C exec hilo --tolls=2,3,2,4,1", "? help");
    terminal_type(terminal, "3");
    terminal_await(terminal, "2c + 5c = 7c   fits");
    assert_false(terminal->received_non_ascii);
}

TEST(no_color_turns_colour_off)
{
    assert_true(terminal_shows_colour(start_round("NO_COLOR= " GAME)));
    Terminal *terminal = start_round("NO_COLOR=1 " GAME);
    terminal_await_rest(terminal);
    assert_false(terminal_shows_colour(terminal));
}

TEST(a_paste_of_100_kb_acts_as_if_typed)
{
    Terminal *terminal = start_until("exec hilo --secret 60", "? help");
    char *digits = repeated("0", 100000);
    terminal_type(terminal, digits);
    terminal_type(terminal, "60\r");
    terminal_await(terminal, "the limit is 1,024 bytes");
    free(digits);

    char *guesses = repeated("000000000000000000000050\r", 4000);
    terminal_type(terminal, guesses);
    terminal_type(terminal, "60\r");
    terminal_await(terminal, "You got it in 4001 tries.");
    free(guesses);
}

static bool is_running(const Terminal *terminal)
{
    return waitpid(terminal->pid, NULL, WNOHANG) == 0;
}

TEST(the_game_survives_100000_random_keys_mixed_with_resizes)
{
    static const char *const keys[] = {"\r",     "\r",      "\r",         "\r",
                                       "1",      "2",       "3",          "5",
                                       "7",      "9",       "0",          "-",
                                       "\t",     "\b",      "\025",       "\027",
                                       "?",      "s",       "r",          "m",
                                       "y",      "y",       "n",          "h",
                                       "l",      " ",       "é",          "数",
                                       "\xff",   "\014",    "\033\033OA", "\033OA",
                                       "\033OB", "\033OB",  "\033OC",     "\033OD",
                                       "\033OF", "\033[5~", "\033[6~",    "\033[15~",
                                       "b",      "f",       "g",          "\033[<0;30;5M"};
    /* The shell starts the game again whenever a key has quit it, and stops if it fails. */
    Terminal *terminal =
        start_until("n=0; while hilo --no-save --seed $((n += 1)); do :; done", "? help");
    Rng rng = {11};
    for (int count = 1; count <= 100000; count++) {
        terminal_type(terminal, keys[rng_next(&rng) % COUNT_OF(keys)]);
        if (count % 10 == 0)
            terminal_settle(terminal, count % 100 == 0 ? 1 : 0);
        if (count % 200 == 0) {
            assert_true(is_running(terminal));
            const bool tiny = rng_next(&rng) % 8 == 0;
            terminal_resize(terminal, rng_draw(&rng, tiny ? (Span){2, 39} : (Span){40, 130}),
                            rng_draw(&rng, tiny ? (Span){1, 11} : (Span){12, 45}));
        }
    }
    terminal_resize(terminal, 80, 24);
    terminal_await_repaint(terminal, "e"); /* which every key line has */
    assert_true(is_running(terminal));
}

TEST(a_stopped_game_can_be_killed_even_after_bg)
{
    static const char *const commands[] = {"", BG_UNTIL_STOPPED};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Terminal *terminal = start_until("PS1='ready> ' exec sh -i", "ready>");
        terminal_type(terminal, "hilo\r");
        terminal_await(terminal, "? help");
        terminal_type(terminal, "\032");
        terminal_await(terminal, "Stopped");
        terminal_type(
            terminal,
            phrase("%skill %%1; kill -CONT %%1; while sleep 0.05; do jobs; done\r", commands[i]).s);
        terminal_await(terminal, "Terminated");
    }
}

static const char *const front_ends[] = {"", "--plain"};

/* The dodging host can be beaten only by halving, so a guess of 1 loses. */
static void lose_for_certain(Terminal *terminal)
{
    terminal_await(terminal, "Guess 1");
    terminal_type(terminal, "1\r");
    terminal_await(terminal, "Guess 2");
}

static void assert_recorded_on(int number, const char *front_end)
{
    sandbox_write(HISTORY, slice_of(""));
    Terminal *terminal =
        terminal_start(80, 24, phrase("trap - HUP; exec hilo -l devil %s", front_end).s);
    lose_for_certain(terminal);
    kill(terminal->pid, number);
    assert_int_equal(WTERMSIG(terminal_await_exit(terminal)), number);
    assert_occurs(sandbox_read(HISTORY), "\tlost\t", 1);
    assert_handed_back(terminal);
}

TEST(every_fatal_signal_records_a_certain_loss_once)
{
    const int signals[] = {SIGHUP,  SIGINT,  SIGQUIT,  SIGABRT, SIGPIPE, SIGALRM,
                           SIGTERM, SIGUSR1, SIGUSR2,  SIGXCPU, SIGPROF, SIGVTALRM,
                           SIGPOLL, SIGPWR,  SIGRTMIN, SIGRTMAX};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        for (int j = 0; j < COUNT_OF(front_ends); j++)
            assert_recorded_on(signals[i], front_ends[j]);
    }
}

static pid_t foreground_job(const Terminal *terminal)
{
    const pid_t job = tcgetpgrp(terminal->master);
    assert_true(job > 0 && job != terminal->pid);
    return job;
}

/* Leaves a shell with a lost round as its stopped job, and returns that. */
static pid_t stop_a_lost_round(Terminal **terminal, const char *options, int stop_signal)
{
    sandbox_write(HISTORY, slice_of(""));
    *terminal = start_until("trap - HUP; PS1='ready> ' exec sh -i", "ready>");
    /* The shell mends the modes, which a game that is stopped unawares leaves raw. */
    terminal_type(*terminal, phrase("hilo -l devil %s; stty sane; echo $((6 * 7))!\r", options).s);
    lose_for_certain(*terminal);
    const pid_t job = foreground_job(*terminal);
    kill(job, stop_signal);
    terminal_await(*terminal, "42!");
    assert_string_equal(sandbox_read(HISTORY), "");
    return job;
}

static void kill_the_job(const char *options, int stop_signal, const char *first)
{
    Terminal *terminal = NULL;
    const pid_t job = stop_a_lost_round(&terminal, options, stop_signal);
    terminal_type(terminal, phrase("%s kill %%1; kill -CONT %%1\r", first).s);
    terminal_await_end_of(terminal, job);
    assert_occurs(sandbox_read(HISTORY), "\tlost\t", 1);
}

TEST(killing_a_stopped_game_records_a_certain_loss_once)
{
    for (int i = 0; i < COUNT_OF(front_ends); i++) {
        kill_the_job(front_ends[i], SIGTSTP, "");
        kill_the_job(front_ends[i], SIGSTOP, "");
    }
}

TEST(so_does_killing_one_that_stopped_again_in_the_background)
{
    kill_the_job("", SIGTSTP, BG_UNTIL_STOPPED);
    kill_the_job("", SIGSTOP, BG_UNTIL_STOPPED);
    /* Line mode stops only when there is a line to read, as the one that kills it is. */
    kill_the_job("--plain", SIGTSTP, BG_UNTIL_STOPPED "\r");
}

TEST(so_does_closing_the_terminal_of_a_stopped_game)
{
    for (int i = 0; i < COUNT_OF(front_ends); i++) {
        Terminal *terminal = NULL;
        const pid_t job = stop_a_lost_round(&terminal, front_ends[i], SIGTSTP);
        close(terminal->master);
        terminal->master = -1;
        terminal_await_end_of(terminal, job);
        assert_occurs(sandbox_read(HISTORY), "\tlost\t", 1);
    }
}

TEST(a_lost_round_goes_on_after_bg_and_fg)
{
    Terminal *terminal = NULL;
    stop_a_lost_round(&terminal, "", SIGTSTP);
    terminal_type(terminal, BG_UNTIL_STOPPED " fg\r");
    terminal_await(terminal, "Guess 2");
    terminal_type(terminal, "2\r");
    terminal_await(terminal, "Guess 3");
    assert_string_equal(sandbox_read(HISTORY), "");
}

TEST(an_open_game_follows_a_change_of_time_zone)
{
    sandbox_set_clock("2026-03-01 20:00:00");
    Terminal *terminal = start_until("exec " CLOCKED_HILO " --plain -l devil", "Guess 1");
    sandbox_write("zone", slice_of("EAST-9"));
    lose_for_certain(terminal);
    terminal_type(terminal, "menu\r");
    terminal_await(terminal, "The number was");
    assert_contains(sandbox_read(HISTORY), "2026-03-02T05:00:00+09:00");
    terminal_type(terminal, "daily\r1\rquit\ryes\r");
    terminal_await_exit(terminal);
    assert_occurs(sandbox_read(HISTORY), "\n", 2);
    assert_lacks(sandbox_read(HISTORY), "2026-03-01");
}

/* Were the key to vanish after it had woken the game, that would look like a hang-up. */
TEST(ctrl_z_just_after_a_key_loses_no_key)
{
    Terminal *terminal = start_round(GAME);
    terminal_type(terminal, "\025"
                            "60\r\032");
    terminal_await(terminal, "Correct!");
}

TEST(the_screen_is_entered_once_and_the_palette_left_alone)
{
    Terminal *terminal = start_round(GAME);
    assert_int_equal(terminal->alternate_screen_entries, 1);
    terminal_type(terminal, "\032");
    terminal_await_repaint(terminal, "Guess 5");
    assert_int_equal(terminal->alternate_screen_entries, 2);
    await_round(terminal, "80x24");
    assert_string_equal(terminal->system_command.s, "");
}

TEST(a_signal_that_was_ignored_stays_ignored)
{
    Terminal *terminal = start_round("trap '' HUP; " GAME);
    kill(terminal->pid, SIGHUP);
    terminal_await_repaint(terminal, "Guess 5");
    assert_int_equal(terminal->alternate_screen_entries, 1);
}

TEST(clicks_are_reported_and_pastes_are_marked)
{
    Terminal *terminal = start_until("exec hilo --seed 'class 7b'", "? help");
    terminal_await_rest(terminal);
    vterm_mouse_move(terminal->vterm, 7, 10, VTERM_MOD_NONE);
    for (int i = 0; i < 4; i++)
        vterm_mouse_button(terminal->vterm, 1, i % 2 == 0, VTERM_MOD_NONE);
    terminal_send_made(terminal);
    terminal_await(terminal, "hilo · Normal");

    vterm_keyboard_start_paste(terminal->vterm);
    terminal_send_made(terminal);
    terminal_type(terminal, "21\t\rquite a game\003\r");
    vterm_keyboard_end_paste(terminal->vterm);
    terminal_send_made(terminal);
    terminal_await_repaint(terminal, "Score 1300");
}

TEST(ctrl_c_ends_the_game_as_sigint)
{
    Terminal *terminal = start_round(GAME);
    terminal_type(terminal, "\003");
    assert_int_equal(WTERMSIG(terminal_await_exit(terminal)), SIGINT);
    assert_handed_back(terminal);
}

TEST(keys_that_only_terminfo_knows_work_too)
{
    Terminal *terminal = start_until("TERM=cons25 exec hilo", "? help");
    terminal_type(terminal, "\033[G\r"); /* its Page Down */
    terminal_await(terminal, "lowest number");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        terminal_test(a_fatal_signal_hands_the_terminal_back_and_then_kills),
        terminal_test(quitting_hands_the_terminal_back),
        terminal_test(ctrl_z_leaves_a_usable_shell_and_fg_draws_all_again),
        terminal_test(ctrl_l_mends_a_spoiled_screen_and_ctrl_s_freezes_nothing),
        terminal_test(no_resize_is_lost_and_stale_size_variables_are_ignored),
        terminal_test(the_round_waits_while_the_window_is_too_small),
        terminal_test(a_closed_terminal_ends_the_game_though_sighup_is_ignored),
        terminal_test(nothing_wakes_an_idle_game_and_a_key_sends_little),
        terminal_test(line_mode_is_chosen_where_the_full_screen_will_not_do),
        terminal_test(every_form_of_every_key_works_on_every_terminal),
        terminal_test(the_keypad_is_numeric_on_every_terminal),
        terminal_test(a_keypad_that_another_program_left_in_its_other_mode_works_too),
        terminal_test(the_linux_console_is_asked_for_no_clicks_under_any_of_its_names),
        terminal_test(a_nul_or_broken_utf8_makes_no_guess),
        terminal_test(escdelay_is_honoured),
        terminal_test(the_c_locale_gets_ascii_only),
        terminal_test(no_color_turns_colour_off),
        terminal_test(a_paste_of_100_kb_acts_as_if_typed),
        terminal_test(the_game_survives_100000_random_keys_mixed_with_resizes),
        terminal_test(a_stopped_game_can_be_killed_even_after_bg),
        terminal_test(every_fatal_signal_records_a_certain_loss_once),
        terminal_test(killing_a_stopped_game_records_a_certain_loss_once),
        terminal_test(so_does_killing_one_that_stopped_again_in_the_background),
        terminal_test(so_does_closing_the_terminal_of_a_stopped_game),
        terminal_test(a_lost_round_goes_on_after_bg_and_fg),
        terminal_test(an_open_game_follows_a_change_of_time_zone),
        terminal_test(ctrl_z_just_after_a_key_loses_no_key),
        terminal_test(the_screen_is_entered_once_and_the_palette_left_alone),
        terminal_test(a_signal_that_was_ignored_stays_ignored),
        terminal_test(clicks_are_reported_and_pastes_are_marked),
        terminal_test(ctrl_c_ends_the_game_as_sigint),
        terminal_test(keys_that_only_terminfo_knows_work_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
