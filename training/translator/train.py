"""One pass over the examples. It resumes from its own checkpoint when interrupted."""

import time
from collections import Counter, defaultdict
from pathlib import Path

import torch

from .examples import Example, group_by_length
from .model import Translator, size_of

SEED = 1
BATCH_TOKENS = 300
BATCHES_A_STEP = 2
ADAPTER_RATE = 7e-4
RELATIVE_RATE = 2e-3
"""For a matrix that is trained itself, as a share of its own size."""
NEW_TOKEN_RATE = 1e-2
WARM_UP_STEPS = 20
STEPS_A_CHECKPOINT = 50


class Tally:
    """Loss for each token, by source."""

    def __init__(self) -> None:
        self.losses: defaultdict[str, float] = defaultdict(float)
        self.tokens: Counter[str] = Counter()

    def add(self, batch: list[Example], losses: torch.Tensor) -> None:
        for example, loss in zip(batch, losses.tolist(), strict=True):
            for source in ("all", example.source):
                self.losses[source] += loss
                self.tokens[source] += len(example.output)

    def __str__(self) -> str:
        counts = sorted(self.tokens.items())
        return ", ".join(f"{source} {self.losses[source] / count:.3f}" for source, count in counts)


def rate_of(name: str, parameter: torch.Tensor) -> float:
    if name.endswith((".up", ".down")):
        return ADAPTER_RATE
    return (NEW_TOKEN_RATE if name == "new_tokens" else RELATIVE_RATE) * size_of(parameter)


def train(model: Translator, examples: list[Example], checkpoint: Path) -> None:
    batches = group_by_length(examples, BATCH_TOKENS, SEED)
    steps = len(batches) // BATCHES_A_STEP
    trained = model.trained()
    rates = [rate_of(name, each) for name, each in trained.items()]
    groups = [{"params": [each]} for each in trained.values()]
    optimiser = torch.optim.Adam(groups, betas=(0.9, 0.98), eps=1e-12, fused=True)
    first_step = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        first_step = saved["step"]
    tally, started = Tally(), time.process_time()
    for step in range(first_step + 1, steps + 1):
        level = min(step / WARM_UP_STEPS, 1, 1.5 * (steps + 1 - step) / steps)
        for group, rate in zip(optimiser.param_groups, rates, strict=True):
            group["lr"] = rate * level
        optimiser.zero_grad()
        for batch in batches[(step - 1) * BATCHES_A_STEP : step * BATCHES_A_STEP]:
            losses = model(batch)
            tally.add(batch, losses.detach())
            torch.autograd.backward(losses.sum() / BATCH_TOKENS)
        torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimiser.step()
        if step % STEPS_A_CHECKPOINT == 0 or step == steps:
            state = {"model": trained, "optimiser": optimiser.state_dict(), "step": step}
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            print(f"{step}/{steps}, {time.process_time() - started:.0f} s: {tally}", flush=True)
            tally = Tally()


def measure(model: Translator, examples: list[Example]) -> Tally:
    tally = Tally()
    with torch.no_grad():
        for batch in group_by_length(examples, BATCH_TOKENS, SEED):
            tally.add(batch, model(batch))
    return tally
