"""Reads what prepare.ts wrote, and cuts it into batches of like lengths."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

POOL = 1200
"""Examples sorted together. More means less padding, and less mixing."""


@dataclass(frozen=True)
class Example:
    source: str
    input: list[int]
    output: list[int]


def read_examples(path: Path) -> list[Example]:
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [Example(row["source"], row["input"], row["output"]) for row in rows]


def group_by_length(examples: list[Example], tokens: int, seed: int) -> list[list[Example]]:
    chance = random.Random(seed)
    shuffled = chance.sample(examples, len(examples))
    batches: list[list[Example]] = []
    for start in range(0, len(shuffled), POOL):
        pool = shuffled[start : start + POOL]
        batches.append([])
        for example in sorted(pool, key=lambda each: (len(each.output) // 3, len(each.input))):
            if padded_size([*batches[-1], example]) > tokens and batches[-1]:
                batches.append([])
            batches[-1].append(example)
    chance.shuffle(batches)
    return batches


def padded_size(batch: list[Example]) -> int:
    longest = max(len(each.input) for each in batch) + max(len(each.output) for each in batch)
    return len(batch) * longest


def padded(rows: list[list[int]]) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True)
