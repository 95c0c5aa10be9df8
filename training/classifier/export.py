"""Turns a checkpoint into the delta that the product merges into RoBERTa-base."""

from pathlib import Path

import torch
from safetensors.torch import save
from torch import Tensor

from .encoder import ADAPTED_NAMES, ADAPTER_SCALE
from .examples import Example, read_examples, to_batch
from .model import Classifier, load_classifier

CALIBRATION_EXAMPLES = 40


def export(base: Path, checkpoint: Path, examples: Path, delta: Path) -> None:
    """A base matrix W becomes `(W + up @ down) * columns`. The other tensors are new."""
    model = load_classifier(base, checkpoint).eval()
    state = model.state_dict()
    tensors = {name: each for name, each in state.items() if not name.startswith("encoder.")}
    tensors["sides"] = state["encoder.sides"]
    for index, name in enumerate(ADAPTED_NAMES):
        tensors[f"{name}.weight.down"] = state[f"encoder.adapters.{index}.down"] * ADAPTER_SCALE
        tensors[f"{name}.weight.up"] = state[f"encoder.adapters.{index}.up"]
    every = read_examples(examples, base)
    tensors |= column_scales(model, every[:: len(every) // CALIBRATION_EXAMPLES])
    delta.parent.mkdir(parents=True, exist_ok=True)
    delta.write_bytes(save({name: each.half() for name, each in tensors.items()}))


def column_scales(model: Classifier, examples: list[Example]) -> dict[str, Tensor]:
    """A few of RoBERTa's channels are so large that int8 leaves no precision for the rest.

    The graph divides each input channel by its scale and the matrix makes up for it, so that the
    two share the range.
    """
    peaks: dict[str, Tensor] = {}

    def watch(name: str, states: Tensor) -> None:
        peak = states.abs().flatten(0, -2).amax(0)
        peaks[name] = torch.maximum(peaks.get(name, peak), peak)

    model.encoder.watch_input = watch
    with torch.no_grad():
        for batch in (to_batch([example]) for example in examples):
            model.encoder(batch.ids, batch.sides)
    return {
        f"{name}.weight.columns": (peak / peak.median()).clamp(min=1).sqrt()
        for name, peak in peaks.items()
    }
