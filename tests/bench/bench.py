"""Measures Hexbarrow beside its peers, and prints the table of docs/performance.md."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from statistics import mean, median

import descent
import wire
from games import PEERS, TITLE, VIEWS
from wire import Costs

GAMES = PEERS | VIEWS
LATE_LANDS = "gallery", "clockwork", "sanctum", "torus"
HELD_MS = 100  # for which the guard keeps back a key that is repeated just after new danger
LAUNCHES = 5  # in each round, besides those of the walk

BYTES, CALM_BYTES = "Mean bytes a step", "The same, out of fights"
KEY, START, MEMORY = "Median key, ms", "Start, ms", "Memory, kB"
MEASURES: dict[str, Callable[[Costs], float]] = {
    BYTES: lambda costs: mean(step.size for step in costs.steps),
    CALM_BYTES: lambda costs: mean(step.size for step in costs.calm_steps),
    KEY: lambda costs: median(step.ms for step in costs.steps),
    START: lambda costs: median(costs.launches_ms),
    MEMORY: lambda costs: max(costs.dirty_kb),
}

# For each view, its peer and the greatest ratio that meets each target.
TARGETS: dict[str, tuple[str, dict[str, float]]] = {
    "close": ("Crawl", {BYTES: 2, CALM_BYTES: 2, KEY: 0.6}),
    "compact": ("Crawl", {BYTES: 0.8, CALM_BYTES: 0.8, KEY: 0.5}),
    "--lean": ("NetHack", {BYTES: 0.7, CALM_BYTES: 0.7, KEY: 1.2, START: 1.1, MEMORY: 2}),
    "wide": ("Crawl", {BYTES: 5, CALM_BYTES: 5, KEY: 1}),
}
# The same for a late fight beside the view's own walk, and for the last depth beside the first.
LATE_BYTES, LATE_KEY, FLAT = 6, 2, 1.1

Row = Sequence[str]


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 20 else f"{value:.2f}"


def row(view: str, measure: str, ours: float, beside: str, theirs: float, most: float = 0) -> Row:
    verdict = "" if not most else "yes" if ours <= most * theirs else "**no**"
    return [view and f"`{view}`", measure, figure(ours), f"{figure(theirs)} ({beside})",
            f"{ours / theirs:.2f}", f"{most:g}" if most else "", verdict]


def measure_walks(rounds: int, keys: int) -> dict[str, Costs]:
    """The games take turns, so that a change in the machine's load falls on all alike."""
    costs = {name: Costs() for name in GAMES}
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(1, rounds + 1):
            print(f"round {seed} of {rounds}", file=sys.stderr)
            for name, game in GAMES.items():
                wire.measure_walk(game, seed, keys, costs[name], folder)
            for name in ("NetHack", "close", "--lean") * LAUNCHES:
                wire.measure_launch(GAMES[name], seed, costs[name])
    return costs


def measure_fights(keys: int) -> tuple[str, dict[str, Costs]]:
    """The land whose fights send most in the close view, and each view's costs there."""
    print("late fights", file=sys.stderr)
    close = {land: wire.measure_fight(VIEWS["close"], land, keys) for land in LATE_LANDS}
    worst = max(close, key=lambda land: MEASURES[BYTES](close[land]))
    return worst, {view: close[worst] if view == "close" else wire.measure_fight(game, worst, keys)
                   for view, game in VIEWS.items()}


def prompt_key_ms(costs: Costs) -> float:
    return median(step.ms for step in costs.steps if step.ms < HELD_MS)


def view_rows(walks: dict[str, Costs], land: str, fights: dict[str, Costs]) -> Iterator[Row]:
    for view, (peer, targets) in TARGETS.items():
        for name, most in targets.items():
            measure = MEASURES[name]
            yield row(view, name, measure(walks[view]), peer, measure(walks[peer]), most)
        if view == "close":
            start = MEASURES[START]
            yield row(view, START, start(walks[view]), "NetHack", start(walks["NetHack"]), 1.5)
        for measure, label, most in ((MEASURES[BYTES], "bytes a step", LATE_BYTES),
                                     (prompt_key_ms, "median key, ms", LATE_KEY)):
            yield row(view, f"Late fight in `{land}`: {label}", measure(fights[view]), "its walk",
                      measure(walks[view]), most)
    for name, costs in ("the walk", walks["close"]), ("the late fight", fights["close"]):
        held = sum(step.ms >= HELD_MS for step in costs.steps)
        yield ["`close`", f"Keys held back in {name}", f"{held} of {len(costs.steps)}", *[""] * 4]


def other_rows(sight_program: str | None) -> Iterator[Row]:
    dirty_kb = descent.measure(seed=1)
    deepest = max(dirty_kb)
    yield row("--lean", f"Memory at depth {deepest}, kB", dirty_kb[deepest], "depth 1", dirty_kb[1],
              FLAT)
    for name, game in ("map", VIEWS["close"]), ("title", TITLE):
        size = wire.idle_bytes(game)
        yield ["", f"Bytes while idle on the {name}", str(size), "", "", "0",
               "**no**" if size else "yes"]
    if sight_program:
        ours, theirs = map(float, subprocess.check_output([sight_program]).split())
        yield row("", "Sight, ns", ours, "libtcod", theirs, 0.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2, help="each has a seed of its own")
    parser.add_argument("--keys", type=int, default=50, help="counted in each round")
    parser.add_argument("--sight", help="the program built from sight_bench.c")
    options = parser.parse_args()

    os.sync()  # or the pages of a binary that has just been built would count as dirty
    walks = measure_walks(options.rounds, options.keys)
    land, fights = measure_fights(options.keys // 4)
    head = ["View", "Measure", "Hexbarrow", "Beside", "Ratio", "At most", "Met"]
    for cells in (head, ["---"] * len(head), *view_rows(walks, land, fights),
                  *other_rows(options.sight)):
        print("| " + " | ".join(cells) + " |")


if __name__ == "__main__":
    main()
