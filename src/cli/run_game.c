/* hilo: sets the controller up, with its seed and its files, and has a front end play it. */
#include "hilo/cli/run.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __APPLE__ /* the one system whose <unistd.h> lacks getentropy() */
#include <sys/random.h>
#endif

#include "../extras/class/dismissal.h"
#include "../extras/class/modes.h"
#include "../extras/class/name.h"
#include "../extras/class/page.h"
#include "../extras/class/rounds.h"
#include "../extras/class/seat.h"
#include "hilo/cli/choice.h"
#include "hilo/cli/front_end.h"
#include "hilo/os/os.h"
#include "hilo/plain/plain.h"
#include "hilo/store/store.h"

/* Each of these returns the game that was played, for its last words, or NULL. */

/* Takes over the two paths, which may be NULL. */
static App *play(Setup *setup, char *history, char *attempts, Text *why)
{
    App *app = NULL;
    setup->keeps_history = history != NULL;
    if (ledger_open(&setup->ledger,
                    (LedgerFiles){history, history ? attempts : NULL, setup->seed})) {
        app = front_end_play(setup);
        ledger_close(&setup->ledger);
    }
    if (!app)
        text_add(why, "%s", strerror(ENOMEM));
    free(history);
    free(attempts);
    return app;
}

/* A name that is left before its first guess was mistyped, and would never finish the race. */
static void strike_out_if_unused(const char *folder, const Pupil *pupil)
{
    Text trouble = {0};
    Rounds rounds = rounds_read(folder, pupil, &trouble);
    if (rounds.count == 0 && trouble.length == 0)
        roster_strike_out(folder, pupil);
    rounds_clear(&rounds);
}

static App *play_in_class(Setup *setup, const char *folder, Text *why)
{
    static Pupil pupil;
    for (bool is_known = page_recall_pupil(folder, &pupil);
         is_known || name_ask(setup, folder, &pupil); is_known = false) {
        char *own_folder = roster_folder_of(folder, &pupil);
        seat_take(own_folder, 0);
        if (!is_known)
            seat_begin_sitting();
        if (!page_admit_pupil(folder, &pupil, why)) {
            free(own_folder);
            return NULL;
        }
        setup->name = pupil.name;
        App *app =
            play(setup, own_folder ? path_join(own_folder, "history") : NULL, own_folder, why);
        if (!app || !app->session.wants_another_name)
            return app;
        app_destroy(app);
        strike_out_if_unused(folder, &pupil);
        page_forget();
        seat_leave();
    }
    return NULL;
}

static App *play_alone(Setup *setup, const Options *options, Text *why)
{
    if (!page_admit_guest(&setup->news, why))
        return NULL;
    return options->given[OPTION_NO_SAVE] ? play(setup, NULL, NULL, why)
                                          : play(setup, path_of_history(), path_of_attempts(), why);
}

static Status play_at_the_terminal(Setup *setup, const Options *options, Text *why)
{
    if (setup->never_quits) {
        modes_disarm_keys();
        dismissal_expect();
    }
    front_end_open(setup, options);
    App *app = setup->in_class ? play_in_class(setup, options->values[OPTION_CLASS], why)
                               : play_alone(setup, options, why);
    front_end_close(setup);
    modes_restore();
    if (app) {
        plain_say_goodbye(app);
        app_destroy(app);
    }
    if (setup->source == FROM_A_PIPE && ferror(stdin)) /* a closed terminal only ends the input */
        text_add(why, "cannot read the input");
    return why->length > 0 ? STATUS_FAILED : STATUS_OK;
}

Status run_game(Call *call)
{
    const Options *options = &call->options;
    Setup setup = {.levels = call->levels,
                   .seed_is_known = options->given[OPTION_SEED],
                   .in_browser = page_is_in_use(),
                   .in_class = options->given[OPTION_CLASS]};
    setup.never_quits = setup.in_browser || setup.in_class;
    /* A script that pipes its guesses in wants no menu to get past. */
    const bool skips_menu = options_name_a_game(options) || !isatty(STDIN_FILENO);
    if (skips_menu &&
        !choose_game(&setup.first_game, options, call->levels, clock_now().date, &call->why))
        return STATUS_MISUSED;
    if (setup.in_class && options->values[OPTION_CLASS][0] == '\0') {
        text_add(&call->why, "--class needs a folder");
        return STATUS_MISUSED;
    }

    if (setup.seed_is_known) {
        setup.seed = rng_seed_from_text(options->values[OPTION_SEED]);
    } else if (getentropy(&setup.seed, sizeof setup.seed) != 0) {
        text_add(&call->why, "the system gave no random numbers: %s", strerror(errno));
        return STATUS_FAILED;
    }
    return play_at_the_terminal(&setup, options, &call->why);
}
