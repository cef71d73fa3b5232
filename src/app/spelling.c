/* Where single letters are keys, people still type words: "yes" and Enter, or "undo". The first
 * letter may act, but the rest of the word must not, or the n of "undo" would stop the game. */
#include "hilo/app/keymap.h"
#include "screens.h"

static bool is_letter(Key key)
{
    return (key >= 'a' && key <= 'z') || (key >= 'A' && key <= 'Z') ||
           (key >= 0x80 && key < K_NONE);
}

static bool takes_text(const App *app)
{
    return screen_has_entry(app->screen) ||
           (app->screen == SCREEN_FORM && !form_field(app->form.focus)->choices[0]);
}

static bool begins_a_word(const App *app, const Entry *letters)
{
    const Screen screen = app->spelling.began_on;
    return keymap_begins_word(screen, entry_text(letters)) ||
           (screen == SCREEN_MENU && menu_begins_name(app->setup.levels, entry_text(letters)));
}

static bool goes_on(const App *app, Input input, const Entry *with_the_key)
{
    const Spelling *spelling = &app->spelling;
    if (begins_a_word(app, with_the_key)) /* however slowly it is typed */
        return true;
    if (input.after_pause)
        return false;
    /* Two keys in quick succession are no word. */
    const bool after_a_key = spelling->first_acted && spelling->letters.typed == 1;
    return !after_a_key || !(takes_text(app) ||
                             keymap_action_of_key(app, app->screen, input.key) != ACTION_OTHER_KEY);
}

static SpellingStep take_enter(App *app, Input input)
{
    const Spelling *spelling = &app->spelling;
    const bool is_one_letter = spelling->letters.typed == 1;
    if (input.after_pause && (is_one_letter || !begins_a_word(app, &spelling->letters)))
        return SPELLING_IS_OVER;
    /* The r of "retry" has opened the review, but that can be undone. */
    if (!is_one_letter && screen_is_page(app->screen) &&
        app_screen_beneath(app) == spelling->began_on && begins_a_word(app, &spelling->letters))
        app_close(app);
    if (app->screen == spelling->began_on)
        return is_one_letter ? SPELLING_IS_OVER : SPELLING_MADE_A_LINE;
    /* The first letter has acted. A prompt that asks for y or n often gets an Enter too. */
    const Slice letters = entry_text(&spelling->letters);
    const bool was_a_word =
        !is_one_letter || slice_matches(letters, "y") || slice_matches(letters, "n");
    return was_a_word ? SPELLING_TOOK_THE_KEY : SPELLING_IS_OVER;
}

SpellingStep spelling_take(App *app, Input key)
{
    Spelling *spelling = &app->spelling;
    if (spelling->letters.typed == 0)
        return SPELLING_IS_OVER;
    if (key.key == K_ENTER)
        return take_enter(app, key);

    Entry with_the_key = spelling->letters;
    entry_add(&with_the_key, (Slice){&(char){(char)key.key}, 1});
    const bool has_space =
        memchr(spelling->letters.bytes, ' ', entry_text(&spelling->letters).length);
    const bool is_rest_of_line = (key.key == ' ' && spelling->letters.typed > 1) ||
                                 (has_space && key.key >= '0' && key.key <= '9');
    if (!(is_letter(key.key) || is_rest_of_line) || !goes_on(app, key, &with_the_key))
        return SPELLING_IS_OVER;
    spelling->letters = with_the_key;
    app->notice = phrase(NOTICE_TYPING, phrase_quoting(entry_text(&with_the_key)).s);
    return SPELLING_TOOK_THE_KEY;
}

/* Not every terminal marks a paste, but no finger types the "ni" of "nice" in one instant. */
static bool starts_pasted_word(const App *app, Input key, Action action)
{
    const bool ends_something = action == ACTION_QUIT || action == ACTION_MENU ||
                                action == ACTION_NO ||
                                (action == ACTION_YES && app->screen == SCREEN_GIVE_UP);
    const char pair[] = {(char)key.key, (char)key.next};
    return ends_something && is_letter(key.key) && is_letter(key.next) &&
           !keymap_begins_word(app->screen, (Slice){pair, sizeof pair}) &&
           keymap_action_of_key(app, SCREEN_MENU, key.next) == ACTION_OTHER_KEY;
}

Action spelling_begin(App *app, Input key)
{
    Spelling *spelling = &app->spelling;
    Action action = keymap_action_of_key(app, app->screen, key.key);
    if (!takes_text(app) && starts_pasted_word(app, key, action))
        action = ACTION_OTHER_KEY;
    entry_clear(&spelling->letters);
    spelling->began_on = app->screen;
    spelling->first_acted = action != ACTION_OTHER_KEY;
    if (is_letter(key.key) && (spelling->first_acted || !takes_text(app)))
        entry_add(&spelling->letters, (Slice){&(char){(char)key.key}, 1});
    return action;
}
