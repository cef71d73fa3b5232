/* The text of the help. */
#include "hilo/app/help.h"

#include "hilo/engine/text.h"

const HelpTopic *help_topic(int32_t index)
{
    static const HelpTopic topics[] = {
        {"The game", "Guess the number. Each answer says too low or too high, so a guess near the "
                     "middle of what is left rules out the most. A mistyped entry costs no guess. "
                     "Leaving after your first guess gives the round up."},
        {"Points", "Par is the most guesses that perfect play can need. A win in par is worth 100 "
                   "points times par. Each guess fewer adds 100; each guess more, and each hint, "
                   "takes 100 off, down to 100."},
        {"The coach", "A hint names the perfect guesses, and asking again in the same position is "
                      "free. After the round, the review grades each guess: perfect, loose (there "
                      "was a better one) or wasted (it was ruled out already)."},
        {"Liar", "One too low or too high may be false, but a correct guess is never denied. A "
                 "number is out once two answers speak against it."},
        {"Devil", "It picks no number. It gives the answer that leaves you the most work, and "
                  "never contradicts itself. Only perfect guesses win."},
        {"Ulam", "Devil and Liar at once: it dodges, and may lie once. Ten perfect guesses beat "
                 "it, and nothing less does."},
        {"Daily", "One round of Liar a day, the same for everyone, with a line to share at the "
                  "end. Your first attempt is recorded; a replay is practice."},
        {"Reverse", "You think of a number and hilo guesses. Answer higher, lower or yes. In "
                    "Reverse Liar you may swap higher and lower once."},
    };
    return index < COUNT_OF(topics) ? &topics[index] : NULL;
}
