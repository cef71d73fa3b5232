/* A round from its start to its end: what it counts for, and what the ledger is asked. */
#include "hilo/words/about_round.h"
#include "screens.h"

/* A new round leaves the finished one as it is, so that it can still be reviewed. */
static Play *next_play(Session *session)
{
    Play *first = &session->plays[0];
    Play *second = &session->plays[1];
    session->play = session->finished == first ? second : first;
    return session->play;
}

static void put_cursor_on(App *app, const char *level)
{
    app->session.menu_index = larger(0, menu_find_name(app->setup.levels, slice_of(level)));
}

static Board *find_hinted(Session *session, const Play *play)
{
    for (uint64_t i = 0; i < session->hinted_count && i < COUNT_OF(session->hinted); i++) {
        if (round_board(&play->round) && board_equal(&session->hinted[i], &play->round.board))
            return &session->hinted[i];
    }
    return NULL;
}

/* Without a board, the first hint is the same in every round, and is no secret. */
static void remember_hint(Session *session, const Play *play)
{
    if (round_board(&play->round) && play->round.count == 0 && !find_hinted(session, play))
        session->hinted[session->hinted_count++ % COUNT_OF(session->hinted)] = play->round.board;
}

/* The game is a copy, since it may be that of the round whose place is taken. */
static const Play *deal(App *app, Game game)
{
    Play *play = next_play(&app->session);
    app_catch_up(app, &game);
    play_start(play, &app->session.lie_table, &game, app_next_terms(app, &game));
    if (find_hinted(&app->session, play))
        play_take_step(play, (Step){.kind = STEP_HINT});
    if (play->terms.lacks_its_past) {
        text_add(app_say(app), NOTICE_PRACTICE_INSTEAD, "");
        app_warn(app, "history not read", &app_past(app)->warning);
    }
    put_cursor_on(app, game.level.name);
    app_show(app, game.kind == GAME_REVERSE ? SCREEN_REVERSE : SCREEN_ROUND);
    return play;
}

/* These streams are apart from the seed's own, so that practice tells nothing of a real round. */
static Rng practice_rng(App *app)
{
    return rng_for_round(~app->setup.seed, ++app->session.retries);
}

static void practise_the_same_round(App *app)
{
    app->session.play->terms.stake = STAKE_PRACTICE;
    text_add(app_say(app), "You have played this day, so this round is practice.");
}

/* The real round stays as it was last kept, and its number is not given away. */
static void practise_another_number(App *app, const Text *trouble)
{
    play_redraw(app->session.play, practice_rng(app));
    text_add(app_say(app), NOTICE_PRACTICE_INSTEAD,
             app->session.play->round.rules.evasive ? "" : ", with another number");
    app_warn(app, "attempt not kept", trouble);
}

static bool record(App *app, Text *why)
{
    const Ledger *ledger = &app->setup.ledger;
    const bool saved = ledger->record(ledger->self, app->session.play, app->session.now, why);
    app->session.saving_failed = !saved;
    return saved;
}

/* The attempt had ended, but the history lacks it. */
static void record_late(App *app)
{
    Text why = {0};
    if (record(app, &why)) {
        app_show_result(app, NULL);
        return;
    }
    const Play *play = deal(app, app->session.play->game);
    practise_another_number(app, &why);
    say_opening(app_say(app), play, app_detail(app));
}

static void resume(App *app, const Attempt *attempt, Resumption reason)
{
    Play *play = app->session.play;
    play_resume(play, attempt);
    if (round_outcome(&play->round) == ROUND_OPEN)
        say_resumption(app_say(app), play, reason, app_detail(app));
    else
        record_late(app);
}

static Finding look_for(const App *app, const Play *play)
{
    const Ledger *ledger = &app->setup.ledger;
    if (play->terms.stake != STAKE_ONE_ATTEMPT)
        return (Finding){.kind = FOUND_NO_OBSTACLE};
    /* Its number has been shown, whether or not the round could be stored. */
    if (play->terms.track == TRACK_WEEK &&
        date_equal(play->terms.id.daily, app->session.last_daily))
        return (Finding){.kind = FOUND_IN_HISTORY};
    return ledger->look(ledger->self, play);
}

void app_start_round(App *app, const Game *game)
{
    const Play *play = deal(app, *game);
    const Finding finding = look_for(app, play);
    switch (finding.kind) {
    case FOUND_FURTHER_ON:
        resume(app, finding.attempt, LEFT_OFF_HERE);
        return;
    case FOUND_IN_HISTORY:
        practise_the_same_round(app);
        break;
    case FOUND_TROUBLE:
        practise_another_number(app, &finding.trouble);
        break;
    case FOUND_DAMAGED_ATTEMPT:
        app_warn(app, "your attempt starts afresh", &finding.trouble);
        break;
    case FOUND_NO_OBSTACLE:
        break;
    }
    say_opening(app_say(app), play, app_detail(app));
    if (play->terms.track != TRACK_WEEK)
        return;
    if (app->setup.is_kiosk && !app->setup.keeps_history)
        text_add(app_say(app),
                 "This page remembers nothing, so it cannot know if this is your first try.");
    else if (app->setup.keeps_history && play->terms.stake == STAKE_ONE_ATTEMPT)
        text_add(app_say(app), NOTICE_ONE_ATTEMPT);
}

void app_start_game(App *app, const Game *game)
{
    const Date today = app->session.now.date;
    const bool is_todays =
        game->kind == GAME_DAILY && (!date_is_set(game->date) || date_equal(game->date, today));
    if (is_todays)
        app_catch_up(app, game);
    if (is_todays && app_past(app)->daily && app->setup.source != FROM_A_PIPE) {
        app_reopen(app, app_past(app)->daily);
        app_show_result(app, NULL);
    } else {
        app_start_round(app, game);
    }
}

/* The round is recorded before its result is shown, so no crash loses a result that was seen. */
static void finish(App *app)
{
    const bool was_warned = app->session.saving_failed; /* a full disk fails every time */
    app_catch_up(app, &app->session.play->game);
    const Standing before = app_standing(app);
    Board *hinted = find_hinted(&app->session, app->session.play);
    if (hinted)
        *hinted = (Board){0};
    Text why = {0};
    if (app->session.play->terms.stake != STAKE_PRACTICE && !record(app, &why) && !was_warned)
        app_warn(app, "round not saved", &why);
    app_show_result(app, &before);
}

static Finding keep(const App *app, const Play *play, Step step)
{
    const Ledger *ledger = &app->setup.ledger;
    return play->terms.stake == STAKE_ONE_ATTEMPT ? ledger->keep(ledger->self, play, step)
                                                  : (Finding){.kind = FOUND_NO_OBSTACLE};
}

bool app_take_step(App *app, Step step)
{
    Play *play = app->session.play;
    const Finding finding = keep(app, play, step);
    app->view.scroll = 0;
    switch (finding.kind) {
    case FOUND_FURTHER_ON:
        resume(app, finding.attempt, ANOTHER_WINDOW_MOVED);
        return false;
    case FOUND_IN_HISTORY:
        practise_the_same_round(app);
        break;
    case FOUND_TROUBLE:
        practise_another_number(app, &finding.trouble);
        break;
    case FOUND_DAMAGED_ATTEMPT: /* which this step has replaced */
    case FOUND_NO_OBSTACLE:
        break;
    }

    const int32_t hint_price = play_hint_price(play);
    const bool hint_was_shown = play->hints.is_shown;
    play_take_step(play, step);
    if (step.kind == STEP_HINT)
        remember_hint(&app->session, play);
    if (round_outcome(&play->round) != ROUND_OPEN)
        finish(app);
    else if (step.kind == STEP_HINT)
        say_hint(app_say(app), play, hint_price, hint_was_shown, app_detail(app));
    else
        say_answer(app_exclaim(app, round_last_move(&play->round)->answer == ANSWER_LOW
                                        ? TONE_TOO_LOW
                                        : TONE_TOO_HIGH),
                   play, app_detail(app));
    return true;
}

void app_reopen(App *app, const Record *record)
{
    Session *session = &app->session;
    play_reopen(next_play(session), &session->lie_table, record);
    session->finished = session->play;
    put_cursor_on(app, record->level);
}

void app_retry_from(App *app, int32_t turn)
{
    const Play *finished = app->session.finished;
    if (review_was_past_saving(&finished->review, turn))
        turn = review_last_slip(&finished->review);
    play_retry(next_play(&app->session), finished, turn, practice_rng(app));
    app_show(app, SCREEN_ROUND);
    say_retry(app_say(app), app->session.play, app_detail(app));
}
