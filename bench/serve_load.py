"""`nlpt serve` under clients that never pause, each answer being compared with the command line's.

    python3 bench/serve_load.py [--clients N] [--seconds N]

One request in fifty is a search.
"""

import argparse
import json
import random
import resource
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "serve"))
from served import JSON, ROOT, Server, nlpt


def command_line(text: str) -> Any:
    printed = nlpt("translate", "-", "--no-check", "--format", "json", given=text).stdout
    return json.loads(printed.replace("<stdin>", "pseudocode"))


def load(server: Server, options: argparse.Namespace) -> bool:
    examples = sorted(ROOT.glob("examples/notations/*.txt"))
    texts = [path.read_text() for path in examples]
    translations = {text: command_line(text) for text in texts}
    lines = [line.strip() for text in texts for line in text.splitlines() if line.strip()]
    trees = nlpt("parse", "-", "--roles", given="\n".join(lines)).stdout.splitlines()
    end = time.monotonic() + options.seconds

    def client(seed: int) -> Counter[str]:
        dice, outcomes, connection = random.Random(seed), Counter[str](), server.connect()

        def ask(path: str, body: object) -> Any:
            connection.request("POST", path, json.dumps(body), JSON)
            response = connection.getresponse()
            answer = json.load(response)
            return None if response.status == 503 else answer

        while time.monotonic() < end:
            if (throw := dice.random()) < 0.02:
                n = dice.randrange(10**6)
                test = {"input": "3\n", "expected": str(3 * n)}
                answer = ask(
                    "/api/translate", {"pseudocode": f"INPUT x\nOUTPUT x * {n}", "tests": [test]}
                )
                right = answer and answer["tests"]["passed"] == 1 and f"* {n} " in answer["source"]
            elif throw < 0.2:
                n = dice.randrange(len(lines))
                answer = ask("/api/analyse", {"text": lines[n]})
                right = answer and answer["tree"] == trees[n]
            else:
                text = dice.choice(texts)
                answer = ask("/api/translate", {"pseudocode": text, "check": False})
                right = answer == translations[text]
            outcomes["right" if right else "wrong" if answer else "refused as busy"] += 1
        connection.close()
        return outcomes

    megabytes = []
    with ThreadPoolExecutor(options.clients) as pool:
        clients = [pool.submit(client, seed) for seed in range(options.clients)]
        for _ in range(10):
            time.sleep(options.seconds / 10)
            pages = Path(f"/proc/{server.process.pid}/statm").read_text().split()[1]
            megabytes.append(f"{int(pages) * resource.getpagesize() / 2**20:.1f}")
    total = sum((client.result() for client in clients), Counter[str]())
    print(f"{options.clients} clients for {options.seconds} s:", end=" ")
    print(", ".join(f"{total[kind]} {kind}" for kind in ["right", "wrong", "refused as busy"]))
    print("resident MiB at each tenth:", *megabytes)
    return total["wrong"] == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    server = Server()
    try:
        agreed = load(server, options)
    finally:
        server.stop()
    sys.exit(0 if agreed else "an answer was wrong")


if __name__ == "__main__":
    main()
