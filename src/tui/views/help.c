/* The help: the rule of the game in hand, the keys of the screen underneath, and then the rest. */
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
            draw_item(pager, key->label, STYLE_STRONG, keymap_meaning(app, key).s);
    }
    if (!app->setup.is_kiosk) /* where the key may never reach us */
        draw_item(pager, "Ctrl-L", STYLE_STRONG, "draw the screen again");
    if (!screen_has_entry(app_screen_beneath(app)))
        return;

    pager_gap(pager);
    pager_paragraph(pager, 0, STYLE_TITLE, "Words that you can type");
    for (const Word *word = NULL; (word = keymap_next_word(app, app_screen_beneath(app), word));) {
        if (word->meaning)
            draw_item(pager, word->spellings[0], STYLE_STRONG, word->meaning);
    }
}

static void draw_topics(Pager *pager, const App *app, Relevance relevance)
{
    for (int32_t i = 0; help_topic(i); i++) {
        if (help_relevance(i, app_play_to_explain(app)) == relevance)
            draw_topic(pager, i);
    }
}

Viewport view_help(const App *app, Rect frame)
{
    Pager pager = pager_open(app, frame, "Help");
    if (!screen_is_page(app_screen_beneath(app)))
        draw_topics(&pager, app, HELP_LEADS);
    draw_keys(&pager, app);
    draw_topics(&pager, app, HELP_APPLIES);
    draw_topics(&pager, app, HELP_IS_BESIDE_THE_POINT);
    return pager_close(&pager);
}
