"""Runs one stage of training. It resumes from its own checkpoint when interrupted."""

import random
import time
from collections import Counter, defaultdict
from pathlib import Path

import torch

from .examples import Example, group_by_length, read_examples, to_batch
from .loss import Outcome, judge
from .model import Classifier, load_classifier

SEED = 1
BATCH_TOKENS = 260
BATCHES_A_STEP = 2
ADAPTER_RATE = 5e-4
HEAD_RATE = 1e-3
WARM_UP_STEPS = 25
STEPS_A_CHECKPOINT = 50


class Tally:
    """Accuracy by source."""

    def __init__(self) -> None:
        self.counts: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, examples: list[Example], outcome: Outcome) -> None:
        for row, example in enumerate(examples):
            for field in ("pronouns_right", "pronouns", "people_right", "people"):
                self.counts[example.source][field] += int(getattr(outcome, field)[row])

    def __str__(self) -> str:
        return ", ".join(
            f"{source} {task} {counts[f'{task}_right'] / counts[task]:.3f} ({counts[task]})"
            for task in ("pronouns", "people")
            for source, counts in sorted(self.counts.items())
            if counts[task]
        )


def run(model: Classifier, examples: list[Example], tally: Tally) -> torch.Tensor:
    batch = to_batch(examples)
    outcome = judge(batch, *model(batch.ids, batch.sides, batch.heads))
    tally.add(examples, outcome)
    return outcome.loss


def train(model: Classifier, examples: list[Example], checkpoint: Path, peak: float) -> None:
    batches = group_by_length(examples, BATCH_TOKENS, random.Random(SEED))
    steps = len(batches) // BATCHES_A_STEP
    adapters = list(model.encoder.parameters())
    heads = [each for name, each in model.named_parameters() if not name.startswith("encoder.")]
    rates = ADAPTER_RATE, HEAD_RATE
    optimiser = torch.optim.AdamW([{"params": adapters}, {"params": heads}], betas=(0.9, 0.98))
    first_step = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        first_step = saved["step"]
    tally, started = Tally(), time.monotonic()
    for step in range(first_step + 1, steps + 1):
        torch.manual_seed(SEED + step)
        level = peak * min(step / WARM_UP_STEPS, 1, 2 * (steps + 1 - step) / steps)
        for group, rate in zip(optimiser.param_groups, rates, strict=True):
            group["lr"] = rate * level
        optimiser.zero_grad()
        for batch in batches[(step - 1) * BATCHES_A_STEP : step * BATCHES_A_STEP]:
            torch.autograd.backward(run(model, batch, tally))
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        if step % STEPS_A_CHECKPOINT == 0 or step == steps:
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict(), "step": step}
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            print(f"{step}/{steps}, {time.monotonic() - started:.0f} s: {tally}", flush=True)
            tally = Tally()


def train_stage(
    base: Path, examples: Path, checkpoint: Path, previous: Path | None, peak: float
) -> None:
    torch.manual_seed(SEED)
    torch.set_flush_denormal(True)
    train(load_classifier(base, previous), read_examples(examples, base), checkpoint, peak)
