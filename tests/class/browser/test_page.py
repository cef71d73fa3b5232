"""The page, in a browser."""

import math
import random
import re
import subprocess
import threading
import unittest
from pathlib import Path

from selenium.webdriver import Keys

import screens
from browsing import BrowsingTest
from screens import MENU, resumed_at
from serving import SEED, free_port, wait_until
from visitor import IN_FIREFOX

EXTRAS = Path(__file__).parents[3] / "docs" / "extras.md"

# ttyd resets its terminal whenever it has connected again.
COUNT_LINKS = """
const reset = window.term.reset.bind(window.term);
window.links = 0;
window.term.reset = () => { reset(); window.links++; };
"""

# Makes the aim two cells wide, as some fonts do, and sees what covers its right half.
WHAT_COVERS_THE_AIM = """
const spans = [...document.querySelectorAll(".xterm-rows span")];
const aim = spans.find(span => span.textContent === arguments[0]);
const { right, top, width, height } = aim.getBoundingClientRect();
Object.assign(aim.style, {paddingRight: `${width}px`, marginRight: `-${width}px`});
return document.elementFromPoint(right + width / 2, top + height / 2).textContent;
"""


class PageTest(BrowsingTest):
    def test_no_page_is_sent_the_seed_or_a_path(self):
        self.serve_class(folder=f"{self.folder}/7b")
        self.join("Ada")
        self.visit("Your name:", "?titleFixed=&arg=--help")
        heard = self.link.heard()
        self.assertIn(b"hilo-visit", heard)  # the title, as ttyd sends it
        self.assertIn(b"Too low!", heard)
        for secret in SEED.split()[-1], self.folder, "/bin/", "/share/":
            self.assertNotIn(secret.encode(), heard)

    def test_a_tab_is_back_in_its_round_after_a_cut_a_reload_and_a_restart(self):
        self.serve_class()
        pupil = self.join("Zoë")
        self.link.is_down = True
        self.link.cut()
        pupil.is_told("The link to hilo was lost.")
        self.link.is_down = False
        pupil.sees(resumed_at(2))
        self.assertEqual(pupil.notice(), "")
        pupil.enters("562", "Guess 3")

        pupil.browser.refresh()
        pupil.sees(resumed_at(3))
        pupil.enters("2", "Guess 4")

        self.stop(self.server)
        pupil.is_told("lost")
        self.serve_class()
        pupil.sees(resumed_at(4))
        self.assertEqual(self.rounds_by_name(), [("Zoë", "Hard: 3...")])

        pupil.presses_ctrl("c")
        pupil.presses("y")
        pupil.sees(MENU)
        pupil.browser.refresh()
        pupil.sees("Hard, round 2")

    def test_a_guess_that_is_typed_in_a_silence_is_never_played(self):
        self.serve_class()
        pupil = self.join("Ada")
        pupil.presses("500")
        pupil.sees("(1-1000): 500")
        self.link.silence()
        pupil.presses(Keys.ENTER, "250", Keys.ENTER)
        pupil.is_told("The link to hilo was lost.")
        self.link.resume()  # what the old link held arrives first
        pupil.sees(resumed_at(2))
        pupil.enters("2", "Guess 3")
        self.assertEqual(pupil.notice(), "")
        self.assertEqual(self.rounds_by_name(), [("Ada", "Hard: 2...")])

    def test_no_half_of_an_entry_is_taken(self):
        self.serve_class()
        pupil = self.visit("Your name:")
        pupil.run(COUNT_LINKS)

        def types_around_a_cut(before, meanwhile, after, prompt):
            links = pupil.run("return window.links")
            pupil.presses(*before)
            self.link.is_down = True
            self.link.cut()
            pupil.is_told("The link to hilo was lost.")
            pupil.presses(*meanwhile)
            self.link.is_down = False
            wait_until(lambda: pupil.run("return window.links") > links, pupil.screen)
            pupil.sees(prompt)
            pupil.is_told("Press Enter, and type it again.")
            pupil.presses(*after, Keys.ENTER)
            pupil.is_told("Now type it again.")

        types_around_a_cut("Alexan", [Keys.SHIFT], "ra", "Your name:")
        pupil.enters("Alexandra", "Hard, round 1")
        pupil.enters("1", "Guess 2")
        types_around_a_cut("6", [Keys.SHIFT], "25", resumed_at(2))
        types_around_a_cut(
            [Keys.SHIFT], "6", ["4", Keys.BACKSPACE, "25"], resumed_at(2)
        )
        pupil.enters("625", "Guess 3")
        self.assertEqual(pupil.notice(), "")
        self.assertEqual(self.rounds_by_name(), [("Alexandra", "Hard: 2...")])
        self.assertIn("Guess 2, 625:", self.hilo("class", "7b", "Alexandra").stdout)

    def test_an_entry_that_was_erased_is_not_asked_for_again(self):
        self.serve_class()
        pupil = self.join("Ada")
        for turn, erased in enumerate(
            (
                ["2", Keys.BACKSPACE],
                ["25", Keys.HOME, Keys.DELETE, Keys.RIGHT, Keys.BACKSPACE],
                ["2", Keys.UP],  # which aims, so that typing starts afresh
            ),
            2,
        ):
            pupil.presses(*erased)
            pupil.screen()
            self.link.cut()
            pupil.sees(resumed_at(turn))
            self.assertEqual(pupil.notice(), "")
            pupil.enters(str(100 + turn), f"Guess {turn + 1}")

    def test_a_key_that_is_typed_ahead_of_its_question_is_no_entry(self):
        self.serve_class()
        pupil = self.join("Ada")
        self.link.delay = lambda: 0.3
        pupil.presses(Keys.ESCAPE, "y")
        pupil.sees(MENU)
        self.link.cut()
        pupil.sees("Your last result")
        pupil.enters("2", "Guess 2")

    def test_what_was_left_typed_in_one_class_costs_the_next_nothing(self):
        self.serve_class(folder="7a")
        pupil = self.visit("Your name:")
        pupil.run(COUNT_LINKS)
        for links, (folder, left) in enumerate((("7b", "Al"), ("7c", "6")), 1):
            pupil.presses(left)
            pupil.sees(f": {left}")
            self.stop(self.server)
            self.serve_class(folder=folder)
            wait_until(lambda: pupil.run("return window.links") == links, pupil.screen)
            pupil.sees("Your name:")
            self.assertEqual(pupil.notice(), "")
            pupil.enters("Bo", "Guess 1")
            self.assertEqual(self.rounds_by_name(folder), [("Bo", "")])

    def test_a_cut_between_rounds_keeps_the_level_and_a_key_is_no_entry(self):
        self.serve("--class", "7b", "--", "--seed", "race")
        pupil = self.visit("Your name:")
        pupil.enters("Ada", MENU)
        pupil.enters(pupil.number_of("Hard"), "Hard, round 1")
        pupil.enters("388", "Play again?")
        pupil.presses("y")
        pupil.sees("Hard, round 2")
        self.link.cut()
        pupil.sees("Your last result")
        self.assertEqual(pupil.notice(), "")
        pupil.enters("", "Hard, round 2")

    def test_links_that_stay_silent_are_left_for_a_new_one(self):
        self.serve_class()
        pupil = self.join("Ada")
        links = len(self.link.links)
        self.link.silence()
        pupil.presses("5")
        wait_until(lambda: len(self.link.links) > links, lambda: "no new link")
        self.link.is_silent = False
        pupil.sees(resumed_at(2))

    def test_an_idle_page_tells_of_a_silence_and_keeps_its_game(self):
        for mode in [], ["--plain"]:
            self.serve("--", "--secret", "7", *mode)
            guest = self.visit("Guess 1")
            guest.enters("1", "Guess 2")
            self.link.silence()
            guest.is_told("The link to hilo was lost.")
            self.link.resume()
            wait_until(lambda: guest.notice() == "", guest.notice)
            guest.enters("7", "in 2 tries")
            guest.opens_tab()
            self.stop(self.server)

    def test_a_win_whose_answer_was_lost_is_told_afterwards(self):
        self.serve_class(seed="race")
        pupil = self.join("Ada")
        pupil.presses("388")
        pupil.sees("(1-1000): 388")
        self.link.cuts_at = b"Correct!"
        pupil.presses(Keys.ENTER)
        pupil.sees("Your last result: Hard, won in 2 guesses. Score 1800.")

    @unittest.skipIf(IN_FIREFOX, "these are Chromium's settings")
    def test_with_site_data_blocked_only_a_reload_forgets(self):
        self.serve_class()
        blocked = {"profile.default_content_setting_values.cookies": 2}
        self.visitor = self.new_visitor(blocked)
        pupil = self.join("Ada")
        self.link.cut()
        pupil.sees(resumed_at(2))
        pupil.browser.refresh()
        pupil.sees("Your name:")

    @unittest.skipIf(IN_FIREFOX, "these are Chromium's settings")
    def test_a_page_whose_script_fails_says_so(self):
        self.serve()
        no_scripts = {"profile.default_content_setting_values.javascript": 2}
        without_scripts, with_an_odd_ttyd = map(self.new_visitor, (no_scripts, None))
        with_an_odd_ttyd.starts_pages_with(
            "Object.defineProperty(window, 'term', {value: {}})"
        )
        for guest in without_scripts, with_an_odd_ttyd:
            guest.browser.get(f"http://127.0.0.1:{self.port}/")
            self.assertIn("is not working", guest.failure())
        guest = self.visit(MENU)
        guest.run("term.fit = null; dispatchEvent(new Event('resize'))")
        self.assertIn("is not working", guest.failure())
        guest.opens_tab()

    @unittest.skipIf(IN_FIREFOX, "these are Chromium's settings")
    def test_zoom_makes_the_text_grow_while_the_smallest_layout_fits(self):
        self.serve()
        measure = (
            "return [term.options.fontSize * devicePixelRatio, term.cols, term.rows]"
        )
        sizes = []
        for zoom in 1, 1.5, 4:
            level = {"x": math.log(zoom, 1.2)}
            self.visitor = self.new_visitor({"partition.default_zoom_level": level})
            size, columns, rows = self.visit("Easy").run(measure)
            self.assertTrue(columns >= 40 and rows >= 12, (zoom, columns, rows))
            sizes.append(round(size))
        self.assertEqual(sizes[1], 1.5 * sizes[0])
        self.assertGreater(sizes[2], sizes[1])

    def test_the_aim_is_drawn_over_the_bar_in_a_font_where_it_is_wide(self):
        self.serve("--", "--level", "liar")
        guest = self.visit("Guess 1")
        guest.presses("30")
        guest.sees("(1-100): 30")
        aim = screens.AIM
        wait_until(lambda: aim in guest.run("return document.body.innerText"), str)
        self.assertEqual(guest.run(WHAT_COVERS_THE_AIM, aim), aim)

    def test_a_tab_is_no_one_in_the_next_class(self):
        self.serve_class()
        pupil = self.join("Ada")
        self.stop(self.server)
        roster = Path(self.folder, "7c", "roster")
        roster.parent.mkdir()
        roster.write_text("v1\t1\t2026-01-05T09:00:00+01:00\tBo\n")
        self.serve_class(folder="7c")
        pupil.sees("Your name:")
        self.assertEqual(self.rounds_by_name("7c"), [("Bo", "")])

    def test_another_tab_is_no_one_until_it_says_that_it_is(self):
        self.serve_class()
        pupil = self.join("Ada")
        first = pupil.browser.current_window_handle
        pupil.run("window.open(location.href)")  # which copies the tab's storage
        wait_until(lambda: len(pupil.browser.window_handles) == 2, lambda: "no tab")
        (second,) = set(pupil.browser.window_handles) - {first}
        pupil.browser.switch_to.window(second)
        pupil.sees("Your name:")
        pupil.enters("ada", "Is that you?")
        pupil.enters("n", "add an initial")
        pupil.enters("ada", "Is that you?")
        pupil.enters("y", resumed_at(2))

        pupil.browser.switch_to.window(first)
        pupil.sees("Your name was opened on another page.")
        pupil.sees("Press Enter")
        pupil.enters("", "Your name:")

    def test_a_pupil_who_mistyped_changes_seats(self):
        self.serve("--class", "7b")
        pupil = self.visit("Your name:")
        pupil.enters("Adda", MENU)
        pupil.presses("x")
        pupil.sees("Your name:")
        pupil.presses(Keys.ESCAPE)
        pupil.sees(screens.title("Adda"))
        pupil.presses("x")
        pupil.sees("Your name:")
        pupil.enters("Ada", MENU)
        pupil.browser.refresh()
        pupil.sees(screens.title("Ada"))
        self.assertEqual(self.rounds_by_name(), [("Ada", "")])

    def test_after_a_reload_the_last_round_can_be_reviewed(self):
        self.serve("--class", "7b", "--", "--seed", "race")
        pupil = self.visit("Your name:")
        pupil.enters("Ada", MENU)
        pupil.enters(pupil.number_of("Hard"), "Hard, round 1")
        pupil.enters("388", "Correct!")
        pupil.browser.refresh()
        pupil.sees("Your last result: Hard, won in 1 guess. Score 1900.")
        pupil.presses("r")
        pupil.sees("388")

    def test_a_full_class_says_so_but_lets_in_the_pupil_of_a_dead_page(self):
        self.serve_class("--visitors", "1")
        pupil = self.join("Ada")
        self.link.cut(server_notices=False)
        pupil.sees(resumed_at(2))

        self.link.is_down = True
        self.link.cut(server_notices=False)
        self.link = self.new_link()
        pupil.opens_tab()
        self.visit("Your name:").enters("Bo", "Every place is taken")
        pupil.opens_tab()
        self.visit("Your name:").enters("Ada", "Is that you?")
        pupil.enters("y", resumed_at(2))

    def test_a_visitor_too_many_gets_in_later(self):
        self.serve("--visitors", "1")
        visitor = self.visit(MENU)
        first = visitor.browser.current_window_handle
        second = visitor.opens_tab()
        self.visit("Every place is taken").sees("Press Enter")
        refusal = visitor.screen()
        visitor.presses(Keys.ENTER)
        wait_until(
            lambda: re.search(r"tried at \S+", refusal)[0] not in visitor.screen(), str
        )
        visitor.sees("I tried at")
        visitor.browser.switch_to.window(first)
        visitor.browser.close()
        visitor.browser.switch_to.window(second)
        wait_until(
            lambda: visitor.presses(Keys.ENTER) or "Easy" in visitor.screen(), str
        )
        self.assertNotIn("link", visitor.screen())

    def test_the_clipboard_has_what_c_a_drag_and_ctrl_c_copy(self):
        self.serve("--", "--daily=2024-02-29")
        guest = self.visit("Guess 1")
        self.assertFalse(guest.run("return window.isSecureContext"))
        guest.loses_board()
        line = guest.line_to_share()
        guest.presses("c")
        wait_until(lambda: guest.clipboard() == line, guest.clipboard)

        for text in line, "solved":
            guest.drags_over(text)
            self.assertEqual(guest.clipboard(), text)

        # Something else is copied while the selection stays.
        guest.presses(Keys.SHIFT)
        guest.run("window.term.write('\\x1b]52;c;b3RoZXI=\\x07')")
        wait_until(lambda: guest.clipboard() == "other", guest.clipboard)
        guest.presses_ctrl("c")
        self.assertEqual(guest.clipboard(), "solved")
        self.assertNotIn(MENU, guest.screen())

    def test_ctrl_c_and_ctrl_backslash_lead_to_the_menu(self):
        self.serve("--", "--max", "1")
        guest = self.visit("Guess 1")
        guest.enters("1", "Correct!")
        guest.presses_ctrl("c")
        guest.sees(MENU)
        guest.enters(guest.number_of("Normal"), "Guess 1")
        guest.presses_ctrl("\\")
        guest.sees(MENU)

    def test_an_ipads_ctrl_c_is_no_enter(self):
        self.serve("--", "--secret", "7")
        guest = self.visit("Guess 1")
        guest.presses("7")
        guest.run(
            "term.textarea.dispatchEvent(new KeyboardEvent('keydown',"
            "{key: 'c', ctrlKey: true, keyCode: 13}))"
        )
        guest.sees(MENU, "Correct!")
        self.assertIn(MENU, guest.screen())

    def test_the_lines_in_the_docs_make_nginx_a_proxy(self):
        self.serve_class()
        port = free_port()
        lines = re.search(r"```nginx\n(.*?)```", EXTRAS.read_text(), re.DOTALL)[1]
        kinds = "client_body proxy fastcgi uwsgi scgi".split()
        Path(self.folder, "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; events {} http { access_log off;"
            + "".join(f"{kind}_temp_path {kind};" for kind in kinds)
            + f"server {{ listen 127.0.0.1:{port};"
            + lines.replace(":7681", f":{self.port}")
            + "}}"
        )
        command = ["nginx", "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        nginx = self.enterContext(subprocess.Popen(command))
        self.addCleanup(nginx.terminate)
        wait_until(Path(self.folder, "pid").exists, lambda: "nginx did not start")
        self.visitor.opens(port, "Your name:", "hilo/")
        self.visitor.enters("Ada", "Guess 1")

    def test_forty_pupils_cut_off_at_random_lose_nothing_and_add_no_name(self):
        self.serve_class("--visitors", "40")
        chance, pupil, links, guesses = random.Random(1), self.visitor, {}, {}
        for _ in range(40):
            tab = pupil.opens_tab()
            links[tab] = self.link = self.new_link()
            self.join(f"P{len(links):02}").run(COUNT_LINKS)
            guesses[tab] = 1

        def guesses_shown():
            return int(re.search(r"Guess (\d+) \(", pupil.screen())[1]) - 1

        for cuts in range(1, 4):
            for tab, link in links.items():
                pupil.browser.switch_to.window(tab)
                guess = guesses[tab] + 1
                cut = threading.Timer(chance.random() / 10, link.cut, [cuts % 2 == 0])
                cut.start()
                # It comes as one piece, so that it is either made whole or not at all.
                pupil.run("term.paste(arguments[0])", f"{guess}\n")
                guesses[tab] = (
                    guess if f"Guess {guess + 1} (" in pupil.screen() else guess - 1
                )
                cut.join()
            for tab in links:
                pupil.browser.switch_to.window(tab)
                wait_until(
                    lambda: pupil.run("return window.links") == cuts, pupil.screen
                )
                wait_until(
                    lambda: re.search(r"Guess \d+ \(", pupil.screen()), pupil.screen
                )
                self.assertIn(guesses_shown() - guesses[tab], (0, 1))
                guesses[tab] = guesses_shown()
        rounds = [f"Hard: {count}..." for count in guesses.values()]
        names = [f"P{number:02}" for number in range(1, 41)]
        self.assertEqual(self.rounds_by_name(), list(zip(names, rounds)))
