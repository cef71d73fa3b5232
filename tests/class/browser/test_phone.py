"""The page, on a phone or a tablet."""

import unittest

from selenium.webdriver import Keys

import screens
from browsing import BrowsingTest
from screens import MENU, Button
from serving import wait_until
from visitor import IN_FIREFOX

JUST_ABOVE = -0.62  # rows from the middle of a button: 2 pixels above its edge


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
            (390, 660, (40, 12, 14)),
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

    def test_a_value_of_the_form_is_tapped_and_typed(self):
        guest = self.on_a_phone(MENU)
        guest.taps("Custom")
        guest.enters("", "Tries")
        column, row = guest.finds("100")
        guest.taps_cell(column, row)
        wait_until(lambda: guest.cursor()[1] == row, guest.screen)
        guest.taps_cell(column, row)
        wait_until(guest.has_keyboard_up, guest.screen)
        guest.taps_cell(column, row - 1)
        wait_until(lambda: guest.cursor()[1] == row - 1, guest.screen)

    def test_a_tap_just_above_a_button_presses_it_unless_that_is_the_entry(self):
        guest = self.on_a_phone("Guess 1", "--secret", "7")
        guest.taps_button(Button.HINT, rows_down=JUST_ABOVE)
        wait_until(guest.has_keyboard_up, guest.screen)
        guest.enters("7", "Play again?")
        self.assertNotIn("hint", guest.screen())
        guest.taps("Play again?")
        wait_until(lambda: not guest.has_keyboard_up(), guest.screen)
        self.assertIn("Play again?", guest.screen())
        guest.taps_button(Button.MENU, rows_down=JUST_ABOVE)
        guest.sees(MENU)
        self.assertFalse(guest.has_keyboard_up())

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
