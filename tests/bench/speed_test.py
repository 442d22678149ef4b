"""The parts of scripts/bench that could make a figure wrong without a sign."""

import os
import sys
import tempfile
import unittest
from pathlib import Path

from speed.records import Comparison, MatrixRow, Record, Result, cell_name, load, save
from speed.report import tables
from speed.spoc import PRELUDE, Spoc, joined
from speed.timing import Measure, cores, run, worker

TABLE = """\
text\tcode\tworkerid\tprobid\tsubid\tline\tindent
\tint main() {\t1\t7A\t2\t0\t0
read n\tcin >> n;\t1\t7A\t2\t1\t1
read n\tcin >> n;\t1\t7A\t2\t2\t1
print "n\tcout << n;\t1\t7A\t2\t3\t1
\t}\t1\t7A\t2\t4\t0
"""
TESTS = "1 2\n###ENDINPUT###\n2\n###ENDOUTPUT###\n"
RECORDS: list[Record] = [
    Comparison("A", "p", Measure(2, count=1000), Measure(1, count=200), "lines"),
    Comparison("B", "q", Measure(1), Measure(9), failure="not reached"),
    MatrixRow("D", "HTTP", absence="not offered"),
    MatrixRow(
        "D",
        "library",
        {
            cell_name("usual", 1): Measure(0.5, megabytes=30, count=10),
            cell_name("ten times", 1): Measure(0.6),
            cell_name("ten times", 2): Measure(0.4),
        },
    ),
]


class Case(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))


class Report(Case):
    def test_a_ratio_is_of_rates(self) -> None:
        self.assertIn("| A | p | 500 lines/s | 200 lines/s | 2.50 |\n", tables(RECORDS))

    def test_a_failure_takes_the_place_of_its_ratio(self) -> None:
        self.assertIn("| 1.00 s | 9.00 s | not reached |", tables(RECORDS))

    def test_a_cell_is_the_mean_of_its_tasks(self) -> None:
        row = "| D | library |  |  | 50.0 ms, 30 MB |  | 600 ms | 400 ms | 12.0 | 1.5 |"
        self.assertIn(row, tables(RECORDS))

    def test_kept_results_come_back_equal(self) -> None:
        save(self.folder / "row.json", Result("abc", RECORDS))
        self.assertEqual(load(self.folder / "row.json"), Result("abc", RECORDS))


class Timing(Case):
    def test_the_memory_is_the_commands_and_not_ours(self) -> None:
        held = b"x" * (80 << 20)
        self.assertLess(run(["true"]).measure.megabytes, 20)
        large = run([sys.executable, "-c", f"b'x' * {len(held)}"]).measure.megabytes
        self.assertTrue(80 < large < 140, large)

    def test_a_command_that_fails_gives_no_time(self) -> None:
        with self.assertRaisesRegex(RuntimeError, "status 3\nwhy"):
            run(["sh", "-c", "echo why >&2; exit 3"])

    def test_a_worker_that_dies_gives_no_time(self) -> None:
        dying = worker(["sh", "-c", "echo ready; read request; exit 4"])
        with dying as ask, self.assertRaisesRegex(RuntimeError, "status 4"):
            ask(["work"])

    def test_children_are_held_to_the_cores_given(self) -> None:
        before = os.sched_getaffinity(0)
        with cores(1):
            counted = run([sys.executable, "-c", "import os; print(len(os.sched_getaffinity(0)))"])
        self.assertEqual((counted.output, os.sched_getaffinity(0)), ("1\n", before))


class Inputs(Case):
    def spoc(self, *tables: str) -> Spoc:
        files = dict.fromkeys(tables, TABLE) | {"testcases/7A/7A_testcases_public.txt": TESTS}
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)
        return Spoc(self.folder, None)

    def test_the_published_layout_is_read_and_no_line_comes_twice(self) -> None:
        spoc = self.spoc("test/spoc-testp.tsv", "train/spoc-train.tsv")
        self.assertCountEqual(spoc.lines(2), ["read n", 'print "n'])
        self.assertRaisesRegex(RuntimeError, "3 items are needed", spoc.lines, 3)

    def test_another_folder_is_refused(self) -> None:
        self.assertRaisesRegex(FileNotFoundError, "not SPoC's folder", self.spoc)

    def test_joined_programs_run_in_turn_on_their_joined_tests(self) -> None:
        spoc = self.spoc("test/spoc-testp-half.tsv", "train/spoc-train-eval.tsv")
        both = joined(2 * [spoc.program(spoc.listings[0])])
        self.assertEqual(both.tests, [("1 2\n1 2\n", "2\n2\n")])
        self.assertEqual(
            [line for line in both.pseudocode.splitlines() if "part" in line or "main" in line],
            ["function part0", "function part1", "function main"]
            + ["    call part0()", "    call part1()"],
        )
        self.assertEqual(both.gold.count(PRELUDE), 1)
