/* A funnel has a bar for each guess, of the numbers that its answer left. */
#include "report.h"

#include "hilo/base/text.h"
#include "hilo/engine/balance.h"
#include "hilo/words/phrases.h"

enum { NARROWEST_FUNNEL = 38, WIDEST_FUNNEL = 60, GAP = 3, SHORTEST_BAR = 4 };

typedef struct {
    const char *answers[3], *solid, *shaded, *out;
} Glyphs;

static const Glyphs unicode = {{"▲", "▼", "◆"}, "▄", "▂", "·"};
static const Glyphs ascii = {{"^", "v", "|"}, "=", "~", "."};

typedef struct {
    const char *name;
    const PupilRound *round; /* NULL if the pupil has not played it */
    Position position;       /* after the moves that have been written */
} Funnel;

static Funnel funnel_of(const Entrant *entrant, const PupilRound *puzzle)
{
    Funnel funnel = {entrant->pupil->name, NULL, position_start(&puzzle->rules)};
    for (int32_t i = 0; i < entrant->rounds.count && !funnel.round; i++) {
        if (round_is_same(&entrant->rounds.all[i], puzzle))
            funnel.round = &entrant->rounds.all[i];
    }
    return funnel;
}

static Phrase phrase_outcome(const PupilRound *round)
{
    if (!round)
        return phrase("not played");
    const Phrase hints = phrase(", %s", phrase_count(round->hints, "hint", "hints").s);
    const Phrase won = phrase("won in %d", round->guesses);
    const char *outcomes[] = {
        [ROUND_OPEN] = "under way", [ROUND_WON] = won.s, [ROUND_LOST] = "lost"};
    return phrase("%s%s", outcomes[round->outcome], round->hints > 0 ? hints.s : "");
}

static void write_sentences(FILE *out, Funnel funnel)
{
    const PupilRound *round = funnel.round;
    fprintf(out, "%s: %s.", funnel.name, phrase_outcome(round).s);
    if (round && round->has_balance)
        fprintf(out, " Balance %s.",
                phrase_balance(balance_of_round(&round->rules, round->moves, round->guesses)).s);
    fputc('\n', out);
    for (int32_t turn = 0; round && turn < round->guesses; turn++) {
        const Move move = round->moves[turn];
        funnel.position = position_after(funnel.position, move);
        fprintf(out, "Guess %d, %d: %s", turn + 1, move.guess, answer_words(move.answer));
        if (move.answer != ANSWER_HIT)
            fprintf(out, ", %s left",
                    phrase_count(position_size(funnel.position), "number", "numbers").s);
        if (round->board.count > 0)
            fprintf(out, ", paid %d", board_toll(&round->board, move.guess));
        fputs(".\n", out);
    }
}

static void add_bar(Text *row, Position position, Span range, int32_t cells, const Glyphs *glyphs)
{
    const int64_t size = span_size(range);
    for (int32_t cell = 0; cell < cells; cell++) {
        const int32_t first = range.first + (int32_t)(cell * size / cells);
        const int32_t last = range.first + (int32_t)((cell + 1) * size / cells) - 1;
        const Position here = position_within(position, (Span){first, larger(first, last)});
        const char *other = position_size(here) > 0 ? glyphs->shaded : glyphs->out;
        text_add(row, "%s", span_size(here.middle) > 0 ? glyphs->solid : other);
    }
}

static int32_t digits_of(int32_t number)
{
    return (int32_t)strlen(phrase("%d", number).s);
}

/* Row 0 is the title, and each other is a guess. They are to be asked for in order. */
static Text next_row(Funnel *funnel, int32_t row, int32_t width, const Glyphs *glyphs)
{
    const PupilRound *round = funnel->round;
    Text text = {0};
    if (row == 0)
        text_add(&text, "%s: %s", funnel->name, phrase_outcome(round).s);
    if (row == 0 || !round || row > round->guesses)
        return text;

    const Move move = round->moves[row - 1];
    const Span range = rules_range(&round->rules);
    const int32_t digits = larger(digits_of(range.first), digits_of(range.last));
    const int32_t turn_digits = larger(2, digits_of(round->guesses));
    const bool has_board = round->board.count > 0;
    const int32_t left_digits = has_board ? (int32_t)strlen("paid 9") : digits_of(span_size(range));
    const int32_t cells = width - turn_digits - digits - left_digits - (int32_t)strlen("  v  ");
    funnel->position = position_after(funnel->position, move);
    text_add(&text, "%*d %*d %s ", turn_digits, row, digits, move.guess,
             glyphs->answers[move.answer]);
    add_bar(&text, funnel->position, range, larger(cells, SHORTEST_BAR), glyphs);
    if (has_board)
        text_add(&text, " paid %d", board_toll(&round->board, move.guess));
    else if (move.answer != ANSWER_HIT)
        text_add(&text, " %*d", left_digits, position_size(funnel->position));
    return text;
}

static void write_side_by_side(FILE *out, Funnel *funnels, int32_t count, int32_t width,
                               const Glyphs *glyphs)
{
    int32_t rows = 0;
    for (int32_t i = 0; i < count; i++)
        rows = larger(rows, funnels[i].round ? funnels[i].round->guesses : 0);
    for (int32_t row = 0; row <= rows; row++) {
        int32_t padding = 0; /* written only if something follows it */
        for (int32_t i = 0; i < count; i++) {
            const Text cell = cell_of(next_row(&funnels[i], row, width, glyphs).s, width);
            if (cell.length > 0) {
                fprintf(out, "%*s%s", padding, "", cell.s);
                padding = 0;
            }
            padding += width + GAP - width_of(slice_of(cell.s));
        }
        fputc('\n', out);
    }
}

static void write_puzzle(FILE *out, const Comparison *comparison, const PupilRound *puzzle)
{
    if (date_is_set(puzzle->daily))
        fprintf(out, "%s, %s\n", puzzle->level, date_format(puzzle->daily).s);
    else
        fprintf(out, "%s, round %d\n", puzzle->level, puzzle->ordinal);

    static Funnel funnels[MAX_PUPILS];
    const int32_t count = comparison->count;
    for (int32_t i = 0; i < count; i++) {
        funnels[i] = funnel_of(comparison->entrants[i], puzzle);
        if (comparison->width == 0)
            write_sentences(out, funnels[i]);
    }
    const int32_t abreast = clamped((comparison->width + GAP) / (NARROWEST_FUNNEL + GAP), 1, count);
    const int32_t width = smaller((comparison->width + GAP) / abreast - GAP, WIDEST_FUNNEL);
    for (int32_t i = 0; i < count && comparison->width > 0; i += abreast) {
        fputs(i > 0 ? "\n" : "", out);
        write_side_by_side(out, funnels + i, smaller(abreast, count - i), width,
                           comparison->has_unicode ? &unicode : &ascii);
    }
}

/* A puzzle is written where it first comes up. */
static bool is_first_of_its_puzzle(const Comparison *comparison, const PupilRound *round)
{
    const PupilRound *first = NULL;
    for (int32_t i = 0; i < comparison->count && !first; i++)
        first = funnel_of(comparison->entrants[i], round).round;
    return first == round;
}

void funnels_write(FILE *out, const Comparison *comparison)
{
    int32_t written = 0;
    for (int32_t i = 0; i < comparison->count; i++) {
        const Rounds *rounds = &comparison->entrants[i]->rounds;
        for (int32_t j = 0; j < rounds->count; j++) {
            if (is_first_of_its_puzzle(comparison, &rounds->all[j])) {
                fputs(written++ > 0 ? "\n" : "", out);
                write_puzzle(out, comparison, &rounds->all[j]);
            }
        }
    }
    if (written == 0)
        fputs("There are no rounds to show yet.\n", out);
}
