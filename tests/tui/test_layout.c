/* Geometry and wrapping, which need no terminal. */
#include "../../src/tui/layout.h"
#include "hilo/base/text.h"
#include "testing.h"

TEST(every_number_has_a_cell_and_the_cells_leave_no_gap)
{
    for (int32_t size = 1; size <= 200; size++) {
        for (int32_t cells = 10; cells <= 90; cells++) {
            const Span range = {-7, size - 8};
            int32_t reached = -1;
            for (int32_t number = range.first; number <= range.last; number++) {
                const Span own = layout_cells(range, cells, (Span){number, number});
                assert_true(span_size(own) > 0);
                assert_true(own.first == reached + 1 || (size > cells && own.first == reached));
                reached = own.last;
            }
            assert_int_equal(reached, cells - 1);
        }
    }
}

TEST(one_number_in_two_billion_still_shows)
{
    const Span range = {-1000000000, 1000000000};
    assert_true(
        span_equal(layout_cells(range, 70, (Span){range.last, range.last}), (Span){69, 69}));
    assert_true(
        span_equal(layout_cells(range, 70, (Span){range.first, range.first}), (Span){0, 0}));
    assert_int_equal(span_size(layout_cells(range, 70, SPAN_EMPTY)), 0);
}

static Rect overlap(Rect a, Rect b)
{
    const Span rows =
        span_overlap((Span){a.y, a.y + a.height - 1}, (Span){b.y, b.y + b.height - 1});
    const Span columns =
        span_overlap((Span){a.x, a.x + a.width - 1}, (Span){b.x, b.x + b.width - 1});
    return (Rect){rows.first, columns.first, span_size(rows), span_size(columns)};
}

static int32_t area(Rect rect)
{
    return rect.height * rect.width;
}

static void check_parts(Rect body, RoundLayout layout)
{
    for (int part = 0; part < PART_COUNT; part++) {
        assert_int_equal(area(overlap(layout.parts[part], body)), area(layout.parts[part]));
        for (int other = 0; other < part; other++)
            assert_int_equal(area(overlap(layout.parts[part], layout.parts[other])), 0);
    }
    assert_int_equal(layout.parts[PART_PROMPT].height, 1);
    assert_true(layout.parts[PART_MAIN].height >= 1);
}

static void check_round_layout(int32_t lines, int32_t columns, RoundShape shape)
{
    const int32_t chrome = layout_has_margins(lines) ? 4 : 2;
    Rect body = layout_frame(lines, columns, layout_round_rows(shape) + chrome);
    assert_int_in_range(columns - 2 * body.x - body.width, 0, 1);
    assert_true(body.y + body.height <= lines);
    rect_take_top(&body, chrome);
    const RoundLayout first = layout_round(body, shape, !shape.has_board, 1);
    for (int32_t rows = 0; rows <= 6; rows++) {
        const RoundLayout open = layout_round(body, shape, !shape.has_board, rows);
        const RoundLayout over = layout_round(body, shape, false, rows);
        check_parts(body, open);
        check_parts(body, over);
        assert_true(shape.has_board || open.parts[PART_HEAD].height >= 1);
        assert_true(over.parts[PART_MESSAGE].height >=
                    smaller(rows, shape.arrangement == SIDE_BY_SIDE ? 4 : 6));
        if (shape.arrangement == STACKED || (shape.arrangement == SIDE_BY_SIDE && rows <= 2)) {
            assert_memory_equal(&over.parts[PART_MAIN], &first.parts[PART_MAIN], sizeof(Rect));
            assert_memory_equal(&over.parts[PART_SCORE], &first.parts[PART_SCORE], sizeof(Rect));
        }
    }
}

TEST(at_every_size_nothing_overlaps_and_a_result_keeps_its_rounds_boxes)
{
    for (int32_t lines = MIN_LINES; lines <= 60; lines++) {
        for (int32_t columns = MIN_COLUMNS; columns <= 120; columns++) {
            const Arrangement arrangement = layout_arrangement(lines, columns);
            for (int32_t rows = 2; rows <= 20; rows += 6)
                check_round_layout(lines, columns, (RoundShape){arrangement, false, rows});
            check_round_layout(lines, columns, (RoundShape){arrangement, true, 14});
        }
    }
}

TEST(text_wraps_by_columns_at_spaces_and_newlines)
{
    static const char *const lines[] = {"one two", "three", "数当て", "ゲーム", "abcdefg", "h"};
    Slice text = slice_of("one two three\n数当てゲーム abcdefgh");
    assert_int_equal(wrap_count_lines(text, 7), COUNT_OF(lines));
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_true(slice_matches(wrap_take_line(&text, 7), lines[i]));
    assert_int_equal(width_of(slice_of("e\u0301数")), 3);
}

TEST(no_line_breaks_inside_a_phrase)
{
    static const char *const phrases[] = {"9 guesses", "26 to 49", "guess 3", "31 in 101"};
    const char *sentence = "It is 26 to 49. 9 guesses left. Until guess 3, it was 31 in 101.";
    for (int32_t width = 20; width < 70; width++) {
        Text wrapped = {0};
        for (Slice rest = slice_of(sentence); rest.length > 0;) {
            const Slice line = wrap_take_line(&rest, width);
            text_add(&wrapped, "%.*s\n", (int)line.length, line.bytes);
        }
        for (int i = 0; i < COUNT_OF(phrases); i++)
            assert_contains(wrapped.s, phrases[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_number_has_a_cell_and_the_cells_leave_no_gap),
        cmocka_unit_test(one_number_in_two_billion_still_shows),
        cmocka_unit_test(at_every_size_nothing_overlaps_and_a_result_keeps_its_rounds_boxes),
        cmocka_unit_test(text_wraps_by_columns_at_spaces_and_newlines),
        cmocka_unit_test(no_line_breaks_inside_a_phrase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
