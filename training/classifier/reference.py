"""Writes PyTorch's logits for some examples, which a test compares with the product's int8 ones.

python -m training.classifier.reference BASE_FOLDER CHECKPOINT test/fixtures/classifier/windows.jsonl
"""

import json
import sys
from pathlib import Path

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer

from .examples import read_examples, to_batch
from .model import Classifier


def main() -> None:
    base, checkpoint, windows = map(Path, sys.argv[1:])
    model = Classifier(load_file(base / "model.safetensors")).eval()
    model.load_state_dict(torch.load(checkpoint)["model"])
    lines = []
    for example in read_examples(windows, Tokenizer.from_file(str(base / "tokenizer.json"))):
        batch = to_batch([example])
        with torch.no_grad():
            logits = model(batch.ids, batch.sides, batch.heads)
        person, links = (each[0].double().round(decimals=2).tolist() for each in logits)
        lines.append(json.dumps({"person": person, "links": links}) + "\n")
    windows.with_name("logits.jsonl").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
