"""Draws recorded screens side by side, as an SVG on standard output."""

import argparse
import re
import unicodedata
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Iterator

FONT = 'font-family="DejaVu Sans Mono" font-size="15"'
CELL_WIDTH, CELL_HEIGHT, BASELINE = 9, 17, 13
MARGIN, CAPTION_HEIGHT, SHEET_WIDTH = 8, 24, 1700

# The background, and the terminal's own colour for text.
THEMES = {"dark": ("#181818", "#d8d8d8"), "light": ("#ffffff", "#1c1c1c")}

# Terminals fill the cell with these, and a font leaves seams. Each has its top and its
# bottom as shares of the cell's height, and its share of ink.
BLOCKS = {
    "█": (0.0, 1.0, 1.0),
    "▓": (0.0, 1.0, 0.75),
    "▀": (0.0, 0.5, 1.0),
    "▄": (0.5, 1.0, 1.0),
    "▂": (0.75, 1.0, 1.0),
}


@dataclass
class Screen:
    name: str
    columns: int
    rows: list[str]
    styles: dict[tuple[int, int], str]
    cursor: tuple[int, int] | None


def read_screen(path: Path) -> Screen:
    """Reads what terminal_expect() in tests/support/terminal.c has written."""
    text, _, notes = path.read_text(encoding="utf-8").partition("--- styles")
    styles = {}
    for row, runs in re.findall(r"^(\d+): (.*)", notes, re.MULTILINE):
        for first, last, style in re.findall(r"(\d+)-(\d+)([^,]*)", runs):
            for column in range(int(first), int(last) + 1):
                styles[int(row), column] = style
    found = re.search(r"cursor: (\d+), (\d+)", notes)
    cursor = (int(found[1]), int(found[2])) if found else None
    name, _, size = path.stem.rpartition("-")
    return Screen(name, int(size.split("x")[0]), text.splitlines(), styles, cursor)


def colour_of(style: str, own: str) -> str:
    """By xterm's table, of which hilo uses the cube and the greys."""
    found = re.search(r"colour(\d+)", style)
    if not found:
        return own
    index = int(found[1])
    if index >= 232:
        return "#" + 3 * f"{8 + 10 * (index - 232):02x}"
    levels = ("00", "5f", "87", "af", "d7", "ff")
    return "#" + "".join(levels[(index - 16) // place % 6] for place in (36, 6, 1))


def block(row: int, column: int, shape: str, colour: str) -> str:
    top, bottom, ink = BLOCKS[shape]
    return (
        f'<rect x="{column * CELL_WIDTH}" y="{round((row + top) * CELL_HEIGHT)}" '
        f'width="{CELL_WIDTH}" height="{round((bottom - top) * CELL_HEIGHT)}" '
        f'fill="{colour}" opacity="{ink}"/>'
    )


def draw_cells(screen: Screen, paper: str, own: str) -> Iterator[str]:
    for (row, column), style in screen.styles.items():
        if "reverse" in style:
            yield block(row, column, "█", colour_of(style, own))
    if screen.cursor:
        yield block(*screen.cursor, "▂", own)
    for row, line in enumerate(screen.rows):
        column = 0
        for character in line:
            style = screen.styles.get((row, column), "")
            ink = paper if "reverse" in style else colour_of(style, own)
            if character in BLOCKS:
                yield block(row, column, character, ink)
            elif character != " ":
                yield (
                    f'<text x="{column * CELL_WIDTH}" fill="{ink}" '
                    f'y="{row * CELL_HEIGHT + BASELINE}" '
                    f'font-weight="{700 if "bold" in style else 400}">'
                    f"{escape(character)}</text>"
                )
            column += 2 if unicodedata.east_asian_width(character) in "WF" else 1


def draw_sheet(screens: list[Screen], theme: str) -> Iterator[str]:
    """The screens are of one size. Where there are several, each has its name."""
    paper, own = THEMES[theme]
    gap = CAPTION_HEIGHT if len(screens) > 1 else 0
    width = screens[0].columns * CELL_WIDTH + 2 * MARGIN
    height = len(screens[0].rows) * CELL_HEIGHT + 2 * MARGIN
    across = max(1, min(len(screens), SHEET_WIDTH // (width + gap)))
    down = -(-len(screens) // across)
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" {FONT} '
        f'width="{across * (width + gap) - gap}" height="{down * (height + gap)}">'
        '<rect width="100%" height="100%" fill="#666666"/>'
    )
    for index, screen in enumerate(screens):
        x, y = index % across * (width + gap), index // across * (height + gap) + gap
        yield f'<text x="{x + MARGIN}" y="{y - 6}" fill="white">{screen.name}</text>'
        yield f'<rect x="{x}" y="{y}" width="{width}" height="{height}" '
        yield f'fill="{paper}"/><g transform="translate({x + MARGIN} {y + MARGIN})">'
        yield from draw_cells(screen, paper, own)
        yield "</g>"
    yield "</svg>"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("theme", choices=THEMES)
    parser.add_argument("recordings", nargs="+", type=Path)
    arguments = parser.parse_args()
    screens = [read_screen(path) for path in arguments.recordings]
    print("\n".join(draw_sheet(screens, arguments.theme)))


if __name__ == "__main__":
    main()
