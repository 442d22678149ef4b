"""Running OpenNMT-py 1.2 and nlpt in the working folder, and the files that both read."""

import sys
from collections.abc import Iterable
from pathlib import Path

from speed import ROOT
from speed.timing import Finished, run

Row = dict[str, str]  # Of a table with the columns text and code.


def nlpt(arguments: str) -> Finished:
    """Status 1 is a line with no translation."""
    return run([ROOT / "build" / "nlpt", *arguments.split()], statuses=(0, 1))


def python(module: str, arguments: str) -> Finished:
    # OpenNMT-py pickles its data sets and vocabularies, which today's PyTorch must be told to load.
    environment = {"TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD": "1"}
    return run([sys.executable, "-m", module, *arguments.split()], environment=environment)


def write_lines(file: str, lines: Iterable[str]) -> None:
    Path(file).write_text("".join(line + "\n" for line in lines), encoding="utf-8")


def read_lines(file: str | Path) -> list[str]:
    return Path(file).read_text(encoding="utf-8").removesuffix("\n").split("\n")


def read_rows(table: Path) -> list[Row]:
    """Those that have pseudocode."""
    header, *cells = (line.split("\t") for line in read_lines(table))
    rows = (dict(zip(header, row, strict=True)) for row in cells)
    return [row for row in rows if row["text"].strip()]


def export(name: str, rows: list[Row], options: str = "--strategy original") -> None:
    """NAME.text and NAME.code for nlpt, and NAME.src and NAME.tgt for OpenNMT-py."""
    for column in ("text", "code"):
        write_lines(f"{name}.{column}", (row[column] for row in rows))
    nlpt(f"augment {name}.text --code {name}.code -o {name} {options}")


def data_table(name: str) -> str:
    """For a recipe that reads what was exported."""
    return f"[[data]]\nsource = '{name}.text'\ntarget = '{name}.code'\n"
