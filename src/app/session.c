/* From one round to the next: starting a game, and leaving it. */
#include "hilo/words/about_round.h"
#include "screens.h"

Play *app_new_play(App *app)
{
    entry_clear(&app->entry);
    app->play = &app->plays[app->finished == &app->plays[0]];
    return app->play;
}

/* In a class, each level has streams of its own. So its round N is the same for everyone, whatever
 * else they have played, and tells nothing of another level's. */
static void start_in_class(App *app, Play *play, const Game *game)
{
    const Level *level = &game->level;
    const Tally *tally = tallies_find(&app->past.tallies, level->name, &level->rules);
    const int32_t number = tally ? (int32_t)tally->played + 1 : 1;
    uint64_t seed = app->setup.seed ^ rng_seed_from_text(level->name);
    for (int32_t rule = 0; rule < RULE_COUNT; rule++)
        seed =
            rng_for_round(seed, rng_seed_from_text(rules_get(&level->rules, (Rule)rule).s)).state;
    play_start(play, &app->lie_table, game,
               (Draw){rng_for_round(seed, (uint64_t)number), LIE_USUALLY_EARLY}, app->now.date);
    play->number_in_class = number;
}

bool app_has_shown_this_daily(const App *app)
{
    return date_is_set(app->play->daily) &&
           date_number(app->play->daily) == date_number(app->last_daily);
}

void app_start_game(App *app, const Game *game)
{
    const Setup *setup = &app->setup;
    const bool is_from_the_menu = app->screen == SCREEN_MENU && app->menu_was_used;
    app->reopens_daily = is_from_the_menu && setup->keeps_history && setup->source != FROM_A_PIPE;
    Play *play = app_new_play(app);
    if (game->kind == GAME_LEVEL && setup->pupil) {
        start_in_class(app, play, game);
    } else {
        const Rng rng = rng_for_round(setup->seed, app->rounds_finished + 1);
        play_start(play, &app->lie_table, game,
                   (Draw){rng, setup->seed_is_known ? LIE_EVENLY_DRAWN : LIE_USUALLY_EARLY},
                   app->now.date);
        play->practice |= game->kind == GAME_LEVEL && setup->seed_is_known;
    }

    app_show(app, game->kind == GAME_REVERSE ? SCREEN_REVERSE : SCREEN_ROUND);
    say_opening(app_say(app), play);
    if (app_has_shown_this_daily(app) && !app->reopens_daily)
        app_make_practice(app);
    app_keep_attempt(app);
}

void app_give_up(App *app)
{
    play_give_up(app->play);
    app_conclude_round(app);
}

static bool asks_before_giving_up(const App *app)
{
    const Source source = app->setup.source;
    const bool is_only_attempt = app->play->game.kind == GAME_DAILY && !app->play->practice;
    return source == FROM_THE_FULL_SCREEN || (source == FROM_TYPED_LINES && is_only_attempt);
}

void app_leave(App *app, Action destination)
{
    while (screen_is_page(app->screen) || app->screen == SCREEN_GIVE_UP)
        app_close(app);
    if (app_game_in_hand(app) && play_is_under_way(app->play) && asks_before_giving_up(app)) {
        app->after_giving_up = destination;
        app_open(app, SCREEN_GIVE_UP);
    } else {
        app_leave_now(app, destination);
    }
}

void app_leave_now(App *app, Action destination)
{
    if (app_game_in_hand(app) && play_is_under_way(app->play) &&
        app->play->game.kind != GAME_REVERSE)
        app_give_up(app);
    else
        app_say(app);
    if (app->setup.pupil && app->screen == SCREEN_MENU && destination == ACTION_QUIT)
        app->notice = phrase(NOTICE_HOW_TO_LEAVE_CLASS);
    app_show(app, SCREEN_MENU);
    app->has_quit = destination == ACTION_QUIT && !app->setup.pupil;
}
