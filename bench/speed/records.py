"""What a row finds, and the files that keep it from one run to the next."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from speed.timing import Measure

SIZES = ("one line", "usual", "ten times")
CORES = (1, 2)


@dataclass(frozen=True)
class Comparison:
    work: str
    peer: str
    ours: Measure
    theirs: Measure
    unit: str = ""  # What the measures count, if they are shown as rates.
    failure: str = ""  # Why the ratio says nothing.

    @property
    def ratio(self) -> float:
        return self.theirs.each / self.ours.each


@dataclass(frozen=True)
class MatrixRow:
    feature: str
    through: str
    cells: dict[str, Measure] = field(default_factory=dict)  # By `cell_name`.
    absence: str = ""  # Why there are none.


Record = Comparison | MatrixRow


def cell_name(size: str, cores: int) -> str:
    return f"{size}, {cores}"


@dataclass(frozen=True)
class Result:
    version: str  # Of the checkout that was measured.
    records: Sequence[Record]


def save(path: Path, result: Result) -> None:
    records = [{"kind": type(record).__name__, **asdict(record)} for record in result.records]
    draft = path.with_suffix(".draft")
    draft.write_text(json.dumps({"version": result.version, "records": records}, indent=1))
    draft.replace(path)


def load(path: Path) -> Result:
    def revive(fields: dict[str, Any]) -> Any:
        if "seconds" in fields:
            return Measure(**fields)
        if "records" in fields:
            return Result(**fields)
        kinds = {kind.__name__: kind for kind in (Comparison, MatrixRow)}
        return kinds[fields.pop("kind")](**fields) if "kind" in fields else fields

    result: Result = json.loads(path.read_text(), object_hook=revive)
    return result
