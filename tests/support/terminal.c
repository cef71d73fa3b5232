/* Feeds the program's output to libvterm, and reads the screen back. */
#include "terminal.h"

#include <ctype.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utmp.h>
#include <wchar.h>

enum { DEADLINE_SECONDS = 20, SCREEN_BYTES = 1 << 16 };

static Terminal current = {.master = -1};

/* A game that is let go by itself writes its coverage. One that takes long is killed. */
static void terminal_stop(void)
{
    if (current.master >= 0)
        close(current.master);
    for (int waited_ms = 0; current.pid > 0 && waitpid(current.pid, NULL, WNOHANG) == 0;
         waited_ms++) {
        if (waited_ms == 500)
            kill(current.pid, SIGKILL);
        usleep(1000);
    }
    if (current.vterm)
        vterm_free(current.vterm);
    current = (Terminal){.master = -1};
}

int terminal_teardown(void **state)
{
    terminal_stop();
    return sandbox_close(state);
}

static int note_property(VTermProp property, VTermValue *value, void *terminal)
{
    if (property == VTERM_PROP_ALTSCREEN) {
        ((Terminal *)terminal)->on_alternate_screen = value->boolean;
        ((Terminal *)terminal)->alternate_screen_entries += value->boolean;
    }
    if (property == VTERM_PROP_CURSORVISIBLE)
        ((Terminal *)terminal)->cursor_is_visible = value->boolean;
    return 1;
}

Terminal *terminal_start(int columns, int lines, const char *command)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    terminal_stop();
    current.vterm = vterm_new(lines, columns);
    vterm_set_utf8(current.vterm, 1);
    VTermScreen *screen = vterm_obtain_screen(current.vterm);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_set_callbacks(screen, &callbacks, &current);
    vterm_screen_reset(screen, 1);

    int slave = -1;
    struct winsize size = {.ws_row = (uint16_t)lines, .ws_col = (uint16_t)columns};
    assert_int_equal(openpty(&current.master, &slave, NULL, NULL, &size), 0);
    assert_int_equal(tcgetattr(slave, &current.modes_before), 0);
    current.pid = fork();
    if (current.pid == 0) {
        close(current.master);
        login_tty(slave);
        Text script = {0};
        text_add(&script, "trap '' HUP; %s", command);
        sandbox_exec(script.s);
    }
    close(slave);
    fcntl(current.master, F_SETFL, O_NONBLOCK);
    return &current;
}

/* False if nothing came in that time, or the program has gone. */
static bool take_output(Terminal *terminal, int milliseconds)
{
    char bytes[4096];
    if (poll(&(struct pollfd){terminal->master, POLLIN, 0}, 1, milliseconds) <= 0)
        return false;
    const ssize_t length = read(terminal->master, bytes, sizeof bytes);
    if (length <= 0)
        return false;
    terminal->last_output = time(NULL);
    terminal->bytes_received += (size_t)length;
    /* libvterm 0.1 garbles a character that is split between two writes of which the first
     * starts with ASCII. Byte by byte, it never does. */
    for (ssize_t i = 0; i < length; i++) {
        terminal->received_non_ascii |= !isascii(bytes[i]);
        if (terminal->last_bytes[4] == '\033' && bytes[i] == ']') {
            text_clear(&terminal->system_command);
            terminal->in_system_command = true;
        }
        terminal->in_system_command &= !iscntrl((unsigned char)bytes[i]);
        if (terminal->in_system_command)
            text_add(&terminal->system_command, "%c", bytes[i]);
        memmove(terminal->last_bytes, terminal->last_bytes + 1, 4);
        terminal->last_bytes[4] = bytes[i];
        /* libvterm 0.1 heeds only the first mode of ESC [ ? 1006 ; 1000 h. */
        if (memcmp(terminal->last_bytes, "1000", 4) == 0 && (bytes[i] == 'h' || bytes[i] == 'l'))
            terminal->reports_mouse = bytes[i] == 'h';
        vterm_input_write(terminal->vterm, &bytes[i], 1);
    }
    return true;
}

static const char *recording(const Terminal *terminal);

/* A program that is still printing may only be slow, so it gets much longer. */
static void check_deadline(const Terminal *terminal, time_t start, const char *awaited)
{
    const bool is_busy = time(NULL) - terminal->last_output <= DEADLINE_SECONDS / 2;
    if (time(NULL) - start <= (is_busy ? 10 * DEADLINE_SECONDS : DEADLINE_SECONDS))
        return;
    fprintf(stderr, "--- awaited:\n%s\n--- the screen shows:\n%s", awaited, recording(terminal));
    stop_test("the deadline has passed");
}

void terminal_send(Terminal *terminal, Slice bytes)
{
    for (time_t progress = time(NULL); bytes.length > 0;) {
        const ssize_t written = write(terminal->master, bytes.bytes, bytes.length);
        if (written > 0) {
            bytes = slice_from(bytes, (size_t)written);
            progress = time(NULL);
        } else {
            take_output(terminal, 10);
            check_deadline(terminal, progress, "the program to read its input");
        }
    }
}

void terminal_type(Terminal *terminal, const char *text)
{
    terminal_send(terminal, slice_of(text));
}

void terminal_send_made(Terminal *terminal)
{
    char bytes[64];
    terminal_send(terminal,
                  (Slice){bytes, vterm_output_read(terminal->vterm, bytes, sizeof bytes)});
}

void terminal_press(Terminal *terminal, VTermKey key)
{
    vterm_keyboard_key(terminal->vterm, key, VTERM_MOD_NONE);
    terminal_send_made(terminal);
}

void terminal_resize(Terminal *terminal, int columns, int lines)
{
    vterm_set_size(terminal->vterm, lines, columns);
    const struct winsize size = {.ws_row = (uint16_t)lines, .ws_col = (uint16_t)columns};
    assert_int_equal(ioctl(terminal->master, TIOCSWINSZ, &size), 0);
}

const char *terminal_text(const Terminal *terminal)
{
    static char text[SCREEN_BYTES];
    int lines = 0;
    int columns = 0;
    size_t length = 0;
    vterm_get_size(terminal->vterm, &lines, &columns);
    for (int line = 0; line < lines; line++) {
        length +=
            vterm_screen_get_text(vterm_obtain_screen(terminal->vterm), text + length,
                                  sizeof text - length, (VTermRect){line, line + 1, 0, columns});
        while (length > 0 && text[length - 1] == ' ')
            length--;
        text[length++] = '\n';
    }
    text[length] = '\0';
    return text;
}

bool terminal_shows_colour(const Terminal *terminal)
{
    VTermPos size;
    vterm_get_size(terminal->vterm, &size.row, &size.col);
    for (int i = 0; i < size.row * size.col; i++) {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(terminal->vterm),
                              (VTermPos){i / size.col, i % size.col}, &cell);
        if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg))
            return true;
    }
    return false;
}

static bool is_asleep(pid_t pid)
{
    const char *status = read_file(phrase("/proc/%d/stat", pid).s);
    return status[0] == '\0' || strstr(status, ") S ") || strstr(status, ") Z ");
}

void terminal_await(Terminal *terminal, const char *text)
{
    terminal_await_either(terminal, text, text);
}

void terminal_await_either(Terminal *terminal, const char *text, const char *other)
{
    for (const time_t start = time(NULL);
         !strstr(terminal_text(terminal), text) && !strstr(terminal_text(terminal), other);) {
        take_output(terminal, 100);
        check_deadline(terminal, start, text);
    }
    /* The text may have come in the middle of a paint, and the test may look at the rest. */
    for (const time_t start = time(NULL); !is_asleep(terminal->pid) || take_output(terminal, 0);) {
        take_output(terminal, 1);
        check_deadline(terminal, start, "the paint to end");
    }
}

static const char *masked_text(const Terminal *terminal)
{
    static char text[SCREEN_BYTES];
    snprintf(text, sizeof text, "%s", terminal_text(terminal));
    for (char *at = text; *at; at++) {
        if (isdigit(at[0]) && isdigit(at[1]) && at[2] == ':' && isdigit(at[3]) && isdigit(at[4])) {
            at[0] = at[1] = 'H';
            at[3] = at[4] = 'M';
        }
    }
    return text;
}

static Phrase style_at(const Terminal *terminal, VTermPos position)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(terminal->vterm), position, &cell);
    if ((cell.chars[0] == 0 || cell.chars[0] == ' ') && !cell.attrs.reverse)
        return (Phrase){""};
    return phrase("%s%s%s", cell.attrs.bold ? " bold" : "", cell.attrs.reverse ? " reverse" : "",
                  VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) ? ""
                                                      : phrase(" colour%d", cell.fg.indexed.idx).s);
}

/* The text, and under it the columns of each row that are not in the plain style, and the cursor.
 */
static const char *recording(const Terminal *terminal)
{
    static char text[2 * SCREEN_BYTES];
    FILE *out = fmemopen(text, sizeof text, "w");
    VTermPos size;
    vterm_get_size(terminal->vterm, &size.row, &size.col);
    fprintf(out, "%s--- styles", masked_text(terminal));
    for (int row = 0; row < size.row; row++) {
        Phrase joint = phrase("\n%d: ", row);
        for (int first = 0, end = 1; first < size.col; first = end++) {
            const Phrase style = style_at(terminal, (VTermPos){row, first});
            while (end < size.col &&
                   strcmp(style_at(terminal, (VTermPos){row, end}).s, style.s) == 0)
                end++;
            if (style.s[0] != '\0') {
                fprintf(out, "%s%d-%d%s", joint.s, first, end - 1, style.s);
                joint = phrase(", ");
            }
        }
    }
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(terminal->vterm), &cursor);
    fprintf(out, "\ncursor: %s\n",
            terminal->cursor_is_visible ? phrase("%d, %d", cursor.row, cursor.col).s : "hidden");
    fclose(out);
    return text;
}

void terminal_await_screen(Terminal *terminal, const char *screen)
{
    for (const time_t start = time(NULL); strcmp(recording(terminal), screen) != 0;) {
        take_output(terminal, 100);
        check_deadline(terminal, start, screen);
    }
}

void terminal_expect(Terminal *terminal, const char *name)
{
    const Phrase path = phrase("screen/expected/%s.txt", name);
    if (getenv("HILO_RECORD_SCREENS")) {
        terminal_settle(terminal, 100);
        terminal_await_rest(terminal);
        FILE *file = fopen(path.s, "w");
        if (!file)
            stop_test("cannot write %s", path.s);
        fputs(recording(terminal), file);
        fclose(file);
    }
    terminal_await_screen(terminal, read_file(path.s));
}

int terminal_await_exit(Terminal *terminal)
{
    int status = 0;
    for (const time_t start = time(NULL); waitpid(terminal->pid, &status, WNOHANG) == 0;) {
        take_output(terminal, 1);
        check_deadline(terminal, start, "the program to exit");
    }
    terminal->pid = 0;
    terminal_settle(terminal, 0);
    return status;
}

static bool has_ended(pid_t pid)
{
    const char *status = read_file(phrase("/proc/%d/stat", pid).s);
    return status[0] == '\0' || strstr(status, ") Z ");
}

void terminal_await_end_of(Terminal *terminal, pid_t job)
{
    for (const time_t start = time(NULL); !has_ended(job); take_output(terminal, 10))
        check_deadline(terminal, start, "the job to end");
}

void terminal_settle(Terminal *terminal, int milliseconds)
{
    while (take_output(terminal, milliseconds))
        continue;
}

static bool has_unread_input(const Terminal *terminal)
{
    const int slave = open(ptsname(terminal->master), O_RDONLY | O_NOCTTY);
    const bool unread = poll(&(struct pollfd){slave, POLLIN, 0}, 1, 0) > 0;
    close(slave);
    return unread;
}

void terminal_await_rest(Terminal *terminal)
{
    for (const time_t start = time(NULL);; take_output(terminal, 1)) {
        if (!has_unread_input(terminal) && is_asleep(terminal->pid) && !take_output(terminal, 0))
            return;
        check_deadline(terminal, start, "the program to come to rest");
    }
}

void terminal_await_repaint(Terminal *terminal, const char *text)
{
    static const char wipe[] = "\033[2J";
    terminal_await_rest(terminal);
    vterm_input_write(terminal->vterm, wipe, strlen(wipe));
    terminal_type(terminal, "\014");
    terminal_await(terminal, text);
}

void terminal_click(Terminal *terminal, int row, int column)
{
    assert_true(terminal->reports_mouse);
    terminal->last_click = (VTermPos){row, column};
    terminal_type(
        terminal,
        phrase("\033[<0;%d;%dM\033[<0;%d;%dm", column + 1, row + 1, column + 1, row + 1).s);
    terminal_await_rest(terminal);
}

void terminal_click_on(Terminal *terminal, const char *text)
{
    terminal_await(terminal, text);
    Slice screen = slice_of(terminal_text(terminal));
    VTermPos place = {0};
    for (int row = 0; screen.length > 0; row++) {
        const Slice line = slice_take_line(&screen);
        const char *found = memmem(line.bytes, line.length, text, strlen(text));
        if (found)
            place = (VTermPos){row, width_of(slice_head(line, (size_t)(found - line.bytes)))};
    }
    if (abs(place.row - terminal->last_click.row) <= 1 &&
        abs(place.col - terminal->last_click.col) <= 2)
        usleep(750000);
    terminal_click(terminal, place.row, place.col);
}

Bar terminal_find_bar(const Terminal *terminal)
{
    Bar bar = {0, SPAN_EMPTY};
    VTermPos size;
    vterm_get_size(terminal->vterm, &size.row, &size.col);
    for (int row = 0; row < size.row; row++) {
        for (int first = 0, column = 0; column < size.col; column++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(vterm_obtain_screen(terminal->vterm), (VTermPos){row, column},
                                  &cell);
            if (cell.chars[0] == 0 || !wcschr(L"█▓*◆", (wchar_t)cell.chars[0]))
                first = column + 1;
            else if (column - first + 1 > span_size(bar.columns))
                bar = (Bar){row, {first, column}};
        }
    }
    assert_int_equal(span_size(bar.columns), smaller(size.col - 2, 98));
    return bar;
}
