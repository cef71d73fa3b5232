/* The text of the help. */
#include "hilo/words/help.h"

#include "hilo/words/about_tolls.h"

enum {
    THE_GAME,
    TOLL,
    THE_METHOD,
    THE_LADDER,
    DEVIL,
    ULAM,
    LIAR,
    HALVING,
    POINTS,
    THE_COACH,
    DAILY,
    REVERSE,
    THE_BARS,
    THE_PANEL
};

static const HelpTopic topics[] = {
    [ULAM] = {"Ulam",
              "It dodges, and may lie once, so only perfect guesses win. Always guess the middle, "
              "from the first guess on, with each solid number counting three times. Stanislaw "
              "Ulam posed this puzzle in 1976.",
              false},
    [LIAR] = {"Liar",
              "One too low or too high may be false, but a correct guess is never denied. A "
              "solid number fits every answer, and a shaded one only if an answer was the lie. "
              "Count " RULE_OF_THREE
              ". A split is counted that way, so look for two sides that are nearly equal. "
              "On 1-100 that never takes more than 10 guesses, if you keep to it from the start.",
              false},
    [TOLL] =
        {"Toll",
         "Each number has a toll, and a guess costs that many coins. I dodge: my too low or "
         "too high leaves you the side that costs more. You win by guessing the only number "
         "that is left, and that guess costs too. You have just enough coins, so one slip "
         "loses. A win scores 100 points for each number and 100 more, less 100 for each hint.",
         false},
    [THE_METHOD] = {"The method",
                    "A guess needs its toll plus its dearer side, and that must fit in your coins. "
                    "One number costs its toll. Two numbers cost both tolls. Three cost the middle "
                    "and its dearer neighbour. For a longer side, try each number "
                    "in it in the same way, and keep the least total. Here is a side of four.",
                    false},
    [THE_LADDER] = {"The ladder",
                    "The level Toll starts with 5 numbers, and does the sums for you there. A win "
                    "with no hint adds "
                    "a number, and a loss takes one away. A retry changes nothing. A win on 15 "
                    "climbs the ladder.",
                    false},
    [DEVIL] =
        {"Devil",
         "It dodges: it moves its number so as to leave you the most work, but never breaks an "
         "answer. So luck is no help. Always guess the middle of what is left.",
         false},
    [THE_GAME] = {"The game",
                  "Guess the number. Each answer says too low or too high, so a guess in the "
                  "middle of what is left rules out the most. A mistyped entry costs no guess. "
                  "Leaving after your first guess gives the round up.",
                  false},
    [HALVING] = {"Halving",
                 "One guess is enough for 1 number. Each guess more doubles that, plus one: 3, 7, "
                 "15, 31, 63, 127. So 7 are enough for 100, if each is the middle. That method is "
                 "binary search.",
                 false},
    [POINTS] = {"Points",
                "Par is the most guesses that perfect play can need. A win in par is worth 100 "
                "points times par. Each guess fewer adds 100; each guess more, and each hint, "
                "takes 100 off, down to 100.",
                false},
    [THE_COACH] = {"The coach",
                   "A hint names the perfect guesses, and asking again in the same position is "
                   "free. After the round, the review sets a guess beside a better one, and "
                   "lets you try again from there.",
                   false},
    [DAILY] = {"Daily",
               "One board of Toll a day, the same for everyone, with a line to share. Only your "
               "first attempt counts. A win keeps your run of days, with hints or without.",
               false},
    [REVERSE] = {"Reverse",
                 "You think of a number and hilo guesses. Answer higher, lower or yes. In "
                 "Reverse Liar you may swap higher and lower once.",
                 false},
    [THE_BARS] = {"The bars",
                  "The thin bar is the whole range, and the thick bar only what is left, with a "
                  "solid number three times as wide as a shaded one. █ is solid, and ▓ or ▂ is "
                  "shaded. ◆ is your number, and * a hint. Each guess has a bar of what it left.",
                  true},
    [THE_PANEL] = {"The panel",
                   "\"Enough for 15\" means that your tries are sure to find one number among 15. "
                   "If more are left, \"Chance\" is your best chance. \"A win scores\" is the most "
                   "that you can still get.",
                   true},
};

const HelpTopic *help_topic(int32_t index)
{
    return index < COUNT_OF(topics) ? &topics[index] : NULL;
}

bool help_example(int32_t index, Board *board, Sum *sum)
{
    if (index != THE_METHOD)
        return false;
    *board = (Board){.first = 1, .count = 6, .tolls = {3, 1, 2, 5, 2, 4}};
    board_solve(board);
    *sum = board_sum(board, board_numbers(board), 2);
    return true;
}

static Relevance leads_if(bool applies)
{
    return applies ? HELP_LEADS : HELP_IS_BESIDE_THE_POINT;
}

Relevance help_relevance(int32_t index, const Play *play)
{
    if (!play)
        return index == THE_GAME ? HELP_LEADS : HELP_APPLIES;
    const Game *game = &play->game;
    if (index == DAILY)
        return game->kind == GAME_DAILY ? HELP_APPLIES : HELP_IS_BESIDE_THE_POINT;
    if (game->kind == GAME_REVERSE || index == REVERSE)
        return leads_if(game->kind == GAME_REVERSE && index == REVERSE);
    const Rules *rules = &play->round.rules;
    if (rules->has_tolls)
        return index == THE_COACH || index == THE_LADDER
                   ? HELP_APPLIES
                   : leads_if(index == TOLL || index == THE_METHOD);
    switch (index) {
    case TOLL:
    case THE_METHOD:
    case THE_LADDER:
        return HELP_IS_BESIDE_THE_POINT;
    case ULAM:
        return leads_if(rules->lies > 0 && rules->evasive);
    case LIAR:
        return leads_if(rules->lies > 0);
    case DEVIL:
        return leads_if(rules->lies == 0 && rules->evasive);
    case THE_GAME:
        return rules_have_odds(rules) ? HELP_LEADS : HELP_APPLIES;
    case HALVING:
        return rules->lies == 0 ? HELP_LEADS : HELP_APPLIES;
    default:
        return HELP_APPLIES;
    }
}
