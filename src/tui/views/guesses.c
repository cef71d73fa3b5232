/* The round's guesses as a page, which can be scrolled with letters alone. */
#include "views.h"

#include "hilo/words/about_round.h"
#include "hilo/words/notices.h"
#include "widgets/pager.h"

Viewport view_guesses(const App *app, Rect frame)
{
    Pager pager = pager_open(app, frame, "Guesses");
    for (int32_t turn = 0; turn < play_round(app->session.play)->count; turn++)
        pager_paragraph(&pager, 0, STYLE_PLAIN, phrase_guess_made(app->session.play, turn).s);
    if (pager.rows == 0)
        pager_paragraph(&pager, 0, STYLE_PLAIN, NOTICE_NO_GUESSES_YET);
    return pager_close(&pager);
}
