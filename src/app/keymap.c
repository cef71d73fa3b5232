/* The tables of keys and words. The first row that applies wins. */
#include "hilo/app/keymap.h"

#include "screens.h"

_Static_assert(SCORE_STEP == 100, "the table of words and help.c name the price of a hint");

enum { LONGEST_NAME_ON_A_BUTTON = 8 };

#define CTRL(letter) ((Key)((letter) - '@'))

enum {
    MENU = 1U << SCREEN_MENU,
    FORM = 1U << SCREEN_FORM,
    ROUND = 1U << SCREEN_ROUND,
    GIVE_UP = 1U << SCREEN_GIVE_UP,
    RESULT = 1U << SCREEN_RESULT,
    REVERSE = 1U << SCREEN_REVERSE,
    CONFLICT = 1U << SCREEN_CONFLICT,
    HELP = 1U << SCREEN_HELP,
    SCORES = 1U << SCREEN_SCORES | 1U << SCREEN_ALL_TIME,
    REVIEW = 1U << SCREEN_REVIEW,
    PAGES = HELP | SCORES | REVIEW | 1U << SCREEN_FIGURES,
    TYPING = FORM | ROUND | REVERSE,
    GUESS_LISTS = ROUND | RESULT | REVERSE | CONFLICT,
    LISTS = MENU | PAGES | GUESS_LISTS,
    PROMPTS = MENU | TYPING | RESULT | CONFLICT,
};

/* clang-format off */
static const Binding bindings[] = {
    {MENU, ALWAYS, {K_UP, 'k'}, ACTION_UP, ONLY_IN_HELP, "↑↓ j k", "choose"},
    {MENU, ALWAYS, {K_DOWN, 'j'}, ACTION_DOWN, ONLY_IN_HELP, NULL, NULL},
    {MENU, ALWAYS, {0}, ACTION_OTHER_KEY, ONLY_IN_HELP, "1 2 d c …", "choose the row with that key"},
    {MENU, WHEN_THERE_IS_A_MOUSE, {0}, ACTION_OTHER_KEY, ONLY_IN_HELP, "Click", "choose a row; again, play it"},
    {MENU, ALWAYS, {K_ENTER}, ACTION_PLAY, MAIN, "Enter", "play"},

    {FORM, ALWAYS, {K_UP, K_BACK_TAB}, ACTION_UP, ONLY_IN_HELP, "↑↓ Tab", "choose a field"},
    {FORM, ALWAYS, {K_DOWN, K_TAB}, ACTION_DOWN, ONLY_IN_HELP, NULL, NULL},
    {FORM, NOT | WHEN_ON_THE_LAST_FIELD, {K_ENTER}, ACTION_SUBMIT, MAIN, "Enter", "next"},
    {FORM, NOT | WHEN_ON_THE_LAST_FIELD, {0}, ACTION_PLAY, ALWAYS_LISTED, NULL, "play"},
    {FORM, WHEN_ON_THE_LAST_FIELD, {K_ENTER}, ACTION_PLAY, MAIN, "Enter", "play"},
    {FORM, WHEN_ON_A_CHOICE, {K_RIGHT, K_LEFT, ' '}, ACTION_SWITCH, WANTED, "→", "change"},

    {ROUND, WHEN_HOPELESS, {K_TAB}, ACTION_CONCEDE, MAIN, "Tab", "review"},
    {ROUND, ALWAYS, {K_ENTER}, ACTION_SUBMIT, MAIN, "Enter", "guess"},
    {ROUND, WHEN_THERE_IS_A_MOUSE, {0}, ACTION_OTHER_KEY, ONLY_IN_HELP, "Click", "aim at a number; again, guess it"},
    {ROUND, WHEN_AIMING, {K_LEFT}, ACTION_AIM_LEFT, ONLY_IN_HELP, "←→", "aim left or right, until you type"},
    {ROUND, WHEN_AIMING, {K_RIGHT}, ACTION_AIM_RIGHT, ONLY_IN_HELP, NULL, NULL},
    {ROUND, ALWAYS, {K_UP}, ACTION_AIM_HIGHER, ONLY_IN_HELP, "↑↓", "aim one higher, or one lower"},
    {ROUND, ALWAYS, {K_DOWN}, ACTION_AIM_LOWER, ONLY_IN_HELP, NULL, NULL},
    {ROUND, NOT | WHEN_HOPELESS, {K_TAB}, ACTION_HINT, ALWAYS_LISTED, "Tab", "hint"},

    {REVERSE, WHEN_NOTHING_IS_TYPED, {K_UP}, ACTION_HIGHER, ALWAYS_LISTED, "↑", "higher"},
    {REVERSE, WHEN_NOTHING_IS_TYPED, {K_DOWN}, ACTION_LOWER, ALWAYS_LISTED, "↓", "lower"},
    {REVERSE, WHEN_NOTHING_IS_TYPED, {K_RIGHT}, ACTION_YES, ALWAYS_LISTED, "→", "yes"},
    {REVERSE, WHEN_NOTHING_IS_TYPED, {K_LEFT}, ACTION_UNDO, ALWAYS_LISTED, "←", "undo"},
    {REVERSE, WHEN_SOMETHING_IS_TYPED, {K_ENTER}, ACTION_SUBMIT, MAIN, "Enter", "answer"},
    {REVERSE, ALWAYS, {K_ENTER}, ACTION_SUBMIT, ONLY_IN_HELP, NULL, NULL},

    {GIVE_UP, ALWAYS, {'n', K_ESCAPE}, ACTION_NO, MAIN, "n", "play on"},
    {GIVE_UP, ALWAYS, {'y'}, ACTION_YES, ALWAYS_LISTED, "y", "give up"},
    {CONFLICT, ALWAYS, {'y'}, ACTION_YES, MAIN, "y", "take it back"},
    {CONFLICT, ALWAYS, {K_LEFT, 'u'}, ACTION_UNDO, ONLY_IN_HELP, "← u", "take it back, too"},
    {CONFLICT, ALWAYS, {'n'}, ACTION_NO, ALWAYS_LISTED, "n", "stop"},
    {RESULT, WHEN_THE_WIN_EARNED_NO_TICK, {'y'}, ACTION_YES, MAIN, "y", "from the start"},
    {RESULT, WHEN_A_LEVEL_FOLLOWS, {'g'}, ACTION_GO_ON, MAIN, "g", "go on"},
    {RESULT, WHEN_THERE_IS_A_LINE_TO_SHARE, {'c'}, ACTION_COPY, MAIN, "c", "copy"},
    {RESULT, NOT | WHEN_THE_WIN_EARNED_NO_TICK, {'y'}, ACTION_YES, MAIN, "y", "again"},
    {RESULT, WHEN_NO_LEADS_TO_THE_MENU, {'n'}, ACTION_MENU, ONLY_IN_HELP, "n", "menu"},
    {RESULT, NOT | WHEN_NO_LEADS_TO_THE_MENU, {'n'}, ACTION_QUIT, ONLY_IN_HELP, "n", "quit"},
    {RESULT, WHEN_IN_REVERSE, {K_LEFT, 'u'}, ACTION_UNDO, WANTED, "←", "undo"},
    {RESULT | MENU, WHEN_REVIEW_IS_READY, {'r'}, ACTION_REVIEW, WANTED, "r", "review"},
    {MENU, ALWAYS, {'s'}, ACTION_SCORES, WANTED, "s", "scores"},
    {MENU, WHEN_NAMED, {'x'}, ACTION_CHANGE_NAME, ALWAYS_LISTED, "x", "name"},
    {RESULT, ALWAYS, {'s'}, ACTION_SCORES, IF_IT_FITS, "s", "scores"},

    {TYPING, WHEN_SOMETHING_IS_TYPED, {K_LEFT}, ACTION_CURSOR_LEFT, ONLY_IN_HELP, "←→", "move the cursor"},
    {TYPING, WHEN_SOMETHING_IS_TYPED, {K_RIGHT}, ACTION_CURSOR_RIGHT, ONLY_IN_HELP, NULL, NULL},
    {TYPING, WHEN_SOMETHING_IS_TYPED, {K_HOME}, ACTION_CURSOR_HOME, ONLY_IN_HELP, NULL, NULL},
    {TYPING, WHEN_SOMETHING_IS_TYPED, {K_END}, ACTION_CURSOR_END, ONLY_IN_HELP, NULL, NULL},
    {TYPING, ALWAYS, {K_BACKSPACE}, ACTION_ERASE_CHARACTER, ONLY_IN_HELP, "Backspace", "erase a character; Delete, the next"},
    {TYPING, ALWAYS, {K_DELETE}, ACTION_ERASE_FORWARD, ONLY_IN_HELP, NULL, NULL},
    {TYPING, NOT | WHEN_IN_A_KIOSK, {K_CTRL_W}, ACTION_ERASE_WORD, ONLY_IN_HELP, "Ctrl-W", "erase a word"},
    {TYPING, ALWAYS, {K_CTRL_W}, ACTION_ERASE_WORD, ONLY_IN_HELP, NULL, NULL},
    {TYPING, ALWAYS, {K_CTRL_U}, ACTION_ERASE_ALL, ONLY_IN_HELP, "Ctrl-U", "erase it all"},

    {PAGES & ~REVIEW, ALWAYS, {K_ESCAPE, 'b'}, ACTION_BACK, MAIN, "Esc", "back"},
    {SCORES, ALWAYS, {'a', K_LEFT, K_RIGHT, K_TAB}, ACTION_SWITCH, ALWAYS_LISTED, "a", "switch"},
    {REVIEW, WHEN_THERE_IS_NOTHING_TO_MEND, {K_ESCAPE, 'b'}, ACTION_BACK, MAIN, "Esc", "back"},
    {REVIEW, NOT | WHEN_THERE_IS_NOTHING_TO_MEND, {K_ENTER}, ACTION_PLAY, MAIN, "Enter", "retry"},
    {REVIEW, WHEN_A_BOARD_IS_REVIEWED, {K_RIGHT}, ACTION_AIM_RIGHT, IF_IT_FITS, "←→", "try another"},
    {REVIEW, WHEN_A_BOARD_IS_REVIEWED, {K_LEFT}, ACTION_AIM_LEFT, ONLY_IN_HELP, NULL, NULL},
    {REVIEW, WHEN_THE_REVIEW_HAS_TURNS, {K_UP, K_LEFT, 'k'}, ACTION_UP, WANTED, "↑", "earlier"},
    {REVIEW, WHEN_THE_REVIEW_HAS_TURNS, {K_DOWN, K_RIGHT, 'j'}, ACTION_DOWN, WANTED, "↓", "later"},
    {REVIEW, WHEN_A_BOARD_FOLLOWS, {'y'}, ACTION_YES, ALWAYS_LISTED, "y", "next board"},
    {REVIEW, NOT | WHEN_A_BOARD_IS_REVIEWED, {'f'}, ACTION_FIGURES, ALWAYS_LISTED, "f", "figures"},
    {PAGES, ALWAYS, {K_UP, 'k'}, ACTION_ROLL_UP, ONLY_IN_HELP, NULL, NULL},
    {PAGES, ALWAYS, {K_DOWN, 'j'}, ACTION_ROLL_DOWN, ONLY_IN_HELP, NULL, NULL},
    {RESULT | CONFLICT, ALWAYS, {K_UP}, ACTION_UP, ONLY_IN_HELP, "↑↓", "scroll the guesses"},
    {RESULT | CONFLICT, ALWAYS, {K_DOWN}, ACTION_DOWN, ONLY_IN_HELP, NULL, NULL},
    {LISTS, ALWAYS, {K_WHEEL_UP}, ACTION_ROLL_UP, ONLY_IN_HELP, NULL, NULL},
    {LISTS, ALWAYS, {K_WHEEL_DOWN}, ACTION_ROLL_DOWN, ONLY_IN_HELP, NULL, NULL},
    {LISTS, ALWAYS, {K_PAGE_UP}, ACTION_PAGE_UP, ONLY_IN_HELP, "PgUp PgDn", "scroll a page at a time"},
    {LISTS, ALWAYS, {K_PAGE_DOWN}, ACTION_PAGE_DOWN, ONLY_IN_HELP, NULL, NULL},
    {LISTS, ALWAYS, {K_HOME}, ACTION_FIRST, ONLY_IN_HELP, "Home End", "first, last"},
    {LISTS, ALWAYS, {K_END}, ACTION_LAST, ONLY_IN_HELP, NULL, NULL},

    {PROMPTS & ~MENU, ALWAYS, {K_ESCAPE}, ACTION_MENU, ALWAYS_LISTED, "Esc", "menu"},
    {FORM, WHEN_NOT_TYPING_A_VALUE, {'m'}, ACTION_MENU, ONLY_IN_HELP, "m", "menu, too"},
    {RESULT | CONFLICT, ALWAYS, {'m'}, ACTION_MENU, ONLY_IN_HELP, "m", "menu, too"},
    {REVIEW, NOT | WHEN_THERE_IS_NOTHING_TO_MEND, {K_ESCAPE, 'b'}, ACTION_BACK, ALWAYS_LISTED, "Esc", "back"},
    {MENU, ALWAYS, {K_ESCAPE}, ACTION_BACK, ONLY_IN_HELP, NULL, NULL},
    {HELP, ALWAYS, {'?'}, ACTION_BACK, ONLY_IN_HELP, NULL, NULL},
    {(PROMPTS | GIVE_UP | PAGES) & ~HELP, ALWAYS, {'?'}, ACTION_HELP, WANTED, "?", "help"},
    {MENU | RESULT, WHEN_IN_A_KIOSK, {'q'}, ACTION_QUIT, ONLY_IN_HELP, NULL, NULL},
    {PROMPTS | GIVE_UP | PAGES, WHEN_IN_A_KIOSK, {CTRL('C'), CTRL('\\')}, ACTION_QUIT, ONLY_IN_HELP, "Ctrl-C", "menu"},
    {MENU, NOT | WHEN_IN_A_KIOSK, {'q'}, ACTION_QUIT, WANTED, "q", "quit"},
    {RESULT, NOT | WHEN_IN_A_KIOSK, {'q'}, ACTION_QUIT, IF_IT_FITS, "q", "quit"},
};

static const Word words[] = {
    {ROUND, ALWAYS, {"hint"}, ACTION_HINT, "name the perfect guesses, for 100 points"},
    {ROUND, ALWAYS, {"split"}, ACTION_SPLIT, "with a number, as in split 4: what lies below and above it"},
    {REVERSE, ALWAYS, {"higher", "h", "+"}, ACTION_HIGHER, "your number is higher"},
    {REVERSE, ALWAYS, {"lower", "l", "-"}, ACTION_LOWER, "your number is lower"},
    {REVERSE, ALWAYS, {"yes", "y", "="}, ACTION_YES, "that is your number"},
    {REVERSE | CONFLICT | RESULT, WHEN_IN_REVERSE, {"undo"}, ACTION_UNDO, "take back your last answer"},
    {RESULT | CONFLICT | GIVE_UP, ALWAYS, {"yes", "y"}, ACTION_YES, NULL},
    {CONFLICT | GIVE_UP, ALWAYS, {"no", "n"}, ACTION_NO, NULL},
    {RESULT, ALWAYS, {"no", "n"}, ACTION_QUIT, NULL},
    {RESULT, WHEN_A_LEVEL_FOLLOWS, {"go"}, ACTION_GO_ON, "go on to the next level"},
    {RESULT, WHEN_THERE_IS_A_LINE_TO_SHARE, {"copy"}, ACTION_COPY, NULL},
    {MENU | RESULT, WHEN_REVIEW_IS_READY, {"review"}, ACTION_REVIEW, "see how well you played"},
    {MENU | RESULT, WHEN_REVIEW_IS_READ_OUT, {"more"}, ACTION_FIGURES, "the review of every guess"},
    {MENU | RESULT, WHEN_REVIEW_IS_READY, {"retry"}, ACTION_RETRY, "try again from the guess that mattered most, or from guess 3 with retry 3"},
    {ROUND, WHEN_HOPELESS, {"review"}, ACTION_REVIEW, "give up, and see why the round was lost"},
    {ROUND, WHEN_HOPELESS, {"retry"}, ACTION_RETRY, "give up, and try again from the guess that lost"},
    {ROUND, ALWAYS, {"review", "retry"}, ACTION_TOO_EARLY, NULL},
    {MENU, WHEN_NAMED, {"x"}, ACTION_CHANGE_NAME, "change the name"},
    {PROMPTS, ALWAYS, {"scores"}, ACTION_SCORES, "the high scores and all-time figures"},
    {PROMPTS | GIVE_UP, ALWAYS, {"status"}, ACTION_STATUS, "say where things stand"},
    {GUESS_LISTS | GIVE_UP, WHEN_IN_LINE_MODE, {"guesses"}, ACTION_GUESSES, "list this round's guesses"},
    {PROMPTS | GIVE_UP, WHEN_IN_LINE_MODE, {"repeat"}, ACTION_REPEAT, "say the last message again"},
    {PROMPTS, ALWAYS, {"stats"}, ACTION_ALL_TIME, "the all-time figures alone"},
    {PROMPTS, ALWAYS, {"menu"}, ACTION_MENU, "choose a level"},
    {PROMPTS | GIVE_UP, ALWAYS, {"help", "?"}, ACTION_HELP, "this help"},
    {PROMPTS, NOT | WHEN_IN_A_KIOSK, {"quit", "q"}, ACTION_QUIT, "leave hilo"},
    {PROMPTS, WHEN_IN_A_KIOSK, {"quit", "q"}, ACTION_QUIT, "go to the menu, too"},
};
/* clang-format on */

static bool is_so(When when, const App *app)
{
    const Game *game = app_game_in_hand(app);
    const bool in_reverse = game && game->kind == GAME_REVERSE;
    const bool full_screen = app->setup.source == FROM_THE_FULL_SCREEN;
    const bool on_a_choice = form_field(app->session.form.focus)->choices[0] != NULL;
    const bool no_leads_to_the_menu =
        full_screen && (app->session.menu_was_used || app->setup.is_kiosk);
    const View *round = app->covered_count > 0 ? &app->covered[0] : &app->view;
    const bool is_aiming = round->entry.typed == 0 || round->is_aimed;
    switch (when) {
    case WHEN_NOTHING_IS_TYPED:
        return slice_trim(entry_text(&round->entry)).length == 0;
    case WHEN_SOMETHING_IS_TYPED:
        return game ? !is_aiming : !on_a_choice;
    case WHEN_AIMING:
        return is_aiming;
    case WHEN_THE_WIN_EARNED_NO_TICK:
        return app->session.result.earned_no_tick;
    case WHEN_A_BOARD_IS_REVIEWED:
        return app->session.finished->round.rules.has_tolls;
    case WHEN_THE_REVIEW_HAS_TURNS:
        return review_length(&app->session.finished->review) > 1 && !app_review_is_one_page(app);
    case WHEN_THERE_IS_NOTHING_TO_MEND:
        return app_review_is_one_page(app);
    case WHEN_REVIEW_IS_READY:
        return app->session.finished && !in_reverse;
    case WHEN_REVIEW_IS_READ_OUT:
        return app->session.finished && !in_reverse && !full_screen;
    case WHEN_THERE_IS_A_LINE_TO_SHARE:
        return app_line_to_share(app).s[0] != '\0';
    case WHEN_A_LEVEL_FOLLOWS:
        return app->session.result.next_row >= 0;
    case WHEN_A_BOARD_FOLLOWS:
        return game_deals_boards(&app->session.finished->game);
    case WHEN_HOPELESS:
        return play_is_hopeless(app->session.play);
    case WHEN_IN_REVERSE:
        return in_reverse;
    case WHEN_NO_LEADS_TO_THE_MENU:
        return no_leads_to_the_menu;
    case WHEN_IN_A_KIOSK:
        return app->setup.is_kiosk;
    case WHEN_THERE_IS_A_MOUSE:
        return app->setup.has_mouse;
    case WHEN_NAMED:
        return app->setup.name != NULL;
    case WHEN_ON_A_CHOICE:
        return on_a_choice;
    case WHEN_ON_THE_LAST_FIELD:
        return app->session.form.focus + 1 == FORM_FIELDS;
    case WHEN_NOT_TYPING_A_VALUE:
        return app->session.form.untouched || on_a_choice;
    case WHEN_IN_LINE_MODE:
        return !full_screen;
    case ALWAYS:
    case NOT:
        break;
    }
    return true;
}

static bool holds(When when, const App *app)
{
    return when & NOT ? !is_so(when ^ NOT, app) : is_so(when, app);
}

const Binding *keymap_next_binding(const App *app, Screen screen, const Binding *previous)
{
    for (const Binding *row = previous ? previous + 1 : bindings;
         row < bindings + COUNT_OF(bindings); row++) {
        if (row->screens & 1U << screen && holds(row->when, app))
            return row;
    }
    return NULL;
}

const Word *keymap_next_word(const App *app, Screen screen, const Word *previous)
{
    for (const Word *row = previous ? previous + 1 : words; row < words + COUNT_OF(words); row++) {
        if (row->screens & 1U << screen && holds(row->when, app))
            return row;
    }
    return NULL;
}

static Phrase meaning_of_hint(const Play *play, Detail detail)
{
    const int32_t price = play_hint_price(play);
    const Phrase points = price > 0 ? phrase("%d points", price) : phrase("free");
    if (play->terms.track != TRACK_LADDER || play->hints.taken > 0)
        return phrase("hint (%s)", points.s);
    return detail == IN_FULL ? phrase("hint (%s, stops the climb)", points.s)
                             : phrase("hint (no climb)");
}

Phrase keymap_meaning(const App *app, const Binding *row, Detail detail)
{
    const Play *play = app->session.play;
    if (row->action == ACTION_HINT)
        return meaning_of_hint(play, detail);
    if (row->action == ACTION_YES && row->screens == RESULT && game_deals_boards(&play->game))
        return phrase("next board");
    if (row->action == ACTION_SWITCH && row->screens == SCORES)
        return phrase(app->view.screen == SCREEN_ALL_TIME ? "this session" : "all time");
    if (row->action == ACTION_GO_ON) {
        const char *name = app->session.result.next_name;
        return width_of(slice_of(name)) <= LONGEST_NAME_ON_A_BUTTON ? phrase("go to %s", name)
                                                                    : phrase("next level");
    }
    return phrase("%s", row->meaning);
}

Phrase phrase_spellings(const Word *word)
{
    const char *const *spellings = word->spellings;
    if (spellings[2])
        return phrase("%s, %s or %s", spellings[0], spellings[1], spellings[2]);
    return spellings[1] ? phrase("%s or %s", spellings[0], spellings[1]) : phrase("%s", *spellings);
}

/* retry and split have a number after them. */
static Slice word_in(Slice line, const Word *row)
{
    const bool takes_a_number = row->action == ACTION_RETRY || row->action == ACTION_SPLIT ||
                                row->action == ACTION_TOO_EARLY;
    return takes_a_number ? slice_take_field(&line, ' ') : line;
}

const Word *keymap_word_of_key(const App *app, Key key)
{
    const Word *row = keymap_next_word(app, app->view.screen, NULL);
    while (row && (Key)row->spellings[0][0] != key_unshifted(key))
        row = keymap_next_word(app, app->view.screen, row);
    return row;
}

static bool has_key(const Binding *row, Key key)
{
    for (int32_t i = 0; i < COUNT_OF(row->keys) && row->keys[i]; i++) {
        if (row->keys[i] == key_unshifted(key))
            return true;
    }
    return false;
}

Action keymap_action_of_key(const App *app, Key key)
{
    for (const Binding *row = NULL; (row = keymap_next_binding(app, app->view.screen, row));) {
        if (has_key(row, key))
            return row->action;
    }
    return ACTION_OTHER_KEY;
}

Action keymap_action_of_typing(Key key)
{
    for (const Binding *row = bindings; row < bindings + COUNT_OF(bindings); row++) {
        if (row->screens == TYPING && has_key(row, key))
            return row->action;
    }
    return ACTION_OTHER_KEY;
}

Action keymap_action_of_word(const App *app, Slice line)
{
    for (const Word *row = NULL; (row = keymap_next_word(app, app->view.screen, row));) {
        for (int32_t i = 0; i < COUNT_OF(row->spellings) && row->spellings[i]; i++) {
            if (slice_matches(word_in(line, row), row->spellings[i]))
                return row->action;
        }
    }
    return ACTION_OTHER_LINE;
}
