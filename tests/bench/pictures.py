"""Pictures of the real game: a fight from a level file, the best of some played, and a review."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from games import BINARY, FIGHT, HERE, hexbarrow, with_flags
from raster import Cells, cells_of, save
from session import Game, Screen, Session, Stream

STILL = replace(hexbarrow("--level", str(HERE / "poster.level"), "--color", "true"), size=(120, 36))
MOVING = hexbarrow("--view", "close")
SEEDS, KEYS, CLIP = 14, 30, 6
FRAME_SECONDS, TURN_SECONDS = 0.06, 1.3  # slowed down, for those who have never played
STEPS = {"l": (2, 0), "n": (1, 1), "b": (-1, 1), "h": (-2, 0), "y": (-1, -1), "u": (1, -1)}
SIDEBAR = 32
REVIEW_SECONDS, REVIEW_SIGNS = 1.0, 10  # enough marks to show a fight, and too few to hide it
CONFIG = "[display]\nanimations = {}\n[interface]\nhints = no\n"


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


def interest(session: Session, half: int) -> float:
    """A few foes with marks of their own, a free blow, life to spare, and a full window."""
    board = "\n".join(row[:-SIDEBAR] for row in session.rows[:-4])
    lives = re.findall(r"(\d+)/(\d+)", session.text())
    marks = len(re.findall(r"[←-↙]\d|\(\S?\d\)", board))
    best = max(worth(session, key, half) for key in STEPS)
    sights = sum(sign in board for sign in "≈Ψ♣★✓")
    return (3 * min(len(lives) - 1, 4) + min(marks, 6) + 2 * max(best, 0) + 1.5 * sights
            + 10 * int(lives[0][0]) / int(lives[0][1]) + 100 * board.count("▆") / len(board)
            - 2 * session.text().count("you lose") - 20 * session.shows("you die"))


def play(game: Game, seed: int, half: int, animated: bool = False) -> Iterator[Turn]:
    screen = Screen(*game.size)
    stream = Stream(screen)
    game = with_flags(replace(game, quiet=0.2 if animated else 0.03), "--config", "c.ini")
    with tempfile.TemporaryDirectory() as home:
        Path(home, "c.ini").write_text(CONFIG.format("yes" if animated else "no"))
        with Session(game, home, seed) as session:
            session.start()
            for _ in range(KEYS):
                frames = []
                for data in session.frames:
                    stream.feed(data)
                    frames.append(cells_of(screen))
                session.frames.clear()
                if not session.shows(r"Life \d") or session.shows(game.dead):
                    return
                if frames:
                    yield Turn(frames, interest(session, half))
                session.send(next_key(session, half))


def poster() -> Cells:
    return next(play(STILL, 1, 3)).frames[-1]


def best_turns(turns: Iterable[Turn]) -> list[Turn]:
    played = list(turns)
    return max((played[first:first + CLIP] for first in range(len(played))), key=total_interest)


def total_interest(turns: list[Turn]) -> float:
    return sum(turn.interest for turn in turns)


def best_clip() -> list[tuple[Cells, float]]:
    seed = max(range(1, SEEDS + 1), key=lambda n: total_interest(best_turns(play(MOVING, n, 2))))
    clip = best_turns(play(MOVING, seed, 2, animated=True))
    clip[0].frames = clip[0].frames[-1:]
    return [(cells, TURN_SECONDS if cells is turn.frames[-1] else FRAME_SECONDS)
            for turn in clip for cells in turn.frames]


def review_of(recording: Path, home: str) -> tuple[int, Cells]:
    """Its first moment, after how many marks and steps are on the screen."""
    game = replace(MOVING, command=(BINARY, "review", str(recording)), size=(100, 30),
                   ready="Life over the run", quiet=REVIEW_SECONDS)
    with Session(game, home, 0) as session:
        session.start()
        session.send(cap=REVIEW_SECONDS)
        return len(re.findall(r"[←-↙]\d|»|KO", session.text())), cells_of(session.screen)


def best_review() -> Cells:
    with tempfile.TemporaryDirectory() as home:
        subprocess.run([BINARY, "bot", "--seed", "1", "--games", "8", "--style", "reckless",
                        "--record", home], check=True, capture_output=True)
        reviews = [review_of(path, home) for path in sorted(Path(home).glob("*.hbr"))]
    return max(reviews, key=lambda review: -abs(review[0] - REVIEW_SIGNS))[1]


if __name__ == "__main__":
    save([(best_review(), 0)], Path(sys.argv[1], "review.png"))
    save([(poster(), 0)], Path(sys.argv[1], "picture.png"))
    save(best_clip(), Path(sys.argv[1], "fight.gif"))
