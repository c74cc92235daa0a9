"""How each game is started and walked. The peers are Debian's packages."""

import os
from dataclasses import replace
from pathlib import Path

from session import Game

HERE = Path(__file__).resolve().parent
BINARY = os.path.abspath(os.environ.get("HEXBARROW", HERE.parent.parent / "build/hexbarrow"))
ANIMATED = 0.2  # seconds of silence that outlast an animation, whose frames may change nothing
# A heading of the sidebar, or a foe in the lean one.
FIGHT = r"Hunting you|Strikes next|In \d+ turns|\| [A-Za-z][ *][$A-Za-z]"

RESUME = Game(
    (BINARY,), r"(?s)(?=.*@).*Turn \d", moves="yuhlbn", quiet=ANIMATED,
    dead="You have died", counter=r"Turn \d+", env={"HEXBARROW_HOME": "{home}"})
TITLE = replace(RESUME, ready="New run")


def hexbarrow(*flags: str) -> Game:
    return replace(RESUME, command=(BINARY, "--seed", "{seed}", *flags))


def with_flags(game: Game, *flags: str) -> Game:
    return replace(game, command=(*game.command, *flags))


PEERS = {
    "NetHack": Game(
        ("/usr/games/nethack", "-u", "wire-Val-Hum-Fem-Law"), r"(?s)@.*Dlvl:\d",
        {r"--More--|\(end\)": " ", r"\[yn": "n"}, view=(0, 1, 80, 22),
        env={"NETHACKDIR": "{home}"},  # keeps its saves and locks out of /var/games
        links={"nhdat": "/usr/lib/games/nethack/nhdat", "perm": "", "record": "", "save/.k": ""}),
    "Crawl": Game(
        ("/usr/games/crawl", "-name", "wire{seed}", "-species", "Mi", "-background", "Be", "-seed",
         "{seed}"),
        r"(?s)@.*Time: ", {"--more--": " ", "choice of weapons": "c"}, view=(0, 0, 34, 17),
        keeps_home=True),
}

VIEWS = {
    "close": hexbarrow("--view", "close"),
    "compact": hexbarrow("--view", "compact"),
    "--lean": replace(hexbarrow("--lean"), quiet=Game.quiet),
    "wide": replace(hexbarrow("--view", "wide"), size=(120, 40)),
}
