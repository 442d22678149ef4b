"""Times every feature of nlpt, with its peers beside it. docs/speed.md gives the method."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
