/* The help: the rule of the game in hand, the keys of the screen underneath, and then the rest. */
#include "views.h"

#include "hilo/app/keymap.h"
#include "hilo/words/help.h"

enum { LABEL_WIDTH = 12 };

static void write_item(Page *page, const char *label, const char *text)
{
    Rect rest = page->rect;
    Pen pen = pen_at(rect_take_left(&rest, LABEL_WIDTH), 0);
    pen_write(&pen, STYLE_TITLE, label);
    pen_paragraph(&rest, STYLE_PLAIN, slice_of(text));
    rect_take_top(&page->rect, rest.y - page->rect.y);
}

static void write_keys(Page *page, const App *app)
{
    const Screen screen = app_screen_beneath(app);
    Page box = page_open_box(page);
    for (const Binding *key = NULL; (key = keymap_next_binding(app, screen, key));) {
        if (key->label)
            write_item(&box, key->label, keymap_meaning(app, key, IN_FULL).s);
    }
    if (!app->setup.is_kiosk) /* where the key may never reach us */
        write_item(&box, "Ctrl-L", "draw the screen again");
    page_close_box(page, &box, "Keys");
    if (!screen_has_entry(screen))
        return;

    box = page_open_box(page);
    for (const Word *word = NULL; (word = keymap_next_word(app, screen, word));) {
        if (word->meaning)
            write_item(&box, word->spellings[0], word->meaning);
    }
    page_close_box(page, &box, "Words that you can type");
}

static void write_topics(Page *page, const App *app, Relevance relevance)
{
    for (int32_t i = 0; help_topic(i); i++) {
        if (help_relevance(i, app_play_to_explain(app)) != relevance)
            continue;
        Page box = page_open_box(page);
        Board board;
        Sum sum;
        page_write(&box, STYLE_PLAIN, help_topic(i)->text);
        if (help_example(i, &board, &sum))
            draw_unfolded_sum(&box,
                              (BoardMarks){&board, board_numbers(&board), .marker = sum.guess}, 0);
        page_close_box(page, &box, help_topic(i)->title);
    }
}

void write_help(const App *app, Page *page)
{
    const bool keys_lead = screen_is_page(app_screen_beneath(app));
    page->title = phrase("Help");
    if (keys_lead)
        write_keys(page, app);
    write_topics(page, app, HELP_LEADS);
    if (!keys_lead)
        write_keys(page, app);
    write_topics(page, app, HELP_APPLIES);
    write_topics(page, app, HELP_IS_BESIDE_THE_POINT);
}
