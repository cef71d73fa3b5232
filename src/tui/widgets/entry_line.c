/* The prompt, what has been typed after it, and the preview of that. */
#include "widgets.h"

#include "hilo/base/text.h"

/* Enough for any guess, and the cursor. */
enum { COLUMNS_TO_TYPE_IN = sizeof "-1000000000" };

void draw_entry(Pen *pen, Style style, const Entry *entry, bool has_focus)
{
    const Slice all = entry_text(entry);
    const Text before = text_harmless(slice_head(all, entry_cursor(entry)));
    Slice tail = slice_of(before.s);
    int32_t width = width_of(tail);
    if (width >= pen_space(pen))
        pen_write(pen, STYLE_FAINT, "…");
    while (tail.length > 0 && width >= pen_space(pen))
        width -= width_of_character(slice_take_character(&tail));
    pen_write_slice(pen, style, tail);
    if (has_focus)
        pen_place_cursor(pen);
    pen_write(pen, style, text_harmless(slice_from(all, entry_cursor(entry))).s);
}

static Phrase fitted_question(const App *app, int32_t width)
{
    const Phrase question = prompt_question(app);
    if (app->view.screen == SCREEN_ROUND &&
        width_of(slice_of(question.s)) + COLUMNS_TO_TYPE_IN > width)
        return phrase("Guess %d: ", app->session.play->round.count + 1);
    const RoundResult *result = &app->session.result;
    if (app->view.screen != SCREEN_RESULT || !result->next_name || result->earned_no_tick)
        return question;
    const Phrase longer = phrase("Play again? (y/n), or g for %s", result->next_name);
    return width_of(slice_of(longer.s)) < width ? longer : question;
}

bool preview_fits_on_prompt(const App *app, const Preview *preview, int32_t width)
{
    if (preview->words.s[0] == '\0')
        return true;
    const int32_t typed =
        screen_has_entry(app->view.screen) ? width_of(entry_text(&app->view.entry)) : 0;
    return width_of(slice_of(fitted_question(app, width).s)) + typed +
               width_of(slice_of(preview->words.s)) + 1 <
           width;
}

void draw_prompt(const App *app, const Preview *preview, Rect row, Rect above)
{
    Pen pen = pen_at(row, 0);
    Pen beside = pen_at(above.height > 0 ? above : row, 0);
    const Style style = preview->is_warning ? STYLE_ALARM : STYLE_PLAIN;
    if (!pen_write_right(&beside, style, preview->words.s))
        pen_write(&beside, style, preview->words.s);

    pen_write(&pen, STYLE_STRONG, fitted_question(app, row.width).s);
    if (screen_has_entry(app->view.screen))
        draw_entry(&pen, STYLE_PLAIN, &app->view.entry, true);
    else
        pen_park_cursor(&pen);
}
