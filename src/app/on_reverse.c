/* Reverse: the coach guesses, and the player is the host. */
#include "hilo/words/about_round.h"
#include "screens.h"

static void take_answer(App *app, Answer answer)
{
    Review *review = &app->play.review;
    const Advice *advice = review_advice(review);
    const Move move = {advice->best, answer};

    if (position_size(position_after(advice->position, move)) == 0) {
        review_add_conflicting(review, move);
        say_conflict(app_say(app, TONE_BAD), &review->round);
        app_show(app, SCREEN_CONFLICT);
        return;
    }
    review_add(review, move);
    if (answer == ANSWER_HIT) {
        say_found(app_say(app, TONE_GOOD), &app->play);
        app_show(app, SCREEN_RESULT);
    } else {
        say_numbers_left(app_say(app, TONE_PLAIN), round_position(&review->round));
    }
}

static void take_back(App *app)
{
    const Round *round = play_round(&app->play);
    if (round->count == 0) {
        text_add(app_say(app, TONE_BAD), "There is no answer to take back.");
        return;
    }
    review_take_back(&app->play.review);
    Text *text = app_say(app, TONE_PLAIN);
    text_add(text, "Taken back. ");
    say_numbers_left(text, round_position(round));
    app_show(app, SCREEN_REVERSE);
}

void on_reverse(App *app, Command command)
{
    if (entry_edit(&app->entry, command) || app_scroll(app, command))
        return;
    app->scroll = 0;
    if (command.action == ACTION_HIGHER)
        take_answer(app, ANSWER_LOW);
    else if (command.action == ACTION_LOWER)
        take_answer(app, ANSWER_HIGH);
    else if (command.action == ACTION_YES)
        take_answer(app, ANSWER_HIT);
    else if (command.action == ACTION_UNDO)
        take_back(app);
    else if (command.action == ACTION_OTHER_LINE && command.text.length > 0)
        text_add(app_say(app, TONE_BAD), "Answer higher (h), lower (l) or yes (y), or undo.");
}

void on_conflict(App *app, Command command)
{
    if (command.action == ACTION_YES || command.action == ACTION_UNDO) {
        take_back(app);
    } else if (command.action == ACTION_NO) {
        play_give_up(&app->play);
        text_add(app_say(app, TONE_PLAIN), "Then no number fits, and we stop here.");
        app_show(app, SCREEN_RESULT);
    } else if (!app_scroll(app, command)) {
        app->asks_again = true;
    }
}
