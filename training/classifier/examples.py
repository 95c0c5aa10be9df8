"""Reads the blinded windows that prepare.ts wrote, and groups them into batches."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor

from .encoder import PAD

START, END, MASK = 0, 2, 50264
TOKENS_A_PIECE = 3
UNLABELLED = -1


@dataclass
class Example:
    source: str
    ids: list[int]
    sides: list[int]
    heads: list[int]
    """Token positions. The remaining lists have one entry for each."""
    person: list[int]
    chains: list[int]
    pronouns: list[bool]


@dataclass
class Batch:
    ids: Tensor
    sides: Tensor
    heads: Tensor
    person: Tensor
    chains: Tensor
    pronouns: Tensor


def read_examples(path: Path, base: Path) -> list[Example]:
    tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
    examples = []
    for line in path.read_text(encoding="utf-8").split("\n"):
        if not line:
            continue
        row = json.loads(line)
        ids, sides, starts = [START], [0], []
        for piece, side in zip(row["pieces"], row["sides"], strict=True):
            tokens = encode_piece(piece, tokenizer)
            starts.append(len(ids))
            ids += tokens
            sides += [side] * len(tokens)
        heads = [starts[head] for head in row["heads"]]
        labels = row["person"], row["chains"], row["pronouns"]
        examples.append(Example(row["source"], [*ids, END], [*sides, 0], heads, *labels))
    return examples


def encode_piece(piece: str | None, tokenizer: Tokenizer) -> list[int]:
    if piece is None:
        return [MASK]
    ids: list[int] = tokenizer.encode(piece, add_special_tokens=False).ids
    return ids[:TOKENS_A_PIECE]


def group_by_length(
    examples: list[Example], tokens: int, shuffler: random.Random
) -> list[list[Example]]:
    groups: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda each: len(each.ids) + 2 * shuffler.random()):
        if groups[-1] and (len(groups[-1]) + 1) * len(example.ids) > tokens:
            groups.append([])
        groups[-1].append(example)
    shuffler.shuffle(groups)
    return groups


def to_batch(examples: list[Example]) -> Batch:
    def padded(field: str, filler: int) -> Tensor:
        rows = [getattr(example, field) for example in examples]
        width = max(map(len, rows))
        return torch.tensor([row + [filler] * (width - len(row)) for row in rows])

    return Batch(
        ids=padded("ids", PAD),
        sides=padded("sides", 0),
        heads=padded("heads", 0),
        person=padded("person", UNLABELLED),
        chains=padded("chains", UNLABELLED),
        pronouns=padded("pronouns", False).bool(),
    )
