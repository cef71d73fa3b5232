/* The one place where the controller meets the world. */
#include "hilo/app/world.h"

#include "screens.h"

static bool lacks_the_past(const App *app)
{
    const bool shows_it = app->screen == SCREEN_MENU || app->screen == SCREEN_ALL_TIME;
    const bool is_old =
        app->past_is_stale || date_number(app->past.as_of) != date_number(app->now.date);
    return app->setup.keeps_history && shows_it && is_old && !app->has_quit;
}

static void fetch_reply(const World *world, App *app, WorldRequest request)
{
    WorldReply reply = {.attempt = &app->found};
    request.now = app->now;
    world->serve(&request, &reply, world->context);
    app->past_is_stale = !date_is_set(reply.past.as_of);
    if (!app->past_is_stale) {
        tallies_clear(&app->past.tallies);
        app->past = reply.past;
    }
    if (request.kind != WORLD_READ_PAST)
        app_take_reply(app, request.kind, &reply);
}

void world_step(const World *world, App *app, Input input)
{
    app_take_input(app, input, world->now());
    while (app->request.kind != WORLD_NOTHING) {
        const WorldRequest request = app->request;
        app->request.kind = WORLD_NOTHING;
        fetch_reply(world, app, request);
    }
    if (lacks_the_past(app))
        fetch_reply(world, app, (WorldRequest){.kind = WORLD_READ_PAST});
}
