/* From one round to the next: starting a game, concluding it, and leaving it. */
#include "hilo/words/about_round.h"
#include "screens.h"

Play *app_new_play(App *app)
{
    entry_clear(&app->entry);
    app->play = &app->plays[app->finished == &app->plays[0]];
    return app->play;
}

void app_start_game(App *app, const Game *game)
{
    const Setup *setup = &app->setup;
    const Draw draw = {rng_for_round(setup->seed, app->rounds_finished + 1),
                       setup->seed_is_known ? LIE_EVENLY_DRAWN : LIE_USUALLY_EARLY};
    const bool is_from_the_menu = app->screen == SCREEN_MENU && app->menu_was_used;
    app->reopens_daily = is_from_the_menu && setup->keeps_history && setup->source != FROM_A_PIPE;
    Play *play = app_new_play(app);
    play_start(play, &app->lie_table, game, draw, app->now.date);
    if (game->kind == GAME_LEVEL && setup->seed_is_known)
        play->practice = true;

    app_show(app, game->kind == GAME_REVERSE ? SCREEN_REVERSE : SCREEN_ROUND);
    say_opening(app_say(app), play);
    if (game->kind == GAME_DAILY && !app->reopens_daily &&
        date_number(play->daily) == date_number(app->last_daily))
        app_make_practice(app);
    app_keep_attempt(app);
}

void app_say_result(App *app, int32_t place, int64_t rivals)
{
    const Play *play = app->play;
    const bool has_run = play->on_the_day && !play->practice && !app->past_is_stale;
    const int32_t days = has_run ? tallies_daily_run(&app->past.tallies, app->now.date).days : 0;
    say_result(app_say(app), play, (Standing){place, rivals, days});
    if (date_is_set(play->daily))
        text_add(&app->message.text, "\n" NOTICE_TO_SHARE "\n%s", app_lines_to_share(app).s);
}

Phrase app_lines_to_share(const App *app)
{
    const Phrase line = phrase_to_share(app->play);
    if (app->setup.source != FROM_THE_FULL_SCREEN)
        return line;
    return phrase("%s\n%s", line.s, phrase_squares(&app->play->review, app->setup.has_unicode).s);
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
    } else if (date_number(play->daily) != date_number(app->last_daily)) {
        app->last_daily = play->daily;
        text_add(&app->lines_to_share, "%s\n", app_lines_to_share(app).s);
    }
    if (app->after_giving_up == ACTION_RETRY) {
        app->after_giving_up = ACTION_MENU;
        app_retry_from(app, app->review_turn);
    }
}

void app_give_up(App *app)
{
    play_give_up(app->play);
    app_conclude_round(app);
}

static bool asks_before_giving_up(const App *app)
{
    const Source source = app->setup.source;
    const bool is_only_attempt = app->play->game.kind == GAME_DAILY && !app->play->practice;
    return source == FROM_THE_FULL_SCREEN || (source == FROM_TYPED_LINES && is_only_attempt);
}

void app_leave(App *app, Action destination)
{
    const bool under_way = app_game_in_hand(app) && play_is_under_way(app->play);
    if (under_way && app->screen != SCREEN_GIVE_UP && asks_before_giving_up(app)) {
        app->after_giving_up = destination;
        app_open(app, SCREEN_GIVE_UP);
        return;
    }
    if (under_way && app->play->game.kind != GAME_REVERSE)
        app_give_up(app);
    else
        app_say(app);
    app_show(app, SCREEN_MENU);
    app->has_quit = destination == ACTION_QUIT;
}
