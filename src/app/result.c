/* The result of a round: announcing it, sharing it, and "Play again?" */
#include "hilo/words/about_round.h"
#include "screens.h"

static Phrase lines_to_share(const App *app)
{
    const Phrase line = phrase_to_share(app->play);
    if (app->setup.source != FROM_THE_FULL_SCREEN)
        return line;
    return phrase("%s\n%s", line.s, phrase_squares(&app->play->review, app->setup.has_unicode).s);
}

void app_say_result(App *app, int32_t place, int64_t rivals)
{
    const Play *play = app->play;
    const bool has_run = play->on_the_day && !play->practice && !app->past_is_stale;
    const int32_t days = has_run ? tallies_daily_run(&app->past.tallies, app->now.date).days : 0;
    say_result(app_say(app), play, (Standing){place, rivals, days});
    if (date_is_set(play->daily))
        text_add(&app->message.text, "\n" NOTICE_TO_SHARE "\n%s", lines_to_share(app).s);
}

void app_announce_result(App *app)
{
    const Play *play = app->play;
    const Record record = play_record(play, app->now);
    const Tally *tally = tallies_add(&app->session, &record, ++app->results_shown);
    app_say_result(app, tally ? tally->newest_place : 0, tally ? tally->won - 1 : 0);
    tallies_sort(&app->session);

    if (!date_is_set(play->daily)) {
        app->rounds_finished += !play->is_retry;
    } else if (!app_has_shown_this_daily(app)) {
        app->last_daily = play->daily;
        text_add(&app->lines_to_share, "%s\n", lines_to_share(app).s);
    }
    if (app->after_giving_up == ACTION_RETRY) {
        app->after_giving_up = ACTION_MENU;
        app_retry_from(app, app->review_turn);
    }
}

static void copy_lines_to_share(App *app)
{
    if (app->setup.can_copy)
        app->to_copy = lines_to_share(app);
    app->notice = phrase("%s", app->setup.can_copy ? NOTICE_COPY_WAS_SENT : NOTICE_CANNOT_COPY);
}

bool on_result(App *app, Command command)
{
    const Game again = app->play->game;
    if (command.action == ACTION_YES)
        app_start_game(app, &again);
    else if (command.action == ACTION_UNDO)
        app_take_back(app);
    else if (command.action == ACTION_COPY)
        copy_lines_to_share(app);
    else
        return app_scroll(app, command);
    return true;
}
