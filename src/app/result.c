/* The result of a round: "Play again?" */
#include "screens.h"

bool on_result(App *app, Command command)
{
    if (command.action == ACTION_YES)
        app_start_game(app, &app->session.play->game);
    else if (command.action == ACTION_GO_ON)
        app_start_row(app, app_next_row(app));
    else if (command.action == ACTION_UNDO)
        app_take_back(app);
    else
        return app_scroll(app, command);
    return true;
}
