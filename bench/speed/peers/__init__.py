"""Programs for the peers' own Python. Each loads once, and then works when it is asked to."""

import json
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

Plan = list[tuple[int, list[str]]]  # For each line, how many steps to decode and its tokens.


def serve(work: Callable[..., object]) -> None:
    """The other end of `timing.worker`."""
    print("ready", flush=True)
    for request in sys.stdin:
        work(*request.rstrip("\n").split("\t"))
        print("ready", flush=True)


def read_plan(path: str) -> Plan:
    return [(steps, tokens) for steps, tokens in json.loads(Path(path).read_text())]


def by_steps(plan: Plan) -> dict[int, list[list[str]]]:
    """Lines that end together, so that no step of a batch is wasted."""
    groups = defaultdict(list)
    for steps, tokens in plan:
        groups[steps].append(tokens)
    return groups
