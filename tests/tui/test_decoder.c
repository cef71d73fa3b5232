/* The decoder in front of the controller, with a slow link in front of both. */
#include "../../src/tui/decoder.h"
#include "driver.h"

static Decoder decoder;

static App *open_at(const char *keys)
{
    decoder = (Decoder){.escape_delay_ms = 40};
    App *app = open_app((Setup){.source = FROM_THE_FULL_SCREEN});
    type(app, keys);
    return app;
}

static void send_bytes(App *app, Slice bytes)
{
    for (Input input; decoder_take(&decoder, &bytes, &input);)
        step(app, input);
}

static void stay_silent(App *app, int32_t milliseconds)
{
    Input input;
    if (decoder_take_silence(&decoder, milliseconds, &input))
        step(app, input);
}

/* Keys of xterm, rxvt, the Linux console and kitty; the mouse; focus; and pastes. */
static const char *const sequences[] = {
    "\033OA",
    "\033OB",
    "\033OC",
    "\033OD",
    "\033[A",
    "\033[B",
    "\033[C",
    "\033[D",
    "\033Oy",
    "\033Oq",
    "\033On",
    "\033Om",
    "\033OQ",
    "\033OR",
    "\033OS",
    "\033[H",
    "\033[Z",
    "\033[3~",
    "\033[15~",
    "\033[1;5C",
    "\033[1;2Q",
    "\033[[A",
    "\033[[E",
    "\033[3$",
    "\033[7^",
    "\033[121;5u",
    "\033[I",
    "\033[O",
    "\033[<0;9;9m",
    "\033[<35;9;9M",
    "\033[M#yq",
    "\033[M#nn",
    "\033]11;rgb:1e1e/y\007",
    "\033]11;rgb:1e1e/q\033\\",
    "\033P1+r6b=y\033\\",
    "\033[?2026;2$y",
    "\033[200~y\ry\tq\003\033[201~",
    "\033[200~hint\rquit\ry\r\033[201~",
};

static void check_split(const char *way, const char *sequence, const int32_t *delays)
{
    App *app = open_at(way);
    const Play *play = app->session.play;
    const int32_t guesses = play->round.count;
    const Outcome outcome = round_outcome(&play->round);
    const bool is_deliberate_arrow =
        app->view.screen >= SCREEN_RESULT && play->game.kind == GAME_REVERSE &&
        sequence[2] != '[' && strchr("ABCD", sequence[strlen(sequence) - 1]) && delays[0] < 40;
    const int saves = ledger_calls.record;
    for (size_t i = 0; sequence[i]; i++) {
        send_bytes(app, (Slice){&sequence[i], 1});
        stay_silent(app, delays[i]);
    }
    const bool is_unharmed = !app->session.has_quit && app->session.play == play &&
                             play->hints.taken == 0 && ledger_calls.record == saves &&
                             (is_deliberate_arrow || (play->round.count == guesses &&
                                                      round_outcome(&play->round) == outcome));
    if (!is_unharmed || (guesses > 0 && outcome == ROUND_OPEN && !app_game_in_hand(app)))
        stop_test("after \"%s\", ESC %s did harm", way, sequence + 1);
    assert_false(decoder.in_paste);
    assert_int_equal(decoder.state, DECODER_AT_REST);
}

TEST(no_sequence_does_harm_wherever_it_is_split_and_however_late)
{
    static const char *const ways[] = {"",
                                       "s",
                                       "c\n",
                                       "4\n50\n",
                                       "4\n50\nquit\n",
                                       "4\n1\n2\n3\n4\n5\n6\n7\n",
                                       "v\nh\n",
                                       "v\nh\nh\nh\nh\nh\nh\nh\n"};
    Rng rng = {13};
    for (int i = 0; i < COUNT_OF(ways) * COUNT_OF(sequences); i++) {
        const char *sequence = sequences[i % COUNT_OF(sequences)];
        const size_t length = strlen(sequence);
        const bool is_a_string =
            sequence[1] == ']' || sequence[1] == 'P'; /* which has 1 s in all */
        for (size_t trial = 0; trial < length + (is_a_string ? 0 : 3); trial++) {
            int32_t delays[LONGEST_SEQUENCE] = {0};
            for (size_t at = 0; at < length; at++) /* at each byte in turn, and then at all */
                delays[at] = trial >= length ? rng_draw(&rng, (Span){0, 300})
                             : at == trial   ? rng_draw(&rng, (Span){41, 300})
                                             : 0;
            check_split(ways[i / COUNT_OF(sequences)], sequence, delays);
        }
    }
}

TEST(esc_alone_acts_after_the_delay_and_the_next_key_is_its_own)
{
    App *app = open_at("4\n50\n");
    send_bytes(app, slice_of("\033"));
    assert_int_equal(decoder_patience_ms(&decoder), 40);
    stay_silent(app, 40);
    assert_int_equal(app->view.screen, SCREEN_GIVE_UP);
    assert_int_equal(decoder_patience_ms(&decoder), -1);
    send_bytes(app, slice_of("y"));
    assert_int_equal(app->view.screen, SCREEN_MENU);
}

TEST(both_kinds_of_mouse_report_click_and_turn_the_wheel)
{
    Decoder fresh = {0};
    Input input;
    Slice bytes = slice_of("\033[<0;20;10M\033[<0;20;10m\033[M 5,\033[M#5,\033[<65;1;1M");
    assert_true(decoder_take(&fresh, &bytes, &input) && input.kind == INPUT_CLICK);
    assert_true(input.click.row == 9 && input.click.column == 19);
    assert_true(decoder_take(&fresh, &bytes, &input) && input.kind == INPUT_CLICK);
    assert_true(input.click.row == 11 && input.click.column == 20);
    assert_true(decoder_take(&fresh, &bytes, &input) && input.key == K_WHEEL_DOWN);
}

TEST(a_paste_whose_end_is_lost_does_not_hold_the_keys_for_good)
{
    App *app = open_at("");
    send_bytes(app, slice_of("\033[200~q"));
    stay_silent(app, 5000);
    assert_false(app->session.has_quit);
    send_bytes(app, slice_of("q"));
    assert_true(app->session.has_quit);
}

TEST(a_late_tail_is_not_played_on_the_screen_that_esc_led_to)
{
    App *app = open_at("c\n");
    send_bytes(app, slice_of("\033"));
    stay_silent(app, 300);
    send_bytes(app, slice_of("OM")); /* the keypad's Enter */
    assert_int_equal(app->view.screen, SCREEN_MENU);
}

TEST(the_wheel_never_answers)
{
    App *app = open_at("v\n");
    for (int i = 0; i < 6; i++) {
        send_bytes(app, slice_of(i % 2 ? "\033[<65;9;9M" : "\033[M`!!"));
        stay_silent(app, 200);
    }
    assert_int_equal(app->session.play->round.count, 0);
    send_bytes(app, slice_of("\033OB\033OB"));
    assert_int_equal(app->session.play->round.count, 2);
}

TEST(a_terminals_reply_is_dropped_whole)
{
    App *app = open_at("2\n");
    send_bytes(
        app,
        slice_of("4\033]11;rgb:00/00/00\007\033P>|xterm(379)\033\\\033[?2026;2$y\033_Gok\033\\2"));
    assert_true(slice_equals(entry_text(&app->view.entry), "42"));
    assert_string_equal(app->reply.notice.s, "");
}

TEST(an_arrow_with_a_modifier_is_that_arrow)
{
    static const char *const lefts[] = {"\033[1;5D", "\033[1;2D", "\033\033[D", "\033Od"};
    for (int i = 0; i < COUNT_OF(lefts); i++) {
        App *app = open_at("4\n50\n21");
        send_bytes(app, slice_of(lefts[i]));
        send_bytes(app, slice_of("\033[3;5~"));
        assert_int_equal(app->view.screen, SCREEN_ROUND);
        assert_true(slice_equals(entry_text(&app->view.entry), "2"));
    }
}

TEST(puttys_other_end_key_goes_to_the_end_and_types_nothing)
{
    App *app = open_at("2\n12");
    send_bytes(app, slice_of("\033[H\033Ow3"));
    assert_true(slice_equals(entry_text(&app->view.entry), "123"));
}

TEST(the_delete_of_st_deletes_and_the_shift_f1_of_xterm_does_not)
{
    App *app = open_at("2\n123");
    send_bytes(app, slice_of("\033[H\033[P\033[1;2P"));
    assert_true(slice_equals(entry_text(&app->view.entry), "23"));
}

TEST(a_key_that_looks_like_the_start_of_a_reply_does_not_hold_the_keys)
{
    App *app = open_at("");
    send_bytes(app, slice_of("\033]"));
    for (int i = 0; i < 5; i++) {
        stay_silent(app, 400);
        send_bytes(app, slice_of("j"));
    }
    assert_int_equal(app->session.menu_index, 3);
}

/* The old report has one byte for the column, which past 223 is 0 or wraps round. */
TEST(a_click_too_far_to_the_right_for_the_old_report_types_nothing)
{
    for (int column = 0; column <= ' '; column++) {
        const char report[] = {'\033', '[', 'M', ' ', (char)column, '5',
                               '\033', '[', 'M', '#', (char)column, '5'};
        Decoder fresh = {0};
        Input input;
        Slice bytes = {report, sizeof report};
        assert_true(decoder_take(&fresh, &bytes, &input) && input.kind == INPUT_CLICK);
        assert_true(input.click.column < 0);
        assert_false(decoder_take(&fresh, &bytes, &input));
        assert_int_equal(fresh.state, DECODER_AT_REST);
    }
}

TEST(an_esc_that_is_spelled_out_acts_at_once_and_joins_no_other_key)
{
    App *app = open_at("4\n50\n");
    send_bytes(app, slice_of("\033[27u"));
    assert_int_equal(app->view.screen, SCREEN_GIVE_UP);
    send_bytes(app, slice_of("n\033[27uy"));
    assert_int_equal(app->view.screen, SCREEN_MENU);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_sequence_does_harm_wherever_it_is_split_and_however_late),
        cmocka_unit_test(esc_alone_acts_after_the_delay_and_the_next_key_is_its_own),
        cmocka_unit_test(both_kinds_of_mouse_report_click_and_turn_the_wheel),
        cmocka_unit_test(a_paste_whose_end_is_lost_does_not_hold_the_keys_for_good),
        cmocka_unit_test(a_late_tail_is_not_played_on_the_screen_that_esc_led_to),
        cmocka_unit_test(the_wheel_never_answers),
        cmocka_unit_test(a_terminals_reply_is_dropped_whole),
        cmocka_unit_test(an_arrow_with_a_modifier_is_that_arrow),
        cmocka_unit_test(puttys_other_end_key_goes_to_the_end_and_types_nothing),
        cmocka_unit_test(the_delete_of_st_deletes_and_the_shift_f1_of_xterm_does_not),
        cmocka_unit_test(a_key_that_looks_like_the_start_of_a_reply_does_not_hold_the_keys),
        cmocka_unit_test(a_click_too_far_to_the_right_for_the_old_report_types_nothing),
        cmocka_unit_test(an_esc_that_is_spelled_out_acts_at_once_and_joins_no_other_key),
    };
    return cmocka_run_group_tests(tests, NULL, close_app);
}
