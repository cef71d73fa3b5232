/* A round from its start to its end: what it counts for, and what the ledger is asked on the way.
 */
#include "hilo/words/about_round.h"
#include "screens.h"

/* Takes a fresh place for the round in hand, which leaves the finished one as it is. */
static Play *new_play(App *app)
{
    Session *session = &app->session;
    entry_clear(&app->view.entry);
    session->play = &session->plays[session->finished == &session->plays[0]];
    return session->play;
}

static Stake stake_of(const App *app, const Play *play)
{
    const Game *game = &play->game;
    if (game->kind == GAME_REVERSE || game->secret_is_given)
        return STAKE_PRACTICE;
    if (game->kind == GAME_DAILY)
        return date_equal(play->daily, app->session.last_daily) ? STAKE_PRACTICE
                                                                : STAKE_ONE_ATTEMPT;
    if (app->setup.in_class)
        return STAKE_ONE_ATTEMPT;
    return app->setup.seed_is_known ? STAKE_PRACTICE : STAKE_RECORDED;
}

/* The game is a copy, since it may be that of the round whose place is taken. */
static Play *deal(App *app, Game game)
{
    const Setup *setup = &app->setup;
    const Level *level = &game.level;
    Draw draw = {rng_for_round(setup->seed, app->session.rounds_finished + 1),
                 setup->seed_is_known ? LIE_EVENLY_DRAWN : LIE_USUALLY_EARLY};
    int32_t ordinal = 0;
    if (game.kind == GAME_DAILY || setup->in_class)
        app_read_past(app);
    if (game.kind == GAME_LEVEL && setup->in_class) {
        const Tally *tally = tallies_find(&app->session.past->tallies, level->name, &level->rules);
        ordinal = tally ? (int32_t)tally->played + 1 : 1;
        draw = class_draw(setup->seed, level->name, &level->rules, ordinal);
    }
    Play *play = new_play(app);
    play_start(play, &app->session.lie_table, &game, draw, app->session.now.date);
    play->ordinal = ordinal;
    play->stake = stake_of(app, play);
    return play;
}

/* These streams are apart from the seed's own, so that practice tells nothing of a real round. */
static Rng practice_rng(App *app)
{
    return rng_for_round(~app->setup.seed, ++app->session.retries);
}

/* The real round stays as it was last kept, and its number is not given away. */
static void practise_instead(App *app, const Text *trouble)
{
    play_redraw(app->session.play, practice_rng(app));
    text_add(&app->view.message.text, NOTICE_PRACTICE_INSTEAD "\n");
    text_add(&app->view.message.warning, NOTICE_NOT_KEPT ": %s", trouble->s);
}

static bool record(App *app, Text *why)
{
    const Ledger *ledger = &app->setup.ledger;
    const bool saved = ledger->record(ledger->self, app->session.play, app->session.now, why);
    app->session.saving_failed = !saved;
    return saved;
}

static void resume(App *app, const Attempt *attempt, Resumption reason)
{
    Play *play = app->session.play;
    Text why = {0};
    play_resume(play, attempt);
    if (round_outcome(play_round(play)) == ROUND_OPEN) {
        say_resumption(&app->view.message.text, play, reason, app_detail(app));
    } else if (record(app, &why)) { /* it had ended, but the history lacked it */
        app_show_result(app);
    } else {
        play = deal(app, play->game);
        practise_instead(app, &why);
        say_opening(&app->view.message.text, play, app_detail(app));
    }
}

/* False if the round in hand has made way for the one that the ledger has. */
static bool heed(App *app, Finding finding, Resumption reason)
{
    switch (finding.kind) {
    case FOUND_NO_OBSTACLE:
        if (finding.trouble.length > 0)
            text_add(&app->view.message.warning, NOTICE_NOT_RESUMED ": %s", finding.trouble.s);
        break;
    case FOUND_FURTHER_ON:
        resume(app, finding.attempt, reason);
        return false;
    case FOUND_IN_HISTORY:
        app->session.play->stake = STAKE_PRACTICE;
        text_add(&app->view.message.text, NOTICE_PLAYED_BEFORE "\n");
        break;
    case FOUND_TROUBLE:
        practise_instead(app, &finding.trouble);
        break;
    }
    return true;
}

void app_start_game(App *app, const Game *game)
{
    const Ledger *ledger = &app->setup.ledger;
    const Play *play = deal(app, *game);
    Text *text = app_say(app);
    app_show(app, play->game.kind == GAME_REVERSE ? SCREEN_REVERSE : SCREEN_ROUND);
    if (play->game.kind == GAME_DAILY && play->stake == STAKE_PRACTICE)
        text_add(text, NOTICE_PLAYED_BEFORE "\n");
    if (play->stake == STAKE_ONE_ATTEMPT &&
        !heed(app, ledger->look(ledger->self, play), LEFT_OFF_HERE))
        return;
    say_opening(text, play, app_detail(app));
    if (date_is_set(play->daily) && app->setup.in_browser && !app->setup.keeps_history)
        text_add(text, " " NOTICE_PAGE_FORGETS);
}

/* The round is recorded before its result is shown, so no crash loses a result that was seen. */
static void finish(App *app)
{
    const bool was_warned = app->session.saving_failed; /* a full disk fails every time */
    Text why = {0};
    if (app->session.play->stake != STAKE_PRACTICE && !record(app, &why) && !was_warned)
        text_add(&app->view.message.warning, NOTICE_NOT_SAVED ": %s", why.s);
    app_count_and_show_result(app);
}

bool app_take_step(App *app, Step step)
{
    const Ledger *ledger = &app->setup.ledger;
    Play *play = app->session.play;
    Text *text = app_say(app);
    app_show(app, SCREEN_ROUND);
    if (play->stake == STAKE_ONE_ATTEMPT &&
        !heed(app, ledger->keep(ledger->self, play, step), ANOTHER_WINDOW_MOVED))
        return false;

    const int32_t hint_price = play_hint_price(play);
    play_take_step(play, step);
    if (round_outcome(play_round(play)) != ROUND_OPEN)
        finish(app);
    else if (step.kind == STEP_HINT)
        say_hint(text, review_advice(&play->review), hint_price);
    else
        say_answer(text, play, app_detail(app));
    return true;
}

void app_reopen(App *app, const Record *record)
{
    play_reopen(new_play(app), &app->session.lie_table, record);
    app->session.finished = app->session.play;
}

void app_retry_from(App *app, int32_t turn)
{
    const Play *finished = app->session.finished;
    if (review_was_past_saving(&finished->review, turn))
        turn = review_last_slip(&finished->review);
    play_retry(new_play(app), finished, turn, practice_rng(app));
    app_show(app, SCREEN_ROUND);
    say_retry(&app->view.message.text, app->session.play, app_detail(app));
}
