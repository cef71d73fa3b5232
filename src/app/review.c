/* The review: choosing a guess, and trying again from it. */
#include "hilo/base/number.h"
#include "hilo/words/about_round.h"
#include "screens.h"

void app_open_review(App *app, Action action)
{
    if (app->screen == SCREEN_ROUND) { /* which can no longer be won */
        app_give_up(app);
        app_show(app, SCREEN_RESULT);
    }
    app->review_turn = review_key_turn(&app->finished->review);
    app->review_is_whole = action == ACTION_WHOLE_REVIEW;
    app_open(app, SCREEN_REVIEW);
}

void app_retry_from(App *app, int32_t turn)
{
    if (review_was_past_saving(&app->finished->review, turn))
        turn = review_last_slip(&app->finished->review);
    /* These streams are apart from the seed's own, so that a retry changes no later round. */
    play_retry(app_new_play(app), app->finished, turn,
               rng_for_round(~app->setup.seed, ++app->retries));
    app_show(app, SCREEN_ROUND);
    say_retry(app_say(app), app->play);
}

void app_retry(App *app, Slice line)
{
    const Review *review =
        app->screen == SCREEN_ROUND ? &app->play->review : &app->finished->review;
    int32_t guess = review_key_turn(review) + 1;
    slice_take_field(&line, ' ');
    if (line.length > 0 &&
        !(number_parse(line, &guess) && span_holds((Span){1, review->round.count}, guess))) {
        app->notice = phrase(NOTICE_NO_SUCH_TURN, review->round.count);
    } else if (app->screen == SCREEN_ROUND) {
        app->review_turn = guess - 1;
        app->after_giving_up = ACTION_RETRY; /* the round is to be saved first */
        app_give_up(app);
    } else {
        app_retry_from(app, guess - 1);
    }
}

bool on_review(App *app, Command command)
{
    const Review *review = &app->finished->review;
    const int32_t count = review->round.count;
    const int32_t down = app_rows_down(app, command.action);
    /* The list may have one more row than there are guesses. */
    const int32_t turn =
        clamped(app->review_turn + down, 0, app->viewport.rows == count + 1 ? count : count - 1);
    if (command.action == ACTION_PLAY)
        app_retry_from(app, turn < count ? turn : review_key_turn(review));
    else if (down == 0)
        return on_page(app, command);
    else if (turn == app->review_turn)
        app->notice = phrase(NOTICE_NO_FURTHER);
    app->review_turn = turn;
    return true;
}
