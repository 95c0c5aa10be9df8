"""What the classifier is trained to do."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from .examples import UNLABELLED, Batch

PERSON_WEIGHT = 0.4
RULED_OUT = -1e4


@dataclass
class Outcome:
    loss: Tensor
    pronouns_right: Tensor
    """For each example, as are the counts that follow."""
    pronouns: Tensor
    people_right: Tensor
    people: Tensor


def judge(batch: Batch, person: Tensor, links: Tensor) -> Outcome:
    known = batch.chains != UNLABELLED
    same = batch.chains[:, :, None] == batch.chains[:, None, :]
    sides = batch.sides.gather(1, batch.heads)
    # The cues rule out a pair of opposite genders, so the model need not learn to.
    possible = known[:, :, None] & known[:, None, :] & (sides[:, :, None] * sides[:, None, :] != 2)
    choices = possible & batch.pronouns[:, :, None] & ~batch.pronouns[:, None, :]
    alike = batch.pronouns[:, :, None] == batch.pronouns[:, None, :]
    pairs = choices | (possible & alike).tril(-1)

    # A pronoun chooses among the nouns and names, or none of them, whose score is 0.
    scores = functional.pad(links.masked_fill(~choices, RULED_OUT), (1, 0))
    right = choices & same
    right = torch.cat([~right.any(-1, keepdim=True), right], -1)
    asked = choices.any(-1)
    choosing = scores.logsumexp(-1) - scores.masked_fill(~right, RULED_OUT).logsumexp(-1)

    pairing = functional.binary_cross_entropy_with_logits(links, same.float(), reduction="none")
    pairing = (pairing * pairs).sum(-1) / pairs.sum(-1).clamp(min=1)
    labelled = batch.person != UNLABELLED
    spotting = functional.binary_cross_entropy_with_logits(
        person, batch.person.clamp(min=0).float(), reduction="none"
    )
    # Square roots keep a paragraph with twenty pronouns from drowning out a short puzzle.
    linking = (choosing * asked + pairing).sum(-1) / pairs.any(-1).sum(-1).clamp(min=2).sqrt()
    chosen = right.gather(-1, scores.argmax(-1, keepdim=True))[..., 0]
    return Outcome(
        loss=linking.sum() + PERSON_WEIGHT * (spotting * labelled).sum(),
        pronouns_right=(chosen & asked).sum(-1),
        pronouns=asked.sum(-1),
        people_right=(((person > 0) == (batch.person == 1)) & labelled).sum(-1),
        people=labelled.sum(-1),
    )
