/* Plays every plan against every secret. */
#include "plans.h"

/* A plan is an order of preference: guess the first number in it that is still possible. Every way
 * to play is one of these. */
static int32_t worst_bill(const uint8_t *tolls, int32_t count, const int32_t *order)
{
    int32_t worst = 0;
    for (int32_t secret = 0; secret < count; secret++) {
        Span left = {0, count - 1};
        int32_t bill = 0;
        for (int32_t i = 0; span_holds(left, secret); i++) {
            if (!span_holds(left, order[i]))
                continue;
            bill += tolls[order[i]];
            left.first = order[i] <= secret ? order[i] + 1 : left.first;
            left.last = order[i] >= secret ? order[i] - 1 : left.last;
        }
        worst = larger(worst, bill);
    }
    return worst;
}

static void swap(int32_t *a, int32_t *b)
{
    const int32_t kept = *a;
    *a = *b;
    *b = kept;
}

/* In the order of a dictionary; false after the last. */
static bool next_order(int32_t *order, int32_t count)
{
    int32_t pivot = count - 2;
    while (pivot >= 0 && order[pivot] > order[pivot + 1])
        pivot--;
    if (pivot < 0)
        return false;
    int32_t successor = count - 1;
    while (order[successor] < order[pivot])
        successor--;
    swap(&order[pivot], &order[successor]);
    for (int32_t from = pivot + 1, to = count - 1; from < to; from++, to--)
        swap(&order[from], &order[to]);
    return true;
}

Bills search_every_plan(const Board *board, Span left)
{
    const int32_t count = span_size(left);
    int32_t order[MOST_TOLLS] = {0};
    Bills bills = {.least = count > 0 ? INT32_MAX : 0};
    for (int32_t i = 0; i < count; i++) {
        order[i] = i;
        bills.by_opening[i] = INT32_MAX;
    }
    for (bool has_more = count > 0; has_more; has_more = next_order(order, count)) {
        const int32_t bill = worst_bill(&board->tolls[left.first - board->first], count, order);
        bills.by_opening[order[0]] = smaller(bills.by_opening[order[0]], bill);
        bills.least = smaller(bills.least, bill);
    }
    return bills;
}
