/* Picks the view for the screen that we are on. */
#include "loop.h"

#include <curses.h>

#include "views/views.h"
#include "widgets/widgets.h"

bool window_is_large_enough(void)
{
    return COLS >= MIN_COLUMNS && LINES >= MIN_LINES;
}

Rect draw_frame(FrameKind kind)
{
    return layout_frame(LINES, COLS, kind);
}

static void ask_for_a_larger_window(void)
{
    const Phrase size = phrase("%dx%d", MIN_COLUMNS, MIN_LINES);
    const Phrase sentence = phrase("hilo needs a %s window", size.s);
    Pen pen = {.y = LINES / 2, .end = COLS};
    pen_write(&pen, STYLE_PLAIN, (int32_t)strlen(sentence.s) <= COLS ? sentence.s : size.s);
}

Viewport draw(const App *app)
{
    static Viewport (*const views[])(const App *, Rect) = {
        [SCREEN_MENU] = view_menu,         [SCREEN_FORM] = view_form,
        [SCREEN_ROUND] = view_round,       [SCREEN_GIVE_UP] = view_round,
        [SCREEN_RESULT] = view_round,      [SCREEN_REVERSE] = view_round,
        [SCREEN_CONFLICT] = view_round,    [SCREEN_HELP] = view_help,
        [SCREEN_SCORES] = view_scores,     [SCREEN_REVIEW] = view_review,
        [SCREEN_ALL_TIME] = view_all_time, [SCREEN_FIGURES] = view_figures,
    };
    Viewport viewport = {0};
    targets_clear();
    pen_begin_screen();
    if (window_is_large_enough()) {
        const bool has_prompt = views[app->view.screen] == view_round;
        Rect frame = draw_frame(!has_prompt              ? FRAME_FOR_TEXT
                                : app_board_in_hand(app) ? FRAME_FOR_A_BOARD
                                                         : FRAME_FOR_BARS);
        draw_key_line(app, rect_take_bottom(&frame, 1));
        viewport = views[app->view.screen](app, frame);
        if (!has_prompt)
            draw_notice(app, rect_take_top(&frame, 1));
    } else {
        ask_for_a_larger_window();
    }
    pen_end_screen();
    return viewport;
}
