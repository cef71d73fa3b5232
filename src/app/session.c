/* What the session makes of a round that is over: its place, its lines to share, and what comes
 * next. */
#include "hilo/words/about_round.h"
#include "screens.h"

static void share_daily(App *app)
{
    Session *session = &app->session;
    const Play *play = session->play;
    Phrase lines = phrase_to_share(play);
    if (app->setup.source == FROM_THE_FULL_SCREEN)
        lines = phrase("%s\n%s", lines.s, phrase_squares(&play->review, app->setup.has_unicode).s);
    if (!date_equal(play->terms.id.daily, session->last_daily))
        text_add(&session->lines_to_share, "%s\n", lines.s);
    app_offer_to_share(app, lines);
    session->last_daily = play->terms.id.daily;
}

int32_t app_days_in_a_row(const App *app)
{
    const DailyRun run = tallies_daily_run(&app_past(app)->tallies, app->session.now.date);
    return app->setup.keeps_history ? run.days : 0;
}

static void name_the_next_level(App *app)
{
    const int32_t next = app_next_row(app);
    if (app_win_earned_no_tick(app) && app->setup.source != FROM_A_PIPE) {
        text_add(app_say(app), NOTICE_NO_TICK, app->session.play->game.level.name);
        return;
    }
    if (next < 0 || app->setup.source == FROM_A_PIPE)
        return;
    const MenuRow row = menu_row(app->setup.levels, next, app->session.now.date);
    text_add(app_say(app), NOTICE_NEXT_LEVEL, row.name,
             row.about[0] != '\0' ? row.about : phrase("%s, %s.", row.range.s, row.tries.s).s);
}

static void show_result(App *app, Standing standing)
{
    const Play *play = app->session.finished = app->session.play;
    if (play->terms.on_the_day && play->terms.stake != STAKE_PRACTICE)
        standing.days_in_a_row = app_days_in_a_row(app);
    say_result(app_say(app), play, standing, app_detail(app));
    name_the_next_level(app);
    if (date_is_set(play->terms.id.daily))
        share_daily(app);
    app_show(app, SCREEN_RESULT);
}

void app_show_result(App *app)
{
    show_result(app, (Standing){0});
}

/* A board that was given, or is being tried again, is no test. */
static int64_t count_tolls_won(Session *session, bool won, int64_t wins_before)
{
    const Play *play = session->play;
    if (play->is_redrawn || game_is_given(&play->game))
        return 0;
    if (play->terms.stake != STAKE_PRACTICE)
        return won ? wins_before + 1 : 0;
    session->tolls_won_in_a_row = won ? session->tolls_won_in_a_row + 1 : 0;
    return session->tolls_won_in_a_row;
}

void app_count_and_show_result(App *app, int64_t wins_before)
{
    Session *session = &app->session;
    const Play *play = session->play;
    const Record record = play_record(play, session->now);
    const Tally *tally = tallies_add(&session->tallies, &record);
    tallies_sort(&session->tallies);
    session->rounds_finished += !play->is_redrawn && !date_is_set(play->terms.id.daily);
    Standing standing = {0};
    if (record.rules.has_tolls)
        standing.wins_in_a_row = count_tolls_won(session, record.won, wins_before);
    else if (tally && play->terms.stake != STAKE_ONE_ATTEMPT && !play->is_redrawn)
        standing = (Standing){.place = tally->newest_place, .rivals = tally->won - 1};
    show_result(app, standing);
}
