"""Running, tracing, marking and writing Python, on homework in English and in LaTeX."""

from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

from speed.bench import Bench
from speed.matrix import Task, matrix
from speed.records import Record
from speed.spoc import Program

PARAGRAPH = """\
Ask the user for the number of {goods}
Ask for the {shop} {good} price
Multiply the {goods} by the {shop} {good} price to get the {shop} {good} bill
If the {shop} {good} bill is more than 20
    Subtract 2 from the {shop} {good} bill
Repeat 3 times
    Add 1 to the {shop} {good} bill
Show the {shop} {good} bill
"""
TYPESET = r"""\State read $n$
\State $s \gets 0$
\For{$i \gets 1$ \textbf{to} $n$}
  \If{$i \bmod 2 \neq 0$}
    \State $s \gets s + \lfloor \frac{i^2}{2} \rfloor$
  \EndIf
\EndFor
\State print $s$
"""
SHOPS = ["market", "farm", "corner", "harbour", "village", "station"]
GOODS = ["apple", "candle", "ticket", "pencil", "basket"]
PARTS = (1, 3, 30)  # Of eight lines each.
ANSWERS = 20  # Ten times as many is the most that the server takes.
TESTS = 10


def in_english(parts: int) -> Program:
    names = list(product(SHOPS, GOODS))[:parts]
    text = "".join(
        PARAGRAPH.format(shop=shop, good=good, goods=f"{shop} {good}s") for shop, good in names
    )
    bills = [(count, 5 * count + (1 if count > 4 else 3)) for count in range(TESTS)]
    return Program(
        text, "", [(f"{count}\n5\n" * parts, f"{bill}\n" * parts) for count, bill in bills]
    )


def in_latex(parts: int) -> Program:
    body = TYPESET * parts
    text = f"\\begin{{algorithmic}}\n{body}\\end{{algorithmic}}\n"
    return Program(text, "", [("3\n" * parts, "4\n" * parts)])


def at_each_size(
    bench: Bench, make: Callable[[int], Program], task: Callable[[Program, Path, Path], Task]
) -> list[list[Task]]:
    tasks = []
    for parts in PARTS:
        program = make(parts)
        file = bench.write(f"{make.__name__}{parts}.txt", program.pseudocode)
        given = bench.write(f"{make.__name__}{parts}.in", program.tests[-1][0])
        tasks.append([task(program, file, given)])
    return tasks


def running(verb: str) -> Callable[[Program, Path, Path], Task]:
    def task(program: Program, file: Path, given: Path) -> Task:
        typed = program.tests[-1][0]
        body: dict[str, object] = {"pseudocode": program.pseudocode, "input": typed}
        return Task([verb, file], [verb, file, given], f"/api/{verb}", body, given=typed)

    return task


def to_python(program: Program, file: Path, _: Path) -> Task:
    body: dict[str, object] = {"pseudocode": program.pseudocode, "to": "python"}
    return Task(["translate", file, "--to", "python"], ["python", file], "/api/translate", body)


def marking(bench: Bench, answers: int) -> Task:
    """Every third answer has a slip."""
    program = in_english(PARTS[1])
    texts = {
        f"{number}.txt": program.pseudocode.replace(
            "Add 1", f"Add {2 if number % 3 == 2 else 1}", 1
        )
        for number in range(answers)
    }
    files = [bench.write(f"class{answers}/{name}", text) for name, text in texts.items()]
    tests = bench.write("class.tests", program.tests_text())
    body: dict[str, object] = {
        "answers": [{"name": name, "pseudocode": text} for name, text in texts.items()],
        "tests": [{"input": given, "expected": wanted} for given, wanted in program.tests],
    }
    folder = files[0].parent
    return Task(["mark", folder, "--tests", tests], ["mark", folder, tests], "/api/mark", body)


def every_use(bench: Bench) -> Iterator[Record]:
    yield from matrix("Run English", at_each_size(bench, in_english, running("run")))
    yield from matrix("Run LaTeX", at_each_size(bench, in_latex, running("run")))
    yield from matrix("Trace", at_each_size(bench, in_english, running("trace")))
    yield from matrix("To Python", at_each_size(bench, in_english, to_python))
    classes = (1, bench.scaled(ANSWERS), 10 * bench.scaled(ANSWERS))
    yield from matrix("Mark", [[marking(bench, answers)] for answers in classes])
