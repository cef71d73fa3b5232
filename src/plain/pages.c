/* Prints the menu, the help, the guesses and the session's high scores, as sentences. */
#include "pages.h"

#include <stdio.h>

#include "hilo/app/keymap.h"
#include "hilo/words/about_round.h"
#include "hilo/words/about_tallies.h"
#include "hilo/words/help.h"
#include "hilo/words/phrases.h"

void plain_print_menu(const App *app)
{
    puts("Choose a level by its number or its name.");
    for (int32_t index = 0; index < menu_row_count(app->setup.levels); index++) {
        const MenuRow row = menu_row(app->setup.levels, index, app->session.now.date);
        const MenuRecord record = app_menu_record(app, index);
        const bool has_its_size = menu_level(app->setup.levels, index) && record.state.s[0] != '\0';
        const Phrase best = phrase_best(&record.standing);
        const char *parts[] = {has_its_size ? "" : row.range.s,
                               row.tries.s,
                               row.twist.s,
                               record.state.s,
                               record.was_won && record.state.s[0] == '\0' ? "won" : "",
                               best.s,
                               record.is_next ? "up next" : ""};
        const char *joint = ": ";
        printf("%d. %s", index + 1, row.name);
        for (int32_t part = 0; part < COUNT_OF(parts); part++) {
            if (parts[part][0] != '\0') {
                printf("%s%s", joint, parts[part]);
                joint = ", ";
            }
        }
        printf(".%s%s\n", record.remark.s[0] ? " " : "", record.remark.s);
    }
}

static void print_topics(const App *app, Relevance relevance)
{
    for (int32_t i = 0; help_topic(i); i++) {
        if (help_topic(i)->is_about_the_screen ||
            help_relevance(i, app_play_to_explain(app)) != relevance)
            continue;
        Text text = {0};
        Board board;
        Sum sum;
        text_add(&text, "%s: %s", help_topic(i)->title, help_topic(i)->text);
        if (help_example(i, &board, &sum)) {
            say_tolls(&text, "", &board, board_numbers(&board));
            say_unfolded_sum(&text, &board, sum);
        }
        puts(text.s);
    }
}

/* A listener cannot skim, so the other levels are left for the help at the menu. */
void plain_print_help(const App *app)
{
    print_topics(app, HELP_LEADS);
    puts("These words work now:");
    for (const Word *word = NULL; (word = keymap_next_word(app, app_screen_beneath(app), word));) {
        if (word->meaning)
            printf("%s: %s.\n", phrase_spellings(word).s, word->meaning);
    }
    print_topics(app, HELP_APPLIES);
}

void plain_print_guesses(const Play *play)
{
    if (play->round.count == 0)
        puts("No guesses yet.");
    for (int32_t turn = 0; turn < play->round.count; turn++)
        puts(phrase_guess_made(play, turn).s);
}

static void print_high_score(const Tally *tally, const HighScore *win)
{
    printf("%s", level_title(tally->level, &tally->rules));
    if (level_is_custom(tally->level))
        printf(" (%s)", phrase_rules(&tally->rules).s);
    printf(": %d %s %s\n", win->score, tally->rules.has_tolls ? "on" : "in",
           phrase_high_score(&tally->rules, win).s);
}

bool plain_print_high_scores(const Tallies *session)
{
    bool any = false;
    for (size_t level = 0; level < session->count; level++) {
        const Tally *tally = session->all[level];
        for (int32_t i = 0; i < tally->high_score_count; i++) {
            if (!any)
                puts("High scores this session");
            any = true;
            print_high_score(tally, &tally->high_scores[i]);
        }
    }
    return any;
}
