"""Plays the real game until it finds a good fight, and saves the screen of each view as SVG."""

import re
import sys
import tempfile
from dataclasses import replace
from html import escape
from pathlib import Path

from pyte.screens import Char

from games import hexbarrow
from session import Screen, Session

VIEWS = {"compact": (80, 24), "honeycomb": (108, 38)}
SEEDS, KEYS = 16, 70
WIDTH, HEIGHT, MARGIN = 10, 20, 12
PAPER, INK = "101014", "d8d8d8"
DARK_BACKGROUND = {"COLORFGBG": "15;0"}

# Drawn as shapes, since few fonts fill their cells. Each part is left, top, right, bottom.
UPPER, LOWER, LEFT, RIGHT = (0, 0, 1, 0.5), (0, 0.5, 1, 1), (0, 0, 0.5, 1), (0.5, 0, 1, 1)
BLOCKS: dict[str, list[tuple[float, float, float, float]]] = {
    "█": [(0, 0, 1, 1)], "│": [(0.45, 0, 0.55, 1)],
    "▛": [UPPER, LEFT], "▜": [UPPER, RIGHT], "▙": [LOWER, LEFT], "▟": [LOWER, RIGHT],
}


def block_svg(column: int, row: int, block: str, color: str) -> str:
    path = "".join(f"M{(column + left) * WIDTH:g} {(row + top) * HEIGHT:g}"
                   f"H{(column + right) * WIDTH:g}V{(row + bottom) * HEIGHT:g}"
                   f"H{(column + left) * WIDTH:g}z" for left, top, right, bottom in BLOCKS[block])
    return f'<path d="{path}" fill="#{color}"/>'


def cell_svg(cell: Char, column: int, row: int) -> str:
    fore = INK if cell.fg == "default" else cell.fg
    back = PAPER if cell.bg == "default" else cell.bg
    if cell.reverse:
        fore, back = back, fore
    svg = "" if back == PAPER else block_svg(column, row, "█", back)
    if cell.data in BLOCKS:
        return svg + block_svg(column, row, cell.data, fore)
    if cell.data.strip():
        style = ' font-weight="bold"' * cell.bold + ' text-decoration="underline"' * cell.underscore
        svg += (f'<text x="{column * WIDTH}" y="{row * HEIGHT + 15}" fill="#{fore}"{style}>'
                f'{escape(cell.data)}</text>')
    return svg


def screen_svg(screen: Screen) -> str:
    width, height = screen.columns * WIDTH + 2 * MARGIN, screen.lines * HEIGHT + 2 * MARGIN
    rows = ("".join(cell_svg(screen.buffer[row][column], column, row)
                    for column in range(screen.columns)) for row in range(screen.lines))
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" stroke="none" font-size="16.5" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
        f'<rect width="{width}" height="{height}" rx="8" fill="#{PAPER}"/>',
        f'<g transform="translate({MARGIN} {MARGIN})" shape-rendering="crispEdges">',
        *rows, "</g></svg>\n"])


def interest(text: str) -> float:
    """Several kinds of foe, marked hexes, a weapon step to take, and much of the level known."""
    foes = set(re.findall(r"│ (\w)[←-↙]", text))
    return (4 * min(len(foes), 3) + min(text.count("*"), 7) + 4 * ("-1●" in text)
            + min(text.count("█") / text.count("\n"), 16) / 2 + 2 * ("≈" in text))


def next_key(text: str) -> str:
    """Strikes if a step would, lets hunters come, and otherwise explores."""
    if blow := re.search(r"│ (\w) (?:\w )*\w+ (?:kills|\d+) ", text):
        return blow[1]
    return "." if re.search(r"hunting you| for \d +\n", text) else "o"


def best_picture(view: str) -> str:
    game = hexbarrow("--view", view, "--config", "config.ini")
    game = replace(game, size=VIEWS[view], env=game.env | DARK_BACKGROUND)
    best, picture = 0.0, ""
    for seed in range(1, SEEDS + 1):
        with tempfile.TemporaryDirectory() as home:
            Path(home, "config.ini").write_text("[interface]\nhints = no\n")
            with Session(game, home, seed) as session:
                session.start()
                for _ in range(KEYS):
                    if not session.send(next_key(session.text())).size:
                        break
                    if interest(session.text()) > best:
                        best, picture = interest(session.text()), screen_svg(session.screen)
    return picture


if __name__ == "__main__":
    for name in VIEWS:
        Path(sys.argv[1], f"{name}.svg").write_text(best_picture(name))
