"""Memory over a whole run, played by a kit that destroys whatever it sees by waiting."""

import random
import re
import tempfile
from dataclasses import replace
from pathlib import Path
from time import perf_counter

from games import FIGHT, HERE, VIEWS, with_flags
from session import Session

KIT = """[kit reaper]
life = 500
breath = 3
bump = 20
traits = flies
on wait reap = own disc 7 foes: pierce 50 / self: heal 99
text = For the benchmark.
"""
SECONDS = 12.0


def disarm_keepers() -> str:
    """Takes the traits from each that could be proof against the kit."""
    blocks = (HERE.parent.parent / "data/keepers.ini").read_text().split("\n[monster ")[1:]
    return "".join(f"[change monster {block.split(']')[0]}]\ntraits =\n" for block in blocks
                   if re.search(r"(?m)^traits = .*\b(proof|sheltered|halved)\b", block))


def act(session: Session, rng: random.Random) -> None:
    """Kills what is in sight, makes for the way on, and says yes to any question."""
    before = session.progress()
    if session.shows(r"Enter \w+"):
        session.send("\r")
    elif session.shows(FIGHT):
        session.send(".")
        if session.shows(FIGHT):  # it is behind cover
            session.send(rng.choice(session.game.moves))
    else:
        for key in ">", "o", rng.choice(session.game.moves + "."):
            if session.progress() == before and not session.shows(r"Enter \w+"):
                session.send(key, cap=0.02)


def measure(seed: int) -> dict[int, int]:
    """Private dirty kB, by depth, as the player leaves each that they reach in the time."""
    dirty_kb: dict[int, int] = {}
    rng = random.Random(seed)
    game = with_flags(VIEWS["--lean"], "--data", "{home}/data", "--kit", "reaper",
                      "--config", "config.ini")
    with tempfile.TemporaryDirectory() as home:
        Path(home, "data").mkdir()
        Path(home, "data", "reaper.ini").write_text(KIT + disarm_keepers())
        Path(home, "config.ini").write_text("[interface]\nhints = no\n")
        with Session(replace(game, quiet=0.005), home, seed) as session:
            session.start()
            give_up = perf_counter() + SECONDS
            while perf_counter() < give_up and not session.shows("You have (won|died)"):
                if depth := re.search(r"Depth (\d+)", session.text()):
                    dirty_kb[int(depth[1])] = session.dirty_kb()
                act(session, rng)
    return dirty_kb
