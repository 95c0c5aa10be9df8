"""Trains the classifier from the public data and writes its delta and graph into `models`.

Run it again after an interruption, and it goes on from the last checkpoint.
"""

import argparse
import shutil
import subprocess
from pathlib import Path

import torch

from . import graph
from .export import export
from .reference import write_reference
from .train import train_stage

ROOT = Path(__file__).parents[2]
DELTA = ROOT / "models" / "classifier" / "delta.safetensors"
WINDOWS = ROOT / "test" / "fixtures" / "classifier" / "windows.jsonl"

STAGES = {"one-person": 1.0, "distractors": 1.0, "winobias": 0.6}
"""The stages of prepare.ts, in order, each with the scale of its learning rates."""
LAST_STAGE_SHARE = 0.65


def blend(earlier: Path, last: Path, blended: Path) -> None:
    """The last stage repeats examples and grows overconfident; an average does better on dev."""
    start, end = (torch.load(checkpoint)["model"] for checkpoint in (earlier, last))
    mixed = {
        name: (1 - LAST_STAGE_SHARE) * start[name] + LAST_STAGE_SHARE * end[name] for name in start
    }
    torch.save({"model": mixed}, blended)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base", type=Path, required=True, help="RoBERTa-base's folder")
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared" / "data")
    parser.add_argument("--work", type=Path, default=ROOT / ".cache" / "classifier")
    arguments = parser.parse_args()
    work: Path = arguments.work
    previous = None
    for stage, peak in STAGES.items():
        examples, checkpoint = work / f"{stage}.jsonl", work / f"{stage}.pt"
        if not examples.exists():
            script = Path(__file__).with_name("prepare.ts")
            npx = shutil.which("npx") or "npx"
            subprocess.run([npx, "tsx", script, arguments.data, work, stage], check=True)
        train_stage(arguments.base, examples, checkpoint, previous, peak)
        # Each stage's delta can be measured: npm run eval -- genders --delta FILE
        export(arguments.base, checkpoint, examples, checkpoint.with_suffix(".safetensors"))
        previous = checkpoint
    blended = work / "blended.pt"
    blend(work / "distractors.pt", checkpoint, blended)
    export(arguments.base, blended, examples, DELTA)
    write_reference(arguments.base, blended, WINDOWS)
    graph.main()


if __name__ == "__main__":
    main()
