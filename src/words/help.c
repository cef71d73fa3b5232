/* The text of the help. */
#include "hilo/words/help.h"

enum { THE_GAME, POINTS, THE_COACH, LIAR, DEVIL, ULAM, DAILY, REVERSE, THE_BAR, THE_PANEL };

const HelpTopic *help_topic(int32_t index)
{
    static const HelpTopic topics[] = {
        [THE_GAME] = {"The game",
                      "Guess the number. Each answer says too low or too high, so a guess near the "
                      "middle of what is left rules out the most. A mistyped entry costs no guess. "
                      "Going to the menu or quitting after your first guess gives the round up.",
                      false},
        [POINTS] = {"Points",
                    "Par is the most guesses that perfect play can need. A win in par is worth 100 "
                    "points times par. Each guess fewer adds 100; each guess more, and each hint, "
                    "takes 100 off, down to 100.",
                    false},
        [THE_COACH] = {"The coach",
                       "A hint names the perfect guesses, and asking again in the same position is "
                       "free. After the round, the review grades each guess: perfect, loose (there "
                       "was a better one) or wasted (it was ruled out already).",
                       false},
        [LIAR] = {"Liar",
                  "One too low or too high may be false, but a correct guess is never denied. A "
                  "number is out once two answers speak against it.",
                  false},
        [DEVIL] = {"Devil",
                   "It picks no number. It gives the answer that leaves you the most work, and "
                   "never contradicts itself. Only perfect guesses win.",
                   false},
        [ULAM] = {"Ulam",
                  "Devil and Liar at once: it dodges, and may lie once. Only perfect guesses win.",
                  false},
        [DAILY] = {"Daily",
                   "One round of Liar a day, the same for everyone, with a line to share at the "
                   "end. The first round that you finish is recorded; a replay is practice.",
                   false},
        [REVERSE] = {"Reverse",
                     "You think of a number and hilo guesses. Answer higher, lower or yes. In "
                     "Reverse Liar you may swap higher and lower once.",
                     false},
        [THE_BAR] =
            {"The bar",
             "█ is still possible, ▒ fits only if one answer was a lie, and · is out. ◆ is the "
             "number that you are typing, and * is a hint. Where the last numbers are listed, "
             "those in (brackets) need a lie.",
             true},
        [THE_PANEL] =
            {"The panel",
             "Win now is the score if your next guess is right. Chance is the best that is left, "
             "where a win is not certain. Need is how many more guesses surely finish, and Sure "
             "win says whether you have that many.",
             true},
    };
    return index < COUNT_OF(topics) ? &topics[index] : NULL;
}

bool help_topic_applies(int32_t index, const Game *game)
{
    if (!game)
        return true;
    if (game->kind == GAME_REVERSE || index == REVERSE)
        return game->kind == GAME_REVERSE && index == REVERSE;
    switch (index) {
    case LIAR:
        return game->level.rules.lies > 0;
    case DEVIL:
        return game->level.rules.evasive;
    case ULAM:
        return game->level.rules.lies > 0 && game->level.rules.evasive;
    case DAILY:
        return game->kind == GAME_DAILY;
    default:
        return true;
    }
}
