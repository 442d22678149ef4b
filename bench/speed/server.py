"""`nlpt serve`, and the time of a request to it."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from speed import ROOT
from speed.timing import Measure, Words, time_request

sys.path.append(str(ROOT / "tests" / "serve"))
from served import JSON, Server


@contextmanager
def serving(arguments: Words = ()) -> Iterator[Server]:
    server = Server(*map(str, arguments))
    try:
        yield server
    finally:
        server.stop()


def post(server: Server, path: str, body: object) -> Measure:
    """Over a new connection. The client's own JSON work is not timed."""
    text = json.dumps(body).encode()

    def request() -> None:
        connection = server.connect()
        connection.request("POST", path, text, JSON)
        response = connection.getresponse()
        answer = response.read()
        connection.close()
        if response.status != 200:
            raise RuntimeError(f"POST {path}: {response.status} {answer.decode()}")

    return time_request(server.process.pid, request)
