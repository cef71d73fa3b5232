"""Plays the page of scripts/serve in headless Chromium."""

import http.client
import os
import shutil
import socket
import subprocess
import time
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

SERVE = Path(__file__).resolve().parents[2] / "scripts" / "serve"

READ_SCREEN = """
const buffer = window.term ? window.term.buffer.active : {length: 0};
const rows = Array.from({length: buffer.length}, (_, i) => buffer.getLine(i));
return rows.map(row => row.translateToString(true)).join("\\n");
"""


def wait_until(condition, describe, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(describe())
        time.sleep(0.05)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Visitor:
    def __init__(self):
        options = webdriver.ChromeOptions()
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


class ServeTest(unittest.TestCase):
    def setUp(self):
        self.port = free_port()
        self.server = subprocess.Popen(
            [SERVE, "--visitors", "2", str(self.port), "--", "--seed", "class 7b"],
            stdin=subprocess.DEVNULL,
        )
        self.addCleanup(self.server.wait)
        self.addCleanup(self.server.terminate)
        wait_until(self.is_listening, lambda: "no server", seconds=600)

    def is_listening(self):
        self.assertIsNone(self.server.poll(), "scripts/serve has exited")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def visit(self, query=""):
        visitor = Visitor()
        self.addCleanup(visitor.browser.quit)
        visitor.browser.get(f"http://127.0.0.1:{self.port}/{query}")
        visitor.sees("► 2 Classic")
        return visitor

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
        own_origin = f"http://127.0.0.1:{self.port}"
        self.assertFalse(self.admits("http://elsewhere.invalid"))
        self.assertTrue(self.admits(own_origin))

        first = self.visit()
        second = self.visit("?arg=--level&arg=hard")  # and gets the menu all the same
        self.assertFalse(self.admits(own_origin), "a third visitor got in")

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


if __name__ == "__main__":
    unittest.main()
