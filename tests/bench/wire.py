"""What a game costs to play: bytes, time and memory, over a seeded walk."""

import random
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from games import FIGHT, with_flags
from session import Game, Reply, Session

IDLE_SECONDS = 1.5
MAX_LIVES = 60
MAX_MISSES = 30
STURDY = "[change kit warden]\nlife = 500\n"


@dataclass
class Costs:
    steps: list[Reply] = field(default_factory=list)
    calm_steps: list[Reply] = field(default_factory=list)  # those of them that are in no fight
    launches_ms: list[float] = field(default_factory=list)
    dirty_kb: list[int] = field(default_factory=list)


def walk(session: Session, rng: random.Random, count: int, costs: Costs) -> None:
    """Walks in straight runs until it has `count` keys that took a turn, or is dead or stuck."""
    key, blocked, run, misses = "", "", 0, 0
    moves = session.game.moves
    while count > 0 and misses < MAX_MISSES:
        if not session.alive or session.shows(session.game.dead):
            break
        misses += 1
        if answer := session.answer():
            session.send(answer)
            continue
        if run == 0:
            key = rng.choice([move for move in moves if move not in blocked] or moves)
            run = rng.randint(3, 12)
        before, was_fighting = session.progress(), session.shows(FIGHT)
        reply = session.send(key)
        if session.progress() == before:
            run, blocked = 0, blocked + key
            continue
        run, blocked, misses, count = run - 1, "", 0, count - 1
        costs.steps.append(reply)
        if not was_fighting and not session.shows(FIGHT):
            costs.calm_steps.append(reply)


def measure_walk(game: Game, seed: int, count: int, costs: Costs, folder: str) -> None:
    """A walker that dies starts again, and goes another way."""
    rng = random.Random(seed)
    wanted = len(costs.steps) + count
    for _ in range(MAX_LIVES):
        home = folder if game.keeps_home else tempfile.mkdtemp(dir=folder)
        with Session(game, home, seed) as session:
            costs.launches_ms.append(session.start())
            walk(session, rng, wanted - len(costs.steps), costs)
            if len(costs.steps) == wanted:
                costs.dirty_kb.append(session.dirty_kb())
                return
    raise RuntimeError(f"{game.command[0]} took too few steps in {MAX_LIVES} lives")


def measure_fight(game: Game, land: str, count: int) -> Costs:
    """The first fights in a land, with life enough to last them. Only their steps count."""
    costs = Costs()
    game = with_flags(game, "--land", land, "--data", "{home}/data")
    for seed in range(1, MAX_LIVES):
        with tempfile.TemporaryDirectory() as home:
            Path(home, "data").mkdir()
            Path(home, "data", "sturdy.ini").write_text(STURDY)
            with Session(game, home, seed) as session:
                session.start()
                for key in "oo..":
                    if not session.shows(FIGHT):
                        session.send(key)
                if session.shows(FIGHT):
                    walk(session, random.Random(seed), count - len(costs.steps), costs)
        costs.steps = [step for step in costs.steps if step not in costs.calm_steps]
        if len(costs.steps) == count:
            return costs
    raise RuntimeError(f"too few fights in {land}")


def measure_launch(game: Game, seed: int, costs: Costs) -> None:
    with tempfile.TemporaryDirectory() as home, Session(game, home, seed) as session:
        costs.launches_ms.append(session.start())


def idle_bytes(game: Game) -> int:
    with tempfile.TemporaryDirectory() as home, Session(game, home, 1) as session:
        session.start()
        return session.send(cap=IDLE_SECONDS).size
