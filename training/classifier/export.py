"""Turns a checkpoint into the delta that the product merges into RoBERTa-base."""

import argparse
from pathlib import Path

import torch
from safetensors.torch import save_file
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("delta", type=Path)
    arguments = parser.parse_args()
    arguments.delta.parent.mkdir(parents=True, exist_ok=True)
    save_file(to_delta(torch.load(arguments.checkpoint)["model"]), arguments.delta)


if __name__ == "__main__":
    main()
