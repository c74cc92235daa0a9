"""A terminal game on a pty, and the screen that its player would see. Linux only.

Output is timestamped as it is read and emulated later, so the emulator is never timed.
"""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import termios
from dataclasses import dataclass, field
from pathlib import Path
from time import perf_counter

import pyte

FRAME_GAP = 0.015  # seconds of silence that end a frame
CAP = 0.25  # a reply that has not begun after this many never will, though its key was held back,
LONGEST = 1.0  # and none is listened to for longer than this
PATIENCE = 60.0


@dataclass(frozen=True)
class Game:
    command: tuple[str, ...]  # "{home}", also the current folder, and "{seed}" are filled in
    ready: str  # on the screen, a playable frame
    prompts: dict[str, str] = field(default_factory=dict)  # on the screen -> keys that answer
    moves: str = "hjklyubn"
    dead: str = r"You die|Killed by"
    size: tuple[int, int] = (80, 24)
    quiet: float = FRAME_GAP  # seconds of silence that end a reply; more, if it is animated
    view: tuple[int, int, int, int] = (0, 0, 0, 0)  # the map: left, top, right, bottom
    counter: str = ""  # if set, a key counts when this text changes, rather than the map
    env: dict[str, str] = field(default_factory=dict)
    keeps_home: bool = False  # from life to life, since it spends seconds on filling a new one
    links: dict[str, str] = field(default_factory=dict)  # in the home; "" is an empty file


@dataclass(frozen=True)
class Reply:
    size: int  # of all its frames
    ms: float  # from the key to the last byte of the first frame


class Screen(pyte.Screen):
    """pyte, with the sequences that ncurses sends to xterm and pyte lacks: REP, SU and SD."""

    last = " "

    def draw(self, data: str) -> None:
        self.last = data[-1:]
        super().draw(data)

    def repeat(self, count: int = 1) -> None:
        self.draw(self.last * (count or 1))

    def scroll(self, count: int, upward: bool) -> None:
        row = self.cursor.y
        top, bottom = self.margins or (0, self.lines - 1)
        self.cursor.y = bottom if upward else top
        for _ in range(count or 1):
            (self.index if upward else self.reverse_index)()
        self.cursor.y = row

    def scroll_up(self, count: int = 1) -> None:
        self.scroll(count, upward=True)

    def scroll_down(self, count: int = 1) -> None:
        self.scroll(count, upward=False)


class Stream(pyte.ByteStream):
    csi = {**pyte.ByteStream.csi, "b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | set(csi.values())


def furnish(home: str, links: dict[str, str]) -> None:
    for name, target in links.items():
        path = Path(home, name)
        path.parent.mkdir(exist_ok=True)
        if target and not path.exists():
            path.symlink_to(target)
        elif not target:
            path.touch()


class Session:
    def __init__(self, game: Game, home: str, seed: int) -> None:
        self.game = game
        self.alive = True
        self.screen = Screen(*game.size)
        self.stream = Stream(self.screen)
        self.rows = [""] * game.size[1]
        self.frames: list[bytes] = []  # all that has been read, split where it paused
        furnish(home, game.links)
        env = {"PATH": os.defpath, "HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        env |= {name: value.format(home=home) for name, value in game.env.items()}
        argv = [word.format(home=home, seed=seed) for word in game.command]

        # The child waits to be let go, so that forking Python is not counted as starting up.
        gate, opener = os.pipe()
        self.pid, self.fd = pty.fork()
        if self.pid == 0:
            try:
                fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", *game.size[::-1], 0, 0))
                os.chdir(home)
                os.write(1, b"\r")
                os.read(gate, 1)
                os.execve(argv[0], argv, env)
            finally:
                os._exit(127)
        os.set_inheritable(self.fd, False)
        os.read(self.fd, 1)
        self.sent = perf_counter()  # the launch, and then the latest key
        os.write(opener, b"!")
        os.close(gate)
        os.close(opener)

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self.end(signal.SIGKILL)

    def end(self, signal_number: int) -> None:
        if self.fd >= 0:
            os.kill(self.pid, signal_number)
            os.close(self.fd)
            os.waitpid(self.pid, 0)
            self.fd = -1

    def write(self, keys: str) -> None:
        self.sent = perf_counter()
        os.write(self.fd, keys.encode())

    def read(self) -> bytes:
        try:
            return os.read(self.fd, 1 << 16)
        except OSError:
            self.alive = False
            return b""

    def show(self, data: bytes) -> None:
        self.stream.feed(data)
        for row in self.screen.dirty:
            line = self.screen.buffer[row]
            self.rows[row] = "".join(line[column].data for column in range(self.screen.columns))
        self.screen.dirty.clear()

    def send(self, keys: str = "", cap: float = CAP) -> Reply:
        """Types keys, if any, and reads the reply."""
        if keys:
            self.write(keys)
        first, last, framed = len(self.frames), self.sent, self.sent
        give_up = perf_counter() + max(cap, LONGEST)
        while self.alive and perf_counter() < give_up:
            has_begun = len(self.frames) > first
            if not select.select([self.fd], [], [], self.game.quiet if has_begun else cap)[0]:
                break
            if not has_begun or perf_counter() - last >= FRAME_GAP:
                self.frames.append(b"")
            self.frames[-1] += self.read()
            last = perf_counter()
            framed = last if len(self.frames) == first + 1 else framed
        data = b"".join(self.frames[first:])
        self.show(data)
        return Reply(len(data), (framed - self.sent) * 1e3)

    def text(self) -> str:
        return "\n".join(self.rows)

    def shows(self, pattern: str) -> bool:
        return re.search(pattern, self.text()) is not None

    def answer(self) -> str:
        return next((keys for asked, keys in self.game.prompts.items() if self.shows(asked)), "")

    def progress(self) -> list[str]:
        """What changes when a key has taken a turn."""
        if self.game.counter:
            return re.findall(self.game.counter, self.text())
        left, top, right, bottom = self.game.view
        return [row[left:right] for row in self.rows[top:bottom]]

    def start(self) -> float:
        """Answers any questions. Returns the game's own milliseconds until it could be played."""
        spent, keys = 0.0, ""
        give_up = perf_counter() + PATIENCE
        while self.alive and perf_counter() < give_up:
            reply = self.send(keys)
            keys = self.answer() if reply.size else ""
            if keys:
                spent += reply.ms
            elif reply.size and self.shows(self.game.ready):
                return spent + reply.ms
        raise RuntimeError(f"{self.game.command[0]} never became playable:\n{self.text()}")

    def proc_number(self, file: str, label: str) -> int:
        text = Path(f"/proc/{self.pid}/{file}").read_text()
        return sum(int(number) for number in re.findall(rf"{label}:\s+(\d+)", text))

    def dirty_kb(self) -> int:
        return self.proc_number("smaps_rollup", "Private_Dirty")

    def wake_ups(self) -> int:
        return self.proc_number("status", "ctxt_switches")
