/* A round in which the player guesses, and the question whether to give it up. */
#include "hilo/words/about_round.h"
#include "screens.h"

static void take_guess(App *app, Slice entry)
{
    const Round *round = play_round(app->play);
    int32_t guess = 0;
    const GuessCheck check = round_check_guess(round, play_position(app->play), entry, &guess);
    if (check != GUESS_COUNTS) {
        say_refusal(app_say(app), &round->rules, check, guess);
        return;
    }
    play_guess(app->play, guess);
    if (round_outcome(round) == ROUND_OPEN) {
        say_answer(app_say(app), app->play);
        app->scroll = 0;
        app_keep_attempt(app);
    } else {
        app_conclude_round(app);
        app_show(app, SCREEN_RESULT);
    }
}

bool on_round(App *app, Command command)
{
    const Rules *rules = &app->play->game.level.rules;
    if (command.action == ACTION_HINT) {
        const int32_t price = play_hint_price(app->play);
        play_take_hint(app->play);
        say_hint(app_say(app), review_advice(&app->play->review), price);
        app_keep_attempt(app);
    } else if (command.action != ACTION_OTHER_LINE) {
        return entry_edit(&app->entry, command) || app_scroll(app, command);
    } else if (command.text.length > 0) {
        take_guess(app, command.text);
    } else if (app->setup.source != FROM_A_PIPE) {
        text_add(app_say(app), NOTICE_TYPE_A_NUMBER, rules->min, rules->max);
    }
    return true;
}

bool on_give_up(App *app, Command command)
{
    if (command.action == ACTION_YES)
        app_leave_now(app, app->after_giving_up);
    else if (command.action == ACTION_NO)
        app_close(app);
    else
        return false;
    return true;
}
