/* How the player stands at a game, by the session's rounds and the history's. */
#include "screens.h"

Standing app_standing_at(const App *app, const Game *game, const Terms *terms, const Terms *next)
{
    const Tallies *past = &app_past(app)->tallies;
    const Tally *session = tallies_find(&app->session.tallies, game->level.name, &terms->rules);
    const Tally *ever = tallies_find(past, game->level.name, &terms->rules);
    Standing standing = {.track = next->track};
    for (int32_t i = 0; session && i < session->high_score_count; i++) {
        if (!session->high_scores[i].practice || terms->stake == STAKE_PRACTICE)
            standing.best[standing.count++] = session->high_scores[i];
    }
    if (ever) {
        standing.best_ever = app->setup.keeps_history ? tally_best_score(ever) : 0;
        standing.played = ever->played;
        standing.won = ever->won;
        standing.ladder = ever->ladder;
    }
    const Tally *counted = next->stake == STAKE_PRACTICE ? session : ever;
    standing.wins_in_a_row = counted ? counted->streak : 0;
    if (next->track == TRACK_WEEK) {
        standing.week =
            tallies_week(past, date_is_set(terms->id.daily) ? terms->id.daily : next->id.daily);
        if (app->setup.keeps_history)
            standing.days_in_a_row = tallies_daily_run(past, app->session.now.date).days;
    }
    return standing;
}

Standing app_standing(const App *app)
{
    const Play *play = app->session.play;
    const Terms next = app_next_terms(app, &play->game);
    return app_standing_at(app, &play->game, &play->terms, &next);
}
