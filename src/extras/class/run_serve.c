/* hilo serve: checks the command line and the address, and leaves ttyd to data/serve/start. */
#include "../extras.h"

#include <stdlib.h>

#include "count.h"
#include "serve.h"
#include "visit.h"

static const Option option_listen = {"listen", " ADDRESS",
                                     .meaning = "0.0.0.0 lets other machines in"};
static const Option option_visitors = {"visitors", " N", .meaning = "how many may play at once"};

enum { USUAL_PORT = 7681, HIGHEST_PORT = 65535, USUAL_PLACES = 40, MOST_GAME_WORDS = 100 };

typedef struct {
    Phrase address;
    const char *folder;
    int32_t port, places;
    Options game;
} Server;

/* What follows -- is a command line of its own. The script has the game itself try it. */
static bool read_game(Server *server, const Options *options, Text *why)
{
    const int32_t count = options->count_after_dashes;
    if (count > MOST_GAME_WORDS)
        return refuse(why, "more words follow -- than the limit of %d", MOST_GAME_WORDS);
    char *words[MOST_GAME_WORDS + 2] = {"hilo"};
    for (int32_t i = 0; i < count; i++)
        words[i + 1] = options->operands[options->operand_count - count + i];

    Options *game = &server->game;
    if (!options_parse(game, &visit_subcommand.options, count + 1, words, why))
        return false;
    game->operands = NULL; /* they are in `words` */
    if (options_have(game, &option_class))
        return refuse(why, "--class goes before --");
    return (game->operand_count == 0 && !options_have(game, &option_help) &&
            !options_have(game, &option_version)) ||
           refuse(why, "what follows -- should start a game");
}

static bool read_server(Server *server, const Options *options, Text *why)
{
    const char *address = options_value(options, &option_listen);
    const char *visitors = options_value(options, &option_visitors);
    const int32_t ports = options->operand_count - options->count_after_dashes;
    server->address = address_of(address ? address : "localhost");
    server->folder = options_value(options, &option_class);
    server->port = USUAL_PORT;
    server->places = server->folder ? 2 * USUAL_PLACES : USUAL_PLACES;
    if (server->folder && server->folder[0] == '\0')
        return refuse(why, "--class needs a folder");
    if (ports > 1)
        return refuse(why, "hilo serve takes one port; the game's options go after --");
    return (ports == 0 ||
            count_read("the port", options->operands[0], HIGHEST_PORT, &server->port, why)) &&
           (!visitors || count_read("--visitors", visitors, UINT16_MAX, &server->places, why)) &&
           read_game(server, options, why);
}

/* Any account can read a command line, so the seed goes in the environment. */
static void run_script(const Options *game, Call *call)
{
    const char *levels = options_value(&call->options, &option_levels);
    GivenOption shown[MOST_OPTIONS + 1] = {{&option_levels, levels}};
    int32_t count = levels ? 1 : 0;
    unsetenv(SEED_VARIABLE);
    for (const GivenOption *given = game->given; given < game->given + game->given_count; given++) {
        if (given->option == &option_seed)
            setenv(SEED_VARIABLE, given->value, true);
        else
            shown[count++] = *given;
    }
    script_run(call->program, shown, count, &call->why);
}

static Status run_serve(Call *call)
{
    Server server = {0};
    if (!read_server(&server, &call->options, &call->why))
        return STATUS_MISUSED;
    if (!address_check(server.address.s, server.port, &call->why))
        return STATUS_FAILED;
    if (server.folder)
        seed_check(server.folder, options_value(&server.game, &option_seed));

    setenv("HILO_PROGRAM", call->program, true);
    setenv("HILO_ADDRESS", server.address.s, true);
    setenv("HILO_KNOWN_AS", address_for_visitors(server.address.s).s, true);
    setenv("HILO_PORT", phrase("%d", server.port).s, true);
    setenv("HILO_PLACES", phrase("%d", server.places).s, true);
    setenv("HILO_MODE", options_have(&server.game, &option_plain) ? "plain" : "full", true);
    setenv("HILO_CLASS", server.folder ? server.folder : "", true);
    run_script(&server.game, call);
    return STATUS_FAILED;
}

const Subcommand serve_subcommand = {
    .name = "serve",
    .usage = "[PORT] [-- OPTION...]",
    .meaning = "serve the game to browsers",
    .options = {{&option_class, &option_listen, &option_visitors}},
    .notes = "The options after -- are the game's, as in: -- --seed 'any secret phrase'",
    .takes_operands = true,
    .is_for_teachers = true,
    .run = run_serve,
};
