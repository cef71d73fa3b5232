/* The pages, and the scrolling that they share with the list of guesses. Only the front end knows
 * how far there is to go, so a command may overshoot, and app_fit() takes the excess back. */
#include "screens.h"

enum { ALL_THE_WAY = 100000000 };

static int32_t rows_down(const App *app, Action action)
{
    const int32_t page = larger(1, app->rows_in_view - 1);
    switch (action) {
    case ACTION_UP:
        return -1;
    case ACTION_DOWN:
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
    const int32_t down = rows_down(app, command.action);
    app->scroll =
        clamped(app->scroll + (screen_is_page(app->screen) ? down : -down), 0, ALL_THE_WAY);
    return down != 0;
}

bool app_fit(App *app, Viewport viewport)
{
    const int32_t before = app->scroll;
    app->scroll = clamped(before, 0, viewport.rows - viewport.rows_in_view);
    app->rows_in_view = viewport.rows_in_view;
    return app->scroll != before;
}

void on_page(App *app, Command command)
{
    if (app_scroll(app, command))
        return;
    if (command.action == ACTION_BACK) {
        app_show(app, app->beneath);
    } else if (command.action == ACTION_SWITCH && app->screen == SCREEN_ALL_TIME) {
        app_show(app, SCREEN_SCORES);
    } else if (command.action == ACTION_SWITCH) {
        /* Read afresh each time: another window may have finished rounds since. */
        app_show(app, SCREEN_ALL_TIME);
        if (app->setup.keeps_history)
            app->request.kind = WORLD_READ_HISTORY;
    }
}
