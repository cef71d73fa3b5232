/* The text of the help. */
#include "hilo/words/help.h"

#include "hilo/words/about_review.h"

enum { THE_GAME, POINTS, THE_COACH, LIAR, DEVIL, ULAM, DAILY, REVERSE, THE_BAR, THE_PANEL };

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
                   "was a better one) or wasted (it was ruled out already). It says why, and "
                   "lets you try again from any guess.",
                   false},
    [LIAR] = {"Liar",
              "One too low or too high may be false, but a correct guess is never denied. A "
              "solid number fits every answer, and a shaded one fits only if one answer was the "
              "lie. A solid number is more work, as it still has its lie to come. "
              "Count " RULE_OF_THREE ": as much should lie below your guess as above it. On "
              "1-100 that never takes more than 10 guesses. On other ranges it is a rule of thumb.",
              false},
    [DEVIL] = {"Devil",
               "It picks no number. It gives the answer that leaves you the most work, and "
               "never contradicts itself. Only perfect guesses win.",
               false},
    [ULAM] =
        {"Ulam",
         "Devil and Liar at once: it dodges, and may lie once. Only perfect guesses win, and "
         "counting each solid number as three finds them. Stanislaw Ulam was a Polish-American "
         "mathematician. In 1976 he asked how many questions find one number in a million, "
         "if an answer may be a lie.",
         false},
    [DAILY] = {"Daily",
               "One round of Liar a day, the same for everyone, with a line to share at the "
               "end. Where a history is kept, so is your attempt, after every guess, and a "
               "replay is practice.",
               false},
    [REVERSE] = {"Reverse",
                 "You think of a number and hilo guesses. Answer higher, lower or yes. In "
                 "Reverse Liar you may swap higher and lower once.",
                 false},
    [THE_BAR] =
        {"The bar",
         "█ is solid: still possible. ▒ is shaded: possible if one answer was a lie. · is out. "
         "◆ is the "
         "number that you are typing, and * is a hint. Where the last numbers are listed, "
         "those in (brackets) are shaded. Each guess has a bar of what it left, so good "
         "guesses "
         "draw a funnel. In the daily's squares, ■ is a perfect guess, ▣ a loose one and □ a "
         "wasted one.",
         true},
    [THE_PANEL] = {"The panel",
                   "\"A win scores\" is what you get if your next guess is right. \"Chance\" "
                   "is the best that is left, "
                   "where a win is not certain. \"Best play needs\" is how many more guesses "
                   "surely finish.",
                   true},
};

const HelpTopic *help_topic(int32_t index)
{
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
