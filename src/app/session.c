/* What the session makes of a round that is over: its place, its line to share, and what comes
 * next. */
#include "hilo/words/about_round.h"
#include "screens.h"

static void share_daily(App *app)
{
    Session *session = &app->session;
    const Play *play = session->play;
    const Phrase lines = phrase_to_share(play);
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
    const Board *board = round_board(&play->round);
    if (board)
        app_catch_up(app);
    const Terms next = app_next_terms(app, &play->game);
    standing.next_board = app->session.next_board = next.climbs ? next.rules.max : 0;
    if (play->terms.on_the_day && play->terms.stake != STAKE_PRACTICE && play_score(play) > 0)
        standing.days_in_a_row = app_days_in_a_row(app);
    say_result(app_say(app), play, standing, app_detail(app));
    if (board && play->game.kind == GAME_LEVEL && !app->setup.is_kiosk)
        text_add(app_say(app), NOTICE_THIS_BOARD, phrase_board_option(board).s);
    name_the_next_level(app);
    if (date_is_set(play->terms.id.daily))
        share_daily(app);
    app_show(app, SCREEN_RESULT);
}

void app_show_result(App *app)
{
    show_result(app, (Standing){0});
}

void app_count_and_show_result(App *app, Standing standing)
{
    Session *session = &app->session;
    const Play *play = session->play;
    const Record record = play_record(play, session->now);
    const Tally *tally = tallies_add(&session->tallies, &record);
    tallies_sort(&session->tallies);
    session->rounds_finished += !play->is_redrawn && !date_is_set(play->terms.id.daily);
    if (tally && !round_board(&play->round) && play->terms.stake != STAKE_ONE_ATTEMPT &&
        !play->is_redrawn) {
        standing.place = tally->newest_place;
        standing.rivals = tally->won - 1;
    }
    show_result(app, standing);
}
