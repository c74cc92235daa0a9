"""Plays the real game by what its board shows, and keeps the best of the fights as pictures."""

import re
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from games import FIGHT, hexbarrow, with_flags
from raster import Cells, cells_of, save
from session import Game, Screen, Session, Stream

STILL = replace(hexbarrow("--view", "wide", "--color", "true"), size=(120, 36))
MOVING = hexbarrow("--view", "close")
LANDS = "tombs", "caves"
SEEDS, KEYS, CLIP = 6, 24, 6
FRAME_SECONDS, TURN_SECONDS = 0.06, 1.3  # slowed down, for those who have never played
STEPS = {"l": (2, 0), "n": (1, 1), "b": (-1, 1), "h": (-2, 0), "y": (-1, -1), "u": (1, -1)}
SIDEBAR = 32


@dataclass
class Turn:
    frames: list[Cells]
    interest: float


def worth(session: Session, key: str, half: int) -> int:
    """Of a step, by the words on its hex, which is 2 * `half` wide."""
    across, down = STEPS[key]
    column = session.screen.cursor.x + across * half - half + 1
    row = session.screen.cursor.y + 2 * down
    cap, words = (session.rows[line][column:column + 2 * half] for line in (row - 1, row))
    if key not in cap or "die" in words or "!!" in words:
        return -9
    return 4 * ("KO" in words) + 2 * ("»" in words) + ("✓" in words) - 5 * ("-" in words)


def next_key(session: Session, half: int) -> str:
    if session.shows(r"Enter \w+"):
        return "\r"
    best = max(STEPS, key=lambda key: worth(session, key, half))
    if worth(session, best, half) > 0:
        return best
    return "." if session.shows(FIGHT) else "o"


def interest(session: Session) -> float:
    """Several foes with marks of their own, a blow to strike, an escape, and a full window."""
    board = "\n".join(row[:-SIDEBAR] for row in session.rows[:-4])
    foes = len(re.findall(r"\d+/\d+", session.text())) - 1
    marks = len(re.findall(r"[←-↙]\d", board))
    return (3 * min(foes, 4) + min(marks, 6) + 4 * ("KO" in board) + 2 * ("✓" in board)
            + 2 * ("≈" in board) + 2 * ("Ψ" in board) - 4 * ("KO -" in board or "KO-" in board)
            - 20 * session.shows("you die")
            + 120 * board.count("▆") / len(board))


def play(game: Game, seed: int, half: int) -> Iterator[Turn]:
    screen = Screen(*game.size)
    stream = Stream(screen)
    with tempfile.TemporaryDirectory() as home:
        Path(home, "config.ini").write_text("[interface]\nhints = no\n")
        with Session(with_flags(game, "--config", "config.ini"), home, seed) as session:
            session.start()
            for _ in range(KEYS):
                frames = []
                for data in session.frames:
                    stream.feed(data)
                    frames.append(cells_of(screen))
                session.frames.clear()
                if not session.shows("Life") or session.shows(game.dead):
                    return
                if frames:
                    yield Turn(frames, interest(session))
                session.send(next_key(session, half))


def best_still() -> Cells:
    turns = (turn for land in LANDS for seed in range(1, SEEDS + 1)
             for turn in play(with_flags(STILL, "--land", land), seed, 3))
    return max(turns, key=lambda turn: turn.interest).frames[-1]


def best_clip() -> list[tuple[Cells, float]]:
    games = [list(play(MOVING, seed, 2)) for seed in range(1, SEEDS + 1)]
    clip = max((turns[first:first + CLIP] for turns in games for first in range(len(turns))),
               key=lambda turns: sum(turn.interest + len(turn.frames) for turn in turns))
    clip[0].frames = clip[0].frames[-1:]
    return [(cells, TURN_SECONDS if cells is turn.frames[-1] else FRAME_SECONDS)
            for turn in clip for cells in turn.frames]


if __name__ == "__main__":
    save([(best_still(), 0)], Path(sys.argv[1], "picture.png"))
    save(best_clip(), Path(sys.argv[1], "fight.gif"))
