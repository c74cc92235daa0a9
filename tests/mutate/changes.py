"""Every small change that can be made to a C file."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

# What is no code: comments, literal text and the preprocessor's lines.
INERT = re.compile(r'/\*.*?\*/|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'|^#(?:\\\n|[^\n])*',
                   re.DOTALL | re.MULTILINE)

# The formatter puts blanks round every binary operator, which tells them from the unary ones.
OPERATORS = {
    "<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==", "&&": "||", "||": "&&",
    "+": "-", "-": "+", "*": "+", "/": "*", "+=": "-=", "-=": "+=", "|=": "=",
}
WORDS = {"true": "false", "false": "true", "int_min": "int_max", "int_max": "int_min",
         "break": "continue", "continue": "break"}

OPERATOR = re.compile(r"(?<=\s)[-+*/<>=!&|]{1,2}(?=\s)")
WORD = re.compile(r"\b(?:" + "|".join(WORDS) + r")\b")
NEGATION = re.compile(r"!(?=[\w(])")
NUMBER = re.compile(r"(?<![\w.])\d+\b")
# A call, or an assignment to what is already declared.
STATEMENT = re.compile(r"(?<=[;{}])\s*\n +(\w+\([^;]*\)|[\w.>*\[\]-]+(?: [-+|&]?= [^;]*|\+\+|--));")


@dataclass(frozen=True)
class Change:
    path: Path
    start: int
    end: int
    new: str

    def apply(self, source: str) -> str:
        return source[:self.start] + self.new + source[self.end:]

    def spell(self, source: str) -> str:
        before = source[source.rfind("\n", 0, self.start) + 1:self.start].lstrip()
        after = source[self.end:source.find("\n", self.end)]
        old = " ".join(source[self.start:self.end].split())
        return f"{before}[{old} => {self.new}]{after}"

    def describe(self, source: str) -> str:
        line = source.count("\n", 0, self.start) + 1
        return f"{self.path}:{line}: {self.spell(source)}"

    def lot(self, source: str, seed: int) -> bytes:
        """Its place in a sample. An edit to other lines leaves it alone, so figures compare."""
        return hashlib.sha256(f"{seed} {self.path.name} {self.spell(source)}".encode()).digest()


def changes_of(path: Path, source: str) -> Iterator[Change]:
    code = INERT.sub(lambda inert: re.sub(r"[^\n]", " ", inert[0]), source)
    for pattern, swaps in ((OPERATOR, OPERATORS), (WORD, WORDS), (NEGATION, {"!": ""})):
        for match in pattern.finditer(code):
            if match[0] in swaps:
                yield Change(path, *match.span(), swaps[match[0]])
    for match in NUMBER.finditer(code):
        yield Change(path, *match.span(), str(int(match[0]) + 1))
    for match in re.finditer(f"(?={STATEMENT.pattern})", code):
        yield Change(path, *match.span(1), "")
