/* hilo --class, and hilo in a browser: finds out who is playing, and then starts the game. */
#include "../extras.h"

#include <errno.h>
#include <stdlib.h>

#include "hilo/os/os.h"
#include "hilo/store/store.h"
#include "hilo/words/phrases.h"
#include "rounds.h"
#include "visit.h"

const Option option_class = {"class", " FOLDER", "ask a name, and keep its rounds in FOLDER",
                             .excludes = {&option_no_save, &option_secret}};

static bool is_in_a_browser(void)
{
    const char *value = getenv("HILO_IN_BROWSER");
    return value && value[0] != '\0';
}

/* A name that is made and left with no guess was mistyped, and would never finish the race. */
static void strike_out_if_unused(const char *folder, const Pupil *pupil)
{
    Text trouble = {0};
    Rounds rounds = rounds_read(folder, pupil, &trouble);
    if (pupil->is_new && rounds.count == 0 && trouble.length == 0)
        roster_strike_out(folder, pupil);
    rounds_clear(&rounds);
}

/* A pupil goes on where they were: in a round that has begun, or else after their last. */
static void welcome_back(Setup *setup)
{
    const Ledger *ledger = &setup->ledger;
    ledger->catch_up(ledger->self, clock_now().date);
    setup->last_round = ledger->past->last;
    const Attempt *attempt = ledger->past->unfinished;
    if (attempt)
        setup->first_game = (Game){.kind = date_is_set(attempt->daily) ? GAME_DAILY : GAME_LEVEL,
                                   .level = level_make(attempt->level, &attempt->round.rules),
                                   .date = attempt->daily};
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

typedef enum { BY_TICKET, BY_NAME } Arrival;

/* Each of these returns the game that was played, or NULL. */

static App *play_as(Setup setup, const char *folder, const Pupil *pupil, Arrival arrival, Text *why)
{
    char *own_folder = roster_folder_of(folder, pupil);
    char *history = own_folder ? path_join(own_folder, "history") : NULL;
    const LedgerFiles files = {history, own_folder, setup.seed, .keeps_file_order = true};
    App *app = NULL;
    seat_take(own_folder, 0);
    if (arrival == BY_NAME)
        seat_begin_sitting();
    setup.name = pupil->name;
    setup.in_class = setup.keeps_history = true;
    if (!history) {
        text_add(why, "%s", strerror(ENOMEM));
    } else if (ticket_admit_pupil(folder, pupil, why) && ledger_open(&setup.ledger, files, why)) {
        welcome_back(&setup);
        const Phrase news = news_after_a_cut(setup.last_round);
        setup.news = arrival == BY_TICKET && !setup.ledger.past->unfinished ? news.s : NULL;
        app = front_end_play(&setup, why);
        ledger_close(&setup.ledger);
    }
    free(history);
    free(own_folder);
    return app;
}

static App *play_in_class(const Setup *setup, const char *folder, Text *why)
{
    static Pupil pupil; /* the game's last words come after this has returned */
    App *app = NULL;
    if (ticket_recall_pupil(folder, &pupil))
        app = play_as(*setup, folder, &pupil, BY_TICKET, why);
    else if (name_ask(setup, folder, &pupil))
        app = play_as(*setup, folder, &pupil, BY_NAME, why);

    while (app && app->session.wants_another_name) {
        app_destroy(app);
        strike_out_if_unused(folder, &pupil);
        ticket_take_back();
        seat_leave();
        if (!name_ask(setup, folder, &pupil))
            return NULL;
        app = play_as(*setup, folder, &pupil, BY_NAME, why);
    }
    return app;
}

static App *play_as_guest(Setup *setup, const Options *options, Text *why)
{
    return ticket_admit_guest(&setup->news, why) ? game_play(setup, options, why) : NULL;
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
    setup.in_browser = is_in_a_browser();
    setup.never_quits = true;

    signal_keys_disable();
    seat_yield_when_asked();
    front_end_open(&setup, &call->options);
    App *app = folder ? play_in_class(&setup, folder, &call->why)
                      : play_as_guest(&setup, &call->options, &call->why);
    front_end_close(&setup);
    signal_keys_restore();
    return game_end(app, &setup, &call->why);
}

const Subcommand visit_subcommand = {
    .name = "",
    .options = {{&option_class, OPTIONS_OF_A_ROUND, &option_seed, &option_no_save}},
    .needs_levels = true,
    .run = run_visit,
};
