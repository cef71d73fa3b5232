/* The result of a round. This is the one place where it is worked out. */
#include "hilo/words/about_round.h"
#include "screens.h"

/* Returns its place among the session's high scores, or 0. */
static int32_t count_round(Session *session)
{
    const Play *play = session->play;
    const Record record = play_record(play, session->now);
    const Tally *tally = tallies_add(&session->tallies, &record);
    tallies_sort(&session->tallies);
    session->rounds_finished += !play->is_redrawn && play->terms.track != TRACK_WEEK;
    return tally ? tally->newest_place : 0;
}

static void find_next_level(const App *app, RoundResult *result)
{
    const Play *play = app->session.play;
    const LevelList *levels = app->setup.levels;
    const Level *level = level_list_find(levels, slice_of(play->game.level.name));
    const bool leads_on = level && !level->is_ladder && round_outcome(&play->round) == ROUND_WON;
    result->next_row = leads_on ? menu_find_next(levels, level) : -1;
    if (result->next_row < 0 || app->setup.source == FROM_A_PIPE)
        return;
    const MenuRow row = menu_row(levels, result->next_row, app->session.now.date);
    result->next_name = row.name;
    result->next_about = row.about;
    result->earned_no_tick = play->is_redrawn && app_best_score(app, level) == 0 &&
                             app_next_terms(app, &play->game).stake != STAKE_PRACTICE;
}

static void note_daily(Session *session)
{
    const Date date = session->play->terms.id.daily;
    if (!date_equal(date, session->last_daily))
        text_add(&session->lines_to_share, "%s\n", phrase_to_share(session->play).s);
    session->last_daily = date;
    if (date_equal(date, session->now.date))
        session->result.size_tomorrow = daily_size((date_weekday(date) + 1) % DAYS_IN_A_WEEK);
}

void app_show_result(App *app, const Standing *before)
{
    Session *session = &app->session;
    const Play *play = session->play;
    RoundResult *result = &session->result;
    *result = (RoundResult){.place = before ? count_round(session) : 0};
    result->after = app_standing(app);
    result->before = before ? *before : result->after;
    result->is_new_best = result->place == 1 && play->terms.stake != STAKE_PRACTICE &&
                          play_score(play) > result->before.best_ever;
    result->names_its_board =
        round_board(&play->round) && play->game.kind == GAME_LEVEL && !app->setup.is_kiosk;
    find_next_level(app, result);
    if (play->terms.track == TRACK_WEEK)
        note_daily(session);
    if (play->game.kind != GAME_REVERSE)
        session->finished = play;
    app_say_result(app);
    app_show(app, SCREEN_RESULT);
}
