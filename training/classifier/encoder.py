"""RoBERTa-base, frozen, with low-rank adapters on its upper layers."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

LAYERS = 12
FIRST_ADAPTED_LAYER = 4
WIDTH = 768
HEADS = 12
RANK = 16
ADAPTER_SCALE = 2.0
FIRST_POSITION = 2
PAD = 1
SIDES = 3
ADAPTED = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
ADAPTED_NAMES = [
    f"roberta.encoder.layer.{layer}.{part}"
    for layer in range(FIRST_ADAPTED_LAYER, LAYERS)
    for part in ADAPTED
]


@dataclass
class Encoding:
    states: Tensor
    """[batch, token, width]"""
    attention: Tensor
    """[batch, token, token, head], over the heads of all adapted layers."""


class Adapter(nn.Module):
    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        outputs, inputs = weight.shape
        self.down = nn.Parameter(torch.randn(RANK, inputs) / math.sqrt(3 * inputs))
        self.up = nn.Parameter(torch.zeros(outputs, RANK))

    def forward(self, states: Tensor) -> Tensor:
        return functional.linear(functional.linear(states, self.down) * ADAPTER_SCALE, self.up)


class Encoder(nn.Module):
    def __init__(self, base: dict[str, Tensor]) -> None:
        super().__init__()
        self.base = base
        self.adapters = nn.ModuleList(Adapter(base[f"{name}.weight"]) for name in ADAPTED_NAMES)
        # Says which words agree in gender, never which gender that is.
        self.sides = nn.Parameter(torch.zeros(SIDES, WIDTH))
        self.watch_input: Callable[[str, Tensor], None] | None = None

    def forward(self, ids: Tensor, sides: Tensor) -> Encoding:
        states = self.normalise(
            "roberta.embeddings.LayerNorm",
            self.embed(ids)
            + self.base["roberta.embeddings.position_embeddings.weight"][
                FIRST_POSITION : FIRST_POSITION + ids.shape[1]
            ]
            + self.base["roberta.embeddings.token_type_embeddings.weight"][0],
        )
        padding = (ids == PAD)[:, None, None, :] * -1e4
        maps = []
        for layer in range(LAYERS):
            if layer == FIRST_ADAPTED_LAYER:
                states = states + self.sides[sides]
            states, attention = self.run_layer(f"roberta.encoder.layer.{layer}", states, padding)
            maps.append(attention)
        return Encoding(states, torch.cat(maps[FIRST_ADAPTED_LAYER:], 1).permute(0, 2, 3, 1))

    def run_layer(self, name: str, states: Tensor, padding: Tensor) -> tuple[Tensor, Tensor]:
        query, key, value = (
            self.project(f"{name}.attention.self.{part}", states)
            .view(*states.shape[:2], HEADS, -1)
            .transpose(1, 2)
            for part in ("query", "key", "value")
        )
        attention = (query @ key.mT / math.sqrt(WIDTH / HEADS) + padding).softmax(-1)
        mixed = (attention @ value).transpose(1, 2).flatten(2)
        states = self.add_block(f"{name}.attention.output", states, mixed)
        inner = functional.gelu(self.project(f"{name}.intermediate.dense", states))
        return self.add_block(f"{name}.output", states, inner), attention

    def add_block(self, name: str, states: Tensor, inner: Tensor) -> Tensor:
        update = functional.dropout(self.project(f"{name}.dense", inner), 0.03, self.training)
        return self.normalise(f"{name}.LayerNorm", states + update)

    def project(self, name: str, states: Tensor) -> Tensor:
        if self.watch_input:
            self.watch_input(name, states)
        output = functional.linear(states, self.base[f"{name}.weight"], self.base[f"{name}.bias"])
        if name in ADAPTED_NAMES:
            output = output + self.adapters[ADAPTED_NAMES.index(name)](states)
        return output

    def normalise(self, name: str, states: Tensor) -> Tensor:
        weight, bias = self.base[f"{name}.weight"], self.base[f"{name}.bias"]
        return functional.layer_norm(states, (WIDTH,), weight, bias, 1e-5)

    def embed(self, ids: Tensor) -> Tensor:
        return self.base["roberta.embeddings.word_embeddings.weight"][ids]
