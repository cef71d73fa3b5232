"""Homework: a program that finds a number from 1 to 100.

It prints a guess, and reads "higher", "lower" or "correct". As it is, it works, but it
can take 100 guesses. Change next_guess so that 7 are always enough:

    hilo judge guesser.py                   passes already
    hilo judge --level normal guesser.py    passes when you are done
"""


def next_guess(low: int, high: int) -> int:
    """The number is from low to high, both included."""
    return low


def main() -> None:
    low, high = 1, 100
    while True:
        guess = next_guess(low, high)
        answer = input(f"Is it {guess}? ")
        if answer == "higher":
            low = guess + 1
        elif answer == "lower":
            high = guess - 1
        else:
            return


if __name__ == "__main__":
    main()
