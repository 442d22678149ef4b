"""The time and memory of a command, or of a request to a process that stays loaded."""

import ctypes
import os
import resource
import subprocess
import tempfile
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from speed import ROOT

Words = Sequence[object]
Environment = Mapping[str, str]


@dataclass(frozen=True, order=True)
class Measure:
    seconds: float
    cpu: float = 0  # With that of the children. This and `megabytes` are 0 where not known.
    megabytes: float = 0  # The peak.
    count: float = 1  # Of the lines, trials or steps done in that time.

    def of(self, count: float) -> "Measure":
        return replace(self, count=count)

    @property
    def each(self) -> float:
        return self.seconds / self.count


def total(measures: Sequence[Measure]) -> Measure:
    """Of things done one after another."""
    return Measure(
        sum(one.seconds for one in measures),
        sum(one.cpu for one in measures),
        max(one.megabytes for one in measures),
        sum(one.count for one in measures),
    )


def fastest(work: Callable[[], Measure], seconds: float, most: int = 7) -> Measure:
    """The best of the runs that start within `seconds`: other processes only ever add time."""
    runs = [work()]
    while len(runs) < most and sum(one.seconds for one in runs) < seconds:
        runs.append(work())
    return min(runs)


@contextmanager
def cores(count: int) -> Iterator[None]:
    """Holds whatever starts inside to that many cores, its compilers and clients too."""
    allowed = os.sched_getaffinity(0)
    if len(allowed) < count:
        raise RuntimeError(f"this needs {count} cores, and may use {len(allowed)}")
    os.sched_setaffinity(0, one_on_each_core(allowed)[:count])
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


def one_on_each_core(processors: Collection[int]) -> list[int]:
    """A core's second hardware thread comes after every core's first."""

    def place(processor: int) -> tuple[bool, int]:
        siblings = Path(f"/sys/devices/system/cpu/cpu{processor}/topology/thread_siblings_list")
        first = int(siblings.read_text().replace("-", ",").split(",")[0])
        return first != processor, processor

    return sorted(processors, key=place)


def environment_with(more: Environment | None) -> dict[str, str]:
    ours = {
        "OMP_NUM_THREADS": str(len(os.sched_getaffinity(0))),
        "PYTHONPATH": str(ROOT / "bench"),
        "PYTHONWARNINGS": "ignore",
    }
    return {**os.environ, **ours, **(more or {})}


@dataclass(frozen=True)
class Finished:
    measure: Measure
    output: str
    errors: str


def run(
    command: Words,
    given: str = "",
    environment: Environment | None = None,
    folder: Path | None = None,
    statuses: Collection[int] = (0,),
) -> Finished:
    """From start to exit. The memory is that of the largest process, which may be a compiler."""
    words = [str(word) for word in command]
    variables = environment_with(environment)
    # A child of this process would count our pages among its own, and a child of GNU time does not.
    with tempfile.NamedTemporaryFile("r") as peak:
        used = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        start = time.perf_counter()
        done = subprocess.run(
            ["/usr/bin/time", "--quiet", "--format=%M", f"--output={peak.name}", *words],
            input=given.encode(),
            capture_output=True,
            env=variables,
            cwd=folder,
            check=False,
        )
        seconds = time.perf_counter() - start
        cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used
        output, errors = (text.decode(errors="replace") for text in (done.stdout, done.stderr))
        if done.returncode not in statuses:
            raise RuntimeError(f"{' '.join(words)}: status {done.returncode}\n{errors[-2000:]}")
        return Finished(Measure(seconds, cpu, int(peak.read()) / 1024), output, errors)


def cpu_seconds(process: int) -> float:
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(process, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    children = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[13:15]
    return time.clock_gettime(clock.value) + sum(map(int, children)) / os.sysconf("SC_CLK_TCK")


def time_request(process: int, request: Callable[[], object]) -> Measure:
    """The memory is the process's own peak so far."""
    used = cpu_seconds(process)
    start = time.perf_counter()
    request()
    seconds = time.perf_counter() - start
    peak = Path(f"/proc/{process}/status").read_text().partition("VmHWM:")[2].split()[0]
    return Measure(seconds, cpu_seconds(process) - used, int(peak) / 1024)


@contextmanager
def worker(
    command: Words, environment: Environment | None = None
) -> Iterator[Callable[[Words], Measure]]:
    """Starts a program that says `ready` when it is loaded, and after each line that it is sent.

    Gives the function that times one request, whose words are parted by tabs.
    """
    words = [str(word) for word in command]
    with subprocess.Popen(
        words,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment_with(environment),
        text=True,
    ) as process:

        def await_answer() -> None:
            assert process.stdout
            while (answer := process.stdout.readline()) != "ready\n":
                if not answer:
                    raise RuntimeError(f"{' '.join(words)}: status {process.wait()}")

        def ask(request: Words) -> None:
            print(*request, sep="\t", file=process.stdin, flush=True)
            await_answer()

        await_answer()
        yield lambda request: time_request(process.pid, lambda: ask(request))
