/* hilo --class, and hilo in a browser: finds out who is playing, and then starts the game. */
#include "../extras.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "guest.h"
#include "hilo/os/os.h"
#include "hilo/store/attempts.h"
#include "hilo/words/phrases.h"
#include "pupil_ledger.h"
#include "visit.h"

const Option option_class = {"class", " FOLDER", "ask a name, and keep its rounds in FOLDER",
                             .excludes = {&option_no_save, &option_secret}};

static bool is_in_a_browser(void)
{
    const char *value = getenv("HILO_IN_BROWSER");
    return value && value[0] != '\0';
}

static void note_unfinished(const char *name, const Attempt *attempt, void *game)
{
    (void)name;
    if (attempt && attempt->round.count > 0)
        *(Game *)game = (Game){.kind = date_is_set(attempt->id.daily) ? GAME_DAILY : GAME_LEVEL,
                               .level = level_make(attempt->level, &attempt->round.rules),
                               .date = attempt->id.daily};
}

/* The link may have failed just as a round's last guess was sent, with its result still unseen. */
static Phrase news_after_a_cut(const Record *last)
{
    if (!last)
        return phrase(NEWS_OF_A_CUT ", before your first guess.");
    return phrase(NEWS_OF_A_CUT ". Your last result: %s, %s %s. Score %d.", last->level,
                  last->won ? "won in" : "lost after", phrase_guesses(last->guesses).s,
                  last->score);
}

/* Each of these returns the game that was played, or NULL. */

static App *play(Setup setup, const char *news, const Record *last, Text *why)
{
    const Game first = setup.first_game;
    setup.first_game.kind = GAME_NONE;
    App *app = app_create(&setup, clock_now());
    if (!app) {
        text_add(why, "%s", strerror(ENOMEM));
        return NULL;
    }
    if (news)
        app_announce(app, news);
    if (last)
        app_reopen(app, last);
    if (first.kind != GAME_NONE)
        app_start_game(app, &first);
    front_end_run(app);
    return app;
}

/* A pupil goes on where they were: in a round that has begun, or else after their last. */
static App *go_on(Setup setup, const char *own_folder, Arrival arrival, Text *why)
{
    PupilLedger *own =
        own_folder ? pupil_ledger_open(own_folder, setup.seed, clock_now().date) : NULL;
    if (!own) {
        text_add(why, "%s", strerror(ENOMEM));
        return NULL;
    }
    Game unfinished = {.kind = GAME_NONE};
    attempts_read(own_folder, "", note_unfinished, &unfinished);
    const bool is_between_rounds = unfinished.kind == GAME_NONE;
    const Phrase news = news_after_a_cut(own->last);
    setup.first_game = is_between_rounds ? setup.first_game : unfinished;
    if (arrival == BACK_TO_THE_MENU)
        setup.first_game.kind = GAME_NONE;
    setup.ledger = own->ledger;
    setup.keeps_history = true;
    App *app =
        play(setup, arrival == AFTER_A_CUT && is_between_rounds ? news.s : NULL, own->last, why);
    pupil_ledger_close(own);
    return app;
}

static App *play_as(Setup setup, const char *folder, const Pupil *pupil, Arrival arrival, Text *why)
{
    char *own_folder = roster_folder_of(folder, pupil);
    seat_take(own_folder);
    if (arrival == BY_NAME)
        seat_begin_sitting(pupil);
    setup.name = pupil->name;
    if (setup.source == FROM_TYPED_LINES) /* the full screen has it in its title */
        printf("You are playing as %s.\n", pupil->name);
    App *app =
        ticket_admit_pupil(folder, pupil, why) ? go_on(setup, own_folder, arrival, why) : NULL;
    free(own_folder);
    return app;
}

static App *play_in_class(const Setup *setup, const char *folder, Text *why)
{
    static Pupil pupil; /* the game's last words come after this has returned */
    Arrival arrival = ticket_recall_pupil(folder, &pupil);
    if (arrival == NOT_ARRIVED || !name_may_play(folder, &pupil, &(Text){0}))
        arrival = name_ask(setup, folder, &pupil);
    while (arrival != NOT_ARRIVED) {
        App *app = play_as(*setup, folder, &pupil, arrival, why);
        if (!app || !app->session.wants_another_name)
            return app;
        app_destroy(app);
        arrival = name_change(setup, folder, &pupil);
    }
    return NULL;
}

static App *play_as_guest(Setup setup, const Options *options, Text *why)
{
    Welcome welcome;
    if (!guest_welcome(options, &welcome, why) ||
        !guest_ledger_open(&setup.ledger, welcome.keeping, why))
        return NULL;
    setup.keeps_history = welcome.keeping == KEPT_IN_THE_FOLDER;
    if (setup.keeps_history)
        attempts_read(".", "", note_unfinished, &setup.first_game);
    App *app = play(setup, welcome.news.length > 0 ? welcome.news.s : NULL, NULL, why);
    ledger_close(&setup.ledger);
    return app;
}

static Status run_visit(Call *call)
{
    const char *folder = options_value(&call->options, &option_class);
    if (!folder && !is_in_a_browser())
        return game_subcommand.run(call);
    if (folder && folder[0] == '\0') {
        text_add(&call->why, "--class needs a folder");
        return STATUS_MISUSED;
    }
    Setup setup;
    const Status status = game_set_up(&setup, call);
    if (status != STATUS_OK)
        return status;
    setup.is_kiosk = true;
    const char *seed = is_in_a_browser() ? getenv(SEED_VARIABLE) : NULL;
    if (seed) {
        setup.seed = rng_seed_from_text(seed);
        setup.seed_is_known = true;
    }

    signal_keys_disable();
    seat_yield_when_asked();
    probe_answer_from_now_on();
    front_end_open(&setup, &call->options);
    App *app = folder ? play_in_class(&setup, folder, &call->why)
                      : play_as_guest(setup, &call->options, &call->why);
    front_end_close(&setup);
    signal_keys_restore();
    const Status ending = game_end(app, &setup, &call->why);
    if (is_in_a_browser() && call->why.length > 0) { /* where no one typed "hilo" */
        puts(call->why.s);
        text_clear(&call->why);
    }
    return ending;
}

const Subcommand visit_subcommand = {
    .name = "",
    .options = {{&option_class, OPTIONS_OF_A_ROUND, &option_seed, &option_no_save}},
    .needs_levels = true,
    .run = run_visit,
};
