"""The page, on a phone or a tablet."""

import unittest

from selenium.webdriver import Keys

import screens
from browsing import BrowsingTest
from screens import MENU, Button
from serving import wait_until
from visitor import IN_FIREFOX

JUST_ABOVE = -0.62  # rows from the middle of a button: 2 pixels above its edge

# On row 10, from 1, under an entry. No click reaches the game.
DRAW_BUTTONS = r"""
const rows = ["Entry:", "\x1b[7m main \x1b[m [first]"].join("\r\n");
term.write(`\x1b[m\x1b[2J\x1b[9H${rows}\x1b[9;8H\x1b[?25h`);
term.onData(mouse => {
    if (mouse.endsWith("M")) window.rowClicked = parseInt(mouse.split(";")[2]);
});
KeyFilter.prototype.letsThrough = () => false;
"""


@unittest.skipIf(IN_FIREFOX, "its driver emulates no phone")
class PhoneTest(BrowsingTest):
    def on_a_phone(self, first_words, *options, height=660):
        self.serve("--", *options)
        self.visitor.holds_device(390, height)
        return self.visit(first_words)

    def test_the_font_fits_the_window(self):
        self.serve("--", "--seed", "class 7b")
        guest = self.visit(MENU)
        measure = "return [term.cols, term.rows, term.options.fontSize, innerWidth]"
        for width, height, least in (
            (1180, 820, (80, 24, 18)),
            (1180, 420, (80, 12, 18)),
            (844, 340, (40, 12, 12)),
            (844, 130, (40, 12, 6)),
            (430, 740, (47, 24, 14)),
            (390, 660, (47, 24, 13)),
            (360, 560, (47, 24, 12)),
            (320, 450, (47, 24, 10)),
        ):
            guest.holds_device(width, height)
            guest.browser.refresh()
            guest.sees(Button.HELP)
            *found, page_width = guest.run(measure)
            self.assertEqual(page_width, width)
            self.assertTrue(all(a >= b for a, b in zip(found, least)), (height, found))
        guest.taps("Normal")
        guest.sees(screens.chosen("Normal", guest.screen()))
        guest.holds_device(1180, 420)
        wait_until(lambda: guest.run(measure)[0] >= 80, lambda: guest.run(measure))
        guest.enters("", "Guess 1")
        guest.enters("21", "Correct!")

    def test_taps_alone_win_ulam_and_bring_up_no_keyboard(self):
        self.serve()
        self.visitor.holds_device(390, 660)
        guest = self.visit(MENU)
        guest.taps_button(Button.PLAY)
        for level in "Easy", "Normal", "Devil", "Liar", "Ulam":
            guest.sees(screens.title(level))
            for guess in range(2, 14):
                bar = screens.row_of_bar(guest.screen())
                guest.taps_cell(guest.run("return term.cols") // 2, bar)
                guest.sees(screens.AIM)
                guest.taps_button(Button.GUESS)
                guest.sees(f"Guess {guess} (", "Play again?")
                self.assertFalse(guest.has_keyboard_up())
                if "Play again?" in guest.screen():
                    break
            guest.sees(Button.GO_ON)
            guest.taps_button(Button.GO_ON)
        guest.sees("Guess 1 (")
        guest.taps("Guess 1 (")
        wait_until(guest.has_keyboard_up, guest.screen)

    def test_a_tap_beside_the_cursor_lands_where_it_was_made(self):
        guest = self.on_a_phone(Button.LOWER, "--reverse")
        guest.taps_button(Button.LOWER)
        guest.sees("25")
        guest.opens_tab()
        self.stop(self.server)

        guest = self.on_a_phone("Guess 1", "--secret", "7")
        guest.enters("1", "Guess 2")
        guest.enters("7", "Play again?")
        for letter in range(len(Button.REVIEW)):
            guest.taps_button(Button.REVIEW, letter)
            guest.sees(screens.REVIEW)
            guest.presses(Keys.ESCAPE)
            guest.sees("Play again?")

    def test_one_tap_on_a_field_brings_up_the_keyboard_and_it_stays(self):
        guest = self.on_a_phone(MENU)
        low, high, tries = screens.TEXT_FIELDS
        guest.taps("Custom")
        guest.taps_button(Button.PLAY)
        guest.sees(tries)
        self.assertFalse(guest.has_keyboard_up())
        guest.taps(high)
        wait_until(guest.has_keyboard_up, guest.screen, seconds=10)

        guest.run("window.blurs = 0; term.textarea.onblur = () => window.blurs++")
        for field, value in (high, "60"), (low, "50"), (tries, "9"):
            guest.taps(field)
            wait_until(lambda: guest.cursor()[1] == guest.finds(field)[1], guest.screen)
            guest.presses(value)
        guest.taps(low)
        guest.taps_button(Button.NEXT_FIELD)
        wait_until(lambda: guest.cursor()[1] == guest.finds(high)[1], guest.screen)
        self.assertTrue(guest.has_keyboard_up())
        self.assertEqual(guest.run("return window.blurs"), 0)

        guest.taps_button(Button.PLAY)
        guest.sees("Guess 1 (50-60)")
        guest.taps_cell(20, screens.row_of_bar(guest.screen()))
        self.assertFalse(guest.has_keyboard_up())

    def test_a_tap_just_above_a_button_presses_it(self):
        guest = self.on_a_phone("Guess 1", "--secret", "7")
        guest.presses("1")
        guest.taps_button(Button.GUESS, rows_down=JUST_ABOVE)
        guest.sees("Guess 2")
        guest.taps_button(Button.MENU, rows_down=JUST_ABOVE)
        guest.sees(screens.GIVE_UP)
        guest.taps_button(Button.PLAY_ON, rows_down=JUST_ABOVE)
        guest.sees("Guess 2")
        self.assertFalse(guest.has_keyboard_up())

        guest.taps("Guess 2")
        self.assertTrue(guest.has_keyboard_up())
        guest.presses("7")
        guest.taps_button(Button.GUESS)
        guest.sees("Correct!")
        wait_until(lambda: not guest.has_keyboard_up(), guest.screen, seconds=10)

    def test_a_near_miss_finds_buttons_in_the_middle_of_the_window(self):
        guest = self.on_a_phone(MENU)
        guest.run(DRAW_BUTTONS)
        guest.sees("[first]")
        for label, rows_down, row_clicked in (
            ("main", JUST_ABOVE, 10),
            ("first", JUST_ABOVE, 10),
            ("first", -1, 9),
        ):
            guest.taps_button(label, rows_down=rows_down)
            self.assertEqual(guest.run("return window.rowClicked"), row_clicked, label)
            self.assertEqual(guest.has_keyboard_up(), row_clicked == 9)

    def test_a_swipe_scrolls_the_help_and_a_long_menu_and_presses_nothing(self):
        guest = self.on_a_phone("Easy", height=220)
        self.assertNotIn(screens.MORE_ABOVE, guest.screen())
        guest.swipes(10, 1)
        guest.sees(screens.MORE_ABOVE)
        self.assertNotIn("Easy", guest.screen())

        guest.taps_button(Button.HELP)
        guest.sees(Button.BACK)
        top = guest.screen().split("\n")[1:-1]
        guest.swipes(8, 5)
        wait_until(lambda: guest.screen().split("\n")[1:4] == top[3:6], guest.screen)
        guest.swipes(5, 8)
        wait_until(lambda: guest.screen().split("\n")[1:-1] == top, guest.screen)
        self.assertFalse(guest.has_keyboard_up())
