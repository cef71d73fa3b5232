"""Homework: a program that finds a number from 1 to 100.

As it is, it works, but it can take 100 guesses. Change next_guess so that 7 are
always enough. Keep the prompt and the three answers as they are, since the marking
relies on them.

    python3 guesser.py         play against it
    python3 guesser.py test    try it on every number
"""

import sys

LOWEST, HIGHEST, TRIES = 1, 100, 7


def next_guess(low: int, high: int) -> int:
    """The number is from low to high, both included."""
    return low


def play() -> None:
    low, high = LOWEST, HIGHEST
    while low <= high:
        guess = next_guess(low, high)
        answer = input(f"Is it {guess}? ").strip().lower()
        if answer == "higher":
            low = guess + 1
        elif answer == "lower":
            high = guess - 1
        elif answer == "correct":
            return
        else:
            print("Please answer higher, lower or correct.")
    print("No number fits those answers.")


def guesses_for(number: int) -> "list[int]":
    low, high = LOWEST, HIGHEST
    guesses: "list[int]" = []
    while number not in guesses and len(guesses) < TRIES:
        guess = next_guess(low, high)
        guesses.append(guess)
        low, high = (guess + 1, high) if guess < number else (low, guess - 1)
    return guesses


def test() -> None:
    for number in range(LOWEST, HIGHEST + 1):
        guesses = guesses_for(number)
        if number not in guesses:
            sys.exit(f"Not yet: it misses {number} in {TRIES} guesses: {guesses}")
    print(f"Done: it finds every number in {TRIES} guesses.")


if __name__ == "__main__":
    if sys.argv[1:] == ["test"]:
        test()
    else:
        play()
