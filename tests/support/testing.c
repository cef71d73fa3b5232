/* Assertions that print the whole text when they fail. */
#include "testing.h"

LieTable test_table;
Round test_round;
Review test_review;

void start_test_round(const Rules *rules)
{
    round_start(&test_round, rules, &(Board){0});
    review_start(&test_review, &test_table, &test_round);
}

void add_test_move(Move move)
{
    round_add(&test_round, move);
    review_follow(&test_review);
}

int count_in(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = text; (at = strstr(at, part)); at += strlen(part))
        count++;
    return count;
}

void check_count(const char *text, const char *part, int least, int most, const char *file,
                 int line)
{
    const int count = count_in(text, part);
    if (count >= least && count <= most)
        return;
    fprintf(stderr, "\"%s\" occurs %d times in:\n%.8000s\n", part, count, text);
    stop_test("not as expected at %s:%d", file, line);
}

void *allocate(size_t size)
{
    void *memory = calloc(1, size);
    if (!memory)
        stop_test("out of memory");
    return memory;
}

char *repeated(const char *part, size_t times)
{
    char *text = allocate(strlen(part) * times + 1);
    for (char *end = text; times > 0; times--)
        end = stpcpy(end, part);
    return text;
}

int for_each_row(const char *path, void (*check)(Slice row))
{
    FILE *file = fopen(path, "r");
    if (!file)
        stop_test("cannot read %s", path);
    char line[256];
    int rows = -1;
    while (fgets(line, sizeof line, file)) {
        if (++rows > 0)
            check((Slice){line, strcspn(line, "\n")});
    }
    fclose(file);
    return rows;
}
