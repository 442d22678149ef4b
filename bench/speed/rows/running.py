"""`nlpt run` from start to exit, beside CPython on the same algorithms."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from speed.bench import NLPT, Bench
from speed.records import Comparison, Record
from speed.timing import Measure, Words, cores, fastest, run

SIEVE = """
DECLARE Crossed : ARRAY[1:2000000] OF BOOLEAN
Count ← 0
FOR I ← 2 TO 2000000
  IF NOT Crossed[I] THEN
    Count ← Count + 1
    J ← I * I
    WHILE J <= 2000000
      Crossed[J] ← TRUE
      J ← J + I
    ENDWHILE
  ENDIF
NEXT I
OUTPUT Count
"""
SIEVE_IN_PYTHON = """
def main():
    crossed = [False] * 2000001
    count = 0
    for i in range(2, 2000001):
        if not crossed[i]:
            count += 1
            for j in range(i * i, 2000001, i):
                crossed[j] = True
    print(count)
main()
"""
CALLS = """
FUNCTION Fib(N : INTEGER) RETURNS INTEGER
  IF N < 2 THEN
    RETURN N
  ENDIF
  RETURN Fib(N - 1) + Fib(N - 2)
ENDFUNCTION
OUTPUT Fib(31)
"""
CALLS_IN_PYTHON = """
def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)
print(fib(31))
"""
LETTERS = """
Letters ← "abcdefghijklmnopqrstuvwxyz"
Count ← 0
FOR Round ← 1 TO 100000
  FOR I ← 1 TO LENGTH(Letters)
    IF MID(Letters, I, 1) = "e" THEN
      Count ← Count + 1
    ENDIF
  NEXT I
NEXT Round
OUTPUT Count
"""
LETTERS_IN_PYTHON = """
def main():
    letters = "abcdefghijklmnopqrstuvwxyz"
    count = 0
    for _ in range(100000):
        for i in range(len(letters)):
            if letters[i] == "e":
                count += 1
    print(count)
main()
"""
RECORDS = """
TYPE Point
  DECLARE X : INTEGER
  DECLARE Y : INTEGER
ENDTYPE
DECLARE Points : ARRAY[0:999] OF Point
Total ← 0
FOR Round ← 1 TO 1000
  FOR I ← 0 TO 999
    Points[I].X ← Points[I].X + I
    Points[I].Y ← Points[I].X - Round
    Total ← Total + Points[I].Y
  NEXT I
NEXT Round
OUTPUT Total
"""
RECORDS_IN_PYTHON = """
class Point:
    __slots__ = ("x", "y")
    def __init__(self):
        self.x = self.y = 0
def main():
    points = [Point() for _ in range(1000)]
    total = 0
    for turn in range(1, 1001):
        for i in range(1000):
            points[i].x += i
            points[i].y = points[i].x - turn
            total += points[i].y
    print(total)
main()
"""
MAPS = """
counts ← {}
for i ← 1 to 1000000
    key ← (i * 7919) mod 5003
    if key in counts
        counts[key] ← counts[key] + 1
    else
        counts[key] ← 1
print counts[17]
"""
MAPS_IN_PYTHON = """
def main():
    counts = {}
    for i in range(1, 1000001):
        key = i * 7919 % 5003
        if key in counts:
            counts[key] += 1
        else:
            counts[key] = 1
    print(counts[17])
main()
"""
PROGRAMS = {
    "one line": ("OUTPUT 6 * 7\n", "print(6 * 7)\n"),
    "a sieve to two million": (SIEVE, SIEVE_IN_PYTHON),
    "4.4 million recursive calls": (CALLS, CALLS_IN_PYTHON),
    "2.6 million one-letter substrings": (LETTERS, LETTERS_IN_PYTHON),
    "a million records changed": (RECORDS, RECORDS_IN_PYTHON),
    "a million counts in a map": (MAPS, MAPS_IN_PYTHON),
}


def printing(command: Words, expected: str) -> Measure:
    done = run(command)
    if done.output != expected:
        raise ValueError(f"{command} prints {done.output!r}, not {expected!r}")
    return done.measure


def against_cpython(bench: Bench) -> Iterator[Record]:
    # The system's is mostly built with a profile, and has fewer packages to look through.
    pythons = {path for path in (sys.executable, "/usr/bin/python3") if Path(path).exists()}
    for work, (pseudocode, python) in PROGRAMS.items():
        ours: Words = [NLPT, "run", bench.write("program.txt", pseudocode)]
        script = bench.write("program.py", python)
        expected = run([sys.executable, script]).output
        with cores(1):
            own = fastest(partial(printing, ours, expected), 2)
            best, peer = min(
                (fastest(partial(printing, [path, script], expected), 2), path) for path in pythons
            )
        yield Comparison(f"`run`: {work}", run([peer, "--version"]).output.strip(), own, best)
