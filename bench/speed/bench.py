"""What every row is given: the programs, the corpus and a scratch folder."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from speed import ROOT
from speed.spoc import Spoc
from speed.timing import Environment, Finished, Words, run

BUILD = ROOT / "build"
NLPT = BUILD / "nlpt"


def nlpt(*arguments: object, given: str = "", environment: Environment | None = None) -> Finished:
    """Status 1 is a line with no translation or a failing test, which is a result like any other."""
    return run([NLPT, *arguments], given, environment=environment, statuses=(0, 1))


@dataclass(frozen=True)
class Bench:
    spoc: Spoc
    python: Path  # It has the peers.
    folder: Path
    scale: float

    def scaled(self, size: int) -> int:
        return max(1, round(size * self.scale))

    def peer(self, module: str, *arguments: object) -> Words:
        return [self.python, "-m", f"speed.peers.{module}", *arguments]

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def write_lines(self, name: str, lines: Iterable[str]) -> Path:
        return self.write(name, "".join(line + "\n" for line in lines))
