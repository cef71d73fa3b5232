/* The loop of line mode: say what is new, ask, read a line, and hand it to the controller. */
#include "hilo/plain/plain.h"

#include <stdio.h>

#include "hilo/app/prompt.h"
#include "hilo/engine/score.h"
#include "hilo/plain/line_reader.h"
#include "hilo/plain/reports.h"
#include "hilo/words/about_tallies.h"
#include "hilo/words/notices.h"
#include "pages.h"

static void print_news(const App *app)
{
    if (app->message.is_new && app->message.text.length > 0)
        puts(app->message.text.s);
    if (app->message.is_new && app->message.warning.length > 0)
        plain_complain(app->message.warning.s);
}

/* A page needs no scrolling here: it is printed whole, and closed. */
static void print_page(App *app, const World *world)
{
    if (app->screen == SCREEN_HELP) {
        plain_print_help(app);
    } else if (app->screen == SCREEN_REVIEW) {
        plain_print_review(&app->finished->review, play_number(app->finished),
                           app->review_is_whole ? REVIEW_EVERY_GUESS : REVIEW_THE_MISTAKES);
        if (!app->review_is_whole)
            printf(NOTICE_AFTER_THE_REVIEW "\n", app->review_turn + 1);
    } else if (app->screen == SCREEN_GUESSES) {
        plain_print_guesses(app->play);
    } else if (app->screen == SCREEN_SCORES) {
        if (!plain_print_high_scores(&app->session))
            puts(NOTICE_NO_WINS_YET);
        world_step(world, app, (Input){INPUT_ACTION, .action = ACTION_SWITCH});
    }
    if (app->screen == SCREEN_ALL_TIME) {
        plain_print_all_time(&app->past.tallies, app->setup.keeps_history, app->now.date);
        if (app->past.warning.length > 0)
            plain_complain(app->past.warning.s);
    }
    world_step(world, app, (Input){INPUT_ACTION, .action = ACTION_BACK});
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

void plain_run(App *app, const World *world)
{
    LineReader reader = {.stream = stdin};
    bool menu_was_read = false;
    bool was_at_the_menu = false;
    if (app->setup.source != FROM_A_PIPE)
        printf("Type help at any prompt. In a round, hint names the best guesses for %d points.\n",
               SCORE_STEP);
    world_step(world, app, (Input){.kind = INPUT_START});

    while (!app->has_quit) {
        print_news(app);
        if (app->screen == SCREEN_MENU && app->has_just_arrived) {
            /* The list is long to listen to, so it comes again only for `menu` at the menu. */
            if (menu_was_read && !was_at_the_menu)
                puts(NOTICE_MENU_IN_BRIEF);
            else
                plain_print_menu(app);
            menu_was_read = true;
        }
        if (app->notice.s[0] != '\0')
            puts(app->notice.s);
        if (screen_is_page(app->screen))
            print_page(app, world);
        was_at_the_menu = app->screen == SCREEN_MENU;

        if (ask(app, &reader))
            world_step(world, app, (Input){INPUT_LINE, .line = entry_text(&reader.line)});
        else
            world_step(world, app, (Input){INPUT_ACTION, .action = ACTION_HANG_UP});
    }
}

void plain_say_goodbye(const App *app)
{
    print_news(app);
    plain_print_high_scores(&app->session);
    if (app->lines_to_share.length > 0)
        puts("\n" NOTICE_TO_SHARE);
    printf("%sGoodbye!\n", app->lines_to_share.s);
}
