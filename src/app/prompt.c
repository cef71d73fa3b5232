/* Words the question of each screen, and looks at an entry before it is entered. */
#include "hilo/app/prompt.h"

#include "hilo/words/about_tolls.h"
#include "screens.h"

Phrase prompt_question(const App *app)
{
    const Round *round = &app->session.play->round;
    const FormField *field = form_field(app->session.form.focus);
    switch (app->view.screen) {
    case SCREEN_FORM:
        return phrase(
            "%s %s [%s]: ", field->about, field->label_in_line_mode,
            phrase_quoting(entry_text(&app->session.form.values[app->session.form.focus])).s);
    case SCREEN_ROUND:
        return phrase("Guess %d (%s): ", round->count + 1,
                      phrase_range(rules_range(&round->rules)).s);
    case SCREEN_GIVE_UP:
        return phrase("Give up this round? (y/n): ");
    case SCREEN_RESULT:
        return phrase("Play again? (y/n): ");
    case SCREEN_REVERSE:
        return phrase("Is it %d? ", review_advice(&app->session.play->review)->best);
    case SCREEN_CONFLICT:
        return phrase("Take back your last answer? (y/n): ");
    default:
        return phrase("Level (1-%d): ", menu_row_count(app->setup.levels));
    }
}

static const char *which_way(Position position, int32_t guess)
{
    if (position_count_below(position, guess) == 0)
        return ", go higher";
    return position_count_above(position, guess) == 0 ? ", go lower" : "";
}

Preview preview_guess(const App *app, int32_t guess)
{
    const Play *play = app->session.play;
    const Position position = play_position(play);
    Preview preview = {.has_number = true, .number = guess};
    preview.is_warning = position_fit(position, guess) == FITS_NOT;
    if (preview.is_warning)
        preview.words =
            phrase("%s%s", round_has_guess(&play->round, guess) ? "already guessed" : "ruled out",
                   which_way(position, guess));
    else if (round_board(&play->round))
        preview.words = phrase_price(play, guess, app_detail(app));
    else
        preview.words = phrase_split(position, guess, app_detail(app));
    preview.is_warning |= round_check_guess(&play->round, guess) == GUESS_TOO_DEAR;
    return preview;
}

Preview prompt_preview(const App *app)
{
    if (!screen_has_entry(app->view.screen))
        return (Preview){0};
    if (app->view.entry.typed > MAX_ENTRY_BYTES)
        return (Preview){.words = {"too long"}, .is_warning = true};
    if (app->view.screen == SCREEN_REVERSE)
        return (Preview){.has_number = true,
                         .number = review_advice(&app->session.play->review)->best};

    const Play *play = app->session.play;
    const bool invites = app->view.entry.typed == 0 && app->reply.notice.s[0] == '\0';
    if (invites && terms_show_every_sum(&play->terms, &play->round.board))
        return (Preview){.words = phrase("type %sa number to see its sum",
                                         app->setup.has_mouse ? "or click " : "")};
    if (invites && play->round.count == 0 && app->setup.has_mouse)
        return (Preview){
            .words = phrase("type, or click %s", names_under(&play->round.rules)->click_on)};

    int32_t guess = 0;
    switch (round_check_entry(&play->round, play_position(play), entry_text(&app->view.entry),
                              &guess)) {
    case GUESS_NOT_AN_INTEGER: /* it may yet become a word */
        return (Preview){0};
    case GUESS_OUT_OF_RANGE:
        return (Preview){.words = {"out of range"}, .is_warning = true};
    default:
        return preview_guess(app, guess);
    }
}
