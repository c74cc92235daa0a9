"""A terminal's screen as a PNG, or several as a GIF, by ImageMagick."""

import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from pyte.screens import Char

from session import Screen

WIDTH, HEIGHT, BASELINE = 10, 20, 15
FONT, POINTS = "DejaVu-Sans-Mono", 16
PAPER, INK = "000000", "d8d8d8"
EIGHTHS = {block: nth for nth, block in enumerate("▁▂▃▄▅▆▇█", 1)}

Cells = list[list[Char]]


def cells_of(screen: Screen) -> Cells:
    return [[screen.buffer[row][column] for column in range(screen.columns)]
            for row in range(screen.lines)]


def strokes(cell: Char, left: int, top: int) -> Iterator[str]:
    """Blocks and rules are drawn as shapes, since few fonts fill a cell."""
    def band(color: str, start: int, end: int) -> str:
        return f"fill '#{color}' rectangle {left},{top + start} {left + WIDTH - 1},{top + end - 1}"

    fore = INK if cell.fg == "default" else cell.fg
    back = PAPER if cell.bg == "default" else cell.bg
    if cell.reverse:
        fore, back = back, fore
    yield band(back, 0, HEIGHT)
    if cell.underscore:
        yield band(fore, BASELINE + 2, BASELINE + 3)
    if cell.data in EIGHTHS:
        yield band(fore, HEIGHT - HEIGHT * EIGHTHS[cell.data] // 8, HEIGHT)
    elif cell.data in ("▀", "─"):
        yield band(fore, 0 if cell.data == "▀" else HEIGHT // 2 - 1, HEIGHT // 2)
    elif cell.data.strip():
        letter = cell.data.replace("\\", "\\\\").replace("'", "\\'")
        yield (f"font '{FONT}{'-Bold' * cell.bold}' fill '#{fore}' "
               f"text {left},{top + BASELINE} '{letter}'")


def drawing(cells: Cells) -> str:
    """In ImageMagick's own vector language, with the letters last."""
    parts = [stroke for row, line in enumerate(cells) for column, cell in enumerate(line)
             for stroke in strokes(cell, column * WIDTH, row * HEIGHT)]
    return "\n".join([f"viewbox 0 0 {len(cells[0]) * WIDTH} {len(cells) * HEIGHT}",
                      f"font-size {POINTS}", *sorted(parts, key=lambda part: "text" in part)])


def save(frames: Sequence[tuple[Cells, float]], path: Path) -> None:
    """Each frame comes with its seconds."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["convert"]
        for nth, (cells, seconds) in enumerate(frames):
            Path(folder, f"{nth}.mvg").write_text(drawing(cells))
            command += ["-delay", str(round(100 * seconds)), f"mvg:{folder}/{nth}.mvg"]
        if len(frames) > 1:
            command += ["+dither", "+remap", "-layers", "Optimize", "-loop", "0"]
        subprocess.run([*command, "-depth", "8", "-strip", str(path)], check=True)
