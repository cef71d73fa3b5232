/* Any keys and lines: the round stays sound, and whatever a front end may ask for can be said. */
#include "hilo/app/prompt.h"
#include "hilo/store/store.h"
#include "hilo/words/about_review.h"
#include "require.h"

static const Moment now = {.date = {2026, 1, 1}};

static void check_state(const App *app)
{
    const Play *play = app->session.play;
    const Round *round = &play->round;
    require(app->session.menu_index >= 0 &&
            app->session.menu_index < menu_row_count(app->setup.levels));
    require(is_harmless(prompt_question(app).s) && is_harmless(prompt_preview(app).words.s));
    require(round->count >= 0 && round_tries_left(round) >= 0);
    if (app->view.screen == SCREEN_ROUND) {
        require(round_outcome(round) == ROUND_OPEN);
        require(round->rules.evasive ||
                position_fit(round_position(round), play->host.secret) != FITS_NOT);
    }
    if (app->view.screen == SCREEN_REVIEW) {
        Text summary = {0};
        const Review *review = &app->session.finished->review;
        say_summary(&summary, review, play_number(app->session.finished));
        say_why(&summary, review, app->view.review_turn);
        text_add(&summary, "%s", caption_of_guess(review, app->view.review_turn).reason.s);
        require(!strstr(summary.s, "guess 0") && !strstr(summary.s, "nan"));
        require(is_harmless(phrase_cost(&app->session.finished->review, 0).s));
    }
}

/* A front end offers only what is on the screen. */
static void click(App *app, Slice *input)
{
    const int32_t byte = (uint8_t)input->bytes[0];
    const Rules *rules = &app->session.play->round.rules;
    const Span offered = app->view.screen == SCREEN_MENU
                             ? (Span){0, menu_row_count(app->setup.levels) - 1}
                         : app->view.screen == SCREEN_ROUND ? rules_range(rules)
                                                            : (Span){0, 1};
    const int32_t choice = offered.first + byte % larger(1, span_size(offered));
    *input = slice_from(*input, 1);
    app_take_input(app, (Input){INPUT_ACTION, .action = ACTION_CHOOSE, .choice = choice}, now);
}

/* A byte from 0xE0 up is a named key, " starts a line, ' a paste and # a click on the row or number
 * that the next byte gives; any other is typed. */
static void feed(App *app, Slice *input)
{
    const uint8_t byte = (uint8_t)input->bytes[0];
    *input = slice_from(*input, 1);
    if (byte == '"')
        app_take_input(app, (Input){INPUT_LINE, .line = slice_take_field(input, '\n')}, now);
    else if (byte == '\'')
        app_take_input(app, (Input){INPUT_PASTE, .line = slice_take_field(input, '\'')}, now);
    else if (byte == '#' && input->length > 0)
        click(app, input);
    else if (byte == '\n')
        app_take_input(app, (Input){INPUT_KEY, .key = K_ENTER}, now);
    else
        app_take_input(
            app, (Input){INPUT_KEY, .key = (Key)(byte >= 0xE0 ? K_NONE + byte - 0xE0 : byte)}, now);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static LevelList levels;
    if (levels.count == 0)
        require(levels_load_built_in(&levels, &(Text){0}));
    Setup setup = {.levels = &levels, .source = (Source)(size % 3), .seed_is_known = size % 2};
    require(ledger_open(&setup.ledger, (LedgerFiles){0}, &(Text){0}));
    App *app = app_create(&setup, now);
    require(app);
    for (Slice input = {(const char *)data, size}; input.length > 0 && !app->session.has_quit;) {
        feed(app, &input);
        app_fit(app, (Viewport){.rows = 20, .rows_in_view = 5});
        check_state(app);
    }
    app_destroy(app);
    ledger_close(&setup.ledger);
    return 0;
}
