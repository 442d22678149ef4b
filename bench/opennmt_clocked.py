"""OpenNMT-py's trainer, on a budget of CPU time in place of a number of steps.

    python3 bench/opennmt_clocked.py SECONDS OPTIONS...

The learning rate warms up, and then falls in a line to 0 as the time runs out, so that the peer
ends at its best on any machine. Each checkpoint prints "clocked STEP SECONDS".
"""

import sys
import time
from typing import Any

import onmt  # type: ignore[import-not-found, import-untyped, unused-ignore]
import onmt.bin.train  # type: ignore[import-not-found, import-untyped, unused-ignore]

WARMUP_STEPS = 200
CHECKPOINTS = (0.5, 0.75, 0.9, 1.0)  # Shares of the budget.


def main() -> None:
    budget = float(sys.argv.pop(1))
    due = [share * budget for share in CHECKPOINTS]
    full_rate = onmt.utils.Optimizer.learning_rate
    report = onmt.Trainer._maybe_report_training

    def learning_rate(optimizer: Any) -> float:
        left = max(0.0, 1 - time.process_time() / budget)
        return float(full_rate(optimizer) * min(left, optimizer.training_step / WARMUP_STEPS))

    def after_step(trainer: Any, step: int, *others: Any) -> Any:
        if time.process_time() >= due[0]:
            trainer.model_saver.save(step)
            print(f"clocked {step} {time.process_time():.1f}", flush=True)
            del due[0]
        if not due:
            sys.exit()
        return report(trainer, step, *others)

    onmt.utils.Optimizer.learning_rate = learning_rate
    onmt.Trainer._maybe_report_training = after_step
    onmt.bin.train.main()


if __name__ == "__main__":
    main()
