"""Measures Hexbarrow beside its peers, and prints the tables of docs/performance.md."""

import argparse
import math
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from statistics import mean, median

import crowd
import descent
import wire
from games import GAMES, RESUME
from wire import Costs

OURS = "Hexbarrow"


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


MEASURES: dict[str, Callable[[Costs], float]] = {
    "Mean bytes a step": lambda costs: mean(step.size for step in costs.steps),
    "Median bytes": lambda costs: median(step.size for step in costs.steps),
    "Median ms a key": lambda costs: median(step.ms for step in costs.steps),
    "99th percentile ms": lambda costs: percentile([step.ms for step in costs.steps], 0.99),
    "Launch ms": lambda costs: median(costs.launches_ms),
    "Dirty kB": lambda costs: max(costs.dirty_kb),
}

# Our game, the measure, the peer, and the greatest ratio that meets the target.
TARGETS = [
    (OURS, "Mean bytes a step", "Boohu", 0.8),
    ("--lean", "Mean bytes a step", "NetHack", 1.0),
    (OURS, "Median ms a key", "NetHack", 1.5),
    (OURS, "99th percentile ms", "Crawl", 1.0),
    (OURS, "Launch ms", "NetHack", 2.0),
    (OURS, "Dirty kB", "NetHack", 3.0),
]


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 20 else f"{value:.2f}"


def print_table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    for row in (head, ["---"] * len(head), *rows):
        print("| " + " | ".join(row) + " |")
    print(flush=True)


def target_row(name: str, ours: float, peer: str, theirs: float, most: float) -> list[str]:
    return [name, figure(ours), f"{figure(theirs)} ({peer})", f"{ours / theirs:.2f}", f"{most}",
            "yes" if ours <= most * theirs else "**no**"]


def print_targets(costs: dict[str, Costs], sight_program: str | None) -> None:
    rows = [target_row(measure if game == OURS else f"{measure}, `{game}`",
                       MEASURES[measure](costs[game]), peer, MEASURES[measure](costs[peer]), most)
            for game, measure, peer, most in TARGETS if game in costs and peer in costs]
    if OURS in costs and "NetHack" in costs:
        rows.append(target_row("Resume ms", median(costs[OURS].resumes_ms), "NetHack's launch",
                               median(costs["NetHack"].launches_ms), 2.0))
    if sight_program:
        ours, theirs = map(float, subprocess.check_output([sight_program]).split())
        rows.append(target_row("Sight ns", ours, "libtcod", theirs, 0.5))
    print_table(["Measure", OURS, "Peer", "Ratio", "At most", "Met"], rows)


def print_costs(costs: dict[str, Costs]) -> None:
    rows = [[name, *(figure(measure(cost)) for measure in MEASURES.values()),
             f"{cost.idle_bytes}, {cost.idle_wake_ups}"] for name, cost in costs.items()]
    print_table(["Game", *MEASURES, "Idle bytes, wake-ups"], rows)


def print_crowd(players: int, keys: int) -> None:
    result = crowd.measure(players, keys)
    print_table(
        ["Players", "Keys each", "Lost no turn", "Whole score lines", "Median ms a key",
         "99th percentile ms"],
        [[str(players), str(keys), str(result.on_their_turn), str(result.whole_scores),
          figure(median(result.ms)), figure(percentile(result.ms, 0.99))]])


def print_descent() -> None:
    dirty_kb = descent.measure(seed=1)
    print_table(["Depth", *map(str, dirty_kb)], [["Dirty kB", *map(figure, dirty_kb.values())]])


def measure_games(names: list[str], seeds: int, keys: int) -> dict[str, Costs]:
    """The games take turns, so that a change in the machine's load falls on all alike."""
    costs = {name: Costs() for name in names}
    for seed in range(1, seeds + 1):
        for name in names:
            print(f"seed {seed} of {seeds}: {name}", file=sys.stderr)
            wire.measure_walk(GAMES[name], seed, keys, costs[name])
            if name == OURS:
                wire.measure_resuming(GAMES[name], RESUME, seed, costs[name])
    for name in names:
        wire.measure_idling(GAMES[name], costs[name])
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--keys", type=int, default=300, help="counted for each seed")
    parser.add_argument("--players", type=int, default=200, help="0 leaves out the crowd")
    parser.add_argument("--only", default="", help="parts of games' names, with commas between")
    parser.add_argument("--sight", help="the program built from sight_bench.c")
    options = parser.parse_args()

    names = []
    for name, game in GAMES.items():
        if not os.access(game.command[0], os.X_OK):
            print(f"{name} is left out: {game.command[0]} is missing", file=sys.stderr)
        elif any(part in name.lower() for part in options.only.lower().split(",")):
            names.append(name)
    os.sync()  # or the pages of a binary that has just been built would count as dirty
    costs = measure_games(names, options.seeds, options.keys)
    print_targets(costs, options.sight)
    print_costs(costs)
    if OURS in costs:
        print_descent()
    if options.players:
        print_crowd(options.players, 60)


if __name__ == "__main__":
    main()
