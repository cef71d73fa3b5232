"""A page in line mode, as a screen reader has it."""

import unittest

from selenium.webdriver import Keys

import screens
from browsing import BrowsingTest
from serving import wait_until
from visitor import IN_FIREFOX

# Keeps all that is ever put in a live region, and counts what the server sends.
LISTEN = """
window.spoken = "";
for (const region of document.querySelectorAll("[aria-live], [role=alert]")) {
    new MutationObserver(() => { window.spoken += region.textContent; })
        .observe(region, {childList: true, characterData: true, subtree: true});
}
window.writes = 0;
term.onWriteParsed(() => window.writes++);
"""

READ_LIVE_REGIONS = """
const regions = [...document.querySelectorAll("[aria-live]")];
return regions.map(region => region.textContent).join("");
"""


@unittest.skipIf(IN_FIREFOX, "the tree is Chromium's")
class PlainTest(BrowsingTest):
    def hears(self, text):
        visitor = self.visitor
        wait_until(lambda: text in visitor.tree_text(), visitor.tree_text)

    def stays_silent_through_three_probes(self):
        run = self.visitor.run
        run("window.spoken = ''; window.writes = 0")
        wait_until(lambda: run("return window.writes") >= 3, lambda: "no probes")
        self.assertEqual(run("return window.spoken"), "")

    def test_a_screen_reader_gets_the_games_sentences_and_nothing_else(self):
        self.serve("--class", "7b", "--", "-p", "--level", "hard", "--seed", "race")
        pupil = self.visit("Your name:")
        self.hears("Your name:")
        pupil.run(LISTEN)
        pupil.enters("Ada", "Guess 1")
        pupil.enters("1", "Guess 2")
        self.hears("Too low!")
        wait_until(lambda: "Guess 2" in pupil.run("return window.spoken"), pupil.screen)
        self.stays_silent_through_three_probes()
        self.assertNotIn("^", pupil.tree_text())

        self.hilo("--class", "7b", typed="Ada\n")
        self.hears("Press Enter to go on.")
        self.stays_silent_through_three_probes()

    def test_keys_that_edit_no_line_spoil_none(self):
        self.serve("--", "--plain", "--secret", "27")
        guest = self.visit("Guess 1")
        guest.presses("2", Keys.ESCAPE, Keys.UP, Keys.LEFT, Keys.TAB)
        for letter in "csn":
            guest.presses_ctrl(letter)
        guest.presses("8", Keys.BACKSPACE)
        guest.enters("7", "in 1 try")
        self.assertIn("): 27\n", guest.screen())

    def is_told_aloud(self, text: str) -> None:
        def spoken() -> str:
            return self.visitor.run("return window.spoken")

        wait_until(lambda: text in spoken(), spoken)
        self.visitor.run("window.spoken = ''")

    def test_a_name_escape_and_ctrl_c_are_each_answered(self):
        self.serve("--class", "7b", "--", "--plain", "--level", "hard")
        pupil = self.visit("Your name:")
        pupil.run(LISTEN)
        pupil.presses("Ada", Keys.ENTER)
        self.is_told_aloud("You are playing as Ada.")
        for _ in range(2):
            pupil.presses(Keys.ESCAPE)
            self.is_told_aloud("type menu")
        pupil.presses_ctrl("c")
        self.is_told_aloud("type menu")
        pupil.enters("menu", "Level (1-")
        self.assertEqual(pupil.notice(), "")

    def test_dictation_is_typed_and_a_key_is_typed_only_once(self):
        self.serve("--class", "7b", "--", "--plain", "--level", "hard")
        pupil = self.visit("Your name:")
        pupil.dictates("Zoë ")
        pupil.presses("de la")
        pupil.dictates(" Tour")
        pupil.presses(" B", Keys.ENTER)
        pupil.sees("playing as Zoë de la Tour B.")
        pupil.dictates("1\n")
        pupil.sees("Guess 2", "Correct!")
        self.assertNotIn("Invalid", pupil.screen())

    def test_a_long_answer_is_heard_to_its_end_and_its_prompt(self):
        self.serve("--", "--plain")
        guest = self.visit("Level (1-")
        guest.run(LISTEN)
        for width in 1000, 390:
            guest.holds_device(width, 660)
            guest.presses("help")
            guest.sees(": help")
            guest.run("window.spoken = ''")
            guest.presses(Keys.ENTER)
            self.is_told_aloud("Level (1-")
            heard = guest.run(READ_LIVE_REGIONS)
            self.assertNotIn("Too much output", heard)
            said = guest.screen().split(": help")[-1]
            self.assertIn("".join(said.split()), "".join(heard.split()))
            self.stays_silent_through_three_probes()

    def test_what_has_scrolled_off_can_be_read_again(self):
        self.serve("--", "--plain", "--secret", "7")
        self.visitor.holds_device(390, 220)
        guest = self.visit("Guess 1")
        guest.enters("help", screens.LAST_LINE_OF_PLAIN_HELP)
        self.hears(screens.LAST_LINE_OF_PLAIN_HELP)
        guest.presses("1")  # any key empties the live region
        first_line = screens.FIRST_LINE_OF_PLAIN_MODE
        wait_until(lambda: first_line not in guest.tree_text(), guest.tree_text)
        guest.presses(Keys.SHIFT, *[Keys.PAGE_UP] * 10)
        self.hears(first_line)
