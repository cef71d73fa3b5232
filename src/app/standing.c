/* How the round in hand stands among the earlier ones of its level. */
#include "screens.h"

static const Tally *tally_of(const Tallies *tallies, const Play *play)
{
    return tallies_find(tallies, play->game.level.name, &play->round.rules);
}

ScoresToBeat app_scores_to_beat(const App *app)
{
    const Play *play = app->session.play;
    const Tally *session = tally_of(&app->session.tallies, play);
    ScoresToBeat scores = {0};
    if (app->setup.keeps_history)
        scores.best_ever = tally_best_score(tally_of(&app_past(app)->tallies, play));
    if (!session)
        return scores;
    scores.won = session->won;
    scores.played = session->played;
    for (int32_t i = 0; i < session->high_score_count; i++) {
        if (!session->high_scores[i].practice || play->terms.stake == STAKE_PRACTICE)
            scores.best[scores.count++] = session->high_scores[i].score;
    }
    return scores;
}

Standing app_standing_before(const App *app)
{
    const Play *play = app->session.play;
    const bool counts = play->terms.stake != STAKE_PRACTICE;
    if (play->is_redrawn)
        return (Standing){0};
    /* A script is spared the reading of the history, but for a ladder. */
    const bool knows_the_past = app->setup.source != FROM_A_PIPE || app_board_follows(play);
    if (knows_the_past)
        app_catch_up(app);

    const ScoresToBeat scores = app_scores_to_beat(app);
    Standing standing = {
        .session_best = scores.best[0],
        .best_ever = counts && knows_the_past ? scores.best_ever : 0,
        .days_in_a_row = counts && play->terms.on_the_day ? app_days_in_a_row(app) : 0,
    };
    const Tally *tally = tally_of(counts ? &app_past(app)->tallies : &app->session.tallies, play);
    if (tally && app_board_follows(play)) {
        standing.wins_before = tally->streak;
        standing.is_largest_board = round_outcome(&play->round) == ROUND_WON &&
                                    play->hints.taken == 0 &&
                                    play->round.board.count > tally->largest_board;
    }
    return standing;
}
