# The parts of pyte that are used here. Debian's release of it has no types of its own.
from pyte.screens import Screen as Screen


class ByteStream:
    csi: dict[str, str]
    events: frozenset[str]
    def __init__(self, screen: Screen) -> None: ...
    def feed(self, data: bytes) -> None: ...
