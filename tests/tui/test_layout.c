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

static void check_parts(Rect body, RoundLayout layout, int32_t message_rows)
{
    for (int part = 0; part < PART_COUNT; part++) {
        assert_int_equal(area(overlap(layout.parts[part], body)), area(layout.parts[part]));
        for (int other = 0; other < part; other++)
            assert_int_equal(area(overlap(layout.parts[part], layout.parts[other])), 0);
    }
    assert_int_equal(layout.parts[PART_PROMPT].height, 1);
    assert_true(layout.parts[PART_MESSAGE].height >= message_rows);
}

static void check_round_layout(Rect body, int32_t message_rows)
{
    const RoundLayout layout = layout_round(body, message_rows);
    check_parts(body, layout, message_rows);
    assert_true(layout.parts[PART_LOWER_BAR].height >= 1 && layout.parts[PART_GUESSES].height >= 1);
    for (int32_t board_rows = 8; board_rows <= 12; board_rows += 4) {
        const RoundLayout toll = layout_toll(body, message_rows, board_rows);
        check_parts(body, toll, smaller(message_rows, 4));
        assert_true(toll.parts[PART_BOARD].height >= SMALL_BOARD_ROWS);
        assert_true(toll.parts[PART_SCORE].height >= 1 || message_rows > 5);
    }
    for (int32_t digits = 1; digits <= 11; digits += 2) {
        const RoundLayout result = layout_result(body, digits, message_rows, digits % 3 == 0);
        check_parts(body, result, message_rows);
        assert_true(result.parts[PART_NUMBER].height >= 1);
        assert_int_equal(result.parts[PART_MESSAGE].width,
                         layout_result_message_width(body, digits));
    }
}

TEST(at_every_size_the_bar_and_a_guess_show_and_nothing_overlaps)
{
    for (int32_t lines = MIN_LINES; lines <= 60; lines++) {
        for (int32_t columns = MIN_COLUMNS; columns <= 200; columns++) {
            Rect frame = layout_frame(lines, columns, FRAME_FOR_BARS);
            assert_int_in_range(columns - 2 * frame.x - frame.width, 0, 1);
            assert_int_in_range(frame.width, smaller(columns - 2, 150), 160);
            rect_take_top(&frame, 1);
            rect_take_bottom(&frame, 1);
            for (int32_t message_rows = 0; message_rows <= 7; message_rows++)
                check_round_layout(frame, message_rows);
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
        cmocka_unit_test(at_every_size_the_bar_and_a_guess_show_and_nothing_overlaps),
        cmocka_unit_test(text_wraps_by_columns_at_spaces_and_newlines),
        cmocka_unit_test(no_line_breaks_inside_a_phrase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
