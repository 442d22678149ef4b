"""The rows that `--only` names, in the order of the tables. Each is measured and kept on its own."""

from collections.abc import Callable, Iterable

from speed.bench import Bench
from speed.records import Record
from speed.rows import (
    code_search,
    homework,
    lines,
    programs,
    running,
    scoring,
    threads,
    training,
    translators,
    trials,
)

ROWS: dict[str, Callable[[Bench], Iterable[Record]]] = {
    "ctranslate2": translators.against_ctranslate2,
    "opennmt": translators.against_opennmt,
    "time-to-score": training.time_to_score,
    "step": training.step,
    "sacrebleu": scoring.against_sacrebleu,
    "trials": trials.against_plain_loop,
    "run": running.against_cpython,
    "threads": threads.two_against_one,
    "search-threads": trials.two_cores_against_one,
    "minilm": code_search.against_minilm,
    "typing": programs.typing,
    "parse": lines.parse,
    "augment": lines.augment,
    "lines": lines.translate,
    "program": programs.translate,
    "search": programs.search,
    "homework": homework.every_use,
    "score": scoring.score,
    "index": code_search.index_and_query,
    "train": training.train,
}

OPTIONAL = {"time-to-score"}  # Measured only when named.
