/* hilo review: grades moves from the command line. */
#include "run.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "choice.h"
#include "hilo/base/number.h"
#include "hilo/engine/halving.h"
#include "hilo/plain/reports.h"
#include "hilo/words/about_review.h"
#include "hilo/words/phrases.h"

static bool read_move(Move *move, Slice text, const Game *game)
{
    if (!game->secret_is_given || !number_parse(text, &move->guess))
        return move_parse(text, move);
    move->answer = true_answer(move->guess, game->secret);
    return true;
}

static bool add_move(Review *review, Slice text, const Game *game, Text *cause)
{
    const Span range = rules_range(&game->level.rules);
    Move move = {0};
    if (!read_move(&move, text, game))
        return refuse(cause, "cannot be read: write 50:low, 75:high or 60:hit, or %sa bare guess",
                      game->secret_is_given ? "" : "give --secret and ");
    const MoveCheck check = review_check_move(review, move);
    if (check == MOVE_AFTER_THE_END)
        return refuse(cause, "comes after the end of the round");
    if (check == MOVE_OUT_OF_RANGE)
        return refuse(cause, "is outside the range %s", phrase_range(range).s);

    const Position before = review_advice(review)->position;
    if (check == MOVE_FITS_NO_NUMBER)
        return refuse(cause, "fits no secret: before it, the number could only be %s",
                      phrase_numbers(before).s);
    if (game->secret_is_given &&
        position_fit(position_after(before, move), game->secret) == FITS_NOT)
        return refuse(cause, "does not fit the secret %d", game->secret);
    review_add(review, move);
    return true;
}

static bool add_moves(Review *review, const Options *options, const Game *game, Text *why)
{
    for (int32_t i = 0; i < options->operand_count; i++) {
        const Slice text = slice_of(options->operands[i]);
        Text cause = {0};
        if (!add_move(review, text, game, &cause))
            return refuse(why, "move %d, \"%s\", %s", i + 1, phrase_quoting(text).s, cause.s);
    }
    return true;
}

static void print_csv(const Review *review)
{
    puts("turn,guess,answer,left,need,best,grade");
    for (int32_t turn = 0; turn < review->round.count; turn++) {
        const Move move = review->round.moves[turn];
        const Note *note = &review->notes[turn];
        printf("%d,%d,%s,%d,%d,%d,%s\n", turn + 1, move.guess, answer_name(move.answer),
               position_size(note->advice.position), note->advice.need, note->advice.best,
               grade_name(note->verdict.grade));
    }
}

static void print_outlook(const Level *level, const Advice *opening)
{
    Text outlook = {0};
    say_outlook(&outlook, level);
    printf("%s (%s)\n%s\n", level->name, phrase_rules(&level->rules).s, outlook.s);
    if (rules_have_odds(&level->rules))
        printf("It averages %.2f guesses%s.\n", halving_average(position_size(opening->position)),
               advice_win_is_certain(opening) ? "" : ", given tries enough");
    printf("Perfect openings: %s.\n", phrase_perfect_guesses(opening).s);
}

static const int32_t *known_number(const Round *round, const Game *game)
{
    if (round_outcome(round) == ROUND_WON)
        return &round_last_move(round)->guess;
    return game->secret_is_given ? &game->secret : NULL;
}

Status run_review(Call *call)
{
    Game game;
    if (!choose_game(&game, &call->options, call->levels, (Date){0}, &call->why))
        return STATUS_MISUSED;
    Review *review = calloc(1, sizeof *review);
    if (!review) {
        text_add(&call->why, "%s", strerror(errno));
        return STATUS_FAILED;
    }
    review_start(review, &game.level.rules);
    const bool graded = add_moves(review, &call->options, &game, &call->why);
    if (graded && call->options.given[OPTION_CSV])
        print_csv(review);
    else if (graded && review->round.count > 0)
        plain_print_review(review, known_number(&review->round, &game));
    else if (graded)
        print_outlook(&game.level, review_advice(review));
    free(review);
    return graded ? STATUS_OK : STATUS_MISUSED;
}
