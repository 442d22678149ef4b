"""Every lane at once, with few enough clients for a server under ThreadSanitizer."""

import unittest
from concurrent.futures import ThreadPoolExecutor

from served import Server

SEARCH = {"pseudocode": "OUTPUT 7", "tests": [{"input": "", "expected": "7"}]}
REQUESTS = [
    ("/api/translate", {"pseudocode": "OUTPUT 5", "check": False}, "cout << 5"),
    ("/api/translate", {"pseudocode": "OUTPUT 6"}, "cout << 6"),
    ("/api/translate", SEARCH, "'passed': 1"),
    ("/api/parse", {"lines": ["print total"]}, " total)"),
]


class Threads(unittest.TestCase):
    def test_clients_of_every_lane_get_their_own_answers(self) -> None:
        server = Server()
        self.addCleanup(server.stop)  # Which checks the exit status.

        def ask(path: str, body: object, expected: str) -> None:
            for _ in range(5):
                status, answer = server.ask(path, body)
                if status != 503:  # A slow machine can pass a lane's limit of time.
                    break
            self.assertIn(expected, str(answer))

        with ThreadPoolExecutor(2 * len(REQUESTS)) as clients:
            for asked in [clients.submit(ask, *request) for request in 2 * REQUESTS]:
                asked.result()
