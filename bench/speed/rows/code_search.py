"""Indexing and querying the system's headers, beside grep and all-MiniLM-L6-v2."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from speed.bench import Bench
from speed.matrix import Task, command_line, matrix, perform
from speed.records import Comparison, Record
from speed.spoc import shuffled
from speed.timing import cores, fastest, worker

USUAL_LINES = 50_000
QUERY = "swap two elements if out of order"
ANSWER = "if (b < a) swap(a, b);"


def copy_headers(folder: Path, lines: int) -> None:
    """Files in a seeded order, so that ten times the lines are of the same kinds."""
    headers = sorted(path for path in Path("/usr/include").rglob("*.h*") if path.is_file())
    headers = [path for path in headers if path.suffix in (".h", ".hpp")]
    folder.mkdir()
    for number, header in enumerate(shuffled(headers, len(headers))):
        kept = header.read_bytes().splitlines(keepends=True)[:lines]
        (folder / f"{number}.h").write_bytes(b"".join(kept))
        if (lines := lines - len(kept)) == 0:
            return
    raise RuntimeError(f"/usr/include has {lines} lines too few")


def indexing(sources: Path, before: Callable[[Path], object]) -> Task:
    index = sources.with_suffix(".index")
    return Task(
        ["index", sources, "-o", index], ["index", sources, index], before=partial(before, sources)
    )


def forget_index(sources: Path) -> None:
    sources.with_suffix(".index").unlink(missing_ok=True)


def change_a_file(sources: Path) -> None:
    changed = sources / "answer.h"
    changed.write_text(f"{ANSWER} // {time.monotonic_ns()}\n")


def querying(sources: Path) -> Task:
    index = sources.with_suffix(".index")
    return Task(
        ["search", index, QUERY],
        ["query", index, QUERY],
        "/api/search",
        {"query": QUERY},
        server=["--index", index],
        peer=["grep", "-r", "swap", sources],
    )


def index_and_query(bench: Bench) -> Iterator[Record]:
    usual = bench.scaled(USUAL_LINES)
    folders = [bench.folder / name for name in ("line", "usual", "large")]
    for folder, lines in zip(folders[1:], (usual, 10 * usual)):
        copy_headers(folder, lines)
    for folder in folders:
        bench.write(f"{folder.name}/answer.h", ANSWER + "\n")
    yield from matrix("Index", [[indexing(folder, forget_index)] for folder in folders])
    yield from matrix(
        "Index after a file changes", [[indexing(folder, change_a_file)] for folder in folders]
    )
    yield from matrix("Query", [[querying(folder)] for folder in folders], peer="grep -r")


def against_minilm(bench: Bench) -> Iterator[Record]:
    codes = list(dict.fromkeys(row.code for row in bench.spoc.pairs(bench.scaled(1000))))
    task = indexing(bench.write_lines("table.tsv", ["code", *codes]), forget_index)
    with cores(1), worker(bench.peer("minilm")) as ask:
        ask([bench.write_lines("first.txt", codes[:1])])
        theirs = ask([bench.write_lines("code.txt", codes)]).of(len(codes))
        ours = fastest(partial(perform, command_line, [task]), 1).of(len(codes))
    yield Comparison("Indexing lines of SPoC", "all-MiniLM-L6-v2, loaded", ours, theirs, "lines")
