"""SPoC's tables and tests, in the published layout or with parts of them left out."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

Item = TypeVar("Item")

# Rows with no pseudocode that a person would still write.
UNSAID = {"int main() {": "function main", "return 0;": "return 0"}
PRELUDE = "#include <bits/stdc++.h>\nusing namespace std;\n"


@dataclass(frozen=True)
class Row:
    text: str
    code: str
    problem: str
    line: int
    indent: int
    written: str  # As the table has it.


@dataclass(frozen=True)
class Program:
    pseudocode: str
    gold: str
    tests: list[tuple[str, str]]  # Inputs and outputs.

    def tests_text(self) -> str:
        return "".join(f"{a}###ENDINPUT###\n{b}###ENDOUTPUT###\n" for a, b in self.tests)


def spread(items: Sequence[Item], count: int) -> list[Item]:
    if len(items) < count:
        raise RuntimeError(f"{count} items are needed, and the input has {len(items)}")
    return [items[at * len(items) // count] for at in range(count)]


def shuffled(items: Sequence[Item], count: int) -> list[Item]:
    """Ten times as many start with the same ones."""
    return spread(random.Random(1).sample(items, len(items))[:count], count)


def tables_in(folder: Path, pattern: str) -> list[Path]:
    if not (tables := sorted(folder.glob(pattern))):
        raise FileNotFoundError(f"{folder}: not SPoC's folder: it has no {pattern}")
    return tables


class Spoc:
    def __init__(self, folder: Path, table: Path | None) -> None:
        self.folder = folder.resolve()
        self.table = (table or tables_in(folder, "test/spoc-testp*.tsv")[0]).resolve()
        self.training = tables_in(self.folder, "train/spoc-train*.tsv")
        self.header, *written = self.table.read_text(encoding="utf-8").rstrip("\n").split("\n")
        self.rows = []
        for row in written:
            text, code, _, problem, _, line, indent = row.split("\t")
            self.rows.append(Row(text, code, problem, int(line), int(indent), row))

    def pairs(self, count: int) -> list[Row]:
        """No text comes twice, since nlpt would translate it once."""
        distinct = {row.text: row for row in self.rows if row.text.strip()}
        return shuffled(list(distinct.values()), count)

    def lines(self, count: int) -> list[str]:
        return [row.text for row in self.pairs(count)]

    @cached_property
    def listings(self) -> list[list[Row]]:
        """The rows of each program."""
        listings: list[list[Row]] = []
        for row in self.rows:
            if row.line == 0:
                listings.append([])
            listings[-1].append(row)
        return listings

    def program(self, rows: Sequence[Row]) -> Program:
        """With its public tests."""
        said = [(row.indent, row.text or UNSAID.get(row.code)) for row in rows]
        problem = rows[0].problem
        tests = self.folder / "testcases" / problem / f"{problem}_testcases_public.txt"
        return Program(
            "".join(f"{'    ' * indent}{text}\n" for indent, text in said if text),
            PRELUDE + "".join(row.code + "\n" for row in rows),
            re.findall(r"(?s)(.*?)###ENDINPUT###\n(.*?)###ENDOUTPUT###\n?", tests.read_text()),
        )

    def usual_programs(self, count: int) -> list[Program]:
        """Of 23 to 27 statements, all in `main`."""
        usual = [
            rows
            for rows in self.listings
            if [row.code for row in rows if row.indent == 0] == ["int main() {", "}"]
            and not rows[0].text
            and not any("gets(" in row.code for row in rows)  # C++14 removed it.
            and 23 <= sum(bool(row.text) or row.code in UNSAID for row in rows) <= 27
        ]
        return [self.program(rows) for rows in spread(usual, count)]


def joined(programs: Sequence[Program]) -> Program:
    """One program that does the work of each of these usual ones in turn."""
    pseudocode, gold = "", PRELUDE
    names = [f"part{number}" for number in range(len(programs))]
    for name, program in zip(names, programs):
        pseudocode += program.pseudocode.replace("main", name, 1)
        gold += program.gold.removeprefix(PRELUDE).replace("main", name, 1)
        gold = gold.removesuffix("}\n") + "return 0;\n}\n"
    pseudocode += "function main\n" + "".join(f"    call {name}()\n" for name in names)
    gold += "int main() {\n" + "".join(f"{name}();\n" for name in names) + "}\n"
    tests = [
        ("".join(given for given, _ in cases), "".join(expected for _, expected in cases))
        for cases in zip(*(program.tests for program in programs))
    ]
    return Program(pseudocode, gold, tests)
