"""How each game is started and walked. The peers are Debian's packages."""

import os
from dataclasses import replace
from pathlib import Path

from session import Game

HERE = Path(__file__).resolve().parent
BINARY = os.path.abspath(os.environ.get("HEXBARROW", HERE.parent.parent / "build/hexbarrow"))

RESUME = Game(
    (BINARY,), r"(?s)(?=.*@).*Turn \d", moves="yuhlbn",
    dead="You have died", counter=r"Turn \d+", env={"HEXBARROW_HOME": "{home}"})


def hexbarrow(*flags: str) -> Game:
    return replace(RESUME, command=(BINARY, "--seed", "{seed}", *flags))


GAMES = {
    "NetHack": Game(
        ("/usr/games/nethack", "-u", "wire-Val-Hum-Fem-Law"), r"(?s)@.*Dlvl:\d",
        {r"--More--|\(end\)": " ", r"\[yn": "n"}, view=(0, 1, 80, 22),
        env={"NETHACKDIR": "{home}"},  # keeps its saves and locks out of /var/games
        links={"nhdat": "/usr/lib/games/nethack/nhdat", "perm": "", "record": "", "save/.k": ""}),
    "Boohu": Game(
        ("/usr/games/boohu",), r"(?s)@.*HP:\d", {"Press any key": " ", r"\(x\) to cont": "x"},
        view=(0, 0, 79, 21)),
    "Crawl": Game(
        ("/usr/games/crawl", "-name", "wire", "-species", "Mi", "-background", "Be", "-seed",
         "{seed}"),
        r"(?s)@.*Time: ", {"--more--": " ", "choice of weapons": "c"}, view=(0, 0, 34, 17)),
    "Hexbarrow": hexbarrow(),
    "--lean": hexbarrow("--lean"),
    "Honeycomb, 120×40": replace(hexbarrow(), size=(120, 40), moves="yukjbn"),
    "Deep fight": hexbarrow("--level", str(HERE / "fight.level")),
}
