"""Memory over a whole run, played by a kit that destroys whatever it sees by waiting."""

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
MAX_KEYS = 4000
FOE = r"│ \w[←-↙] "


def measure(seed: int) -> dict[int, int]:
    """Private dirty kB, by depth, as the player leaves each."""
    dirty_kb: dict[int, int] = {}
    game = hexbarrow("--data", "{home}/data", "--kit", "reaper")
    with tempfile.TemporaryDirectory() as home:
        Path(home, "data").mkdir()
        Path(home, "data", "reaper.ini").write_text(KIT)
        with Session(game, home, seed) as session:
            session.start()
            for nth in range(MAX_KEYS):
                if depth := re.search(r"Depth (\d+)", session.text()):
                    dirty_kb[int(depth[1])] = session.dirty_kb()
                if session.shows("You have (won|died)"):
                    return dirty_kb
                is_asked = session.shows(r"Enter \w+  .*Esc|offers one boon")
                session.send("\r" if is_asked else "." if session.shows(FOE) else "o>>"[nth % 3])
    raise RuntimeError(f"the descent is stuck:\n{session.text()}")
