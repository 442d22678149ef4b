"""Lines on one core, beside other translators that are made to write as many tokens as nlpt did."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from speed import ROOT
from speed.bench import BUILD, Bench, nlpt
from speed.peers import Plan
from speed.records import Comparison, Record
from speed.timing import Environment, Measure, Words, cores, fastest, run, worker

TOKEN = re.compile(
    r""" "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \d[\w.]* | \w+
       | <<=? | >>=? | && | \|\| | \+\+ | -- | -> | :: | [-+*/%&|^<>=!]= | \S """,
    re.VERBOSE,
)
AVX2 = dict.fromkeys(
    ("DNNL_MAX_CPU_ISA", "ONEDNN_MAX_CPU_ISA", "MKL_ENABLE_INSTRUCTIONS", "CT2_FORCE_CPU_ISA"),
    "AVX2",
)
BACKENDS = {
    "oneDNN": {"CT2_USE_MKL": "0"},
    "MKL": {"CT2_USE_MKL": "1", "CT2_PACKED_GEMM": "0"},
    "MKL packed": {"CT2_USE_MKL": "1", "CT2_PACKED_GEMM": "1"},
}
# For each beam: how many lines, and the peer's batch sizes to try.
BEAMS = {1: (2000, (64, 32, 256)), 5: (1000, (32, 16, 128)), 50: (200, (4, 2, 16))}
DEFAULT_BEAM = 5
LINES_ALONE = 200  # lines_bench also translates this many with a call for each.


def units(line: str) -> list[str]:
    """Tokens, a literal being its two quotes and its content: no more than nlpt takes."""
    found: list[str] = []
    for token in TOKEN.findall(line):
        is_literal = len(token) > 1 and token[0] in "\"'"
        found += [token[0], token[1:-1], token[0]] if is_literal else [token]
    return [unit for unit in found if unit]


def steps_for(code: str, tokens: Sequence[str]) -> int:
    """The end of a line takes a step. A line that nlpt gave up on costs a peer only that one."""
    return 1 if code.startswith("//") else len(tokens) + 1


@dataclass(frozen=True)
class Contest:
    """With CTranslate2, under one limit on the instructions."""

    bench: Bench
    limit: Environment
    label: str

    def plan(self, lines: list[str], beam: int) -> Plan:
        file = self.bench.write_lines("planned.txt", lines)
        written = nlpt("translate", "--lines", file, "--beam", beam).output.split("\n")
        return [(steps_for(code, units(code)), units(line)) for line, code in zip(lines, written)]

    def command(self, plan: Plan) -> Words:
        file = self.bench.write("plan.json", json.dumps(plan))
        return self.bench.peer("ct2", self.bench.folder / "ct2", file)

    def peer(self, lines: list[str], beam: int, batches: Sequence[int]) -> tuple[str, Measure]:
        """Its best backend on the lines of middling length, and then its best batch size."""
        plan = self.plan(lines, beam)
        middling = sorted(plan)[len(plan) // 2 :][: len(plan) // 10 + 1]

        def tried(backend: str, part: Plan, sizes: Sequence[int]) -> tuple[Measure, int]:
            with worker(self.command(part), {**self.limit, **BACKENDS[backend]}) as ask:
                return min((ask([beam, size]), size) for size in sizes)

        backend = min(BACKENDS, key=lambda name: tried(name, middling, 2 * [batches[0]]))
        best, batch = tried(backend, plan, [*batches, batches[0]])  # The first run warms it up.
        return f"CTranslate2 ({backend}, batch {batch})", best.of(len(lines))

    def both_ways(
        self, work: str, alone: Measure, parsed: Measure, peer: tuple[str, Measure], unit: str
    ) -> Iterator[Record]:
        name, theirs = peer
        for way, ours in (("translator alone", alone), ("with its parser", parsed)):
            yield Comparison(f"{work}, {way}{self.label}", name, ours, theirs, unit)

    def at_beam(self, beam: int) -> Iterator[Record]:
        count, batches = BEAMS[beam]
        lines = self.bench.spoc.lines(self.bench.scaled(count))
        file = self.bench.write_lines("lines.txt", lines)
        done = run([BUILD / "lines_bench", file, beam, 1], environment=self.limit)
        found = json.loads(done.output)

        def ours(key: str, count: int) -> Measure:
            return Measure(found[f"{key}_seconds"], count=count)

        peer = self.peer(lines, beam, batches)
        alone, parsed = ours("translator", len(lines)), ours("with_parser", len(lines))
        yield from self.both_ways(f"Lines at beam {beam}", alone, parsed, peer, "lines")
        if beam == DEFAULT_BEAM:
            alone, parsed = ours("one_line_translator", 1), ours("one_line_with_parser", 1)
            peer_alone = self.peer(lines[:LINES_ALONE], beam, [1])
            yield from self.both_ways("One line, loaded", alone, parsed, peer_alone, "")
            yield self.cold_start(lines[0])
        if beam == max(BEAMS):
            yield self.whole_beam(file, beam, peer)

    def cold_start(self, line: str) -> Record:
        command = self.command(self.plan([line], DEFAULT_BEAM))
        file = self.bench.write_lines("line.txt", [line])
        request = f"{DEFAULT_BEAM}\t1\n"
        theirs = min(
            run(command, request, {**self.limit, **backend}).measure
            for backend in 3 * [*BACKENDS.values()]
        )
        ours = fastest(
            lambda: nlpt("translate", "--lines", file, environment=self.limit).measure, 1
        )
        work = f"One line, from start to exit{self.label}"
        return Comparison(work, "CTranslate2 from Python", ours, theirs)

    def whole_beam(self, file: Path, beam: int, peer: tuple[str, Measure]) -> Record:
        """For one answer nlpt settles most lines greedily. For all of them it cannot."""
        name, theirs = peer
        options = ["--n-best", beam, "--margin", "inf"]
        ours = nlpt("translate", "--lines", file, *options, environment=self.limit).measure
        work = f"The {beam} best of each line, unpruned, from start to exit{self.label}"
        return Comparison(work, name, ours.of(theirs.count), theirs, "lines")


def against_ctranslate2(bench: Bench) -> Iterator[Record]:
    (bench.folder / "ct2").mkdir()
    run(bench.peer("ct2_model", ROOT / "models" / "translator.safetensors", bench.folder / "ct2"))
    flags = Path("/proc/cpuinfo").read_text()
    contests = [Contest(bench, {}, "")]
    if re.search(r"\b(avx512f|avx_vnni)\b", flags):
        contests.append(Contest(bench, AVX2, " (AVX2)"))
    for contest in contests:
        for beam in BEAMS:
            with cores(1):
                records = list(contest.at_beam(beam))
            yield from records


def against_opennmt(bench: Bench) -> Iterator[Record]:
    """The peer is given its labels, since the paper's parser is not run."""
    lines = bench.spoc.lines(bench.scaled(600))
    file = bench.write_lines("lines.txt", lines)
    corpus = bench.folder / "train"
    head = bench.spoc.training[0].read_text(encoding="utf-8").split("\n")[: bench.scaled(25_000)]
    nlpt("augment", bench.write_lines("train.tsv", head), "--strategy", "aug-1", "-o", corpus)
    sources = nlpt("augment", file, "--strategy", "aug-1").output.split("\n")[:-1]
    written = nlpt("translate", "--lines", file).output.split("\n")[:-1]
    plan = [
        (steps_for(code, TOKEN.findall(code)), source.split(" "))
        for source, code in zip(sources, written, strict=True)
    ]
    files = [f"{corpus}.src", f"{corpus}.tgt", bench.write("plan.json", json.dumps(plan))]
    with cores(1), worker(bench.peer("opennmt_lstm", *files)) as ask:
        theirs = ask([64]).of(len(lines))
        ours = fastest(lambda: nlpt("translate", "--lines", file).measure, 2)
    work = "Lines with parsing, from start to exit"
    peer = "OpenNMT-py, the paper's model, loaded and not parsing"
    yield Comparison(work, peer, ours.of(len(lines)), theirs, "lines")
