"""Turns a checkpoint into the delta that the product merges into RoBERTa-base."""

from pathlib import Path

import torch
from safetensors.torch import save
from torch import Tensor

from .encoder import ADAPTED_NAMES, ADAPTER_SCALE


def to_delta(state: dict[str, Tensor]) -> dict[str, Tensor]:
    """A base matrix W becomes `W + up @ down`. The other tensors are new."""
    delta = {name: tensor for name, tensor in state.items() if not name.startswith("encoder.")}
    delta["sides"] = state["encoder.sides"]
    for index, name in enumerate(ADAPTED_NAMES):
        delta[f"{name}.weight.down"] = state[f"encoder.adapters.{index}.down"] * ADAPTER_SCALE
        delta[f"{name}.weight.up"] = state[f"encoder.adapters.{index}.up"]
    return {name: tensor.half() for name, tensor in delta.items()}


def export(checkpoint: Path, delta: Path) -> None:
    delta.parent.mkdir(parents=True, exist_ok=True)
    delta.write_bytes(save(to_delta(torch.load(checkpoint)["model"])))
