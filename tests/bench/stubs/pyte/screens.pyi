class Char:
    data: str
    fg: str
    bg: str
    bold: bool
    underscore: bool
    reverse: bool


class Cursor:
    x: int
    y: int


class Screen:
    columns: int
    lines: int
    cursor: Cursor
    margins: tuple[int, int] | None
    buffer: dict[int, dict[int, Char]]
    dirty: set[int]
    def __init__(self, columns: int, lines: int) -> None: ...
    def draw(self, data: str) -> None: ...
    def index(self) -> None: ...
    def reverse_index(self) -> None: ...
