"""What a game costs to play: bytes, time and memory, over a seeded walk."""

import random
import signal
import tempfile
from dataclasses import dataclass, field

from session import Game, Reply, Session

IDLE_SECONDS = 3.0
MAX_LIVES = 60
MAX_MISSES = 30


@dataclass
class Costs:
    steps: list[Reply] = field(default_factory=list)
    launches_ms: list[float] = field(default_factory=list)
    resumes_ms: list[float] = field(default_factory=list)
    dirty_kb: list[int] = field(default_factory=list)
    idle_bytes: int = 0
    idle_wake_ups: int = 0


def walk(session: Session, rng: random.Random, count: int) -> list[Reply]:
    """Walks in straight runs until it has `count` keys that took a turn, or is dead or stuck."""
    steps: list[Reply] = []
    key, blocked, run, misses = "", "", 0, 0
    moves = session.game.moves
    while len(steps) < count and misses < MAX_MISSES:
        if not session.alive or session.shows(session.game.dead):
            break
        misses += 1
        if answer := session.answer():
            session.send(answer)
            continue
        if run == 0:
            key = rng.choice([move for move in moves if move not in blocked] or moves)
            run = rng.randint(3, 12)
        before = session.progress()
        reply = session.send(key)
        if session.progress() == before:
            run, blocked = 0, blocked + key
        else:
            run, blocked, misses = run - 1, "", 0
            steps.append(reply)
    return steps


def measure_idling(game: Game, costs: Costs) -> None:
    with tempfile.TemporaryDirectory() as home, Session(game, home, 1) as session:
        session.start()
        session.send(cap=0.5)
        before = session.wake_ups()
        costs.idle_bytes = session.send(cap=IDLE_SECONDS).size
        costs.idle_wake_ups = session.wake_ups() - before


def measure_walk(game: Game, seed: int, count: int, costs: Costs) -> None:
    """A walker that dies starts again, and goes another way."""
    rng = random.Random(seed)
    wanted = len(costs.steps) + count
    for _ in range(MAX_LIVES):
        with tempfile.TemporaryDirectory() as home, Session(game, home, seed) as session:
            costs.launches_ms.append(session.start())
            costs.steps += walk(session, rng, wanted - len(costs.steps))
            if len(costs.steps) == wanted:
                costs.dirty_kb.append(session.dirty_kb())
                return
    raise RuntimeError(f"{game.command[0]} took too few steps in {MAX_LIVES} lives")


def measure_resuming(game: Game, resume: Game, seed: int, costs: Costs) -> None:
    with tempfile.TemporaryDirectory() as home:
        with Session(game, home, seed) as session:
            session.start()
            walk(session, random.Random(seed), 10)
            turn = session.progress()
            session.end(signal.SIGHUP)
        with Session(resume, home, seed) as session:
            costs.resumes_ms.append(session.start())
            if session.progress() != turn:
                raise RuntimeError(f"resumed at {session.progress()}, not at {turn}")
