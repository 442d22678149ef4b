"""Training, alone and beside OpenNMT-py."""

import json
import shutil
from collections.abc import Iterator
from functools import partial
from typing import Any

from speed import ROOT
from speed.bench import Bench
from speed.matrix import Task, matrix
from speed.records import Comparison, Record
from speed.timing import Measure, cores, run

USUAL_PAIRS = 64
BATCH = 64
PEER_MINUTES = 30

RECIPE = """\
task = "translator"
model = '{run}/model.safetensors'
run = '{run}'
strategy = "aug-1+aug-2"
labels = "features"
device = "cpu"

[training]
steps = {steps}
batch = {batch}

[[data]]
source = '{source}'
target = '{target}'
"""


def train(bench: Bench) -> Iterator[Record]:
    """One epoch of a translator with the shipped one's shape."""

    def task(count: int) -> Task:
        pairs = bench.spoc.pairs(count)
        folder = bench.folder / "run"
        recipe = RECIPE.format(
            run=folder,
            steps=max(1, count // BATCH),
            batch=min(count, BATCH),
            source=bench.write_lines(f"{count}.text", (row.text for row in pairs)),
            target=bench.write_lines(f"{count}.code", (row.code for row in pairs)),
        )
        forget = partial(shutil.rmtree, folder, ignore_errors=True)
        return Task(["train", bench.write(f"{count}.toml", recipe)], before=forget)

    usual = bench.scaled(USUAL_PAIRS)
    return matrix("Train", [[task(count)] for count in (1, usual, 10 * usual)])


def race(bench: Bench, script: str, *arguments: object) -> Any:
    return json.loads(run([bench.python, ROOT / "bench" / script, *arguments, "--json"]).output)


def step(bench: Bench) -> Iterator[Record]:
    batches = ["--batches", bench.scaled(20)]
    with cores(2):
        found = race(bench, "lstm_vs_opennmt.py", "speed", bench.spoc.training[0], *batches)
    ours, theirs = (
        Measure(found[side]["seconds"], found[side]["cpu_seconds"])
        for side in ("nlpt", "OpenNMT-py")
    )
    yield Comparison("A step of the paper's model", "OpenNMT-py", ours, theirs)


def time_to_score(bench: Bench) -> Iterator[Record]:
    options = ["--minutes", bench.scaled(PEER_MINUTES), "--keep", ROOT / "runs" / "time-to-score"]
    with cores(1):
        found = race(bench, "training_vs_opennmt.py", bench.spoc.folder / "train", *options)
    ours, theirs = (Measure(found[side]["cpu_seconds"]) for side in ("nlpt", "peer"))
    yield Comparison(
        "Training to the peer's best development score, CPU time",
        "OpenNMT-py, LSTM with copying",
        ours,
        theirs,
        failure="" if found["reached"] else "the score was not reached",
    )
