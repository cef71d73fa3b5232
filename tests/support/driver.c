/* Holds the one controller that a test is playing. */
#include "driver.h"

#include "hilo/store/levels.h"

Moment test_clock;
bool disk_is_full;
int requests_served[WORLD_READ_PAST + 1];
Text shown_while_saving;
static App *current;

const LevelList *built_in_levels(void)
{
    static LevelList levels;
    if (levels.count == 0)
        assert_true(levels_load_built_in(&levels, &(Text){0}));
    return &levels;
}

Game game_of(const char *level)
{
    const Level *found = level_list_find(built_in_levels(), slice_of(level));
    if (!found)
        stop_test("no level %s", level);
    return (Game){.kind = GAME_LEVEL, .level = *found};
}

Game game_with_secret(const char *level, int32_t secret)
{
    Game game = game_of(level);
    game.secret_is_given = true;
    game.secret = secret;
    return game;
}

Game game_of_rules(Rules rules)
{
    return (Game){.kind = GAME_LEVEL, .level = level_make(CUSTOM_NAME, &rules)};
}

int close_app(void **state)
{
    (void)state;
    if (current)
        app_destroy(current);
    current = NULL;
    return 0;
}

App *open_app(Setup setup)
{
    close_app(NULL);
    test_clock = (Moment){{2026, 3, 14}, 15, 9, 26, 60};
    disk_is_full = false;
    memset(requests_served, 0, sizeof requests_served);
    setup.levels = built_in_levels();
    setup.keeps_history = true;
    current = app_create(&setup, test_clock);
    if (!current)
        stop_test("out of memory");
    step(current, (Input){.kind = INPUT_START});
    return current;
}

App *open_game(Game game)
{
    return open_app((Setup){.first_game = game});
}

static Moment read_test_clock(void)
{
    return test_clock;
}

static void serve(const WorldRequest *request, WorldReply *reply, const void *app)
{
    requests_served[request->kind]++;
    if (request->kind == WORLD_READ_PAST)
        reply->past.as_of = request->now.date;
    if (request->kind != WORLD_SAVE_ROUND)
        return;
    shown_while_saving = ((const App *)app)->message.text;
    if (disk_is_full)
        text_add(&reply->trouble, "disk full");
}

void step(App *app, Input input)
{
    world_step(&(World){read_test_clock, serve, app}, app, input);
}

const char *enter(App *app, const char *lines)
{
    for (Slice rest = slice_of(lines); rest.length > 0;)
        step(app, (Input){INPUT_LINE, .line = slice_take_field(&rest, ' ')});
    return app->message.text.s;
}

void type(App *app, const char *text)
{
    for (const char *at = text; *at; at++)
        step(app, (Input){INPUT_KEY, *at == '\n' ? K_ENTER : (Key)(unsigned char)*at,
                          .after_pause = at == text});
}

void press(App *app, Key key)
{
    step(app, (Input){INPUT_KEY, .key = key, .after_pause = true});
}

void play_perfectly(App *app)
{
    while (app->screen == SCREEN_ROUND)
        enter(app, phrase("%d", review_advice(&app->play->review)->best).s);
}
