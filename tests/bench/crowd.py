"""Many players at once on one server: is any turn or score lost, and how long does a key take?"""

import random
import re
import selectors
import signal
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from time import perf_counter

from games import BINARY, RESUME
from session import Session

KEY_SECONDS = 0.5
SEEDS = 5
CONFIG = "[keys]\ngive_up = Q\n"


@dataclass
class Player:
    name: str
    seed: int
    session: Session
    output: bytes = b""
    ms: list[float] = field(default_factory=list)  # for each key; 0 until it is answered


@dataclass
class Crowd:
    ms: list[float]
    on_their_turn: int  # at the end, and again after a hang-up
    whole_scores: int


def connect(stack: ExitStack, shared: str, name: str, *flags: str) -> Session:
    command = (BINARY, "--name", name, "--home", f"{shared}/{name}", "--shared", shared,
               "--config", "config.ini", *flags)
    session = stack.enter_context(Session(replace(RESUME, command=command), shared, 0))
    session.start()
    return session


def keys_for(seed: int, count: int) -> list[str]:
    rng = random.Random(seed)
    return [key for _ in range(count) for key in rng.choice(RESUME.moves) * 3][:count]


def play_alone(seed: int, count: int) -> list[str]:
    """The turn that a player's keys should bring them to."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        Path(folder, "config.ini").write_text(CONFIG)
        session = connect(stack, folder, "alone", "--seed", str(seed))
        for key in keys_for(seed, count):
            session.send(key, cap=0.05)
        session.send()
    return session.progress()


def listen(selector: selectors.BaseSelector, until: float) -> None:
    while (left := until - perf_counter()) > 0:
        for ready, _ in selector.select(left):
            player: Player = ready.data
            player.output += player.session.read()
            if not player.session.alive:
                selector.unregister(ready.fd)
            elif player.ms:
                player.ms[-1] = (perf_counter() - player.session.sent) * 1e3


def play_together(players: list[Player], count: int) -> None:
    """The players' keys are spread evenly over each half second."""
    keys = {player.seed: keys_for(player.seed, count) for player in players}
    with selectors.DefaultSelector() as selector:
        for player in players:
            selector.register(player.session.fd, selectors.EVENT_READ, player)
        start = perf_counter()
        for nth in range(count * len(players)):
            listen(selector, start + nth * KEY_SECONDS / len(players))
            player = players[nth % len(players)]
            player.session.write(keys[player.seed][len(player.ms)])
            player.ms.append(0)
        listen(selector, perf_counter() + 2 * KEY_SECONDS)
    for player in players:
        player.session.show(player.output)


def give_up_together(sessions: list[Session]) -> None:
    for session in sessions:
        session.send("Q")
    for session in sessions:
        session.write("\r")
    for session in sessions:
        session.send(cap=10)
        session.end(signal.SIGHUP)


def count_whole_scores(shared: str, names: list[str]) -> int:
    """The players who have exactly one line, with every field."""
    lines = [dict(re.findall(r"([^\t=]+)=([^\t]*)", line))
             for line in Path(shared, "xlogfile").read_text().splitlines()]
    fields = {name for line in lines for name in line}
    scored = [line["name"] for line in lines if set(line) == fields]
    return sum(scored.count(name) == 1 for name in names)


def measure(count: int, keys: int) -> Crowd:
    """All play, hang up, come back, and give up at once."""
    expected = [play_alone(seed, keys) for seed in range(SEEDS)]
    with tempfile.TemporaryDirectory() as shared, ExitStack() as stack:
        Path(shared, "config.ini").write_text(CONFIG)
        players = []
        for nth in range(count):
            name, seed = f"player{nth}", nth % SEEDS
            players.append(Player(name, seed, connect(stack, shared, name, "--seed", str(seed))))
        play_together(players, keys)

        on_their_turn, living = 0, []
        for player in players:
            turns = [player.session.progress()]
            player.session.end(signal.SIGHUP)
            if not player.session.shows(RESUME.dead):
                living.append(connect(stack, shared, player.name))
                turns.append(living[-1].progress())
            on_their_turn += all(turn == expected[player.seed] for turn in turns)
        give_up_together(living)
        whole_scores = count_whole_scores(shared, [player.name for player in players])
    return Crowd([ms for player in players for ms in player.ms if ms], on_their_turn, whole_scores)
