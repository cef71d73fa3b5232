"""Turns 80 columns of text with colour codes, on standard input, into an SVG."""

import io
import sys

from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

FONT = "DejaVu Sans Mono"
FONT_WIDTH_TO_HEIGHT = 0.602

# Black, red, green, yellow, blue, magenta, cyan and white.
COLOURS = [
    (30, 32, 40),
    (240, 110, 110),
    (130, 210, 130),
    (230, 200, 110),
    (110, 160, 240),
    (215, 140, 235),
    (80, 200, 220),
    (220, 222, 228),
]
THEME = TerminalTheme(background=COLOURS[0], foreground=COLOURS[7], normal=COLOURS)


def main() -> None:
    console = Console(record=True, width=80, file=io.StringIO())
    console.print(Text.from_ansi(sys.stdin.read()), no_wrap=True)
    svg = console.export_svg(
        title="hilo", theme=THEME, font_aspect_ratio=FONT_WIDTH_TO_HEIGHT
    )
    svg = svg.replace("<text ", '<text xml:space="preserve" ')
    print(svg.replace("font-family: Fira Code", f"font-family: {FONT}"))


if __name__ == "__main__":
    main()
