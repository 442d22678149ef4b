"""Searches on programs spread over the table, beside a plain loop on their SPoC originals."""

import json
from collections.abc import Iterator
from dataclasses import replace

from speed.bench import Bench, nlpt
from speed.records import Comparison, Record
from speed.spoc import Program, spread
from speed.timing import Measure, cores, run, total

PROGRAMS = 40
BUDGET = 2000
PLAIN_EVERY = 4  # The loop takes much the same time on any program: that of the headers.
# An original that this g++ refuses only makes the loop's time shorter.
PLAIN_TRIAL = """
g++ -std=c++17 gold.cpp -o gold || exit 0
ulimit -t 2
for test in *.in; do ./gold < $test > out; done
exit 0
"""


def plain_trial(bench: Bench, name: str, program: Program) -> Measure:
    for number, (given, _) in enumerate(program.tests):
        bench.write(f"{name}/{number}.in", given)
    gold = bench.write(f"{name}/gold.cpp", program.gold)
    return run(["sh", "-c", PLAIN_TRIAL], folder=gold.parent).measure


def search(bench: Bench, program: Program, *options: object) -> Measure:
    """Counts the trials."""
    file = bench.write("program.txt", program.pseudocode)
    tests = bench.write("program.tests", program.tests_text())
    done = nlpt("translate", file, "--tests", tests, "--exact", "--format", "json", *options)
    return done.measure.of(json.loads(done.output)["tests"]["trials"])


def two_cores_against_one(bench: Bench) -> Iterator[Record]:
    """A test that no program passes makes each search spend its budget or its time."""
    programs = [
        replace(program, tests=[*program.tests, (program.tests[0][0], "never\n")])
        for program in bench.spoc.usual_programs(bench.scaled(10))
    ]
    for program in programs:
        search(bench, program, "--budget", 1)  # Puts its headers in the cache.
    limits = {f"{BUDGET:,} trials": ["--budget", str(BUDGET)], "the default time": []}
    for name, options in limits.items():
        measures = []
        for count in (2, 1):
            with cores(count):
                measures.append(total([search(bench, one, *options) for one in programs]))
        two, one = measures
        yield Comparison(f"Two threads: a search of {name}", "one thread", two, one, "trials")


def against_plain_loop(bench: Bench) -> Iterator[Record]:
    listings = spread(bench.spoc.listings, bench.scaled(PROGRAMS))
    plain, budgeted, timed = [], [], []
    with cores(1):  # As the loop is serial.
        for number, program in enumerate(map(bench.spoc.program, listings)):
            search(bench, program, "--budget", 1)  # Puts its headers in the cache.
            if number % PLAIN_EVERY == 0:
                plain.append(plain_trial(bench, str(number), program))
                budgeted.append(search(bench, program, "--budget", 100).of(1))
            timed.append(search(bench, program))
    peer = "a plain `g++` loop"
    yield Comparison("Search trials", peer, total(timed), total(plain), "trials")
    work = "A search at budget 100, mean"
    yield Comparison(work, f"one trial of {peer}", total(budgeted), total(plain))
