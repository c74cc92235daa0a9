"""Makes small changes to the rules, one at a time, and counts those that the rule tests notice.

The changes are a seeded sample of all that changes.py can make. One that does not compile, or
that compiles to the same code, is no change, and the next takes its place. Those that go unnoticed
are listed: each is a missing test, or code that could go.
"""

import argparse
import ctypes
import os
import resource
import shlex
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

from changes import Change, changes_of

RULES = Path("src/rules")
TARGET_PERCENT = 90
MOST_MEMORY = 3 << 30


@dataclass
class Bench:
    """Builds the rule tests with one file of the rules replaced, and runs them."""

    scratch: Path
    compiler: list[str]
    linker: list[str]
    inputs: list[str]
    cpu_seconds: int = 0
    loaded_data: ctypes.c_void_p = field(default_factory=ctypes.c_void_p)

    def compile(self, source: str) -> bytes | None:
        mutant = self.scratch / "mutant.o"
        command = [*self.compiler, "-c", "-o", str(mutant), "-x", "c", "-"]
        done = subprocess.run(command, input=source.encode(), capture_output=True)
        return mutant.read_bytes() if done.returncode == 0 else None

    def link(self, name: str) -> str:
        """With what was last compiled, so the linker has no use for the library's own copy."""
        library = str((self.scratch / name).resolve())
        subprocess.run([*self.linker, "-shared", "-Wl,-Bsymbolic",
                        "-Wl,--wrap=content_load,--wrap=content_free", "-o", library,
                        str(self.scratch / "mutant.o"), *self.inputs], check=True)
        return library

    def run(self, library: str, path: Path) -> bool:
        tests = ctypes.CDLL(library).run_rule_tests
        tests.restype = ctypes.c_bool
        return bool(tests(f"/{path.stem}_".encode(), ctypes.byref(self.loaded_data)))

    def passes(self, path: Path) -> bool:
        """Tests what was last compiled, in a child that may crash, hang or run wild."""
        library = self.link("mutant.so")
        child = os.fork()
        if child == 0:
            for stream in (sys.stdout, sys.stderr):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            resource.setrlimit(resource.RLIMIT_CPU, (self.cpu_seconds, self.cpu_seconds))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
            os._exit(not self.run(library, path))
        return os.waitpid(child, 0)[1] == 0

    def calibrate(self, path: Path, source: str) -> None:
        """Loads the data, proves that the tests pass unchanged, and sets the time limit.

        A mutant that takes as long as this, with nothing to load, is caught in a loop.
        """
        if self.compile(source) is None:
            sys.exit(f"{path} does not compile")
        before = time.process_time()
        loaded = self.run(self.link("unchanged.so"), path)
        self.cpu_seconds = 1 + int(time.process_time() - before)
        if not loaded or not self.passes(path):
            sys.exit("The rule tests fail with no change made")


def count_caught(bench: Bench, sources: dict[Path, str], changes: list[Change],
                 skipped: int, wanted: int) -> tuple[int, int]:
    """Returns how many were caught, and of how many."""
    originals: dict[Path, bytes | None] = {}
    caught = made = 0
    for change in changes:
        if made == wanted:
            break
        source = sources[change.path]
        if change.path not in originals:
            originals[change.path] = bench.compile(source)
        if bench.compile(change.apply(source)) in (None, originals[change.path]):
            continue
        if skipped > 0:
            skipped -= 1
            continue
        made += 1
        if not bench.passes(change.path):
            caught += 1
        else:
            print(f"{made:4} {change.describe(source)}", flush=True)
    return caught, made


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200, help="changes to make")
    parser.add_argument("--again", type=Path, help="only the changes that this output lists")
    parser.add_argument("--skip", type=int, default=0, help="changes to pass over first")
    parser.add_argument("--only", default="", help="only files whose path contains this")
    for name in ("--scratch", "--compile", "--link", "--inputs"):
        parser.add_argument(name, required=True, help=argparse.SUPPRESS)
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    sources = {path: path.read_text() for path in sorted(RULES.rglob("*.c"))
               if options.only in str(path)}
    changes = [change for path, source in sources.items() for change in changes_of(path, source)]
    if options.again:
        listed = options.again.read_text()
        changes = [change for change in changes if change.spell(sources[change.path]) in listed]
    if not changes:
        sys.exit("There is no such change to make")
    changes.sort(key=lambda change: change.lot(sources[change.path], options.seed))

    bench = Bench(Path(options.scratch), shlex.split(options.compile), shlex.split(options.link),
                  shlex.split(options.inputs))
    bench.scratch.mkdir(parents=True, exist_ok=True)
    bench.calibrate(changes[0].path, sources[changes[0].path])
    caught, made = count_caught(bench, sources, changes, options.skip, options.count)
    print(f"caught={caught} made={made} possible={len(changes)} seed={options.seed}")
    return 0 if 100 * caught >= TARGET_PERCENT * made else 1


if __name__ == "__main__":
    sys.exit(main())
