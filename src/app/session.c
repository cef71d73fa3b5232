/* From one round to the next: starting a game, concluding it, and leaving it. */
#include "hilo/words/about_round.h"
#include "screens.h"

static void make_daily_practice(App *app)
{
    app->play->practice = true;
    text_add(&app->message.text, "\n" NOTICE_DAILY_IS_PRACTICE);
}

Play *app_new_play(App *app)
{
    entry_clear(&app->entry);
    app->play = &app->plays[app->finished == &app->plays[0]];
    return app->play;
}

void app_start_game(App *app, const Game *game)
{
    Play *play = app_new_play(app);
    play_start(play, game, rng_for_round(app->setup.seed, app->rounds_finished + 1), app->now.date);
    if (game->kind == GAME_LEVEL && app->setup.seed_is_known)
        play->practice = true;

    app_show(app, game->kind == GAME_REVERSE ? SCREEN_REVERSE : SCREEN_ROUND);
    say_opening(app_say(app), play);

    if (game->kind != GAME_DAILY)
        return;
    if (date_number(play->daily) == date_number(app->last_daily))
        make_daily_practice(app);
    else if (app->setup.keeps_history)
        app->request = (WorldRequest){WORLD_FIND_DAILY, {.daily = play->daily}};
}

static void announce_result(App *app)
{
    const Play *play = app->play;
    const Record record = play_record(play, app->now);
    const Tally *tally = tallies_add(&app->session, &record, ++app->results_shown);
    const int32_t place = tally ? tally->newest_place : 0;
    tallies_sort(&app->session);
    say_result(app_say(app), play, place, tally ? tally->won - 1 : 0);

    if (!date_is_set(play->daily)) {
        app->rounds_finished += !play->is_retry;
    } else if (date_number(play->daily) != date_number(app->last_daily)) {
        app->last_daily = play->daily;
        text_add(&app->lines_to_share, "%s\n", phrase_to_share(play).s);
    }
    if (app->after_giving_up == ACTION_RETRY) {
        app->after_giving_up = ACTION_MENU;
        app_retry_from(app, app->review_turn);
    }
}

void app_conclude_round(App *app)
{
    app->finished = app->play;
    if (app->setup.keeps_history && !app->play->practice)
        app->request = (WorldRequest){WORLD_SAVE_ROUND, play_record(app->play, app->now)};
    else
        announce_result(app);
}

static void take_saving(App *app, const WorldReply *reply)
{
    /* Another window may have finished the puzzle while this one was playing it. */
    app->play->practice = reply->daily_was_played;
    announce_result(app);
    /* A full disk fails after every round. Once is enough to hear of it. */
    if (reply->trouble.length > 0 && !app->saving_failed)
        text_add(&app->message.warning, NOTICE_NOT_SAVED, reply->trouble.s);
    app->saving_failed = reply->trouble.length > 0;
}

void app_take_reply(App *app, const WorldReply *reply)
{
    const WorldRequestKind kind = app->request.kind;
    app->request.kind = WORLD_NOTHING;
    if (kind == WORLD_SAVE_ROUND)
        take_saving(app, reply);
    if (reply->daily_was_played)
        make_daily_practice(app);
    if (kind == WORLD_READ_HISTORY) {
        tallies_clear(&app->all_time);
        app->all_time = reply->tallies;
        app->all_time_warning = reply->trouble;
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
