/* A round's result and the player's standing, in sentences. Scripts rely on some: docs/line-mode.md
 * lists those. */
#include "hilo/words/about_round.h"

static bool is_won(const Play *play)
{
    return round_outcome(&play->round) == ROUND_WON;
}

static bool reached_the_top(const RoundResult *result)
{
    return result->after.track == TRACK_LADDER && ladder_is_climbed(result->after.ladder) &&
           !ladder_is_climbed(result->before.ladder);
}

const char *outcome_words(const Play *play, const RoundResult *result)
{
    if (play->game.kind == GAME_REVERSE)
        return is_won(play) ? "FOUND IT" : "NOT FOUND";
    return reached_the_top(result) ? "LADDER CLIMBED" : is_won(play) ? "YOU WON" : "YOU LOST";
}

/* A board has coins, and no secret. But in full, its round has the phrases that scripts rely on. */
static bool speaks_of_a_secret(const Play *play, Detail detail)
{
    return detail == IN_FULL || !round_board(&play->round);
}

static void say_win(Text *text, const Play *play, Detail detail)
{
    if (speaks_of_a_secret(play, detail))
        text_add(text, "Correct! You got it in %s.\n",
                 phrase_count(play->round.count, "try", "tries").s);
    if (round_board(&play->round))
        text_add(text, "Solved with %s. ", phrase_coins(round_par(&play->round)).s);
    text_add(text, "Score %d.", play_score(play));
    if (play->hints.taken > 0)
        text_add(text, " You used %s.", phrase_count(play->hints.taken, "hint", "hints").s);
    else if (!round_board(&play->round) && review_is_flawless(&play->review))
        text_add(text, " Every guess was perfect.");
}

void say_loss(Text *text, const Play *play, Detail detail)
{
    const Round *round = &play->round;
    const int32_t slip = review_last_slip(&play->review);
    const bool was_past_saving = round->rules.evasive && slip != NO_TURN;
    if (!round->given_up)
        text_add(text, "%s %s.", exclamation_words(round_last_move(round)->answer),
                 speaks_of_a_secret(play, detail) ? "Out of guesses" : "Too few coins are left");
    else
        text_add(text, was_past_saving ? "That round was lost." : "You gave up.");
    if (speaks_of_a_secret(play, detail))
        text_add(text, " The number was %d.", *play_number(play));
    if (!round->given_up && !round_has_a_limit(round))
        text_add(text, " Even an unlimited round ends after %s guesses.",
                 phrase_grouped(MAX_GUESSES).s);
    else if (was_past_saving || (slip != NO_TURN && !round->given_up))
        text_add(text,
                 speaks_of_a_secret(play, detail)
                     ? "\nGuess %d let %s win go. The review shows how."
                     : " Guess %d let %s win go.",
                 slip + 1, was_past_saving ? "the" : "a sure");
}

static void say_run(Text *text, const char *one, const char *many, int64_t before, int64_t after)
{
    if (after > 1 && after > before)
        text_add(text, " %s in a row.", phrase_count(after, one, many).s);
    else if (after == 0 && before > 1)
        text_add(text, " That ends a run of %s.", phrase_count(before, one, many).s);
}

static void say_rank(Text *text, const Play *play, const RoundResult *result)
{
    static const char *const places[HIGH_SCORES] = {"1st", "2nd", "3rd", "4th", "5th"};
    const Standing *before = &result->before;
    if (result->is_new_best && before->best_ever > 0)
        text_add(text, "\nThat beats your best ever, %d.", before->best_ever);
    else if (result->place == 1 && before->count > 0)
        text_add(text, "\nThat beats this session's best, %d.", before->best[0].score);
    else if (result->place > 1 && play->terms.stake != STAKE_ONE_ATTEMPT)
        text_add(text, "\n%s place this session.", places[result->place - 1]);
}

void say_outcome(Text *text, const Play *play, const RoundResult *result, Detail detail)
{
    const Standing *before = &result->before;
    const Standing *after = &result->after;
    if (play->game.kind == GAME_REVERSE) {
        say_how_reverse_ended(text, play);
        return;
    }
    if (is_won(play))
        say_win(text, play, detail);
    else
        say_loss(text, play, detail);
    say_run(text, "day", "days", before->days_in_a_row, after->days_in_a_row);
    if (game_deals_boards(&play->game))
        say_run(text, "win", "wins", before->wins_in_a_row, after->wins_in_a_row);
    /* A larger board scores more, and is no record for that. */
    if (after->track == TRACK_SCORES && !play->is_redrawn)
        say_rank(text, play, result);
    say_the_lie(text, &play->round, play_number(play));
}

static void say_climb(Text *text, const Play *play, const RoundResult *result)
{
    const Ladder ladder = result->after.ladder;
    const char *reason = play->is_redrawn                           ? "A retry is practice. "
                         : ladder.best > result->before.ladder.best ? "Your best yet! "
                         : is_won(play) && play->hints.taken > 0    ? "A hint stops the climb. "
                                                                    : "";
    if (reached_the_top(result))
        text_add(text, "You have climbed the whole ladder, from %d numbers to %d!", FEWEST_TOLLS,
                 MOST_TOLLS);
    else if (ladder_is_climbed(ladder) && ladder_size(ladder) == MOST_TOLLS)
        text_add(text, "You are at the top. Play again for another board of %d.", MOST_TOLLS);
    else
        text_add(text, "%sThe next board has %d numbers.", reason, ladder_size(ladder));
}

void say_what_follows(Text *text, const Play *play, const RoundResult *result)
{
    Text next = {0};
    if (result->after.track == TRACK_LADDER)
        say_climb(&next, play, result);
    else if (result->size_tomorrow > 0)
        text_add(&next, "Tomorrow has %d numbers.", result->size_tomorrow);
    else if (result->next_name && result->earned_no_tick)
        text_add(&next, "A retry earns no tick: win %s from the start.", play->game.level.name);
    else if (result->next_name)
        text_add(&next, "Next: %s. %s", result->next_name, result->next_about);
    if (result->names_its_board) {
        text_start_line(&next);
        text_add(&next, "Share this board: hilo %s", phrase_board_option(&play->round.board).s);
    }
    if (next.length > 0)
        text_start_line(text);
    text_add(text, "%s", next.s);
}

Phrase phrase_best(const Standing *standing)
{
    if (standing->track == TRACK_WEEK && standing->days_in_a_row > 0)
        return phrase("%s in a row", phrase_count(standing->days_in_a_row, "day", "days").s);
    if (standing->track == TRACK_LADDER && standing->ladder.best > 0)
        return phrase("best: %d numbers", standing->ladder.best);
    const bool has_a_best = standing->track != TRACK_WEEK && standing->best_ever > 0;
    return has_a_best ? phrase("best %d", standing->best_ever) : (Phrase){""};
}

Phrase phrase_to_share(const Play *play)
{
    const Phrase hints = phrase(", %s", phrase_count(play->hints.taken, "hint", "hints").s);
    return phrase("hilo %s: %d numbers, %ssolved%s%s", date_format(play->terms.id.daily).s,
                  span_size(rules_range(&play->round.rules)), is_won(play) ? "" : "not ",
                  play->hints.taken > 0 ? hints.s : "",
                  play->terms.stake == STAKE_PRACTICE ? " (practice)" : "");
}
