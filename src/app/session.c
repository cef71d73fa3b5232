/* From one round to the next: starting a game, concluding it, and leaving it. */
#include "hilo/words/about_round.h"
#include "screens.h"

void app_start_game(App *app, const Game *game)
{
    Play *play = &app->play;
    play_start(play, game, rng_for_round(app->setup.seed, app->rounds_finished + 1), app->now.date);
    if (game->kind == GAME_LEVEL && app->setup.seed_is_known)
        play->practice = true;

    entry_clear(&app->entry);
    app_show(app, game->kind == GAME_REVERSE ? SCREEN_REVERSE : SCREEN_ROUND);
    say_opening(app_say(app, TONE_PLAIN), play);

    if (game->kind != GAME_DAILY)
        return;
    if (date_number(play->daily) == date_number(app->last_daily))
        app_daily_was_played(app);
    else if (app->setup.keeps_history)
        app->errand = ERRAND_LOOK_UP_DAILY;
}

static void announce_result(App *app)
{
    const Play *play = &app->play;
    const Record record = play_record(play, app->now);
    const int32_t place =
        tallies_add(&app->session, &record) ? app->session.first->newest_place : 0;
    say_result(app_say(app, record.won ? TONE_GOOD : TONE_BAD), play, place);

    if (play->game.kind != GAME_DAILY) {
        app->rounds_finished++;
    } else if (date_number(play->daily) != date_number(app->last_daily)) {
        app->last_daily = play->daily;
        text_add(&app->lines_to_share, "%s\n", phrase_to_share(play).s);
    }
}

void app_conclude_round(App *app)
{
    if (app->setup.keeps_history && !app->play.practice)
        app->errand = ERRAND_SAVE_ROUND;
    else
        announce_result(app);
}

void app_round_saved(App *app)
{
    announce_result(app);
    app->saving_failed = false;
}

void app_saving_failed(App *app, const char *cause)
{
    announce_result(app);
    /* A full disk fails after every round. Once is enough to hear of it. */
    if (!app->saving_failed)
        text_add(&app->message.warning, "round not saved: %s", cause);
    app->saving_failed = true;
}

void app_daily_was_played(App *app)
{
    app->play.practice = true;
    /* Another window may have finished the puzzle while this one was playing it. */
    if (round_outcome(play_round(&app->play)) != ROUND_OPEN)
        announce_result(app);
    text_add(&app->message.text, "\nYou have played this puzzle, so this round is practice.");
}

void app_leave(App *app, Action destination)
{
    const bool under_way = app->screen == SCREEN_ROUND && play_round(&app->play)->count > 0;
    if (under_way && app->setup.asks_before_giving_up) {
        app->after_giving_up = destination;
        app_show(app, SCREEN_GIVE_UP);
        return;
    }
    if (under_way || app->screen == SCREEN_GIVE_UP) {
        play_give_up(&app->play);
        app_conclude_round(app);
    } else {
        app_say(app, TONE_PLAIN);
    }
    app_show(app, SCREEN_MENU);
    app->has_quit = destination == ACTION_QUIT;
}
