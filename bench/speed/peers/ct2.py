"""CTranslate2 in int8 on one thread. Arguments: MODEL PLAN. A request: BEAM BATCH.

A batch of 1 is a call for each line.
"""

import sys

import ctranslate2  # type: ignore

from speed.peers import by_steps, read_plan, serve


def main(model: str, plan_file: str) -> None:
    translator = ctranslate2.Translator(model, compute_type="int8", intra_threads=1)
    plan = read_plan(plan_file)
    alone = [(steps, [tokens]) for steps, tokens in plan]
    together = list(by_steps(plan).items())

    def translate(beam: str, batch: str) -> None:
        for steps, sources in alone if batch == "1" else together:
            results = translator.translate_batch(
                sources,
                beam_size=int(beam),
                max_batch_size=int(batch),
                min_decoding_length=steps,
                max_decoding_length=steps,
            )
            assert len(results[0].hypotheses[0]) == steps

    serve(translate)


if __name__ == "__main__":
    main(*sys.argv[1:])
