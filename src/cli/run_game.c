/* hilo: sets the controller up, with its seed and its files, and has a front end play it. */
#include "hilo/cli/game.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __APPLE__ /* the one system whose <unistd.h> lacks getentropy() */
#include <sys/random.h>
#endif

#include "hilo/os/os.h"
#include "hilo/plain/plain.h"
#include "hilo/store/store.h"

static bool names_a_round(const Options *options)
{
    static const Option *const naming[] = {OPTIONS_OF_A_ROUND};
    for (int32_t i = 0; i < COUNT_OF(naming); i++) {
        if (options_have(options, naming[i]))
            return true;
    }
    return false;
}

Status game_set_up(Setup *setup, Call *call)
{
    const Options *options = &call->options;
    const char *seed = options_value(options, &option_seed);
    *setup = (Setup){.levels = call->levels, .seed_is_known = seed != NULL};
    /* A script that pipes its guesses in wants no menu to get past. */
    const bool skips_menu = names_a_round(options) || !isatty(STDIN_FILENO);
    if (skips_menu &&
        !choose_game(&setup->first_game, options, call->levels, clock_now().date, &call->why))
        return STATUS_MISUSED;

    if (seed) {
        setup->seed = rng_seed_from_text(seed);
    } else if (getentropy(&setup->seed, sizeof setup->seed) != 0) {
        text_add(&call->why, "the system gave no random numbers: %s", strerror(errno));
        return STATUS_FAILED;
    }
    return STATUS_OK;
}

static App *play(Setup *setup, const Options *options, Text *why)
{
    char *history = options_have(options, &option_no_save) ? NULL : path_of_history();
    char *attempts = history ? path_of_attempts() : NULL;
    App *app = NULL;
    setup->keeps_history = history != NULL;
    if (ledger_open(&setup->ledger, (LedgerFiles){history, attempts, NULL}, why)) {
        if ((app = app_create(setup, clock_now())))
            front_end_run(app);
        else
            text_add(why, "%s", strerror(ENOMEM));
        ledger_close(&setup->ledger);
    }
    free(history);
    free(attempts);
    return app;
}

Status game_end(App *app, const Setup *setup, Text *why)
{
    if (app) {
        plain_say_goodbye(app);
        app_destroy(app);
    }
    if (setup->source == FROM_A_PIPE && ferror(stdin)) /* a closed terminal only ends the input */
        text_add(why, "cannot read the input");
    return why->length > 0 ? STATUS_FAILED : STATUS_OK;
}

static Status run_game(Call *call)
{
    Setup setup;
    const Status status = game_set_up(&setup, call);
    if (status != STATUS_OK)
        return status;
    front_end_open(&setup, &call->options);
    App *app = play(&setup, &call->options, &call->why);
    front_end_close(&setup);
    return game_end(app, &setup, &call->why);
}

const Subcommand game_subcommand = {
    .name = "",
    .usage = "[OPTION]...",
    .meaning = "play: guess the number",
    .notes = "In a game, ? or help explains the rest. So does hilo(6).\n"
             "Each command has a help of its own, as in: hilo review --help",
    .options = {{OPTIONS_OF_A_ROUND, &option_seed, &option_no_save}},
    .needs_levels = true,
    .run = run_game,
};
