"""Plays the page of scripts/serve in headless Chromium."""

import http.client
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

ROOT = Path(__file__).resolve().parents[2]
SERVE = ROOT / "scripts" / "serve"

READ_SCREEN = """
const buffer = window.term ? window.term.buffer.active : {length: 0};
const rows = Array.from({length: buffer.length}, (_, i) => buffer.getLine(i));
return rows.map(row => row.translateToString(true)).join("\\n");
"""

ROW_MIDDLE = """
const box = document.querySelector(".xterm-screen").getBoundingClientRect();
const row = arguments[0] - window.term.buffer.active.baseY;
return box.top + (row + 0.5) * box.height / window.term.rows;
"""


def wait_until(condition, describe, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(describe())
        time.sleep(0.05)


def is_running(pid):
    try:
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Visitor:
    def __init__(self, on_phone):
        options = webdriver.ChromeOptions()
        if on_phone:
            metrics = {"width": 390, "height": 660, "pixelRatio": 2, "touch": True}
            options.add_experimental_option(
                "mobileEmulation", {"deviceMetrics": metrics}
            )
        options.binary_location = shutil.which("chromium")
        for flag in (
            "headless disable-gpu disable-quic no-first-run disable-sync "
            "disable-background-networking disable-component-update "
            "disable-dev-shm-usage window-size=1200,800"
        ).split():
            options.add_argument(f"--{flag}")
        if os.geteuid() == 0:  # Chromium will not start as root with its sandbox
            options.add_argument("--no-sandbox")
        service = Service(shutil.which("chromedriver"))
        self.browser = webdriver.Chrome(service=service, options=options)

    def screen(self):
        return self.browser.execute_script(READ_SCREEN)

    def sees(self, text):
        wait_until(lambda: text in self.screen(), lambda: f"{text}?\n{self.screen()}")

    def presses(self, *keys):
        self.browser.find_element(By.TAG_NAME, "textarea").send_keys(*keys)

    def sees_overlay(self, text):
        body = self.browser.find_element(By.TAG_NAME, "body")
        wait_until(lambda: text in body.text, lambda: f"{text}?")

    def joins(self, name, first_words):
        self.sees("Your name:")
        self.presses(name, Keys.ENTER)
        self.sees(first_words)

    def taps(self, text):
        row = [text in line for line in self.screen().split("\n")].index(True)
        y = self.browser.execute_script(ROW_MIDDLE, row)
        for kind, points in ("touchStart", [{"x": 150, "y": y}]), ("touchEnd", []):
            event = {"type": kind, "touchPoints": points}
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)


def serve_briefly(*arguments):
    return subprocess.run(
        [SERVE, *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=600,
    )


class ServeTest(unittest.TestCase):
    def setUp(self):
        self.port = free_port()

    def serve(self, *arguments):
        """As under nohup. The address is printed only once the server answers."""
        self.server = subprocess.Popen(
            [SERVE, str(self.port), *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN),
        )
        self.addCleanup(self.stop, self.server)
        self.assertIn(f"http://127.0.0.1:{self.port}/", self.server.stdout.readline())
        socket.create_connection(("127.0.0.1", self.port)).close()

    def stop(self, server):
        server.terminate()
        server.wait()
        server.stdout.close()

    def visit(self, first_words="► 2 Classic", query="", on_phone=False):
        visitor = Visitor(on_phone)
        self.addCleanup(visitor.browser.quit)
        visitor.browser.get(f"http://127.0.0.1:{self.port}/{query}")
        visitor.sees(first_words)
        return visitor

    def games(self):
        def children(pid):
            lists = Path(f"/proc/{pid}/task").glob("*/children")
            return [child for each in lists for child in each.read_text().split()]

        return [game for page in children(self.server.pid) for game in children(page)]

    def admits(self, origin):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        headers = {
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Origin": origin,
            "Sec-WebSocket-Key": "aGlsbyBoaWxvIGhpbG8hIQ==",
            "Sec-WebSocket-Protocol": "tty",
            "Sec-WebSocket-Version": "13",
        }
        try:
            connection.request("GET", "/ws", headers=headers)
            return connection.getresponse().status == 101
        except ConnectionError:
            return False
        finally:
            connection.close()

    def test_two_visitors_run_the_same_race_apart(self):
        self.serve("--listen", "localhost", "--", "--seed", "class 7b")
        own_origin = f"http://127.0.0.1:{self.port}"
        self.assertFalse(self.admits("http://elsewhere.invalid"))
        self.assertTrue(self.admits(own_origin))

        first = self.visit()
        second = self.visit(query="?arg=--level&arg=hard")  # which gets the menu too

        first.presses(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_UP, Keys.ENTER)
        first.sees("Normal: I'm thinking")
        first.presses("50", Keys.ENTER)
        first.sees("Too high!")
        first.presses("21", Keys.ENTER)
        first.sees("Correct! You got it in 2 tries.")

        second.presses("s")
        second.sees("No wins yet")
        second.presses(Keys.ARROW_RIGHT)
        second.sees("No history is being kept")
        second.presses("q", Keys.ENTER, "21", Keys.ENTER)
        second.sees("Correct! You got it in 1 try.")
        self.assertIn("in 2 tries", first.screen())

    def test_the_last_words_always_arrive_and_a_closed_page_ends_its_game(self):
        self.serve("--", "--max", "1")
        visitor = self.visit("Guess 1")
        for _ in range(8):
            visitor.presses("1", Keys.ENTER, "q")
            visitor.sees("accuracy 100%\nGoodbye!")
            visitor.browser.refresh()
            visitor.sees("Guess 1")

        visitor.presses("?")
        visitor.sees("Ctrl-U")
        self.assertNotIn("Ctrl-W", visitor.screen())
        games = self.games()
        self.assertTrue(games)
        visitor.browser.get("about:blank")
        for game in games:
            wait_until(lambda: not is_running(game), lambda: "a game stayed")

    def test_a_visitor_too_many_is_told_and_gets_in_later(self):
        self.serve("--visitors", "1")
        first = self.visit()
        second = self.visit("hilo is full")
        first.presses("q")
        first.sees("Goodbye!")
        second.sees_overlay("to Reconnect")
        second.presses(Keys.ENTER)
        second.sees("► 2 Classic")

    def test_a_pupil_goes_on_after_a_reload_a_second_page_and_a_restart(self):
        folder = tempfile.mkdtemp()
        self.addCleanup(shutil.rmtree, folder)
        arguments = ("--class", folder, "--", "--level", "devil", "--seed", "race")
        self.serve(*arguments)
        pupil = self.visit("Your name:")
        pupil.joins("Zoë", "Devil, round 1")
        pupil.presses("50", Keys.ENTER)
        pupil.sees("Guess 2")
        pupil.browser.refresh()
        pupil.joins("zoë", "going on where you left off, at guess 2")

        later = self.visit("Your name:")
        later.joins("Zoë", "at guess 2")
        pupil.sees("Your name was opened on another page.")
        later.presses("75", Keys.ENTER)
        later.sees("Guess 3")

        self.stop(self.server)
        later.sees_overlay("Reconnect")
        self.serve(*arguments)
        later.browser.refresh()
        later.joins("Zoë", "at guess 3")
        later.presses(Keys.CONTROL, "c", Keys.NULL, "y", "q")
        later.sees("To leave, close the page.")
        command = [ROOT / "build" / "hilo", "class", folder]
        self.assertIn("Devil: 2X", subprocess.check_output(command, text=True))

    def test_a_phone_can_read_and_play(self):
        self.serve("--", "--seed", "class 7b")
        phone = self.visit(on_phone=True)
        pixels = "return window.term.options.fontSize * window.visualViewport.scale"
        self.assertGreater(phone.browser.execute_script(pixels), 14)
        phone.taps("3 Normal")
        phone.sees("► 3 Normal")
        phone.presses(Keys.ENTER, "21", Keys.ENTER)
        phone.sees("Correct!")

    def test_what_cannot_be_served_is_refused_with_its_cause(self):
        self.serve()
        port = str(free_port())
        for arguments, cause in (
            ([str(self.port)], "is in use"),
            ([port, "--listen", "127.0.0.1x"], "has no address"),
            ([port, "--", "--help"], "should start a game"),
            ([port, "--", "levels"], "should start a game"),
            ([port, "--class", "/dev/null/7b"], "cannot write in"),
        ):
            result = serve_briefly(*arguments)
            self.assertIn(cause, result.stderr)
            self.assertEqual(result.stdout, "")
            self.assertNotEqual(result.returncode, 0)


if __name__ == "__main__":
    unittest.main()
