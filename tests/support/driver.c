/* Holds the one controller that a test is playing. */
#include "driver.h"

#include "hilo/store/store.h"

Moment test_clock;
Past test_past;
bool disk_is_full, deals_one_attempt;
const Attempt *other_window;
LedgerCalls ledger_calls;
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

static void catch_up(void *self, Date today)
{
    (void)self, (void)today;
    ledger_calls.past++;
}

static Terms deal(void *self, const Game *game, Occasion occasion)
{
    (void)self;
    Terms terms = terms_deal(game, occasion, test_past.is_unreadable ? NULL : &test_past.tallies);
    terms.stake = deals_one_attempt ? STAKE_ONE_ATTEMPT : terms.stake;
    return terms;
}

static Finding look(void *self, const Play *play)
{
    (void)self, (void)play;
    ledger_calls.look++;
    return (Finding){.kind = FOUND_NO_OBSTACLE};
}

static Finding keep(void *self, const Play *play, Step step)
{
    (void)self, (void)play, (void)step;
    ledger_calls.keep++;
    const Attempt *further_on = other_window;
    other_window = NULL;
    if (further_on)
        return (Finding){FOUND_FURTHER_ON, .attempt = further_on};
    return (Finding){.kind = disk_is_full ? FOUND_TROUBLE : FOUND_NO_OBSTACLE};
}

static bool record(void *self, const Play *play, Moment now, Text *why)
{
    (void)self;
    const Record round = play_record(play, now);
    if (!disk_is_full)
        tallies_add(&test_past.tallies, &round);
    ledger_calls.record++;
    shown_while_saving = app_news(current);
    return !disk_is_full || refuse(why, "disk full");
}

App *open_app(Setup setup)
{
    close_app(NULL);
    test_clock = (Moment){{2026, 3, 14}, 15, 9, 26, 60};
    disk_is_full = deals_one_attempt = false;
    tallies_clear(&test_past.tallies);
    test_past = (Past){0};
    ledger_calls = (LedgerCalls){0};
    setup.ledger = (Ledger){&test_past, catch_up, deal, look, keep, record, NULL};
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

void step(App *app, Input input)
{
    app_take_input(app, input, test_clock);
}

const char *news_of(const App *app)
{
    static Text news;
    news = app_news(app);
    return news.s;
}

const char *enter(App *app, const char *lines)
{
    for (Slice rest = slice_of(lines); rest.length > 0;)
        step(app, (Input){INPUT_LINE, .line = slice_take_field(&rest, ' ')});
    return news_of(app);
}

void type(App *app, const char *text)
{
    for (const char *at = text; *at; at++)
        press(app, *at == '\n' ? K_ENTER : (Key)(unsigned char)*at);
}

void press(App *app, Key key)
{
    step(app, (Input){INPUT_KEY, .key = key});
}

void choose(App *app, int32_t choice)
{
    step(app, (Input){INPUT_ACTION, .action = ACTION_CHOOSE, .choice = choice});
}

void play_perfectly(App *app)
{
    enum { MOST_THAT_ANY_RANGE_NEEDS = 31 };
    for (int turn = 0; app->view.screen == SCREEN_ROUND; turn++) {
        assert_true(turn < MOST_THAT_ANY_RANGE_NEEDS);
        enter(app, phrase("%d", review_advice(&app->session.play->review)->best).s);
    }
}
