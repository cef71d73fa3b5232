"""The page of a server with no class."""

import re
import unittest

from selenium.webdriver import Keys

import screens
import tolls
from browsing import BrowsingTest
from screens import MENU
from serving import wait_until
from visitor import IN_FIREFOX

KEPT = "All but practice is kept."
DAILY = "--daily=2024-02-29"


class GuestTest(BrowsingTest):
    def win_board(self, board: dict[int, int]) -> None:
        guest, low, high = self.visitor, 1, len(board)
        for turn in range(2, len(board) + 2):
            guess = tolls.best_guess(board, low, high)
            guest.presses(str(guess), Keys.ENTER)

            def answers() -> list[str]:
                since = guest.screen().split("Guess 1 (")[-1]
                return re.findall(rf"Guess {turn} \(|Play again\?|, solved", since)

            wait_until(answers, guest.screen)
            if not answers()[0].startswith("Guess"):
                return
            if re.findall("Too low!|Too high!", guest.screen())[-1] == "Too low!":
                low = guess + 1
            else:
                high = guess - 1

    def climb(self, size: int) -> None:
        """In line mode, from a board of that size to the next."""
        self.visitor.sees(f"Guess 1 (1-{size}):")
        self.win_board(tolls.read_board(self.visitor.screen()))
        self.visitor.enters("y", f"Guess 1 (1-{size + 1}):")

    def test_a_tab_keeps_its_ladder_and_another_tab_has_its_own(self):
        self.serve("--", "--plain", "--level", "toll")
        guest = self.visit("Guess 1")
        first = guest.browser.current_window_handle
        for size in range(5, 13):
            self.climb(size)
        guest.browser.refresh()
        guest.sees(KEPT)
        self.climb(13)
        self.link.cut(server_notices=False)
        guest.forgets("Play again?")
        self.climb(14)

        guest.opens_tab()
        self.visit("Guess 1")
        self.climb(5)
        guest.browser.switch_to.window(first)
        guest.browser.get("about:blank")
        self.visit("Guess 1 (1-15):")
        guest.enters("stats", "Played 10, won 10")

    def test_a_lost_daily_stays_lost_through_a_reload_and_a_cut(self):
        self.serve()
        guest = self.visit(MENU)
        guest.enters(screens.DAILY_KEY, "Guess 1")
        guest.loses_board()
        line = guest.line_to_share()
        self.assertTrue(line.endswith("not solved"), line)
        for lose_the_game in guest.browser.refresh, self.link.cut:
            lose_the_game()
            guest.sees(KEPT)
            guest.enters(screens.DAILY_KEY, "not solved")
            self.assertEqual(guest.line_to_share(), line)

    def test_a_daily_goes_on_after_a_reload_and_a_replay_is_shared_as_practice(self):
        board = tolls.read_board(self.hilo(DAILY, "--no-save").stdout)
        self.serve("--", DAILY)
        guest = self.visit("Guess 1")
        guest.enters(str(tolls.best_guess(board, 1, len(board))), "Guess 2")
        guest.browser.refresh()
        guest.sees(screens.resumed_at(2))
        guest.presses(Keys.ESCAPE, "y")
        guest.sees("You gave up")
        guest.browser.refresh()
        guest.sees("Guess 1")
        self.win_board(board)
        self.assertTrue(guest.line_to_share().endswith(", solved (practice)"))

    def test_a_tab_that_is_opened_from_another_is_a_new_guest(self):
        self.serve("--", DAILY)
        guest = self.visit("Guess 1")
        first = guest.browser.current_window_handle
        guest.presses(Keys.TAB)
        guest.run("window.open(location.href)")  # which copies the tab's storage
        wait_until(lambda: len(guest.browser.window_handles) == 2, lambda: "no tab")
        (second,) = set(guest.browser.window_handles) - {first}
        for tab, ending in (second, "not solved"), (first, "not solved, 1 hint"):
            guest.browser.switch_to.window(tab)
            guest.sees("Guess 1")
            guest.loses_board()
            self.assertTrue(guest.line_to_share().endswith(ending), guest.screen())

    def test_a_restart_of_the_server_is_said_to_start_a_new_game(self):
        self.serve()
        guest = self.visit(MENU)
        self.assertNotIn("link", guest.screen())
        self.stop(self.server)
        self.serve()
        guest.sees("this is a new game")

    @unittest.skipIf(IN_FIREFOX, "these are Chromium's settings")
    def test_a_browser_that_stores_nothing_is_told_so_and_shares_practice(self):
        self.serve("--visitors", "1", "--", DAILY)
        blocked = {"profile.default_content_setting_values.cookies": 2}
        with_no_room = self.visitor
        with_no_room.starts_pages_with(
            "Storage.prototype.setItem = () => { throw new DOMException('full'); }"
        )
        for self.visitor in with_no_room, self.new_visitor(blocked):
            guest = self.visit("the browser blocks site data")
            self.link.cut(server_notices=False)
            guest.sees("this is a new game")
            guest.loses_board()
            self.assertTrue(guest.line_to_share().endswith("not solved (practice)"))
            self.assertEqual(guest.failure(), "")
            guest.browser.get("about:blank")
        self.assertEqual(list(self.guests_folder().iterdir()), [])
