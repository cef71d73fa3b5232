"""Works out how to win a board of Toll."""

import functools
import re


def read_board(text: str) -> dict[int, int]:
    """The toll of each number, from the last list of them in line mode."""
    last_list = re.findall(r"(?:\d+ costs \d[,.] ?)+", " ".join(text.split()))[-1]
    pairs = re.findall(r"(\d+) costs (\d)", last_list)
    return {int(number): int(toll) for number, toll in pairs}


def best_guess(board: dict[int, int], low: int, high: int) -> int:
    @functools.cache
    def price(first: int, last: int) -> int:
        guesses = range(first, last + 1)
        return min((price_with(guess, first, last) for guess in guesses), default=0)

    def price_with(guess: int, first: int, last: int) -> int:
        return board[guess] + max(price(first, guess - 1), price(guess + 1, last))

    return min(range(low, high + 1), key=lambda guess: price_with(guess, low, high))
