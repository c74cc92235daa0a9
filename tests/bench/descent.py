"""Memory over a whole run, played by a kit that destroys whatever it sees by waiting."""

import random
import re
import tempfile
from pathlib import Path

from games import hexbarrow
from session import Session

KIT = """[kit reaper]
life = 500
breath = 3
bump = 20
on wait reap = own disc 7 foes: pierce 50
text = For the benchmark.
"""
MAX_ACTS = 1500
FOE = r"│ \w[←-↙] "


def act(session: Session, rng: random.Random) -> None:
    """Says yes to any question, kills what is in sight, explores, and only then goes on."""
    before = session.progress()
    is_asked = session.shows(r"Enter \w+.*  Esc|offers one boon")
    if is_asked:
        session.send("\r")
    elif session.shows(FOE):
        session.send(".")
        if session.shows(FOE):  # it is behind cover
            session.send(rng.choice(session.game.moves))
    else:
        session.send("o")
        if session.progress() == before:
            session.send(">")
        if session.progress() == before:  # something harmful is in the way
            session.send(rng.choice(session.game.moves + "."))


def measure(seed: int) -> dict[int, int]:
    """Private dirty kB, by depth, as the player leaves each that they reach."""
    dirty_kb: dict[int, int] = {}
    rng = random.Random(seed)
    game = hexbarrow("--data", "{home}/data", "--kit", "reaper")
    with tempfile.TemporaryDirectory() as home:
        Path(home, "data").mkdir()
        Path(home, "data", "reaper.ini").write_text(KIT)
        with Session(game, home, seed) as session:
            session.start()
            for _ in range(MAX_ACTS):
                if depth := re.search(r"Depth (\d+)", session.text()):
                    dirty_kb[int(depth[1])] = session.dirty_kb()
                if session.shows("You have (won|died)"):
                    break
                act(session, rng)
    return dirty_kb
