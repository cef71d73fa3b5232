"""Double clicks, over a link whose delay is uneven."""

import random
import time
import unittest

from selenium.webdriver import Keys

import screens
from browsing import BrowsingTest
from screens import Button
from visitor import IN_FIREFOX

SLOWEST_DOUBLE_CLICK = 0.5  # seconds, as Windows allows


@unittest.skipIf(IN_FIREFOX, "its driver cannot time a click")
class ClickTest(BrowsingTest):
    def double_click(self, label: str, answer: str) -> str:
        """Returns the screen, once all that was sent has been answered."""
        guest = self.visitor
        column, row = screens.place_of_button(label, guest.screen())
        self.link.delay = self.delay
        guest.clicks_twice(column + 1, row, SLOWEST_DOUBLE_CLICK)
        time.sleep(2)
        self.link.delay = lambda: 0
        guest.sees(answer)
        return guest.screen()

    def play_three_double_clicks(self) -> None:
        guest = self.visitor
        guest.enters("1", "Guess 2")
        guest.presses(Keys.ESCAPE)
        guest.sees(screens.GIVE_UP)
        screen = self.double_click(Button.PLAY_ON, "Guess 2")
        self.assertNotIn(screens.GIVE_UP, screen)

        guest.presses("7")
        guest.sees("): 7")
        self.double_click(Button.GUESS, "Correct!")
        guest.sees(f"Score {self.score_with_no_hint}")

        self.double_click(Button.AGAIN, "Guess 1")

    def setUp(self) -> None:
        super().setUp()
        self.serve("--", "--secret", "7")
        won = self.hilo("--secret", "7", "--no-save", typed="1\n7\n").stdout
        self.score_with_no_hint = won.split("Score ")[1].split(".")[0]
        self.visit("Guess 1")

    def assert_no_hint_was_bought(self) -> None:
        self.visitor.enters("1", "Guess 2")
        self.visitor.enters("7", f"Score {self.score_with_no_hint}")

    def test_each_is_one_action_at_any_delay_up_to_a_fifth_of_a_second(self):
        chance = random.Random(1)
        self.delay = lambda: chance.uniform(0, 0.2)
        for _ in range(3):
            self.play_three_double_clicks()
        self.assert_no_hint_was_bought()

    def test_it_is_one_action_if_the_link_slows_down_between_the_clicks(self):
        guest = self.visitor
        guest.enters("7", "Correct!")
        slows_at = time.monotonic() + 0.4
        self.delay = lambda: 0.15 if time.monotonic() > slows_at else 0
        self.double_click(Button.AGAIN, "Guess 1")
        self.assert_no_hint_was_bought()
