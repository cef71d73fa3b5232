/* The review: choosing a guess, and trying again from it. */
#include "hilo/base/slice.h"
#include "hilo/words/about_round.h"
#include "screens.h"

/* In a round, review and retry are offered only once it cannot be won, and give it up. */
static bool end_round(App *app)
{
    return app->view.screen != SCREEN_ROUND || app_take_step(app, (Step){.kind = STEP_GIVE_UP});
}

void app_open_review(App *app, Screen page)
{
    if (!end_round(app))
        return;
    const int32_t turn = app->view.screen == SCREEN_REVIEW
                             ? app->view.review_turn
                             : review_key_turn(&app->session.finished->review);
    app_open(app, page);
    app->view.review_turn = turn;
}

void app_retry(App *app, Slice line)
{
    const bool gives_up = app->view.screen == SCREEN_ROUND;
    const Play *play = gives_up ? app->session.play : app->session.finished;
    const int32_t count = play->round.count;
    int32_t guess = review_key_turn(&play->review) + 1;
    slice_take_field(&line, ' ');
    if (line.length > 0 && !(number_parse(line, &guess) && span_holds((Span){1, count}, guess))) {
        app_notify(app, phrase(NOTICE_NO_SUCH_TURN, count).s);
    } else if (!gives_up) {
        app_retry_from(app, guess - 1);
    } else if (end_round(app)) {
        say_loss(app_say_instead(app), play,
                 app_detail(app)); /* there is no space for the rest of the result */
        app_retry_from(app, guess - 1);
    }
}

bool on_review(App *app, Command command)
{
    const int32_t down = app_rows_down(app, command.action);
    const int32_t turn =
        clamped(app->view.review_turn + down, 0, review_length(&app->session.finished->review) - 1);
    if (command.action == ACTION_PLAY) {
        app_retry_from(app, turn);
    } else if (command.action == ACTION_YES) {
        app_start_game(app, &app->session.finished->game);
    } else if (down == 0) {
        return on_page(app, command);
    } else if (turn == app->view.review_turn) {
        app_notify(app, NOTICE_NO_FURTHER);
    } else {
        app->view.review_turn = turn;
    }
    return true;
}
