/* Every screen in four sizes of window, compared whole with tests/screen/expected. */
#include "terminal.h"

#define ESC "\033"
#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define END "\033[F"

/* The sizes in which a screen shows something new, and so has a recording. */
enum { USUAL = 1, SMALLEST = 2, PHONE = 4, LARGE = 8, ALL = 15 };

enum { FIRST_KANA = 0x3040 };

/* Inside a box too. */
static int longest_gap(const char *screen)
{
    int longest = 0;
    int gap = -1;
    for (Slice rest = slice_of(screen); rest.length > 0;) {
        Slice row = slice_take_line(&rest);
        while (slice_take_prefix(&row, " ") || slice_take_prefix(&row, "│"))
            continue;
        longest = row.length > 0 ? larger(longest, gap) : longest;
        gap = row.length > 0 ? 0 : gap + (gap >= 0);
    }
    return longest;
}

static void put_back(const char *history)
{
    sandbox_write(HISTORY, slice_of(history));
    run("rm -rf .local/state", "");
}

/* Each glyph must have its own shape in every font, but for those of a level's Japanese name. */
static void check_on_the_console(const char *name, const char *arguments, const char *keys)
{
    const char *glyphs = read_file("data/console-glyphs.txt");
    Terminal *terminal =
        terminal_start(80, 25, phrase("TERM=linux exec " CLOCKED_HILO " %s", arguments).s);
    terminal_await(terminal, "? help");
    terminal_type(terminal, keys);
    terminal_await_rest(terminal);
    terminal_settle(terminal, 60); /* for an Esc */
    for (Slice rest = slice_of(terminal_text(terminal)); rest.length > 0;) {
        const Slice before = rest;
        const uint32_t code = slice_take_character(&rest);
        const Phrase row = phrase("\t%.*s\town", (int)(before.length - rest.length), before.bytes);
        if (code >= PAST_ASCII && code < FIRST_KANA && !strstr(glyphs, row.s))
            stop_test("%s has U+%04X on the console", name, code);
    }
}

/* The screen is reached once and then resized, which shows too that it is drawn from the state
 * alone, and that a trip down to 1x1 loses nothing. In every size it must show `proof`, so that a
 * wrong screen cannot be recorded. */
static void check_screen(const char *name, int recorded, const char *arguments, const char *keys,
                         const char *proof)
{
    static const int sizes[][2] = {{80, 24}, {40, 12}, {44, 40}, {160, 50}};
    sandbox_set_clock("2026-12-30 12:00:00");
    const char *history = sandbox_read(HISTORY);
    Terminal *terminal = terminal_start(80, 24, phrase("exec " CLOCKED_HILO " %s", arguments).s);
    terminal_await(terminal, "? help");
    terminal_type(terminal, keys);
    terminal_await(terminal, proof);
    terminal_await_rest(terminal);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        terminal_resize(terminal, 39, 12);
        terminal_await(terminal, "hilo needs a 40x12 window");
        terminal_resize(terminal, 1, 1);
        terminal_await(terminal, "…");
        terminal_resize(terminal, sizes[i][0], sizes[i][1]);
        terminal_await(terminal, proof);
        if (recorded & 1 << i)
            terminal_expect(terminal, phrase("%s-%dx%d", name, sizes[i][0], sizes[i][1]).s);
        assert_contains(terminal_text(terminal), proof);
        if (longest_gap(terminal_text(terminal)) > 8)
            stop_test("%s has a hole at %dx%d", name, sizes[i][0], sizes[i][1]);
    }
    put_back(history);
    check_on_the_console(name, arguments, keys);
    put_back(history);
}

/* Wins at the first four levels, a ladder at 8 numbers, and the dailies of Monday and Tuesday. */
static void remember(void)
{
    sandbox_write(HISTORY, slice_of(read_file("data/history-of-a-player")));
}

TEST(the_menu_and_the_form)
{
    check_screen("menu-first", USUAL | SMALLEST, "", "", "up next");
    check_screen("menu-reverse", USUAL | PHONE, "", "w", "You think, and may lie once");
    check_screen("form", ALL, "", END "\r" DOWN "1000" DOWN "8", "255 in 1000");
    remember();
    check_screen("menu", ALL, "", "4", "1 to 100 in 7 guesses");
    check_screen("menu-toll", USUAL | PHONE, "", "7", "A ladder");
    check_screen("menu-daily", USUAL | SMALLEST | PHONE, "", "d", "Wednesday, 9 numbers");
    sandbox_write(OWN_LEVELS, slice_of("[数当てゲーム]\nmax=5\n[Un été très, très chaud]\nmin=-40\n"
                                       "max=40\nabout=100%s \033[1mhot\n"));
    check_screen("menu-own-levels", USUAL | SMALLEST, "", "10j", "100%s ?[1mhot");
}

TEST(a_round_from_start_to_review)
{
    static const char game[] = "-l normal --secret 38";
    static const char halving[] = "50\r25\r37\r43\r40\r38\r";
    static const char loose[] = "50\r75\r95\r20\r90\r80\r85\r";
    check_screen("round-start", USUAL | SMALLEST | PHONE, game, "", "I'm thinking of a number");
    check_screen("round-hint", USUAL, game, "50\r\t20", "Hint: guess");
    check_screen("round-listed", USUAL | LARGE, "-l normal --secret 60", "50\r75\r55\r65\r58",
                 "2 below, 6 above");
    check_screen("round-give-up", USUAL | SMALLEST, game, "50\r" ESC, "Give up this round?");
    check_screen("round-lost", USUAL | SMALLEST | PHONE, "-l easy --secret 9", "2\r3\r5\r8\r",
                 "YOU LOST");
    check_screen("round-too-many", USUAL, "-l normal --secret 88", "50\r60\r", "40 left!");
    check_screen("figures", USUAL | SMALLEST | PHONE, "--secret 85", phrase("%srf", loose).s,
                 "Balance");
    check_screen("review", ALL, "--secret 85", phrase("%sr", loose).s,
                 "Guess 4 was already ruled out");
    check_screen("review-perfect", USUAL | PHONE, game, phrase("%sr", halving).s, "PERFECT PLAY");
    check_screen("round-widest", USUAL | SMALLEST,
                 "--min -1000000000 --max 1000000000 --tries 30 --secret 7", "0\r1000000\r500000",
                 "Too high!");
    remember();
    check_screen("round", ALL, game, "1\r2\r3\r4\r5\r6\r38\ry50\r25\r37\r43", "5 below, 6 above");
    check_screen("round-won", ALL, game, phrase("1\r2\r3\r4\r5\r6\r38\ry%s", halving).s, "YOU WON");
}

TEST(a_new_best_is_lit_up)
{
    sandbox_write(OWN_LEVELS, slice_of("[Devil]\nmax = 64\ntries = 7\nevasive = yes\n"));
    check_screen("round-new-best", USUAL | SMALLEST, "-l devil", "32\r48\r56\r60\r62\r63\r64\r",
                 "new best");
}

TEST(rounds_with_a_lie)
{
    static const char liar[] = "-l liar --secret 11 --seed 4";
    check_screen("lie", ALL, liar, "50\r25\r", "shaded part");
    check_screen("lie-won", USUAL | PHONE, liar, "50\r25\r12\r6\r3\r11\r", "was the lie");
    check_screen("lie-review", USUAL, liar, "50\r25\r12\r6\r3\r11\rr", "Better");
    check_screen("ulam-hopeless", USUAL | SMALLEST, "-l ulam --seed 1", "50\r25\r70\r33",
                 "no longer win");
}

TEST(rounds_with_tolls)
{
    static const char board[] = "--tolls=2,3,2,4,1,2,5,2,4";
    check_screen("toll-first", ALL, "--tolls=4,1,2,2,5", "3", "2● + 7● = 9●");
    check_screen("toll", ALL, board, "6\r2", "leaves 4 coins");
    check_screen("toll-hint", USUAL | SMALLEST, board, "\t", "2● + 7● = 9●");
    check_screen("toll-won", USUAL | SMALLEST, "--tolls=4,1,2,2,5", "4\r2\r1\r", "YOU WON");
    check_screen("toll-hopeless", USUAL, board, "5\r", "no longer win");
    check_screen("toll-lost", USUAL | PHONE, board, "5\r8\r7\r", "YOU LOST");
    check_screen("toll-review", ALL, board, "5\r\t", "1● + 9● = 10●");
    check_screen("toll-widest", USUAL | SMALLEST | PHONE, "--tolls=9,1,2,3,4,5,6,7,8,9,8,7,6,5,4",
                 "\t", "Hint");
    check_screen("toll-help", USUAL, board, "?", "Each number has a toll");
}

TEST(the_ladder)
{
    sandbox_write(
        HISTORY,
        slice_of("v2\t2026-12-29T18:00:00+00:00\tToll\t1\t15\tunlimited\t0\tyes\t1,1,1,1,1,1,1,1,1,"
                 "1,1,1,1,1,1\twon\t1\t0\t1600\t4/4\t-\t8:high 4:high 2:high 1:hit\n"));
    check_screen("menu-climbed", USUAL, "", "7", "climbed");
}

TEST(the_daily)
{
    remember();
    check_screen("daily-start", USUAL | SMALLEST | PHONE, "--daily", "", "first attempt");
    check_screen("daily-won", ALL, "--daily", "3\r5\r7\r6\r", "9 numbers, solved");
}

TEST(reverse)
{
    check_screen("reverse", USUAL | SMALLEST | PHONE, "--reverse", UP DOWN, "Is it 62?");
    check_screen("reverse-found", USUAL, "--reverse --lies 1", UP DOWN RIGHT, "FOUND IT");
    check_screen("reverse-conflict", USUAL | SMALLEST | PHONE, "--reverse --max 10", UP DOWN "l\r",
                 "NO NUMBER FITS");
}

TEST(the_pages)
{
    check_screen("help", ALL, "-l easy", "?", "Guess the number.");
    check_screen("scores-empty", USUAL | SMALLEST, "", "s", "No wins yet");
    check_screen("all-time-empty", USUAL, "", "sa", "No rounds in the history");
    check_screen("scores-one", 0, "--max 1", "1\rs", "1 guess");
    check_screen("scores", ALL, "--seed 'class 7b'", "8\r50\r21\ry\t63\rm2\r12\rs", "2 guesses");
    remember();
    check_screen("all-time", ALL, "", "s" RIGHT, "Daily run");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        terminal_test(the_menu_and_the_form),
        terminal_test(a_round_from_start_to_review),
        terminal_test(a_new_best_is_lit_up),
        terminal_test(rounds_with_a_lie),
        terminal_test(rounds_with_tolls),
        terminal_test(the_ladder),
        terminal_test(the_daily),
        terminal_test(reverse),
        terminal_test(the_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
