/* Every screen, compared whole with tests/screen/expected, in three sizes of window. */
#include "terminal.h"

#define ESC "\033"
#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define END "\033OF"

/* The screen is reached once and then resized, which shows too that it is drawn from the state
 * alone, and that a trip down to 1x1 loses nothing. */
static void check_screen(const char *name, const char *arguments, const char *keys)
{
    sandbox_set_clock("2026-12-29 12:00:00");
    Terminal *terminal = terminal_start(80, 24, phrase("exec " CLOCKED_HILO " %s", arguments).s);
    terminal_await(terminal, "? help");
    terminal_type(terminal, keys);
    terminal_expect(terminal, phrase("%s-80x24", name).s);
    terminal_resize(terminal, 40, 12);
    terminal_expect(terminal, phrase("%s-40x12", name).s);
    terminal_resize(terminal, 39, 12);
    terminal_await(terminal, "hilo needs a 40x12 window");
    terminal_resize(terminal, 1, 1);
    terminal_await(terminal, "…");
    terminal_resize(terminal, 160, 50);
    terminal_expect(terminal, phrase("%s-160x50", name).s);
}

TEST(the_menu_and_the_form)
{
    check_screen("menu", "", "9");
    check_screen("form", "", END "\r" DOWN "1000" DOWN "8");
    sandbox_write(OWN_LEVELS, slice_of("[数当てゲーム]\nmax=5\n[Un été très, très chaud]\nmin=-40\n"
                                       "max=40\nabout=100%s \033[1mhot\n"));
    check_screen("menu-own-levels", "", "10j");
}

TEST(a_round_from_start_to_review)
{
    static const char game[] = "-l normal --secret 60";
    check_screen("round-start", game, "");
    check_screen("round-zoomed-hint", game, "50\r75\r\t60");
    check_screen("round-listed", game, "50\r75\r55\r65\r58");
    check_screen("round-give-up", game, "50\r" ESC);
    check_screen("round-won", game, "50\r75\r55\r60\r");
    check_screen("round-lost", "-l easy --secret 9", "2\r3\r5\r8\r");
    check_screen("round-overflows", "-l normal --secret 88", "50\r60\r");
    check_screen("figures", "--secret 85", "50\r75\r95\r20\r90\r80\r85\rrf");
    check_screen("review", "--secret 85", "50\r75\r95\r20\r90\r80\r85\rr");
}

TEST(a_round_of_two_billion_numbers)
{
    check_screen("round-widest", "--min -1000000000 --max 1000000000 --tries 30 --secret 7",
                 "0\r1000000\r500000");
}

TEST(rounds_with_a_lie)
{
    static const char liar[] = "-l liar --secret 11 --seed 4";
    check_screen("lie", liar, "50\r25\r");
    check_screen("lie-won", liar, "50\r25\r12\r6\r3\r11\r");
    check_screen("ulam-hopeless", "-l ulam --seed 1", "50\r25\r70\r33");
    check_screen("ulam-review", "-l ulam --seed 1", "50\r25\r70\r33\rreview\r");
    check_screen("ulam-help", "-l ulam --seed 1", "?");
    check_screen("lie-review", liar, "50\r25\r12\r6\r3\r11\rr");
}

TEST(rounds_with_tolls)
{
    static const char board[] = "--tolls=2,3,2,4,1,2,5,2,4";
    check_screen("toll-start", "-l toll --seed 1", "6");
    check_screen("toll-smallest", "--tolls=4,1,2,2,5", "3");
    check_screen("toll-won", "--tolls=4,1,2,2,5", "4\r5\r");
    check_screen("toll-hopeless", board, "5\r8");
    check_screen("toll-lost", board, "5\r8\r7\r");
    check_screen("toll-review", board, "5\r8\r7\rr");
    check_screen("daily-start", "--daily --no-save", "");
    check_screen("daily-won", "--daily=2024-02-29 --no-save", "3\r7\r5\r6\r");
    check_screen("toll-widest", "--tolls=9,1,2,3,4,5,6,7,8,9,8,7,6,5,4", "\t");
}

TEST(reverse)
{
    check_screen("reverse", "--reverse --lies 1", UP DOWN);
    check_screen("reverse-help", "--reverse", "?");
    check_screen("reverse-conflict", "--reverse --max 10", UP DOWN "l\r");
}

TEST(the_pages)
{
    check_screen("help", "-l easy", "?");
    check_screen("scores-empty", "", "s");
    check_screen("scores", "--seed 'class 7b'", "8\r50\r21\ry\t63\rm2\r12\rs");
    sandbox_write(HISTORY, slice_of(read_file("data/history-v1")));
    check_screen("menu-remembers", "", "");
    check_screen("all-time", "", "s" RIGHT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        terminal_test(the_menu_and_the_form),
        terminal_test(a_round_from_start_to_review),
        terminal_test(a_round_of_two_billion_numbers),
        terminal_test(rounds_with_a_lie),
        terminal_test(rounds_with_tolls),
        terminal_test(reverse),
        terminal_test(the_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
