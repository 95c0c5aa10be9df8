"""T5 with eight new tokens, and the three ways to fine-tune it."""

import json
from pathlib import Path
from typing import Literal

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, embedding, linear
from transformers import T5ForConditionalGeneration

from .examples import Example, padded

Method = Literal["full", "partial", "lora"]

RANK = 16
ADAPTER_GAIN = 25
"""T5's matrices differ twentyfold in size, so each adapter is scaled to its own."""
PARTIAL_LAYERS = 2
"""The top layers of each stack that partial fine-tuning trains."""

NEW_TOKENS = [
    ["▁female", "▁woman", "▁she"],  # <tgF>
    ["▁her", "▁female", ")"],  # </tgF>
    ["▁male", "▁man", "▁He"],  # <tgM>
    ["▁his", "▁male", ")"],  # </tgM>
    ["<unk>", "<unk>", "ș"],  # Ș
    ["<unk>", "<unk>", "ț"],  # Ț
    ["<unk>", "ă", "A"],  # Ă
    ["<unk>", "â", "Î"],  # Â
]
"""What each starts from, in the order of learnt-tokens.ts. T5 wrote <unk> for the four letters."""


def size_of(tensor: Tensor) -> float:
    return float(tensor.detach().square().mean().sqrt())


class Adapted(nn.Module):
    def __init__(self, base: nn.Linear) -> None:
        super().__init__()
        self.weight = base.weight
        self.scale = ADAPTER_GAIN * size_of(base.weight)
        self.down = nn.Parameter(torch.randn(RANK, base.in_features) / base.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(base.out_features, RANK))

    def forward(self, states: Tensor) -> Tensor:
        rows = states.flatten(0, -2)
        low = linear(rows, self.down) * self.scale
        return linear(rows, self.weight).addmm_(low, self.up.T).view(*states.shape[:-1], -1)


class Translator(nn.Module):
    def __init__(self, base: Path, method: Method) -> None:
        super().__init__()
        self.t5 = T5ForConditionalGeneration.from_pretrained(base, dropout_rate=0.0)
        vocabulary = json.loads((base / "tokenizer.json").read_bytes())["model"]["vocab"]
        ids = {piece: index for index, (piece, _) in enumerate(vocabulary)}
        self.known = len(vocabulary)
        shared = self.t5.shared.weight.detach()
        starts = [shared[[ids[piece] for piece in pieces]].mean(0) for pieces in NEW_TOKENS]
        self.new_tokens = nn.Parameter(torch.stack(starts))
        self.t5.requires_grad_(method == "full")
        for stack in (self.t5.encoder, self.t5.decoder):
            if method == "partial":
                stack.block[-PARTIAL_LAYERS:].requires_grad_(True)
            if method == "lora":
                adapt(stack.block)

    def trained(self) -> dict[str, nn.Parameter]:
        return {name: each for name, each in self.named_parameters() if each.requires_grad}

    def weaken_adapters(self, strength: float) -> None:
        for module in self.modules():
            if isinstance(module, Adapted):
                module.up.detach().mul_(strength)

    def embed(self, ids: Tensor) -> Tensor:
        new = embedding((ids - self.known).clamp(min=0), self.new_tokens)
        return torch.where((ids >= self.known)[..., None], new, self.t5.shared(ids))

    def forward(self, batch: list[Example]) -> Tensor:
        """The loss of each example, summed over its tokens."""
        source = padded([each.input for each in batch])
        target = padded([each.output for each in batch])
        encoded = self.t5.encoder(inputs_embeds=self.embed(source), attention_mask=source != 0)
        states = self.t5.decoder(
            inputs_embeds=self.embed(padded([[0, *each.output[:-1]] for each in batch])),
            encoder_hidden_states=encoded.last_hidden_state,
            encoder_attention_mask=source != 0,
            use_cache=False,
        ).last_hidden_state
        written = target != 0
        rows = states[written] * states.shape[-1] ** -0.5
        tables = self.t5.shared.weight[: self.known], self.new_tokens
        logits = torch.cat([linear(rows, table) for table in tables], dim=-1)
        losses = cross_entropy(logits, target[written], reduction="none")
        return torch.zeros(target.shape).masked_scatter(written, losses).sum(1)


def adapt(blocks: nn.Module) -> None:
    for parent in list(blocks.modules()):
        for name, child in list(parent.named_children()):
            if isinstance(child, nn.Linear):
                setattr(parent, name, Adapted(child))
