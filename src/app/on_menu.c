/* The menu: moving the selection, and starting what was chosen. */
#include "screens.h"

static void select_row(App *app, int32_t index)
{
    const int32_t count = app->menu.count;
    app->menu_index = (index + count) % count;
    app_say(app, TONE_PLAIN); /* the news of the last round makes way for the row's own words */
}

static void start_selected(App *app)
{
    const Game game = menu_game(app->setup.levels, app->menu_index);
    if (game.kind != GAME_NONE) {
        app_start_game(app, &game);
        return;
    }
    form_focus(&app->form, RULE_MIN);
    app_say(app, TONE_PLAIN);
    app_show(app, SCREEN_FORM);
}

static void choose_by_line(App *app, Slice line)
{
    const int32_t index = menu_find(app->setup.levels, line);
    if (index >= 0) {
        select_row(app, index);
        start_selected(app);
    } else if (line.length > 0) {
        text_add(app_say(app, TONE_BAD), "Type a number from 1 to %d, or a name from the menu.",
                 app->menu.count);
    }
}

void on_menu(App *app, Command command)
{
    const int32_t last = app->menu.count - 1;
    int32_t digit = 0;
    switch (command.action) {
    case ACTION_UP:
        select_row(app, app->menu_index - 1);
        break;
    case ACTION_DOWN:
        select_row(app, app->menu_index + 1);
        break;
    case ACTION_PAGE_UP:
        select_row(app, larger(0, app->menu_index - app->rows_in_view));
        break;
    case ACTION_PAGE_DOWN:
        select_row(app, smaller(last, app->menu_index + app->rows_in_view));
        break;
    case ACTION_FIRST:
        select_row(app, 0);
        break;
    case ACTION_LAST:
        select_row(app, last);
        break;
    case ACTION_PLAY:
        start_selected(app);
        break;
    case ACTION_OTHER_LINE:
        choose_by_line(app, command.text);
        break;
    default:
        if (number_parse(command.text, &digit) && digit >= 1 && digit <= app->setup.levels->count)
            select_row(app, digit - 1);
    }
}
