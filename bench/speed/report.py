"""Records as Markdown tables, for docs/speed.md."""

import math
from collections.abc import Iterable, Sequence

from speed.records import CORES, SIZES, Comparison, MatrixRow, Record, cell_name
from speed.timing import Measure


def figure(value: float) -> str:
    """Three digits, or all those before the point."""
    return f"{value:,.{max(0, 2 - math.floor(math.log10(value)))}f}" if value > 0 else "0"


def describe(measure: Measure, unit: str = "") -> str:
    if unit:
        speed = f"{figure(1 / measure.each)} {unit}/s"
    else:
        speed = (
            f"{figure(1000 * measure.each)} ms" if measure.each < 1 else f"{figure(measure.each)} s"
        )
    return f"{speed}, {measure.megabytes:,.0f} MB" if measure.megabytes else speed


def compared(row: Comparison) -> list[str]:
    sides = [describe(side, row.unit) for side in (row.ours, row.theirs)]
    return [row.work, row.peer, *sides, row.failure or figure(row.ratio)]


def across(row: MatrixRow) -> list[str]:
    def ratio(above: str, below: str) -> str:
        known = above in row.cells and below in row.cells
        return f"{row.cells[above].each / row.cells[below].each:.1f}" if known else ""

    names = [cell_name(size, cores) for size in SIZES for cores in CORES]
    cells = [describe(row.cells[name]) if name in row.cells else "" for name in names]
    _, _, usual, _, large, large_on_two = names
    cells += [ratio(large, usual), ratio(large, large_on_two)]
    return [row.feature, row.through, row.absence or cells[0], *cells[1:]]


def table(title: str, heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |\n" for row in rows]
    if not lines:
        return ""
    return f"\n### {title}\n\n| {' | '.join(heads)} |\n{'|---' * len(heads)}|\n{''.join(lines)}"


def tables(records: Sequence[Record]) -> str:
    comparisons = [record for record in records if isinstance(record, Comparison)]
    heads = ["Work", "Peer", "nlpt", "The peer", "Times as fast"]
    columns = [
        f"{size.capitalize()}, {cores} core{'s' * (cores > 1)}" for size in SIZES for cores in CORES
    ]
    return "".join(
        [
            table("Beside its peers", heads, map(compared, comparisons)),
            table(
                "Every feature",
                ["Feature", "Through", *columns, "Growth", "Gain from 2 cores"],
                (across(row) for row in records if isinstance(row, MatrixRow)),
            ),
        ]
    )
