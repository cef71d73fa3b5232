/* The loop of line mode: say what is new, ask, read a line, and hand it to the controller. */
#include "hilo/plain/plain.h"

#include <signal.h>
#include <stdio.h>

#include "hilo/app/prompt.h"
#include "hilo/engine/record.h"
#include "hilo/os/os.h"
#include "hilo/words/about_tallies.h"
#include "hilo/words/notices.h"
#include "hilo/words/phrases.h"
#include "pages.h"

static void print_news(const App *app)
{
    const Message *message = &app->message;
    if (!app->reply.has_message)
        return;
    Text news = app_news(app);
    const Phrase share = app_line_to_share(app);
    if (share.s[0] != '\0') {
        say_week(&news, app->session.result.after.week);
        text_add(&news, "\n" NOTICE_TO_SHARE "\n%s", share.s);
    }
    if (news.length > 0)
        puts(news.s);
    if (message->warning.length > 0)
        plain_complain(message->warning.s);
}

/* A page needs no scrolling here: it is printed whole, and closed. */
static void print_page(App *app)
{
    const Play *finished = app->session.finished;
    if (app->view.screen == SCREEN_HELP) {
        plain_print_help(app);
    } else if (app->view.screen == SCREEN_REVIEW) {
        plain_print_review(&finished->review, play_number(finished), REVIEW_THE_MISTAKES);
        printf("Type more for every guess, or retry to go back to guess %d."
               "\n",
               app->view.review_turn + 1);
    } else if (app->view.screen == SCREEN_FIGURES) {
        plain_print_review(&finished->review, play_number(finished), REVIEW_EVERY_GUESS);
    } else if (app->view.screen == SCREEN_GUESSES) {
        plain_print_guesses(app->session.play);
    } else if (app->view.screen == SCREEN_SCORES) {
        if (!plain_print_high_scores(&app->session.tallies))
            puts(NOTICE_NO_WINS_YET);
        app_take_input(app, (Input){INPUT_ACTION, .action = ACTION_SWITCH}, clock_now());
    }
    if (app->view.screen == SCREEN_ALL_TIME) {
        plain_print_all_time(&app_past(app)->tallies, app->setup.keeps_history,
                             app->session.now.date);
        if (app_past(app)->warning.length > 0)
            plain_complain(app_past(app)->warning.s);
    }
    app_take_input(app, (Input){INPUT_ACTION, .action = ACTION_BACK}, clock_now());
}

/* False if there is no answer to be had, or no one to read the question. */
static bool ask(const App *app, LineReader *reader)
{
    fputs(prompt_question(app).s, stdout);
    if (fflush(stdout) != 0)
        return false;
    if (!line_reader_next(reader)) {
        putchar('\n');
        return false;
    }
    if (app->setup.source == FROM_A_PIPE)
        puts(phrase_quoting(entry_text(&reader->line)).s);
    return true;
}

/* While there is a loss to record, a fatal signal only ends the input, and acts afterwards. */
static void hold_signals_if(bool has_a_loss, LineReader *reader)
{
    if (has_a_loss && !reader->heeds_signals)
        signals_catch_fatal_and((const int[]){0});
    if (!has_a_loss && reader->heeds_signals)
        signals_release();
    reader->heeds_signals = has_a_loss;
}

void plain_run(App *app)
{
    LineReader reader = {.stream = stdin};
    bool menu_was_read = false;
    bool was_at_the_menu = false;
    if (app->setup.source != FROM_A_PIPE)
        printf("Type help at any prompt. In a round, hint names the best guesses for %d points.\n",
               SCORE_STEP);
    app_take_input(app, (Input){.kind = INPUT_START}, clock_now());

    while (!app->session.has_quit) {
        hold_signals_if(app_round_is_lost(app), &reader);
        print_news(app);
        if (app->view.screen == SCREEN_MENU && app->reply.has_new_screen) {
            /* The list is long to listen to, so it comes again only for `menu` at the menu. */
            if (menu_was_read && !was_at_the_menu)
                puts("Choose a level, or type menu to hear them again.");
            else
                plain_print_menu(app);
            menu_was_read = true;
        }
        if (app->reply.notice.s[0] != '\0')
            puts(app->reply.notice.s);
        if (screen_is_page(app->view.screen))
            print_page(app);
        was_at_the_menu = app->view.screen == SCREEN_MENU;

        if (ask(app, &reader))
            app_take_input(app, (Input){INPUT_LINE, .line = entry_text(&reader.line)}, clock_now());
        else
            app_take_input(app, (Input){INPUT_ACTION, .action = ACTION_HANG_UP}, clock_now());
    }
    hold_signals_if(false, &reader);
    if (reader.signal != 0)
        raise(reader.signal);
}

void plain_say_goodbye(const App *app)
{
    print_news(app);
    plain_print_high_scores(&app->session.tallies);
    if (app->session.lines_to_share.length > 0)
        puts("\n" NOTICE_TO_SHARE);
    printf("%sGoodbye!\n", app->session.lines_to_share.s);
}
