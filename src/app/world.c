/* The one place where the controller meets the world. */
#include "hilo/app/world.h"

#include "screens.h"

void world_step(const World *world, App *app, Input input)
{
    app_take_input(app, input, world->now());
    while (app->request.kind != WORLD_NOTHING) {
        WorldReply reply = {0};
        world->serve(&app->request, &reply, world->context);
        app_take_reply(app, &reply);
    }
}
