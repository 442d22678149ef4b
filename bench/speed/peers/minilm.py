"""all-MiniLM-L6-v2. A request: a file, each of whose lines is embedded."""

from pathlib import Path
from typing import Any

from speed.peers import serve


def load() -> Any:
    from sentence_transformers import (  # type: ignore[import-not-found, unused-ignore]
        SentenceTransformer,
    )

    return SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")


if __name__ == "__main__":
    model = load()
    serve(lambda file: model.encode(Path(file).read_text(encoding="utf-8").splitlines()))
