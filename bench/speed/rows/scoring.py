"""BLEU with a paired bootstrap of 1,000 samples, between two systems that slip at random."""

import random
from collections.abc import Iterator
from functools import partial

from speed.bench import Bench
from speed.matrix import Task, command_line, matrix, peer_command
from speed.records import Comparison, Record
from speed.rows.lines import line_counts
from speed.timing import cores, fastest


def with_slips(lines: list[str], seed: int) -> list[str]:
    dice = random.Random(seed)
    result = []
    for line in lines:
        words = line.split()
        while words and dice.random() < 0.25:
            at = dice.randrange(len(words))
            words[at : at + 1] = dice.choices(dice.choice(lines).split(), k=dice.randrange(3))
        result.append(" ".join(words))
    return result


def comparing(bench: Bench, references: list[str]) -> Task:
    sides = {
        "hypotheses": with_slips(references, 1),
        "against": with_slips(references, 2),
        "references": references,
    }
    ours, other, gold = (
        bench.write_lines(f"{len(references)}.{name}", lines) for name, lines in sides.items()
    )
    sacrebleu = [bench.python, "-m", "sacrebleu", gold, "-i", other, ours]
    return Task(
        ["score", ours, gold, "--against", other, "--tokenize", "none"],
        ["score", ours, other, gold],
        "/api/score",
        {**sides, "tokenized": True},
        peer=[*sacrebleu, "-tok", "none", "--paired-bs", "-f", "text"],
    )


def score(bench: Bench) -> Iterator[Record]:
    inputs = [[row.code for row in bench.spoc.pairs(count)] for count in line_counts(bench)]
    return matrix("Score", [[comparing(bench, lines)] for lines in inputs], peer="sacreBLEU")


def against_sacrebleu(bench: Bench) -> Iterator[Record]:
    references = [row.code for row in bench.spoc.rows if row.text and row.code]
    references = references[: bench.scaled(20_000)]
    task = comparing(bench, references)
    with cores(1):
        ours, theirs = (fastest(partial(side, task), 5, 3) for side in (command_line, peer_command))
    work = f"BLEU with a bootstrap, {len(references):,} lines"
    yield Comparison(work, "sacreBLEU", ours, theirs)
