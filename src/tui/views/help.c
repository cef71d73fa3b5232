/* The help: the keys of the screen underneath, the game in hand, and then the other games. */
#include "views.h"

#include "hilo/app/keymap.h"
#include "hilo/words/help.h"
#include "widgets/pager.h"

enum { LABEL_WIDTH = 12, NARROW = 60 };

static void draw_item(Pager *pager, const char *label, Style style, const char *text)
{
    Pen pen = pager_row(pager);
    pen_write(&pen, style, label);
    pager_continue(pager, pen, LABEL_WIDTH, STYLE_PLAIN, text);
}

static void draw_topic(Pager *pager, int32_t index)
{
    const char *title = help_topic(index)->title;
    const char *text = help_topic(index)->text;
    pager_gap(pager);
    if (pager->rect.width >= NARROW) {
        draw_item(pager, title, STYLE_TITLE, text);
    } else {
        pager_paragraph(pager, 0, STYLE_TITLE, title);
        pager_paragraph(pager, 0, STYLE_PLAIN, text);
    }
}

static void draw_keys(Pager *pager, const App *app)
{
    pager_gap(pager);
    pager_paragraph(pager, 0, STYLE_TITLE, "Keys");
    for (const Binding *key = NULL;
         (key = keymap_next_binding(app, app_screen_beneath(app), key));) {
        if (key->label)
            draw_item(pager, key->label, STYLE_STRONG, key->meaning);
    }
    draw_item(pager, "Ctrl-L", STYLE_STRONG, "draw the screen again");
    if (!screen_has_entry(app_screen_beneath(app)))
        return;

    pager_gap(pager);
    pager_paragraph(pager, 0, STYLE_TITLE, "Words that you can type");
    for (const Word *word = NULL; (word = keymap_next_word(app, app_screen_beneath(app), word));)
        draw_item(pager, word->spellings[0], STYLE_STRONG, word->meaning);
}

Viewport view_help(const App *app, Rect frame)
{
    Pager pager = pager_open(app, frame, "Help");
    const Game *game = app_game_in_hand(app);
    int32_t first = 0; /* in Reverse, that is not "The game" */
    while (!help_topic_applies(first, game))
        first++;
    if (!screen_is_page(app_screen_beneath(app)))
        draw_topic(&pager, first);
    draw_keys(&pager, app);
    for (int32_t i = first + 1; help_topic(i); i++) {
        if (help_topic_applies(i, game))
            draw_topic(&pager, i);
    }
    for (int32_t i = 0; help_topic(i); i++) {
        if (!help_topic_applies(i, game))
            draw_topic(&pager, i);
    }
    return pager_close(&pager);
}
