/* The review: choosing a guess, and trying again from it. */
#include "hilo/base/slice.h"
#include "hilo/words/about_round.h"
#include "screens.h"

/* In a round, review and retry are offered only once it cannot be won, and give it up. */
static bool end_round(App *app)
{
    return app->view.screen != SCREEN_ROUND || app_take_step(app, (Step){.kind = STEP_GIVE_UP});
}

bool app_review_is_one_page(const App *app)
{
    const Play *play = app->session.finished;
    return !round_board(&play->round) && round_outcome(&play->round) == ROUND_WON &&
           review_is_flawless(&play->review);
}

static void choose_turn(App *app, int32_t turn)
{
    app->view.review_turn = turn;
    app->view.review_number = app->session.finished->round.moves[turn].guess;
    app->view.scroll = 0;
}

void app_open_review(App *app, Screen page)
{
    if (!end_round(app))
        return;
    const int32_t turn = app->view.screen == SCREEN_REVIEW
                             ? app->view.review_turn
                             : review_key_turn(&app->session.finished->review);
    app_open(app, page);
    choose_turn(app, turn);
}

void app_retry(App *app, Slice line)
{
    const bool gives_up = app->view.screen == SCREEN_ROUND;
    const Play *play = gives_up ? app->session.play : app->session.finished;
    const int32_t count = play->round.count;
    int32_t guess = review_key_turn(&play->review) + 1;
    slice_take_field(&line, ' ');
    if (line.length > 0 && !(number_parse(line, &guess) && span_holds((Span){1, count}, guess))) {
        app_notify(app, phrase("retry takes the number of a guess, from 1 to %d.", count).s);
    } else if (!gives_up) {
        app_retry_from(app, guess - 1);
    } else if (end_round(app)) {
        say_loss(app_say_instead(app), play,
                 app_detail(app)); /* there is no space for the rest of the result */
        app_retry_from(app, guess - 1);
    }
}

static Span numbers_to_try(const App *app)
{
    return app->session.finished->review.notes[app->view.review_turn].advice.position.middle;
}

static void try_next_number(App *app, int32_t step)
{
    View *view = &app->view;
    const Span left = numbers_to_try(app);
    const int32_t next = view->review_number + step;
    view->review_number = next > left.last ? left.first : next < left.first ? left.last : next;
    if (span_size(left) == 1)
        app_notify(app, "Only that number was left.");
}

/* False if that is the turn already, or there is none that way. */
static bool move_to_turn(App *app, int32_t wanted)
{
    const int32_t turn = clamped(wanted, 0, review_length(&app->session.finished->review) - 1);
    const bool moves = turn != app->view.review_turn && !app_review_is_one_page(app);
    if (moves)
        choose_turn(app, turn);
    return moves;
}

bool on_review(App *app, Command command)
{
    const Play *play = app->session.finished;
    switch (command.action) {
    case ACTION_PLAY:
        app_retry_from(app, app->view.review_turn);
        return true;
    case ACTION_YES:
        app_start_round(app, &play->game);
        return true;
    case ACTION_AIM_LEFT:
    case ACTION_AIM_RIGHT:
        try_next_number(app, command.action == ACTION_AIM_RIGHT ? 1 : -1);
        return true;
    case ACTION_CHOOSE:
        if (!round_board(&play->round))
            move_to_turn(app, command.choice);
        else if (span_holds(numbers_to_try(app), command.choice))
            app->view.review_number = command.choice;
        return true;
    case ACTION_UP:
    case ACTION_DOWN:
    case ACTION_FIRST:
    case ACTION_LAST:
        return move_to_turn(app, app->view.review_turn + app_rows_down(app, command.action)) ||
               app_scroll(app, command);
    default:
        return on_page(app, command);
    }
}
