"""OpenNMT-py's default model, which is the paper's, with random weights and at beam 5.

Arguments: TRAIN.src TRAIN.tgt PLAN, of which the first two give the vocabularies. A request: BATCH.
"""

import io
import sys
from pathlib import Path

import onmt.opts  # type: ignore
from onmt.inputters import TextDataReader, get_fields  # type: ignore
from onmt.model_builder import build_base_model  # type: ignore
from onmt.translate import GNMTGlobalScorer, Translator  # type: ignore
from onmt.utils.parse import ArgumentParser  # type: ignore

from speed.peers import by_steps, read_plan, serve


def main(source: str, target: str, plan: str) -> None:
    fields = get_fields("text", 0, 0)
    for side, file in (("src", source), ("tgt", target)):
        words = Path(file).read_text(encoding="utf-8").split()
        fields[side].base_field.build_vocab([words], max_size=50_000)
    parser = ArgumentParser()
    onmt.opts.model_opts(parser)
    onmt.opts.train_opts(parser)
    options = parser.parse_args(["--data", "unread"])
    ArgumentParser.update_model_opts(options)
    translator = Translator(
        build_base_model(options, fields, gpu=False).eval(),
        fields,
        TextDataReader(),
        TextDataReader(),
        beam_size=5,
        global_scorer=GNMTGlobalScorer(0, 0, "none", "none"),
        out_file=io.StringIO(),
        report_score=False,
    )
    groups = by_steps(read_plan(plan))

    def translate(batch: str) -> None:
        for steps, sources in groups.items():
            translator.min_length = translator.max_length = steps
            lines = [" ".join(tokens) for tokens in sources]
            _, predictions = translator.translate(lines, batch_size=int(batch))
            assert len(predictions[0][0].split(" ")) == steps

    serve(translate)


if __name__ == "__main__":
    main(*sys.argv[1:])
