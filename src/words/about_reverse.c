/* The sentences of Reverse, in which "I" am the one who guesses. */
#include "hilo/words/about_round.h"

#include "hilo/words/phrases.h"

static const char reverse_lie_rule[] =
    "You may swap higher and lower once, but must say yes to the right number.";

void say_reverse_opening(Text *text, const Level *level)
{
    text_add(text, "%s: think of a number from %d to %d. I need at most %s.", level->name,
             level->rules.min, level->rules.max, phrase_guesses(level->par).s);
    text_add(text, " %s",
             level->rules.lies > 0 ? reverse_lie_rule : "Answer higher, lower or yes.");
}

void say_conflict(Text *text, const Round *round)
{
    const Conflict conflict = round_find_conflict(round);
    text_add(text, "No number from %d to %d fits%s: you said ", round->rules.min, round->rules.max,
             round->rules.lies > 0 ? ", even with a lie" : "");
    for (int32_t i = 0; i < conflict.count; i++) {
        const Move move = round->moves[conflict.turns[i]];
        const char *joint = i + 1 < conflict.count ? ", " : " and ";
        text_add(text, "%s%s than %d", i > 0 ? joint : "", reverse_answer_words(move.answer),
                 move.guess);
    }
    text_add(text, ".");
    if (round->rules.lies > 0)
        text_add(text, " %s", reverse_lie_rule);
    if (conflict.turns[0] + 1 < round->count)
        text_add(text,
                 "\nIf an earlier answer was the slip, take this one back and then undo more.");
}

void say_how_reverse_ended(Text *text, const Play *play)
{
    const Round *round = &play->round;
    if (round->given_up) {
        text_add(text, "Then no number fits, and we stop here.");
        return;
    }
    const int32_t number = round_last_move(round)->guess;
    text_add(text, "Your number is %d.\nI found it in %s, and never need more than %d.", number,
             phrase_guesses(round->count).s, round_par(&play->round));
    const int32_t lie = round_find_lie(round, number);
    if (lie != NO_LIE)
        text_add(text, "\nAnswer %d (%s than %d) was your lie.", lie + 1,
                 reverse_answer_words(round->moves[lie].answer), round->moves[lie].guess);
    else if (round->rules.lies > 0)
        text_add(text, "\nThere was no lie.");
}
