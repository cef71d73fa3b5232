"""All that these tests know of the game's wording and layout, but for line mode's
prompts and fixed phrases."""

import re

# Text that only this screen has
MENU = "Reverse"
REVIEW = "retry"
CANNOT_WIN = "no longer win"
GIVE_UP = "Give up this round?"
LAST_LINE_OF_PLAIN_HELP = "this help"
FIRST_LINE_OF_PLAIN_MODE = "Type help"

AIM = "◆"
MORE_ABOVE = "↑ more"
DAILY_KEY = "d"
TEXT_FIELDS = "Min", "Max", "Tries"
LINE_TO_SHARE = re.compile(r"hilo \d{4}-\d\d-\d\d: \d+ numbers, [a-z ]*solved[^\n│]*")


class Button:
    """A part of each label."""

    AGAIN = "again"
    BACK = "back"
    GO_ON = "go to"
    GUESS = "guess"
    HELP = "help"
    HINT = "hint"
    LOWER = "lower"
    MENU = "menu"
    NEXT_FIELD = "next"
    PLAY = "play"
    PLAY_ON = "play on"
    REVIEW = "review"


def title(name: str) -> str:
    return f"hilo · {name}"


def resumed_at(guess: int) -> str:
    return f"at guess {guess}"


def key_of(level: str, menu: str) -> str:
    return re.search(rf"(\d+) {level}", menu)[1]


def chosen(level: str, menu: str) -> str:
    return f"► {key_of(level, menu)} {level}"


def row_of_bar(screen: str) -> int:
    """Of the thick one."""
    rows = screen.split("\n")
    return [bool(re.search("[█▓]{30}", row)) for row in rows].index(True)


def place_of_button(label: str, screen: str) -> tuple[int, int]:
    """The column and the row. Nothing is drawn below the buttons."""
    row, line = [each for each in enumerate(screen.split("\n")) if label in each[1]][-1]
    return line.index(label), row
