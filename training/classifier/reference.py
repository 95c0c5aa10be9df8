"""Writes PyTorch's logits for some windows, which a test compares with the product's."""

import json
from pathlib import Path

import torch

from .examples import read_examples, to_batch
from .model import load_classifier


def write_reference(base: Path, checkpoint: Path, windows: Path) -> None:
    model = load_classifier(base, checkpoint).eval()
    lines = []
    for example in read_examples(windows, base):
        batch = to_batch([example])
        with torch.no_grad():
            logits = model(batch.ids, batch.sides, batch.heads)
        person, links = (each[0].double().round(decimals=2).tolist() for each in logits)
        lines.append(json.dumps({"person": person, "links": links}) + "\n")
    windows.with_name("logits.jsonl").write_text("".join(lines), encoding="utf-8")
