"""The paper's model in nlpt beside OpenNMT-py 1.2, which reads the files of `nlpt augment`.

    python3 bench/lstm_vs_opennmt.py agree TRAIN.tsv DEV.tsv [--width N] [--steps N] [--seeds N]
    python3 bench/lstm_vs_opennmt.py lockstep TRAIN.tsv [--width N]
    python3 bench/lstm_vs_opennmt.py speed TRAIN.tsv [--batches N] [--json]

`agree` trains both at a reduced size, and prints each run's development loss as it goes and its
BLEU at beam 5. `lockstep` takes chance away: the same first weights, one batch and no dropout.
`speed` times steps at full size, on every core that it may use. All take --strategy and --labels.
Run it with a Python that has OpenNMT-py==1.2.0.
"""

import argparse
import json
import math
import os
import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from lstm_to_opennmt import copy_weights
from opennmt import Row, data_table, export, nlpt, python, read_lines, read_rows
from speed.spoc import spread
from speed.timing import Finished

BATCH = 64
MAX_LENGTH = 50
CURVE_POINTS = 5


@dataclass
class Run:
    strategy: str
    labels: str
    width: int = 500
    steps: int = 1
    batch: int = BATCH
    seed: int = 1
    scored: bool = False
    dropout: float = 0.3
    rate: float = 1.0

    @property
    def name(self) -> str:
        return f"{self.steps}-{self.batch}-{self.seed}"

    @property
    def interval(self) -> int:
        return self.steps // CURVE_POINTS if self.scored else self.steps

    @property
    def augment_options(self) -> str:
        return f"--strategy {self.strategy} --labels {self.labels}"

    @property
    def max_source_length(self) -> int:
        """Labels lengthen a line for OpenNMT-py, and nlpt does not count them."""
        interleaved = self.labels == "interleaved" and self.strategy != "original"
        return 2 * MAX_LENGTH if interleaved else MAX_LENGTH


def preprocess(run: Run) -> None:
    options = "-train_src train.src -train_tgt train.tgt -save_data data"
    options += f" -src_seq_length {run.max_source_length}"
    python("onmt.bin.preprocess", options + " -valid_src dev.src -valid_tgt dev.tgt" * run.scored)


def train_nlpt(run: Run) -> Finished:
    Path(f"{run.name}.toml").write_text(
        f"task = 'translator'\narchitecture = 'lstm'\nmodel = '{run.name}.safetensors'\n"
        f"strategy = '{run.strategy}'\nlabels = '{run.labels}'\nseed = {run.seed}\ndevice = 'cpu'\n"
        f"[network]\nwidth = {run.width}\n"
        f"[training]\nsteps = {run.steps}\nbatch = {run.batch}\ncheckpoint_every = {run.interval}\n"
        f"dropout = {run.dropout}\nlearning_rate = {run.rate}\n"
        + data_table("train")
        + (data_table("dev") + "use = 'development'\n") * run.scored
    )
    return nlpt(f"train {run.name}.toml")


def train_opennmt(run: Run, more: str = "") -> Finished:
    return python(
        "onmt.bin.train",
        f"-data data -save_model {run.name} -seed {run.seed} -train_steps {run.steps} "
        f"-batch_size {run.batch} -rnn_size {run.width} -word_vec_size {run.width} "
        f"-valid_steps {run.interval} -dropout {run.dropout} -learning_rate {run.rate} "
        f"-feat_merge sum {more}",
    )


def losses_of(training: Finished) -> list[float]:
    """Of a development token at each checkpoint, from either system's log."""
    log = training.errors + training.output
    found = re.findall(r"loss a token ([\d.]+)|Validation perplexity: (\S+)", log)
    return [float(loss) if loss else math.log(float(perplexity)) for loss, perplexity in found]


def translate_nlpt(run: Run) -> str:
    """The names of the hypotheses' file and the references'."""
    nlpt(f"translate --lines dev.text --model {run.name}.safetensors -o out")
    return "out dev.code"


def translate_opennmt(run: Run) -> str:
    python("onmt.bin.translate", f"-model {run.name}_step_{run.steps}.pt -src dev.src -output out")
    return "out dev.tgt"


SYSTEMS: dict[str, tuple[Callable[[Run], Finished], Callable[[Run], str]]] = {
    "nlpt": (train_nlpt, translate_nlpt),
    "OpenNMT-py": (train_opennmt, translate_opennmt),
}


def agree(run: Run, seeds: int) -> None:
    points = range(run.interval, run.steps + 1, run.interval)
    print("| System | Seed |", *(f"Loss at {step} |" for step in points), "BLEU |")
    print("|---" * (len(points) + 3) + "|")
    for system, (train, translate) in SYSTEMS.items():
        for seed in range(1, seeds + 1):
            seeded = replace(run, seed=seed)
            losses = [f"{loss:.3f} |" for loss in losses_of(train(seeded))[: len(points)]]
            bleu = json.loads(nlpt(f"score {translate(seeded)} --format json").output)["bleu"]
            print(f"| {system} | {seed} |", *losses, f"{bleu:.1f} |", flush=True)


def lockstep(run: Run) -> None:
    first = replace(run, steps=1, scored=False, rate=0)
    train_nlpt(first)
    train_opennmt(first)
    start = Path(f"{first.name}_step_1.pt")
    copy_weights(Path(f"{first.name}.safetensors"), start)
    ours = losses_of(train_nlpt(run))
    theirs = losses_of(train_opennmt(run, f"-train_from {start} -reset_optim all"))
    print("| Step | nlpt | OpenNMT-py |\n|---|---|---|")
    for point, (our, their) in enumerate(zip(ours, theirs, strict=True), 1):
        print(f"| {point * run.interval} | {our:.4f} | {their:.4f} |")


def usual_batches(rows: list[Row], run: Run, count: int) -> list[Row]:
    """Some of the batches that both systems make of `rows`, from the shortest to the longest.

    A sample of single lines would make batches with more padding, which slows the peer more.
    """
    export("all", rows, run.augment_options)
    sides = ([len(line.split()) for line in read_lines(file)] for file in ("all.src", "all.tgt"))
    kept = sorted(
        (source, target, at)
        for at, (source, target) in enumerate(zip(*sides, strict=True))
        if source <= run.max_source_length and 0 < target <= MAX_LENGTH
    )
    batches = len(kept) // BATCH
    count = min(count, batches)
    starts = [int((part + 0.5) * batches / count) * BATCH for part in range(count)]
    return [rows[at] for start in starts for _, _, at in kept[start : start + BATCH]]


def speed(run: Run, as_json: bool) -> None:
    """A run on one line stands for the time that it takes to start and to save."""
    steps = {}
    for system, (train, _) in SYSTEMS.items():
        idle = train(replace(run, steps=1, batch=1)).measure
        busy = train(run).measure
        steps[system] = {
            "seconds": (busy.seconds - idle.seconds) / run.steps,
            "cpu_seconds": (busy.cpu - idle.cpu) / run.steps,
        }
    if as_json:
        print(json.dumps(steps))
        return
    print(f"| System | Seconds a step, over {run.steps} | CPU seconds |\n|---|---|---|")
    for system, step in steps.items():
        print(f"| {system} | {step['seconds']:.3f} | {step['cpu_seconds']:.3f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["agree", "lockstep", "speed"])
    parser.add_argument("train", type=Path)
    parser.add_argument("dev", type=Path, nargs="?")
    parser.add_argument("--strategy", choices=["original", "aug-1", "aug-2"], default="original")
    parser.add_argument("--labels", choices=["interleaved", "features"], default="interleaved")
    parser.add_argument("--width", type=int, default=96)
    parser.add_argument("--steps", type=int, default=1500)
    parser.add_argument("--seeds", type=int, default=2)
    parser.add_argument("--dev-lines", type=int, default=1000, help="spread over DEV.tsv")
    parser.add_argument("--batches", type=int, default=20, help="that speed times")
    parser.add_argument("--json", action="store_true", help="for speed")
    arguments = parser.parse_args()
    check = arguments.check
    run = Run(arguments.strategy, arguments.labels, scored=check != "speed")
    if check == "agree" and (arguments.dev is None or arguments.steps < CURVE_POINTS):
        parser.error(f"agree needs DEV.tsv and at least {CURVE_POINTS} steps")

    training = read_rows(arguments.train)
    development = spread(read_rows(arguments.dev), arguments.dev_lines) if arguments.dev else []
    if check == "lockstep":
        # A literal's spaces are escaped in the exported files, and not in nlpt's vocabularies.
        unquoted = [row for row in training if not re.search("[\"']", row["text"] + row["code"])]
        training = development = spread(unquoted, BATCH)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        if check == "speed":
            training = usual_batches(training, run, arguments.batches)
        export("train", training, run.augment_options)
        if run.scored:
            export("dev", development, run.augment_options)
        preprocess(run)
        if check == "agree":
            agree(replace(run, width=arguments.width, steps=arguments.steps), arguments.seeds)
        elif check == "lockstep":
            lockstep(replace(run, width=arguments.width, steps=2 * CURVE_POINTS, dropout=0))
        else:
            speed(replace(run, steps=len(training) // BATCH), arguments.json)


if __name__ == "__main__":
    main()
