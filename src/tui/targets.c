/* The targets of the screen that was drawn last. */
#include "targets.h"

#include <assert.h>

/* One for each cell of the two widest bars, and then the buttons. */
enum { MOST_TARGETS = 2 * WIDEST_FRAME + 40 };

typedef struct {
    Rect rect;
    Action action;
    int32_t choice;
} Target;

static Target targets[MOST_TARGETS];
static int32_t count;

void targets_clear(void)
{
    count = 0;
}

void target_add(Rect rect, Action action, int32_t choice)
{
    assert(count < MOST_TARGETS);
    if (rect.width > 0 && (pen_shows_row(rect.y) || pen_shows_row(rect.y + rect.height - 1)))
        targets[count++] = (Target){rect, action, choice};
}

void target_add_action(Rect rect, Action action)
{
    target_add(rect, action, 0);
}

void target_add_choice(Rect rect, int32_t choice)
{
    target_add(rect, ACTION_CHOOSE, choice);
}

Input targets_resolve(Point click)
{
    for (int32_t i = count - 1; i >= 0; i--) {
        const Rect rect = targets[i].rect;
        if (span_holds((Span){rect.y, rect.y + rect.height - 1}, click.row) &&
            span_holds((Span){rect.x, rect.x + rect.width - 1}, click.column))
            return (Input){INPUT_ACTION, .action = targets[i].action, .choice = targets[i].choice};
    }
    return (Input){INPUT_ACTION, .action = ACTION_STRAY_CLICK};
}
