"""A corpus on two cores against the same on one, from start to exit."""

from collections.abc import Iterator
from functools import partial

from speed.bench import Bench
from speed.matrix import Task, command_line
from speed.records import Comparison, Record
from speed.spoc import spread
from speed.timing import cores, fastest


def two_against_one(bench: Bench) -> Iterator[Record]:
    spoc = bench.spoc
    lines = spoc.lines(bench.scaled(8000))
    text = bench.write_lines("lines.txt", lines)
    listings = spread(spoc.listings, bench.scaled(120))
    rows = [row.written for listing in listings for row in listing]
    table = bench.write_lines("programs.tsv", [spoc.header, *rows])
    corpora = [
        ("parsing", ["parse", text], len(lines), "lines"),
        ("lines", ["translate", "--lines", text], len(lines), "lines"),
        (
            "a table of programs, unchecked",
            ["translate", table, "--no-check", "-o", bench.folder / "programs"],
            len(listings),
            "programs",
        ),
    ]
    for name, command, count, unit in corpora:
        measures = []
        for threads in (2, 1):
            with cores(threads):
                work = partial(command_line, Task(command))
                measures.append(fastest(work, 6 / threads, 3).of(count))
        two, one = measures
        yield Comparison(f"Two threads: {name}", "one thread", two, one, unit)
