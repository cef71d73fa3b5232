"""Someone at a headless browser."""

import itertools
import os
import shutil
import time

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

import screens
from serving import wait_until

IN_FIREFOX = os.environ.get("HILO_BROWSER") == "firefox"

# A folder, which gets a picture of the page before each touch.
SCREENSHOTS = os.environ.get("HILO_SCREENSHOTS")
SHOT_NUMBERS = itertools.count(1)

FINGER_RADIUS = 15  # in pixels; the browser moves a tap to what is tappable within it
DOUBLE_CLICK_SECONDS = 0.9  # two taps need this long between them to count as two

# It stands for 127.0.0.1, which browsers would trust as if it were https.
HOST = "school.test"

READ_SCREEN = """
const buffer = window.term ? window.term.buffer.active : {length: 0};
const rows = Array.from({length: buffer.length}, (_, i) => buffer.getLine(i));
const shown = buffer.type === "alternate" ? rows.slice(buffer.baseY) : rows;
return shown.map(row => row.translateToString(true)).join("\\n");
"""

MIDDLE_OF_CELL = """
const box = document.querySelector(".xterm-screen").getBoundingClientRect();
return [box.left + (arguments[0] + 0.5) * box.width / window.term.cols,
        box.top + (arguments[1] + 0.5) * box.height / window.term.rows].map(Math.round);
"""


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.dns.localDomains", HOST)
    options.set_preference("network.proxy.type", 0)
    driver = shutil.which("geckodriver")
    service = webdriver.firefox.service.Service(driver, log_path=os.devnull)
    return webdriver.Firefox(service=service, options=options)


def start_chromium(preferences):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in (
        "headless disable-gpu disable-quic no-first-run disable-sync no-proxy-server "
        "disable-background-networking disable-component-update "
        "disable-dev-shm-usage window-size=1200,800"
    ).split():
        options.add_argument(f"--{flag}")
    options.add_argument(f"--host-resolver-rules=MAP {HOST} 127.0.0.1")
    options.add_experimental_option("prefs", preferences)
    if os.geteuid() == 0:  # Chromium will not start as root with its sandbox
        options.add_argument("--no-sandbox")
    service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
    return webdriver.Chrome(service=service, options=options)


class Visitor:
    touched_at = 0.0

    def __init__(self, preferences=None):
        self.browser = (
            start_firefox() if IN_FIREFOX else start_chromium(preferences or {})
        )
        self.run = self.browser.execute_script

    def opens(self, port, first_words, query=""):
        self.browser.get(f"http://{HOST}:{port}/{query}")
        self.sees(first_words)

    def opens_tab(self):
        self.browser.switch_to.new_window("tab")
        return self.browser.current_window_handle

    def screen(self):
        """Once it holds still, since a frame arrives in pieces."""
        readings = [self.run(READ_SCREEN)]

        def holds_still():
            time.sleep(0.05)
            readings.append(self.run(READ_SCREEN))
            return readings[-1] == readings[-2]

        wait_until(holds_still, lambda: f"it never holds still:\n{readings[-1]}")
        return readings[-1]

    def sees(self, *texts):
        """Any one of them, wherever the lines break."""
        wait_until(
            lambda: any(text in " ".join(self.screen().split()) for text in texts),
            lambda: f"{texts}?\n{self.screen()}",
        )

    def forgets(self, text: str) -> None:
        wait_until(lambda: text not in self.screen(), self.screen)

    def line_to_share(self) -> str:
        return screens.LINE_TO_SHARE.search(self.screen())[0].strip()

    def tree_text(self):
        """All the text in the accessibility tree."""
        nodes = self.browser.execute_cdp_cmd("Accessibility.getFullAXTree", {})["nodes"]
        texts = (node for node in nodes if node["role"]["value"] == "StaticText")
        return " ".join(" ".join(node["name"]["value"] for node in texts).split())

    def notice(self):
        return self.browser.find_element(By.ID, "link-notice").text

    def failure(self):
        """What the page says if its script has failed."""
        words = self.run("return getComputedStyle(document.body, '::before').content")
        return "" if words == "none" else words

    def starts_pages_with(self, script):
        command = "Page.addScriptToEvaluateOnNewDocument"
        self.browser.execute_cdp_cmd(command, {"source": script})

    def is_told(self, text):
        wait_until(lambda: text in self.notice(), lambda: f"{text}?")

    def presses(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def presses_ctrl(self, key):
        keys = ActionChains(self.browser).key_down(Keys.CONTROL).send_keys(key)
        keys.key_up(Keys.CONTROL).perform()

    def enters(self, line, answer):
        self.presses(line, Keys.ENTER)
        self.sees(answer)

    def loses_board(self):
        """By counting up, which no board's coins allow."""
        for guess in itertools.count(1):
            self.presses(str(guess), Keys.ENTER)
            self.sees(f"Guess {guess + 1} (", "not solved")
            if "not solved" in self.screen():
                return
            if screens.CANNOT_WIN in " ".join(self.screen().split()):
                self.presses(Keys.TAB)
                self.sees(screens.REVIEW)
                self.presses(Keys.ESCAPE)
                return self.sees("not solved")

    def finds(self, text):
        """The column and the row."""
        rows = self.screen().split("\n")
        row = [text in line for line in rows].index(True)
        return rows[row].index(text), row

    def number_of(self, level):
        """In the menu."""
        return screens.key_of(level, self.screen())

    def drags_over(self, text):
        """With Shift, since the game takes the mouse."""
        column, row = self.finds(text)
        ActionChains(self.browser).key_down(Keys.SHIFT).perform()
        mouse = ActionChains(self.browser)
        pointer = mouse.w3c_actions.pointer_action
        x, y = self.run(MIDDLE_OF_CELL, column - 0.4, row)
        pointer.move_to_location(x, y).pointer_down()
        x, y = self.run(MIDDLE_OF_CELL, column + len(text) - 0.6, row)
        pointer.move_to_location(x, y).pointer_up()
        mouse.perform()
        ActionChains(self.browser).key_up(Keys.SHIFT).perform()

    def clicks_twice(self, column: int, row: int, seconds_apart: float) -> None:
        x, y = self.run(MIDDLE_OF_CELL, column, row)
        start = time.monotonic()
        for count in 1, 2:
            time.sleep(max(0, start + (count - 1) * seconds_apart - time.monotonic()))
            for kind in "mousePressed", "mouseReleased":
                event = dict(type=kind, x=x, y=y, button="left", clickCount=count)
                self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", event)

    def dictates(self, text: str) -> None:
        self.browser.execute_cdp_cmd("Input.insertText", {"text": text})

    def clipboard(self):
        """By pasting, as anyone would."""
        box = self.run(
            "const box = document.createElement('textarea');"
            "box.style = 'position: fixed; top: 0';"
            "document.body.append(box); box.focus(); return box;"
        )
        self.presses_ctrl("v")
        text = box.get_property("value")
        self.run("arguments[0].remove(); window.term.focus()", box)
        return text

    def holds_device(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 2}
        emulate = self.browser.execute_cdp_cmd
        emulate("Emulation.setDeviceMetricsOverride", {**size, "mobile": True})
        emulate("Emulation.setTouchEmulationEnabled", {"enabled": True})

    def taps(self, text):
        self.taps_cell(*self.finds(text))

    def taps_button(self, text, letter=None, rows_down=0):
        """In the middle of the text, or on that letter of it."""
        column, row = screens.place_of_button(text, self.screen())
        column += len(text) // 2 if letter is None else letter
        self.taps_cell(column, row + rows_down)

    def cursor(self):
        """The column and the row."""
        return self.run(
            "const {cursorX: x, cursorY: y} = term.buffer.active; return [x, y]"
        )

    def has_keyboard_up(self):
        return self.run("return document.activeElement.inputMode") != "none"

    def taps_cell(self, column, row):
        self.touches((column, row))

    def swipes(self, first_row, last_row):
        """Down the middle, and a little beyond the last row."""
        step = 1 if last_row > first_row else -1
        rows = [*range(first_row, last_row, step), last_row + step / 3]
        self.touches(*((20, row) for row in rows))

    def touches(self, first, *later):
        """With a finger, which moves on through the later cells."""
        time.sleep(max(0, self.touched_at + DOUBLE_CLICK_SECONDS - time.monotonic()))
        if SCREENSHOTS:
            self.browser.save_screenshot(f"{SCREENSHOTS}/{next(SHOT_NUMBERS):03}.png")
        self.sends_touch("touchStart", first)
        for cell in later:
            self.sends_touch("touchMove", cell)
        self.sends_touch("touchEnd")
        self.touched_at = time.monotonic()

    def sends_touch(self, kind, *cells):
        finger = {"radiusX": FINGER_RADIUS, "radiusY": FINGER_RADIUS}
        places = (self.run(MIDDLE_OF_CELL, *cell) for cell in cells)
        event = {
            "type": kind,
            "touchPoints": [{"x": x, "y": y, **finger} for x, y in places],
        }
        self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)
