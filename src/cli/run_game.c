/* hilo: picks the front end, and sets the controller up for it. */
#include "run.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __APPLE__ /* the one system whose <unistd.h> lacks getentropy() */
#include <sys/random.h>
#endif

#include "choice.h"
#include "class/seat.h"
#include "hilo/os/clock.h"
#include "hilo/plain/plain.h"
#include "hilo/plain/reports.h"
#include "hilo/store/ledger.h"
#include "hilo/store/paths.h"
#include "hilo/tui/tui.h"

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && value[0] != '\0';
}

static bool open_full_screen(const Options *options)
{
    const char *term = getenv("TERM");
    if (options->given[OPTION_PLAIN] || is_set("ACCESSIBLE") || !isatty(STDIN_FILENO) ||
        !isatty(STDOUT_FILENO) || !term || term[0] == '\0' || strcmp(term, "dumb") == 0)
        return false;
    if (tui_open())
        return true;
    Text why = {0};
    text_add(&why,
             "cannot draw on a terminal of type \"%s\", so this is line mode; for the full screen, "
             "try TERM=xterm-256color hilo",
             phrase_quoting(slice_of(term)).s);
    plain_complain(why.s);
    return false;
}

static Status play(Setup *setup, const Options *options, Text *why)
{
    const bool input_is_typed = isatty(STDIN_FILENO);
    const bool full_screen = open_full_screen(options);
    setup->source = input_is_typed ? FROM_TYPED_LINES : FROM_A_PIPE;
    if (full_screen) {
        setup->source = FROM_THE_FULL_SCREEN;
        setup->has_unicode = tui_has_unicode();
        setup->can_copy = tui_can_copy();
    }
    App *app = app_create(setup, clock_now());
    if (app && full_screen)
        tui_run(app);
    else if (app)
        plain_run(app);
    if (full_screen)
        tui_close();
    if (!app) {
        text_add(why, "%s", strerror(ENOMEM));
        return STATUS_FAILED;
    }
    plain_say_goodbye(app);
    app_destroy(app);
    if (input_is_typed || !ferror(stdin)) /* a terminal that closes only ends the input */
        return STATUS_OK;
    text_add(why, "cannot read the input");
    return STATUS_FAILED;
}

/* Takes over the two paths, which may be NULL. */
static Status play_with_files(Setup *setup, Call *call, char *history, char *attempts)
{
    Status status = STATUS_FAILED;
    setup->keeps_history = history != NULL;
    if (ledger_open(&setup->ledger,
                    (LedgerFiles){history, history ? attempts : NULL, setup->seed})) {
        status = play(setup, &call->options, &call->why);
        ledger_close(&setup->ledger);
    } else {
        text_add(&call->why, "%s", strerror(ENOMEM));
    }
    free(history);
    free(attempts);
    return status;
}

static Status play_in_class(Setup *setup, Call *call, const char *folder)
{
    if (folder[0] == '\0') {
        text_add(&call->why, "--class needs a folder");
        return STATUS_MISUSED;
    }
    static Pupil pupil;
    Status status = STATUS_OK;
    if (seat_take(folder, &pupil)) {
        char *own_folder = roster_folder_of(folder, &pupil);
        setup->name = pupil.name;
        setup->in_class = setup->never_quits = true;
        status = play_with_files(setup, call, own_folder ? path_join(own_folder, "history") : NULL,
                                 own_folder);
    }
    seat_leave();
    return status;
}

Status run_game(Call *call)
{
    Setup setup = {.levels = call->levels, .seed_is_known = call->options.given[OPTION_SEED]};
    setup.in_browser = setup.never_quits = is_set("HILO_IN_BROWSER");
    /* A script that pipes its guesses in wants no menu to get past. */
    const bool skips_menu = options_name_a_game(&call->options) || !isatty(STDIN_FILENO);
    if (skips_menu &&
        !choose_game(&setup.first_game, &call->options, call->levels, clock_now().date, &call->why))
        return STATUS_MISUSED;

    if (setup.seed_is_known) {
        setup.seed = rng_seed_from_text(call->options.values[OPTION_SEED]);
    } else if (getentropy(&setup.seed, sizeof setup.seed) != 0) {
        text_add(&call->why, "the system gave no random numbers: %s", strerror(errno));
        return STATUS_FAILED;
    }

    if (call->options.given[OPTION_CLASS])
        return play_in_class(&setup, call, call->options.values[OPTION_CLASS]);
    if (call->options.given[OPTION_NO_SAVE])
        return play_with_files(&setup, call, NULL, NULL);
    return play_with_files(&setup, call, path_of_history(), path_of_attempts());
}
