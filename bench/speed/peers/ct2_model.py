"""Writes a CTranslate2 model with a translator's layers, widths and vocabularies, and random weights.

Arguments: TRANSLATOR.safetensors FOLDER.
"""

import json
import sys
from pathlib import Path
from typing import Any

import ctranslate2  # type: ignore
import numpy as np


def read_metadata(model: Path) -> dict[str, str]:
    with model.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
    return dict(header["__metadata__"])


def write_peer(metadata: dict[str, str], folder: Path) -> None:
    width, ffn = int(metadata["width"]), int(metadata["ffn"])
    source = ["<unk>", "<s>", "</s>", *metadata["vocabulary.source"].split()]
    target = metadata["vocabulary.target"].split()
    random = np.random.default_rng(0)

    def values(*shape: int) -> Any:
        return random.normal(0, shape[-1] ** -0.5, shape).astype(np.float32)

    def linear(layer: Any, inputs: int, outputs: int) -> None:
        layer.weight, layer.bias = values(outputs, inputs), values(outputs)

    def norm(layer: Any) -> None:
        layer.gamma, layer.beta = 1 + values(width), values(width)

    def attention(block: Any, parts: tuple[int, ...]) -> None:
        norm(block.layer_norm)
        for layer, part in zip(block.linear, parts, strict=True):
            linear(layer, width, part * width)

    spec = ctranslate2.specs.TransformerSpec.from_config(
        (int(metadata["encoder_layers"]), int(metadata["decoder_layers"])),
        int(metadata["heads"]),
    )
    spec.encoder.embeddings[0].weight = values(len(source), width)
    spec.decoder.embeddings.weight = values(len(target), width)
    for stack in (spec.encoder, spec.decoder):
        norm(stack.layer_norm)
        for layer in stack.layer:
            attention(layer.self_attention, (3, 1))
            norm(layer.ffn.layer_norm)
            linear(layer.ffn.linear_0, width, ffn)
            linear(layer.ffn.linear_1, ffn, width)
    for layer in spec.decoder.layer:
        attention(layer.attention, (1, 2, 1))
    linear(spec.decoder.projection, width, len(target))
    spec.register_source_vocabulary(source)
    spec.register_target_vocabulary(target)
    spec.validate()
    spec.optimize("int8")
    spec.save(str(folder))


if __name__ == "__main__":
    write_peer(read_metadata(Path(sys.argv[1])), Path(sys.argv[2]))
