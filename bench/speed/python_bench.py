"""The Python module's side of scripts/bench. It takes the requests of library_bench.cpp."""

import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

import nlpt


def text_of(file: str) -> str:
    return Path(file).read_text(encoding="utf-8")


def lines_of(file: str) -> list[str]:
    return text_of(file).split("\n")[:-1]


def mark(folder: str, tests: str) -> object:
    answers = [nlpt.Submission(path.name, path.read_bytes()) for path in Path(folder).iterdir()]
    return engine().mark(answers, tests=nlpt.read_tests(tests).tests)


# Made on demand, so that the memory of other features does not include the models.
engine = cache(nlpt.Engine)
index = cache(nlpt.CodeIndex)

CALLS: dict[str, Callable[..., object]] = {
    "parse": lambda file: engine().parse(lines_of(file)),
    "augment": lambda file, strategy: engine().augment(lines_of(file), strategy),
    "lines": lambda file: engine().translate_lines(lines_of(file)),
    "checked": lambda file: engine().translate(text_of(file)),
    "unchecked": lambda file: engine().translate(text_of(file), check=False),
    "python": lambda file: engine().translate(text_of(file), to="python"),
    "search": lambda file, tests, budget: engine().translate(
        text_of(file), tests=nlpt.read_tests(tests).tests, budget=int(budget)
    ),
    "run": lambda file, given: engine().run(text_of(file), input=text_of(given)),
    "trace": lambda file, given: engine().trace(text_of(file), input=text_of(given)),
    "mark": mark,
    "score": lambda ours, theirs, references: nlpt.compare_scores(
        lines_of(ours), lines_of(theirs), lines_of(references), tokenized=True
    ),
    "index": lambda folder, file: nlpt.build_index([folder], file),
    "query": lambda file, query: index(file).search(query),
}


def main() -> None:
    print("ready", flush=True)
    for request in sys.stdin:
        verb, *arguments = request.removesuffix("\n").split("\t")
        CALLS[verb](*arguments)
        print("ready", flush=True)


if __name__ == "__main__":
    main()
