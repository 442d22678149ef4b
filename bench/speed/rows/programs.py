"""Whole programs, with tests and without, beside plain g++ on their SPoC originals."""

import json
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from speed.bench import Bench, nlpt
from speed.matrix import Task, matrix
from speed.records import Comparison, Record
from speed.server import post, serving
from speed.spoc import PRELUDE, Program, joined
from speed.timing import Measure, cores

ONE_LINE = Program("print 6 * 7\n", PRELUDE + "int main() { cout << 6 * 7; }\n", [("\n", "42\n")])
TESTS = 10  # Of each program's public ones.
BUDGET = 10


def on_programs(bench: Bench, task: Callable[[str, Program], Task]) -> list[list[Task]]:
    """Ten usual programs, and the same ten as one."""
    usual = bench.spoc.usual_programs(bench.scaled(10))
    usual = [replace(program, tests=program.tests[:TESTS]) for program in usual]
    sizes = {"line": [ONE_LINE], "usual": usual, "joined": [joined(usual)]}
    return [
        [task(f"{size}{number}", program) for number, program in enumerate(programs)]
        for size, programs in sizes.items()
    ]


def translate(bench: Bench) -> Iterator[Record]:
    def unchecked(name: str, program: Program) -> Task:
        file = bench.write(f"{name}.txt", program.pseudocode)
        body = {"pseudocode": program.pseudocode, "check": False}
        return Task(["translate", file, "--no-check"], ["unchecked", file], "/api/translate", body)

    def checked(name: str, program: Program) -> Task:
        file = bench.write(f"{name}.txt", program.pseudocode)
        nlpt("translate", file)  # Puts its headers in the cache.
        gold = bench.write(f"{name}.cpp", program.gold)
        return Task(
            ["translate", file],
            ["checked", file],
            "/api/translate",
            {"pseudocode": program.pseudocode},
            peer=["g++", "-std=c++17", gold, "-o", bench.folder / name],
        )

    yield from matrix("Program, unchecked", on_programs(bench, unchecked))
    yield from matrix("Program", on_programs(bench, checked), peer="g++")


def search(bench: Bench) -> Iterator[Record]:
    def task(name: str, program: Program) -> Task:
        file = bench.write(f"{name}.txt", program.pseudocode)
        tests = bench.write(f"{name}.tests", program.tests_text())
        command = ["translate", file, "--tests", tests, "--budget", BUDGET]
        nlpt(*command[:-1], 1)  # Puts its headers in the cache.
        cases = [{"input": given, "expected": expected} for given, expected in program.tests]
        body = {"pseudocode": program.pseudocode, "tests": cases, "budget": BUDGET}
        return Task(command, ["search", file, tests, BUDGET], "/api/translate", body)

    return matrix("Search with tests", on_programs(bench, task))


def typing(bench: Bench) -> Iterator[Record]:
    """What the page asks for at each key."""
    program = bench.spoc.usual_programs(1)[0]
    key = {"pseudocode": program.pseudocode, "check": False, "all_candidates": True}
    never = {"input": program.tests[0][0], "expected": "never\n"}
    hopeless = {"pseudocode": program.pseudocode, "tests": [never], "time_limit": 30}
    keys = bench.scaled(25)
    with cores(2), serving() as server, ThreadPoolExecutor(1) as pool:

        def keystroke() -> Measure:
            time.sleep(0.1)
            return post(server, "/api/translate", key)

        alone = [keystroke() for _ in range(keys)]
        during: list[Measure] = []
        while len(during) < keys:
            with server.send("/api/translate/stream", hopeless) as stream:
                ticket = json.loads(stream.readline())["id"]
                searching = pool.submit(stream.read)
                while len(during) < keys and not searching.done():
                    during.append(keystroke())
                server.ask("/api/cancel", {"id": ticket})
                searching.result()
    busy, idle = (sorted(times)[keys // 2] for times in (during, alone))
    yield Comparison("A key on the page during a search, median", "the same alone", busy, idle)
