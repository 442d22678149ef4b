"""One feature through each interface, at each size, on one core and on two."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial

from speed import ROOT
from speed.bench import BUILD, nlpt
from speed.records import CORES, SIZES, MatrixRow, cell_name
from speed.server import post, serving
from speed.timing import Measure, Words, cores, fastest, run, total, worker

CELL_SECONDS = 0.25


@dataclass(frozen=True)
class Task:
    """One piece of work, as each interface is asked for it. What is empty is not offered."""

    command: Words  # nlpt's arguments.
    library: Words = ()  # A request to library_bench, and to python_bench.
    path: str = ""  # Of the HTTP API.
    body: dict[str, object] = field(default_factory=dict)
    server: Words = ()  # The options of `nlpt serve`.
    given: str = ""  # The command's standard input.
    peer: Words = ()  # A command.
    before: Callable[[], object] = lambda: None  # Comes before each run, and is not timed.


Timer = Callable[[Task], Measure]
Interface = Callable[[Task], AbstractContextManager[Timer]]


def command_line(task: Task) -> Measure:
    return nlpt(*task.command, given=task.given).measure


def peer_command(task: Task) -> Measure:
    return run(task.peer).measure


@contextmanager
def library(_: Task) -> Iterator[Timer]:
    with worker([BUILD / "library_bench"]) as ask:
        yield lambda task: ask(task.library)


@contextmanager
def python(_: Task) -> Iterator[Timer]:
    command: Words = [BUILD / "python-venv" / "bin" / "python", "-m", "speed.python_bench"]
    with worker(command, {"PYTHONPATH": f"{BUILD / 'site-packages'}:{ROOT / 'bench'}"}) as ask:
        yield lambda task: ask(task.library)


@contextmanager
def http(first: Task) -> Iterator[Timer]:
    with serving(first.server) as server:
        yield lambda task: post(server, task.path, task.body)


def perform(timer: Timer, tasks: Sequence[Task]) -> Measure:
    measures = []
    for task in tasks:
        task.before()
        measures.append(timer(task))
    return total(measures)


def cells(
    interface: Interface, sizes: Sequence[Sequence[Task]], counts: Sequence[int]
) -> dict[str, Measure]:
    found = {}
    for size, tasks in zip(SIZES, sizes, strict=True):
        for count in counts:
            # A process for each cell, so that the peak of its memory is that cell's.
            with cores(count), interface(tasks[0]) as timer:
                if timer not in (command_line, peer_command):
                    perform(timer, sizes[0])  # Loads the models.
                found[cell_name(size, count)] = fastest(
                    partial(perform, timer, tasks), CELL_SECONDS
                )
    return found


def matrix(feature: str, sizes: Sequence[Sequence[Task]], peer: str = "") -> Iterator[MatrixRow]:
    """`sizes` has the tasks for each of SIZES. A cell is their mean."""
    first = sizes[0][0]
    interfaces: list[tuple[str, Interface, object]] = [
        ("command line", lambda _: nullcontext(command_line), first.command),
        ("library", library, first.library),
        ("Python", python, first.library),
        ("HTTP", http, first.path),
    ]
    for name, interface, offered in interfaces:
        if offered:
            yield MatrixRow(feature, name, cells(interface, sizes, CORES))
        else:
            yield MatrixRow(feature, name, absence="not offered")
    if peer:  # None of these has a use for a second core.
        found = cells(lambda _: nullcontext(peer_command), sizes, CORES[:1])
        yield MatrixRow(feature, f"*{peer}*", found)
