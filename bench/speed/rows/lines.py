"""The features that take a list of lines and give a line for each."""

from collections.abc import Callable, Iterator
from pathlib import Path

from speed.bench import Bench
from speed.matrix import Task, matrix
from speed.records import MatrixRow, Record

USUAL_LINES = 500


def line_counts(bench: Bench) -> list[int]:
    return [1, bench.scaled(USUAL_LINES), 10 * bench.scaled(USUAL_LINES)]


def on_lines(bench: Bench, task: Callable[[Path, list[str]], Task]) -> list[list[Task]]:
    inputs = [bench.spoc.lines(count) for count in line_counts(bench)]
    return [[task(bench.write_lines(f"{len(lines)}.txt", lines), lines)] for lines in inputs]


def parse(bench: Bench) -> Iterator[Record]:
    def task(file: Path, lines: list[str]) -> Task:
        return Task(["parse", file], ["parse", file], "/api/parse", {"lines": lines})

    yield from matrix("Parse", on_lines(bench, task))
    yield MatrixRow("Parse", "*Stanford's parser*", absence="not run")


def augment(bench: Bench) -> Iterator[Record]:
    def task(file: Path, lines: list[str]) -> Task:
        return Task(
            ["augment", file, "--strategy", "aug-1"],
            ["augment", file, "aug-1"],
            "/api/augment",
            {"lines": lines, "strategy": "aug-1"},
        )

    return matrix("Augment", on_lines(bench, task))


def translate(bench: Bench) -> Iterator[Record]:
    def task(file: Path, lines: list[str]) -> Task:
        return Task(["translate", "--lines", file], ["lines", file], "/api/lines", {"lines": lines})

    return matrix("Lines", on_lines(bench, task))
