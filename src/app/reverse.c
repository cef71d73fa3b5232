/* Reverse: the coach guesses, and the player is the host. */
#include "hilo/words/about_round.h"
#include "screens.h"

static void take_answer(App *app, Answer answer)
{
    const Round *round = &app->session.play->round;
    entry_clear(&app->view.entry); /* it may hold blanks */
    app->view.scroll = 0;
    if (!play_answer(app->session.play, answer)) {
        say_conflict(app_say(app), round);
        app_show(app, SCREEN_CONFLICT);
    } else if (round_outcome(round) == ROUND_WON) {
        app_show_result(app, NULL);
    } else {
        say_numbers_left(app_say(app), round_position(round));
    }
}

void app_take_back(App *app)
{
    if (!play_take_back(app->session.play)) {
        text_add(app_say(app), "There is no answer to take back.");
        return;
    }
    Text *text = app_say(app);
    text_add(text, "Taken back. ");
    say_numbers_left(text, round_position(&app->session.play->round));
    app_show(app, SCREEN_REVERSE);
}

bool on_reverse(App *app, Command command)
{
    if (command.action == ACTION_HIGHER)
        take_answer(app, ANSWER_LOW);
    else if (command.action == ACTION_LOWER)
        take_answer(app, ANSWER_HIGH);
    else if (command.action == ACTION_YES)
        take_answer(app, ANSWER_HIT);
    else if (command.action == ACTION_UNDO)
        app_take_back(app);
    else if (command.action != ACTION_OTHER_LINE)
        return entry_edit(&app->view.entry, command) || app_scroll(app, command);
    else if (command.text.length > 0)
        text_add(app_say(app), NOTICE_HOW_TO_ANSWER);
    else if (app->setup.source != FROM_A_PIPE)
        app_notify(app, NOTICE_HOW_TO_ANSWER);
    return true;
}

bool on_conflict(App *app, Command command)
{
    if (command.action == ACTION_YES || command.action == ACTION_UNDO) {
        app_take_back(app);
    } else if (command.action == ACTION_NO) {
        play_take_step(app->session.play, (Step){.kind = STEP_GIVE_UP});
        app_show_result(app, NULL);
    } else {
        return app_scroll(app, command);
    }
    return true;
}
