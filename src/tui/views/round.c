/* A round, from its first guess to its result, whoever is guessing. */
#include "views.h"

#include "hilo/words/about_round.h"
#include "hilo/words/phrases.h"
#include "widgets/widgets.h"

static void draw_round_title(const App *app, Rect *frame)
{
    const Play *play = app->session.play;
    const Rules *rules = &play->game.level.rules;
    Pen pen = draw_title(frame, phrase_title(play).s);
    if (play->stake == STAKE_PRACTICE && play->game.kind != GAME_REVERSE)
        pen_write(&pen, STYLE_PLAIN, "practice  ");
    else if (app->session.saving_failed)
        pen_write(&pen, STYLE_BAD, "not saving  ");

    if (!pen_write_right(&pen, STYLE_PLAIN, phrase_game_rules(&play->game).s))
        pen_write_right(&pen, STYLE_PLAIN, phrase_range(rules_range(rules)).s);
}

static Viewport draw_result(const App *app, Rect body, int32_t number)
{
    const int32_t digits = digits_for((Span){number, number});
    const int32_t rows = message_rows(app, layout_result_message_width(body, digits));
    const RoundLayout layout = layout_result(body, digits, rows, share_rows(app, body.width));
    const Preview preview = prompt_preview(app);
    const bool is_reverse = app->session.play->game.kind == GAME_REVERSE;
    const bool won = round_outcome(play_round(app->session.play)) == ROUND_WON;
    draw_big_number(layout.parts[PART_NUMBER], number, won ? STYLE_GOOD : STYLE_BAD,
                    is_reverse ? " FOUND "
                    : won      ? " YOU WON "
                               : " YOU LOST ");
    draw_message(app, layout.parts[PART_MESSAGE]);
    draw_share(app, layout.parts[PART_SHARE]);
    draw_prompt(app, &preview, layout.parts[PART_PROMPT], layout.parts[PART_PROMPT]);
    draw_score_panel(app, layout.parts[PART_SCORE], layout.has_panels);
    return draw_guess_list(app, layout.parts[PART_GUESSES], layout.has_panels);
}

Viewport view_round(const App *app, Rect frame)
{
    draw_round_title(app, &frame);
    if (play_number(app->session.play))
        return draw_result(app, frame, *play_number(app->session.play));
    const Preview preview = prompt_preview(app);
    const int32_t preview_rows = preview_fits_on_prompt(app, &preview, frame.width) ? 0 : 1;
    RoundLayout layout = layout_round(frame, message_rows(app, frame.width) + preview_rows);

    draw_round_bars(app->session.play, &preview, &layout);
    draw_score_panel(app, layout.parts[PART_SCORE], layout.has_panels);
    const Rect above_prompt = rect_take_bottom(&layout.parts[PART_MESSAGE], preview_rows);
    draw_message(app, layout.parts[PART_MESSAGE]);
    draw_prompt(app, &preview, layout.parts[PART_PROMPT],
                preview_rows > 0 ? above_prompt : layout.parts[PART_PROMPT]);
    Viewport viewport = draw_guess_list(app, layout.parts[PART_GUESSES], layout.has_panels);
    /* A finger is wider than a row, so the bracket and the labels count too. */
    const Rect bar = layout.parts[PART_LOWER_BAR];
    viewport.bar_rows = (Span){bar.y - layout.parts[PART_BRACKET].height, bar.y + bar.height};
    viewport.bar_columns = (Span){bar.x, bar.x + bar.width - 1};
    return viewport;
}
