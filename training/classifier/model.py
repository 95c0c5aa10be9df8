"""The two heads: is this word a person, and are these two words the same person."""

import math
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from .encoder import FIRST_ADAPTED_LAYER, HEADS, LAYERS, WIDTH, Encoder

LINK_WIDTH = 128
PAIR_WIDTH = 48
FARTHEST = 64
ATTENTION_FLOOR = 1e-3
ATTENTION_MAPS = (LAYERS - FIRST_ADAPTED_LAYER) * HEADS
FILL_SCALE = 0.2


class Classifier(nn.Module):
    """Scores the tokens at `heads`: one logit each, and one for every ordered pair.

    A pair's score starts from what pretraining already knows, so that little data is needed:
    the attention between the two words, and how well the second would fill the first one's place.
    """

    def __init__(self, base: dict[str, Tensor]) -> None:
        super().__init__()
        self.encoder = Encoder(base)
        self.person = nn.Linear(WIDTH, 1)
        self.query = nn.Linear(WIDTH, LINK_WIDTH)
        self.key = nn.Linear(WIDTH, LINK_WIDTH)
        self.pair = nn.Linear(2 * ATTENTION_MAPS + 1, PAIR_WIDTH)
        self.distance = nn.Parameter(torch.zeros(2 * FARTHEST + 1, PAIR_WIDTH))
        self.link = nn.Linear(PAIR_WIDTH, 1)

    def forward(self, ids: Tensor, sides: Tensor, heads: Tensor) -> tuple[Tensor, Tensor]:
        encoding = self.encoder(ids, sides)
        rows = torch.arange(len(ids))[:, None]
        states = encoding.states[rows, heads]
        attention = encoding.attention[rows[:, :, None], heads[:, :, None], heads[:, None, :]]
        strength = torch.log1p(attention / ATTENTION_FLOOR) / 2
        fill = self.predict_word(states) @ self.encoder.embed(ids[rows, heads]).mT * FILL_SCALE
        features = torch.cat([strength, strength.transpose(1, 2), fill[..., None]], -1)
        offsets = (heads[:, None, :] - heads[:, :, None]).clamp(-FARTHEST, FARTHEST) + FARTHEST
        pairs = functional.gelu(self.pair(features) + self.distance[offsets])
        match = self.query(states) @ self.key(states).mT / math.sqrt(LINK_WIDTH)
        return self.person(states)[..., 0], self.link(pairs)[..., 0] + match

    def predict_word(self, states: Tensor) -> Tensor:
        hidden = functional.gelu(self.encoder.project("lm_head.dense", states))
        return self.encoder.normalise("lm_head.layer_norm", hidden)


def load_classifier(base: Path, checkpoint: Path | None) -> Classifier:
    model = Classifier(load_file(base / "model.safetensors"))
    if checkpoint:
        model.load_state_dict(torch.load(checkpoint)["model"])
    return model
