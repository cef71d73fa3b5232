/* Double clicks on whatever each screen offers, with a clock that the test sets. */
#include <curses.h>

#include "driver.h"
#include "game_scene.h"
#include "pen.h"
#include "targets.h"
#include "unseen_screen.h"

static const Point sizes[] = {{24, 80}, {12, 40}};

/* Keys from the menu. */
static const char *const ways[] = {
    "",
    "c",
    "c\n",
    "c\n\n\n\n",
    "c\n\n\n\n\n",
    "c\n\n1\n\n\n\n1",   /* Enter would win */
    "c\n\n1\n\n\n\n1\n", /* a result */
    "c\n\n1\n\n\n\n1\nm",
    "\n1\n2\n3\n4\n5\n",
    "2\n",
    "2\n1\n2\n3\n4\n5\n6\n",
    "2\n1\nmenu\n",
    "4\n1\n",
    "4\n1\nreview\n",
    "4\n1\nreview\nf",
    "7\n",
    "7\n1\nreview\n",
    "d\n",
    "v\n",
    "v\ny\n",
    "v\nh\nh\nh\nh\nh\nh\nh\n",
    "s",
    "sa",
    "?",
    "2\n?",
};

static int64_t now_ms;
static GameScene game;

static int64_t set_clock(void)
{
    return now_ms;
}

static void paint(void)
{
    game_scene(&game).draw(&game);
}

static App *open_at(const char *way)
{
    App *app = open_app((Setup){.source = FROM_THE_FULL_SCREEN, .seed = 1, .has_mouse = true});
    type(app, way);
    game = (GameScene){.app = app, .milliseconds = set_clock};
    paint();
    return app;
}

static void click_after(int milliseconds, Point point)
{
    now_ms += milliseconds;
    game_scene(&game).take(&game, (Input){INPUT_CLICK, .click = point});
    paint();
}

static uint64_t what_shows(void)
{
    uint64_t hash = game.app->session.has_quit;
    for (int row = 0; row < LINES; row++) {
        for (int column = 0; column < COLS; column++) {
            wchar_t character[2] = {0};
            mvinnwstr(row, column, character, 1);
            hash = hash * 31 + (uint64_t)character[0];
        }
    }
    return hash;
}

static Point find(Action action)
{
    for (Point point = {0, 0}; point.row < LINES; point.row++) {
        for (point.column = 0; point.column < COLS; point.column++) {
            if (targets_resolve(point).action == action)
                return point;
        }
    }
    stop_test("no target for action %d", action);
    return (Point){0};
}

/* True if a click there is one that has to stand alone. */
static bool check_double_click(const char *way, Point point)
{
    const App *app = open_at(way);
    const Action action = targets_resolve(point).action;
    click_after(1000, point);
    if (action == ACTION_CHOOSE && !app->reply.has_new_screen)
        return false;
    const bool scrolls =
        ((action >= ACTION_UP && action <= ACTION_LAST) || action == ACTION_AIM_RIGHT) &&
        targets_resolve(point).action == action;
    const Screen screen = app->view.screen;
    const uint64_t after_one = what_shows();
    click_after(600, point); /* Windows allows 500 ms, and a link adds to that */
    if (scrolls ? app->view.screen != screen || screen == SCREEN_FORM : what_shows() != after_one)
        stop_test("after \"%s\", at %d, %d of %dx%d", way, point.row, point.column, COLS, LINES);
    return true;
}

/* Where each target starts, and every few columns of it. */
static int list_points(Point *points)
{
    int count = 0;
    for (Point point = {0, 0}; point.row < LINES; point.row++) {
        Input last = {0};
        for (point.column = 0; point.column < COLS; point.column++) {
            const Input input = targets_resolve(point);
            const int step = input.action == ACTION_CHOOSE ? 16 : 3;
            if (input.action != ACTION_STRAY_CLICK &&
                (input.action != last.action || point.column % step == 0))
                points[count++] = point;
            last = input;
        }
    }
    return count;
}

TEST(a_double_click_on_any_button_of_any_screen_is_one_action)
{
    static Point points[24 * 80];
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        resize_term(sizes[size].row, sizes[size].column);
        int checked[SCREEN_GUESSES] = {0};
        for (int way = 0; way < COUNT_OF(ways); way++) {
            const Screen screen = open_at(ways[way])->view.screen;
            for (int i = list_points(points) - 1; i >= 0; i--)
                checked[screen] += check_double_click(ways[way], points[i]);
        }
        for (int screen = 0; screen < COUNT_OF(checked); screen++) {
            if (checked[screen] == 0)
                stop_test("no way leads to screen %d", screen);
        }
    }
}

TEST(aiming_guessing_and_scrolling_are_as_quick_as_the_player)
{
    resize_term(24, 80);
    const App *app = open_at("4\n");
    for (int i = 0; i < 6; i++)
        click_after(0, (Point){4, 40});
    assert_int_equal(app->session.play->round.count, 3);

    app = open_at("?");
    const Point down = find(ACTION_PAGE_DOWN);
    for (int i = 0; i < 3; i++)
        click_after(0, down);
    assert_int_equal(app->view.scroll, 3 * (app->view.viewport.rows_in_view - 1));
}

TEST(a_later_click_a_click_elsewhere_and_a_click_after_a_key_are_new_actions)
{
    resize_term(24, 80);
    App *app = open_at("v\n");
    const Round *round = &app->session.play->round;
    const Point higher = find(ACTION_HIGHER);
    click_after(0, higher);
    click_after(DOUBLE_CLICK_MS - 1, (Point){higher.row + 1, higher.column + 2});
    assert_int_equal(round->count, 1);
    click_after(1, higher);
    assert_int_equal(round->count, 2);
    click_after(0, find(ACTION_LOWER));
    assert_int_equal(round->count, 3);
    game_scene(&game).take(&game, (Input){INPUT_KEY, .key = K_DOWN});
    assert_int_equal(round->count, 4);
    click_after(0, find(ACTION_LOWER));
    assert_int_equal(round->count, 5);
}

TEST(a_double_click_on_a_row_plays_it_though_the_first_half_moves_the_list)
{
    resize_term(12, 40);
    for (int row = 1; row <= 3; row++) {
        App *app = open_at("7\n1\nmenu\nc");
        app_announce(app, "News\nof\nsix\nlines\nor\nso");
        paint();
        const Input meant = targets_resolve((Point){row, 5});
        click_after(1000, (Point){row, 5});
        click_after(120, (Point){row, 5});
        assert_int_equal(app->session.menu_index, meant.choice);
        assert_int_not_equal(app->view.screen, SCREEN_MENU);
    }
}

static int run_all(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_double_click_on_any_button_of_any_screen_is_one_action),
        cmocka_unit_test(aiming_guessing_and_scrolling_are_as_quick_as_the_player),
        cmocka_unit_test(a_later_click_a_click_elsewhere_and_a_click_after_a_key_are_new_actions),
        cmocka_unit_test(a_double_click_on_a_row_plays_it_though_the_first_half_moves_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}

int main(void)
{
    return run_on_an_unseen_screen(run_all);
}
