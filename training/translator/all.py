"""Teaches one T5 to read gender tags, and writes its delta.

Run it again after an interruption, and it goes on from the last checkpoint.
"""

import argparse
import random
import shutil
import subprocess
from pathlib import Path
from typing import get_args

import torch

from .examples import Example, read_examples
from .export import export
from .model import Method, Translator
from .train import SEED, measure, train

ROOT = Path(__file__).parents[2]

FIRST_STRENGTH, SECOND_STRENGTH = 0.6, 0.85
"""What stays after each pass. Full strength would cost some quality on long sentences."""
LONGEST_LABEL = 10
"""In tokens, of which the prompt and the end take six."""


def label_examples(examples: list[Example]) -> list[Example]:
    """Buttons and headings need more than one showing. A few of the rest go with them."""
    labels = [e for e in examples if e.source == "written-plain" and len(e.input) <= LONGEST_LABEL]
    replay = [each for each in examples if each.source == "replay"]
    chance = random.Random(SEED)
    return 3 * labels + chance.sample(replay, 60) + chance.sample(examples, 150)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base", type=Path, required=True, help="the published model's folder")
    parser.add_argument("--delta", type=Path, required=True, help="the file to write")
    parser.add_argument("--method", choices=get_args(Method), default="lora")
    parser.add_argument("--pairs", type=int, help="train on this many pairs only")
    parser.add_argument("--one-pass", action="store_true", help="leave out the pass on labels")
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared" / "data")
    parser.add_argument("--work", type=Path, default=ROOT / ".cache" / "translator")
    arguments = parser.parse_args()
    work: Path = arguments.work
    if not (work / "train.jsonl").exists():
        script = Path(__file__).with_name("prepare.ts")
        npx = shutil.which("npx") or "npx"
        subprocess.run([npx, "tsx", script, arguments.data, work], check=True)
    examples = read_examples(work / "train.jsonl")
    chosen = random.Random(SEED).sample(examples, arguments.pairs) if arguments.pairs else examples
    torch.manual_seed(SEED)
    torch.set_flush_denormal(True)
    model = Translator(arguments.base, arguments.method)
    train(model, chosen, work / f"{arguments.delta.stem}.pt")
    if not arguments.one_pass:
        model.weaken_adapters(FIRST_STRENGTH)
        train(model, label_examples(examples), work / f"{arguments.delta.stem}-labels.pt")
        model.weaken_adapters(SECOND_STRENGTH)
    export(model, arguments.delta)
    print(f"kept back: {measure(model, read_examples(work / 'kept.jsonl'))}")


if __name__ == "__main__":
    main()
