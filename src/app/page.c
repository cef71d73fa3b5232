/* The pages: help, the two tabs of the scores, and the review. */
#include "screens.h"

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
