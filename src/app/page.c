/* The pages, and the scrolling that they share with the list of guesses. Only the front end knows
 * how far there is to go, so a command may overshoot, and app_fit() takes the excess back. */
#include "screens.h"

enum { ALL_THE_WAY = 100000000 };

int32_t app_rows_down(const App *app, Action action)
{
    const int32_t page = larger(1, app->view.viewport.rows_in_view - 1);
    switch (action) {
    case ACTION_UP:
    case ACTION_ROLL_UP:
        return -1;
    case ACTION_DOWN:
    case ACTION_ROLL_DOWN:
        return 1;
    case ACTION_PAGE_UP:
        return -page;
    case ACTION_PAGE_DOWN:
        return page;
    case ACTION_FIRST:
        return -ALL_THE_WAY;
    case ACTION_LAST:
        return ALL_THE_WAY;
    default:
        return 0;
    }
}

bool app_scroll(App *app, Command command)
{
    const int32_t down = app_rows_down(app, command.action);
    app->reply.tried_to_scroll = down != 0;
    app->reply.scrolled_from = app->view.scroll;
    app->view.scroll = clamped(app->view.scroll + (screen_is_page(app->view.screen) ? down : -down),
                               0, ALL_THE_WAY);
    return down != 0;
}

bool app_fit(App *app, Viewport viewport)
{
    const int32_t before = app->view.scroll;
    app->view.viewport = viewport;
    if (app->view.screen == SCREEN_MENU) { /* which scrolls only to keep the chosen row in view */
        const int32_t place = menu_place_of(app->setup.levels, app->session.menu_index);
        const int32_t chosen = menu_line_of(app->setup.levels, place);
        const bool has_heading = menu_heading_at(app->setup.levels, place) != NULL;
        app->view.scroll =
            clamped(before, chosen - viewport.rows_in_view + 1, chosen - has_heading);
    }
    app->view.scroll = clamped(app->view.scroll, 0, viewport.rows - viewport.rows_in_view);

    const bool went_nowhere =
        app->reply.tried_to_scroll && app->view.scroll == app->reply.scrolled_from;
    if (went_nowhere)
        app_notify(app, NOTICE_NO_FURTHER);
    app->reply.tried_to_scroll = false;
    return app->view.scroll != before || went_nowhere;
}

bool on_page(App *app, Command command)
{
    const Screen other_tab = app->view.screen == SCREEN_SCORES ? SCREEN_ALL_TIME : SCREEN_SCORES;
    if (command.action != ACTION_BACK && command.action != ACTION_SWITCH)
        return app_scroll(app, command);
    app_close(app);
    if (command.action == ACTION_SWITCH)
        app_open(app, other_tab);
    return true;
}
