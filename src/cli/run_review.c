/* hilo review: grades moves from the command line, or a round from the history. */
#include "hilo/cli/subcommand.h"

#include <stdio.h>
#include <stdlib.h>

#include "hilo/base/slice.h"
#include "hilo/cli/game.h"
#include "hilo/engine/halving.h"
#include "hilo/os/os.h"
#include "hilo/plain/plain.h"
#include "hilo/store/history.h"
#include "hilo/store/store.h"
#include "hilo/words/about_review.h"
#include "hilo/words/phrases.h"

static const Option option_last = {"last", "", "review the last round in the history",
                                   .excludes = {OPTIONS_OF_A_ROUND}};

static LieTable table;

static bool read_move(Move *move, Slice text, const Game *game, Text *cause)
{
    if (game->secret_is_given && number_parse(text, &move->guess)) {
        move->answer = true_answer(move->guess, game->secret);
        return true;
    }
    const char *or_else = game->secret_is_given       ? ", or a bare guess"
                          : game->level.rules.evasive ? ""
                                                      : ", or give --secret and a bare guess";
    return move_parse(text, move) ||
           refuse(cause, "cannot be read: write 50:low, 75:high or 60:hit%s", or_else);
}

static bool add_move(Play *play, Move move, Text *cause)
{
    const Round *round = &play->round;
    const Position before = round_position(round);
    const Position after = position_after(before, move);
    const GuessCheck check = round_check_guess(round, move.guess);
    if (check == GUESS_AFTER_THE_END)
        return refuse(cause, "comes after the end of the round");
    if (check == GUESS_OUT_OF_RANGE)
        return refuse(cause, "is outside the range %s", phrase_range(rules_range(&round->rules)).s);
    if (check == GUESS_TOO_DEAR)
        return refuse(cause, "costs %d, and the purse had %d", round_price(round, move.guess),
                      round_tries_left(round));
    if (check == GUESS_RULED_OUT || position_size(after) == 0)
        return refuse(cause, "%s: before it, the number could only be %s",
                      check == GUESS_RULED_OUT ? "was ruled out" : "fits no secret",
                      phrase_numbers(before).s);
    if (play->game.secret_is_given && position_fit(after, play->game.secret) == FITS_NOT)
        return refuse(cause, "does not fit the secret %d", play->game.secret);
    play_add_move(play, move);
    return true;
}

static bool add_moves(Play *play, const Options *options, Text *why)
{
    for (int32_t i = 0; i < options->operand_count; i++) {
        const Slice text = slice_of(options->operands[i]);
        Text cause = {0};
        Move move = {0};
        if (!read_move(&move, text, &play->game, &cause) || !add_move(play, move, &cause))
            return refuse(why, "move %d, \"%s\", %s", i + 1, phrase_quoting(text).s, cause.s);
    }
    return true;
}

static void print_csv(const Review *review)
{
    puts("turn,guess,answer,left,need,best,grade");
    for (int32_t turn = 0; turn < review->round->count; turn++) {
        const Move move = review->round->moves[turn];
        const Note *note = &review->notes[turn];
        printf("%d,%d,%s,%d,%d,%d,%s\n", turn + 1, move.guess, answer_name(move.answer),
               position_size(note->advice.position), note->advice.need, note->advice.best,
               grade_name(note->verdict.grade));
    }
}

static void print_outlook(const Play *play)
{
    const Level *level = &play->game.level;
    const Advice *opening = review_advice(&play->review);
    Text outlook = {0};
    say_outlook(&outlook, &level->rules, opening->need);
    printf("%s (%s)\nPar is %d. %s\n", level->name, phrase_rules(&level->rules).s, opening->need,
           outlook.s);
    if (rules_have_odds(&level->rules))
        printf("It averages %.2f guesses%s.\n", halving_average(position_size(opening->position)),
               advice_win_is_certain(opening) ? "" : ", given tries enough");
    printf("Perfect openings: %s.\n", phrase_perfect_guesses(opening).s);
}

static void print_review(const Review *review, const int32_t *number, const Options *options)
{
    if (options_have(options, &option_csv))
        print_csv(review);
    else
        plain_print_review(review, number, REVIEW_EVERY_GUESS);
}

static Status review_moves(Play *play, const Game *game, Call *call)
{
    const Round *round = &play->round;
    if (game->level.rules.has_tolls && game->board.count == 0) {
        text_add(&call->why, "a review with tolls needs its board, as in --tolls=2,3,2,4,1");
        return STATUS_MISUSED;
    }
    play_start(play, &table, game, terms_of_practice(game, (Rng){0}));
    if (!add_moves(play, &call->options, &call->why))
        return STATUS_MISUSED;
    const int32_t *secret = game->secret_is_given ? &game->secret : NULL;
    if (round->count == 0 && !options_have(&call->options, &option_csv))
        print_outlook(play);
    else
        print_review(&play->review,
                     round_outcome(round) == ROUND_WON ? &round_last_move(round)->guess : secret,
                     &call->options);
    return STATUS_OK;
}

/* For the last round or, if `daily` is set, that day's puzzle. */
typedef struct {
    Date daily;
    Moment now;
    const Record *found;
    StoredRecord stored;
} Search;

static void keep_if_wanted(const Record *record, void *context)
{
    Search *search = context;
    const bool had_a_wrong_clock = moment_instant(record->finished) > moment_instant(search->now);
    if (date_is_set(search->daily) ? date_equal(record->daily, search->daily)
                                   : !search->found || !had_a_wrong_clock)
        search->found = record_store(&search->stored, record);
}

static bool find_round(Search *search, Text *why)
{
    char *path = path_of_history();
    const bool read = !path || history_read(path, keep_if_wanted, search, why);
    free(path);
    if (!read || search->found)
        return read;
    text_add(why, "%sthe history has no ", why->length > 0 ? "; " : "");
    return date_is_set(search->daily)
               ? refuse(why, "finished daily of %s", date_format(search->daily).s)
               : refuse(why, "rounds yet");
}

static Status review_from_history(Play *play, const Game *game, Call *call)
{
    static Search search;
    const Options *options = &call->options;
    if (options->operand_count > 0 || options_have(options, &option_no_save)) {
        text_add(&call->why, "a round from the history goes with no moves and no --no-save; a date "
                             "goes after --daily=");
        return STATUS_MISUSED;
    }
    search.now = clock_now();
    if (options_have(options, &option_daily))
        search.daily = date_is_set(game->date) ? game->date : search.now.date;
    if (!find_round(&search, &call->why) || !search.found)
        return STATUS_FAILED;
    const Record *record = search.found;
    play_reopen(play, &table, record);
    if (!options_have(options, &option_csv))
        printf("%s (%s), finished on %s\n", record->level, phrase_rules(&record->rules).s,
               date_format(record->finished.date).s);
    print_review(&play->review, &record->number, options);
    return STATUS_OK;
}

static Status run_review(Call *call)
{
    static Play play;
    const Options *options = &call->options;
    Game game;
    if (!choose_game(&game, options, call->levels, clock_now().date, &call->why))
        return STATUS_MISUSED;
    const Status status =
        options_have(options, &option_last) || options_have(options, &option_daily)
            ? review_from_history(&play, &game, call)
            : review_moves(&play, &game, call);
    lie_table_clear(&table);
    return status;
}

const Subcommand review_subcommand = {
    .name = "review",
    .usage = "[OPTION]... [MOVE]...",
    .meaning = "grade a game played anywhere",
    .options = {{OPTIONS_OF_RULES, &option_secret, &option_daily, &option_last, &option_csv,
                 &option_no_save}},
    .notes = "A MOVE is 50:low, 75:high or 60:hit; with --secret, a bare guess will do.\n"
             "With no MOVE, it prints par and the perfect openings.",
    .takes_operands = true,
    .needs_levels = true,
    .run = run_review,
};
