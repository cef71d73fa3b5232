/* Keeping attempts and saving rounds: what is asked of the world, and what its replies mean. */
#include "hilo/words/about_round.h"
#include "screens.h"

static bool is_recorded(const App *app)
{
    return app->setup.keeps_history && !app->play->practice && app->play->game.kind != GAME_REVERSE;
}

static bool is_attempt(const App *app)
{
    return is_recorded(app) && (date_is_set(app->play->daily) || app->setup.pupil);
}

void app_keep_attempt(App *app)
{
    if (is_attempt(app))
        app->request = (WorldRequest){WORLD_KEEP_ATTEMPT, app->play, .is_attempt = true};
}

void app_conclude_round(App *app)
{
    app->finished_before = app->finished;
    app->finished = app->play;
    if (is_recorded(app))
        app->request = (WorldRequest){WORLD_SAVE_ROUND, app->play, .is_attempt = is_attempt(app)};
    else
        app_announce_result(app);
}

void app_make_practice(App *app)
{
    app->play->practice = true;
    text_add(&app->message.text, "\n" NOTICE_DAILY_IS_PRACTICE);
}

static void resume(App *app, const Attempt *attempt)
{
    const bool was_overtaken = !play_is_untouched(app->play);
    if (app->finished == app->play) /* that was not how it ended, after all */
        app->finished = app->finished_before;
    play_resume(app->play, attempt);
    if (round_outcome(play_round(app->play)) != ROUND_OPEN) { /* but it was never saved */
        app_conclude_round(app);
        app_show(app, SCREEN_RESULT);
        return;
    }
    app_show(app, SCREEN_ROUND);
    say_resumption(app_say(app), app->play, was_overtaken);
}

/* False if the history's line was edited past use. */
static bool reopen_result(App *app, const Attempt *attempt)
{
    if (review_check_move(&app->play->review, attempt->round.moves[0]) != MOVE_FITS)
        return false;
    play_resume(app->play, attempt);
    app->finished = app->play;
    app->past_is_stale = false; /* the menu has just read it */
    app_show(app, SCREEN_RESULT);
    app_say_result(app, 0, 0);
    return true;
}

/* A full disk fails every time. Once is enough to hear of it. */
static void warn(App *app, WorldRequestKind asked, const Text *trouble)
{
    const char *what = asked == WORLD_SAVE_ROUND ? NOTICE_NOT_SAVED : NOTICE_NOT_KEPT;
    if (asked == WORLD_FIND_UNFINISHED ||
        (asked == WORLD_KEEP_ATTEMPT && play_is_untouched(app->play))) {
        if (trouble->length > 0)
            text_add(&app->message.warning, NOTICE_NOT_RESUMED ": %s", trouble->s);
        return;
    }
    bool *failed = asked == WORLD_SAVE_ROUND ? &app->saving_failed : &app->keeping_failed;
    if (trouble->length > 0 && !*failed)
        text_add(&app->message.warning, "%s: %s", what, trouble->s);
    *failed = trouble->length > 0;
}

static void welcome_pupil(App *app, const WorldReply *reply)
{
    const Attempt *attempt = reply->attempt;
    if (reply->finding == FOUND_AN_ATTEMPT) {
        const Game level = {.kind = GAME_LEVEL,
                            .level = level_make(attempt->level, &attempt->round.rules)};
        const Game game = date_is_set(attempt->daily) ? game_daily() : level;
        app_start_game(app, &game);
        app->request.kind = WORLD_NOTHING; /* we have the attempt already */
        resume(app, attempt);
    } else if (app->setup.first_game.kind != GAME_NONE) {
        app_start_game(app, &app->setup.first_game);
    } else {
        app_show(app, SCREEN_MENU);
    }
    warn(app, WORLD_FIND_UNFINISHED, &reply->trouble);
}

void app_take_reply(App *app, WorldRequestKind asked, const WorldReply *reply)
{
    if (asked == WORLD_FIND_UNFINISHED) {
        welcome_pupil(app, reply);
        return;
    }
    const bool is_in_history = reply->finding == FOUND_IN_HISTORY;
    const bool was_played =
        is_in_history || (asked == WORLD_KEEP_ATTEMPT && app_has_shown_this_daily(app));
    if (reply->finding == FOUND_AN_ATTEMPT) {
        resume(app, reply->attempt);
        return;
    }
    if (is_in_history && app->reopens_daily && play_is_untouched(app->play) &&
        reopen_result(app, reply->attempt))
        return;
    /* Another window may have finished the puzzle while this one was playing it. */
    app->play->practice = was_played;
    if (asked == WORLD_SAVE_ROUND)
        app_announce_result(app);
    if (was_played)
        app_make_practice(app);
    else
        warn(app, asked, &reply->trouble);
}
