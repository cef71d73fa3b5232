/* The path of levels: which have been won, and which comes next. */
#include "screens.h"

Terms app_next_terms(const App *app, const Game *game)
{
    const Setup *setup = &app->setup;
    const Occasion occasion = {setup->seed, setup->seed_is_known, app->session.rounds_finished + 1,
                               app->session.now.date};
    return setup->ledger.deal(setup->ledger.self, game, occasion);
}

int32_t app_best_score(const App *app, const Level *level)
{
    return tally_best_score(tallies_find(&app_past(app)->tallies, level->name, &level->rules));
}

/* The path starts at the first level. A levels file may make it end early, or go round. */
static int32_t first_row_to_win(const App *app)
{
    const LevelList *levels = app->setup.levels;
    int32_t index = 0;
    for (int32_t steps = 0; steps < menu_row_count(levels) && index >= 0; steps++) {
        const Level *level = menu_level(levels, index);
        if (!level || app_best_score(app, level) == 0)
            return index;
        index = menu_find_next(levels, level);
    }
    return -1;
}

void app_follow_the_path(App *app)
{
    Session *session = &app->session;
    const int32_t row = first_row_to_win(app);
    const bool is_between_rounds = !screen_has_entry(app->view.screen);
    if (row >= 0 && row != session->row_up_next && is_between_rounds)
        session->menu_index = row;
    session->row_up_next = row;
}
