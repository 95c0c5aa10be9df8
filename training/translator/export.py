"""Writes the delta that the product merges into T5."""

from pathlib import Path

import torch
from safetensors.torch import save

from .model import Adapted, Translator


def export(model: Translator, delta: Path) -> None:
    """A matrix W becomes `W + up @ down`, or is replaced. `tail` replaces its last rows."""
    spare = model.t5.shared.weight[model.known + len(model.new_tokens) :]
    tensors = {"shared.weight.tail": torch.cat([model.new_tokens, spare])}
    for name, parameter in model.t5.named_parameters():
        if parameter.requires_grad and not name.endswith((".up", ".down")):
            tensors[name] = parameter
    if "shared.weight" in tensors:
        tail = tensors.pop("shared.weight.tail")
        tensors["shared.weight"] = torch.cat([tensors["shared.weight"][: model.known], tail])
    for name, module in model.t5.named_modules():
        if isinstance(module, Adapted):
            tensors[f"{name}.weight.down"] = module.down * module.scale
            tensors[f"{name}.weight.up"] = module.up
    delta.parent.mkdir(parents=True, exist_ok=True)
    delta.write_bytes(save({name: each.detach().half() for name, each in tensors.items()}))
