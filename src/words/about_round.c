/* The game's sentences. Scripts rely on some of them: docs/line-mode.md lists those. */
#include "hilo/words/about_round.h"

#include "hilo/engine/balance.h"

#define THE_LIE_IS_TOLD "The lie has been told, so every answer from here is true."

Phrase phrase_game_rules(const Play *play)
{
    const Rules *rules = &play->round.rules;
    if (round_board(&play->round))
        return phrase("%d numbers", play->round.board.count);
    if (play->game.kind != GAME_REVERSE)
        return phrase_rules(rules);
    return phrase("%s, at most %s%s", phrase_range(rules_range(rules)).s,
                  phrase_guesses(round_par(&play->round)).s, rules->lies > 0 ? ", one lie" : "");
}

void say_rule(Text *text, const Play *play, Detail detail)
{
    const Position position = play_position(play);
    const bool has_both_colours = span_size(position.middle) > 0 && play->round.count > 0;
    text_start_line(text);
    if (detail == IN_FULL)
        text_add(text,
                 "A solid number fits every answer, and a shaded one fits only if one was a lie. ");
    if (!advice_middle_is_perfect(review_advice(&play->review))) {
        text_add(text, "This once, halving is not safe. A hint names what is.");
    } else if (detail == IN_FULL) {
        say_rule_of_three(text, &play->review, play->round.count);
        text_add(text, " Type split and a number, and look for two totals that are nearly equal.");
    } else {
        text_add(text,
                 has_both_colours
                     ? "Guess the middle of the thick bar. Its shaded part needs a lie to fit."
                     : "Guess the middle of the thick bar.");
    }
}

static void say_tries_left(Text *text, const Round *round)
{
    if (round_has_a_limit(round))
        text_add(text, " %s left.", phrase_of_tries(&round->rules, round_tries_left(round)).s);
}

static void say_tolls_left(Text *text, const Play *play)
{
    say_tolls(text, "", &play->round.board, play_position(play).middle);
}

static void say_tries(Text *text, const Rules *rules)
{
    if (rules->tries == TRIES_UNLIMITED)
        text_add(text, " Guess as often as you like.");
    else
        text_add(text, " You have %s.", phrase_guesses(rules->tries).s);
}

void say_opening(Text *text, const Play *play, Detail detail)
{
    const Level *level = &play->game.level;
    const Rules *rules = &play->round.rules;
    if (play->game.kind == GAME_REVERSE) {
        say_reverse_opening(text, level);
        return;
    }
    const Board *board = round_board(&play->round);
    if (detail == IN_FULL)
        text_add(text, "%s%s: ", play->terms.title.s,
                 board ? phrase(", %d numbers", board->count).s : "");
    if (board) {
        say_goal(text, board, detail);
        if (play->hints.is_shown)
            say_hint(text, play, 0, true, detail);
        else
            say_method(text, play, detail);
        if (detail == IN_FULL)
            say_tolls_left(text, play);
        return;
    }
    if (!rules->evasive)
        text_add(text, "I'm thinking of a number from %d to %d.", rules->min, rules->max);
    else if (detail == IN_FULL)
        text_add(
            text,
            "My number is from %d to %d, but I dodge: I move it for as long as my answers allow.",
            rules->min, rules->max);
    else
        text_add(text, "I dodge: I keep moving my number.");
    if (detail == IN_FULL)
        say_tries(text, rules);

    if (rules->lies > 0) {
        text_add(text, detail == IN_FULL
                           ? " One of my answers may be false, but I never deny a correct guess."
                           : " I may lie once.");
        say_rule(text, play, detail);
    } else if (rules_most_guesses(rules) < level->par) {
        text_add(text, " Even %s.", phrase_twist(level).s);
    }
}

void say_refusal(Text *text, const Round *round, GuessCheck check, int32_t guess)
{
    const Rules *rules = &round->rules;
    if (check == GUESS_NOT_AN_INTEGER)
        text_add(text, "Invalid input - should be an integer.\nType a number, or a word such as "
                       "help or hint.");
    else if (check == GUESS_OUT_OF_RANGE)
        text_add(text, "Invalid input - should be within range %s.",
                 phrase_range(rules_range(rules)).s);
    else if (check == GUESS_RULED_OUT)
        text_add(text, "%d is ruled out, so nothing was paid. It is %s.", guess,
                 phrase_numbers(round_position(round)).s);
    else if (check == GUESS_TOO_DEAR)
        text_add(text, "%d costs %d, and you have only %s. Nothing was paid.", guess,
                 round_price(round, guess), phrase_coins(round_tries_left(round)).s);
    else
        text_add(text, "You already guessed %d.", guess);
}

void say_numbers_left(Text *text, Position position)
{
    const Position truthful = position_within(position, position.middle);
    Position doubtful = position;
    doubtful.middle = SPAN_EMPTY;

    if (position_size(doubtful) == 0)
        text_add(text, "It is %s.", phrase_numbers(position).s);
    else if (position_size(truthful) == 0)
        text_add(text, THE_LIE_IS_TOLD " Only shaded numbers are left: %s.",
                 phrase_numbers(position).s);
    else
        text_add(text, "Solid, if all answers are true: %s. Shaded, if one is a lie: %s.",
                 phrase_numbers(truthful).s, phrase_numbers(doubtful).s);
}

static void say_where_things_stand(Text *text, const Play *play, Detail detail)
{
    if (detail == IN_BRIEF)
        return;
    text_add(text, " ");
    say_numbers_left(text, play_position(play));
    say_tries_left(text, &play->round);
    say_tolls_left(text, play);
}

void say_hopeless(Text *text, const Play *play, Detail detail)
{
    const int32_t slip = review_last_slip(&play->review) + 1;
    text_start_line(text);
    text_add(text, "You can no longer win. ");
    if (detail == IN_FULL)
        text_add(text, "Type review to give up and see why, or retry to go back to guess %d.",
                 slip);
    else
        text_add(text, "The review shows how guess %d lost.", slip);
}

/* What the full screen does not draw, or might be overlooked there. */
static void say_what_changed(Text *text, const Play *play)
{
    const Round *round = &play->round;
    const Position position = play_position(play);
    const int32_t room = round_room_after(round, round->count - 1);
    if (span_size(position.middle) == 0)
        text_add(text, "\n" THE_LIE_IS_TOLD);
    else if (room > 0 && position_size(position) > room && review_began_certain(&play->review))
        text_add(text,
                 "\nThat leaves %d numbers, and your tries are enough for only %d. You need luck.",
                 position_size(position), room);
    say_method(text, play, IN_BRIEF);
}

void say_answer(Text *text, const Play *play, Detail detail)
{
    const Round *round = &play->round;
    const Move move = *round_last_move(round);
    const Position position = play_position(play);
    text_add(text, "%s", exclamation_words(move.answer));
    if (position.lie_allowed) { /* "go higher" would vouch for an answer that may be false */
        say_where_things_stand(text, play, detail);
    } else if (detail == IN_BRIEF) {
        text_add(text, " Go %s.", reverse_answer_words(move.answer));
    } else {
        text_add(text, " Go %s: %s%s.", reverse_answer_words(move.answer),
                 phrase_numbers(position).s,
                 position_size(position) == 1 ? " is the only number left" : "");
        say_tries_left(text, round);
        say_tolls_left(text, play);
    }
    if (position_fit(play->review.notes[round->count - 1].advice.position, move.guess) == FITS_NOT)
        text_add(text, " %d was already ruled out.", move.guess);
    if (play_is_hopeless(play))
        say_hopeless(text, play, detail);
    else if (detail == IN_BRIEF)
        say_what_changed(text, play);
}

void say_hint(Text *text, const Play *play, int32_t price, bool was_shown, Detail detail)
{
    const Advice *advice = review_advice(&play->review);
    const Board *board = round_board(&play->round);
    const int32_t example = board ? advice->best : advice_example(advice);
    const bool is_the_middle = example == weight_middle(advice->position);
    text_start_line(text);
    if (span_size(advice->perfect) == 1)
        text_add(text, "Hint: the perfect guess is %d.", example);
    else
        text_add(text, "Hint: guess %s%d. Any of %s is perfect.",
                 is_the_middle ? "the middle, " : "", example, phrase_perfect_guesses(advice).s);
    if (price > 0)
        text_add(text, " That cost %d points.", price);
    else
        text_add(text, was_shown ? " Already paid for." : " That was free.");
    if (advice->position.lie_allowed && !advice_win_is_certain(advice))
        text_add(text,
                 " No guess is sure to win now: perfect means only safest in the worst case.");
    if (board && detail == IN_FULL)
        say_sum(text, board_sum(board, advice->position.middle, example));
}

static void say_prospects(Text *text, const Play *play)
{
    const Advice *advice = review_advice(&play->review);
    say_tolls_left(text, play);
    if (play_is_hopeless(play)) {
        text_add(text, " Perfect play needs %s from here, so the round cannot be won.",
                 phrase_of_tries(&play->round.rules, advice->need).s);
        return;
    }
    if (round_board(&play->round)) {
        text_add(text, " You can still win, and score %d.", play_score(play));
        return;
    }
    text_add(text, " A win %s %d.", play->round.rules.evasive ? "scores at most" : "now scores",
             play_score(play));
    if (!rules_have_odds(&play->round.rules))
        text_add(text, " Perfect play needs %s more, so a win is %s.",
                 phrase_guesses(advice->need).s,
                 advice_win_is_certain(advice) ? "still certain" : "not certain");
    else if (!advice_win_is_certain(advice))
        text_add(text, " Your best chance is %s.", phrase_best_chance(advice).s);
}

static void say_how_many_are_left(Text *text, Position position)
{
    text_add(text, " %s left. ",
             phrase_count(position_size(position), "number is", "numbers are").s);
    say_numbers_left(text, position);
    const int32_t solid = span_size(position.middle);
    if (solid < position_size(position))
        text_add(text, " That is %d solid and %d shaded.", solid, position_size(position) - solid);
}

void say_retry(Text *text, const Play *play, Detail detail)
{
    const Round *round = &play->round;
    text_add(text, "Again from guess %d, as practice%s.", round->count + 1,
             round->rules.evasive ? "" : ", with a new number");
    say_where_things_stand(text, play, detail);
    if (round->rules.lies > 0)
        say_rule(text, play, detail);
    say_method(text, play, detail);
}

void say_resumption(Text *text, const Play *play, Resumption reason, Detail detail)
{
    text_add(text, "%s: %s at guess %d.", play->terms.title.s,
             reason == ANOTHER_WINDOW_MOVED
                 ? "another window moved first, so this one goes on from there,"
                 : "going on where you left off,",
             play->round.count + 1);
    say_where_things_stand(text, play, detail);
    if (play_is_hopeless(play))
        say_hopeless(text, play, detail);
}

void say_status(Text *text, const Play *play)
{
    const Round *round = &play->round;
    const bool reverse = play->game.kind == GAME_REVERSE;
    text_add(text, "%s (%s): %s made.", level_title(play->game.level.name, &round->rules),
             phrase_game_rules(play).s, phrase_guesses(round->count).s);
    if (round_outcome(round) != ROUND_OPEN) {
        text_add(text, " The round is over.");
    } else if (position_size(round_position(round)) == 0) {
        text_add(text, " No number fits the answers.");
    } else {
        say_tries_left(text, round);
        say_how_many_are_left(text, play_position(play));
        if (!reverse)
            say_prospects(text, play);
    }
}

Phrase phrase_guess_made(const Play *play, int32_t turn)
{
    const Move move = play->round.moves[turn];
    const bool reverse = play->game.kind == GAME_REVERSE;
    return phrase("Guess %d was %d: %s.", turn + 1, move.guess,
                  reverse ? reverse_answer_words(move.answer) : answer_words(move.answer));
}
