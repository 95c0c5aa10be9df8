"""Writes the two tiny Marians that the tests run, and what Python makes of the first.

pip install -r training/marian/requirements.txt
python -m training.marian.fixtures
"""

import json
import random
import tempfile
from pathlib import Path
from typing import Any

import torch

from training.marian.layout import GRAPHS, export, make_model, make_tokenizer
from training.marian.toy import sentence_pair, teach

FIXTURES = Path(__file__).parents[2] / "test" / "fixtures"
ENGLISH = (FIXTURES / "t5" / "sentences.txt").read_text(encoding="utf-8").splitlines()
HINDI = ["मैं कल बाज़ार जाऊँगी।", "शिक्षिका थकी हुई है।", "आप कहाँ रहते हैं?", "अनुवाद: 1234567890"]
CODE = ">>hin<<"
PREFIX = "मैं कल"
TOKENS = 24
STEPS = 1200


def random_model(work: Path) -> None:
    """Its weights are wide enough apart that every input changes the output."""
    sides = {"source": ENGLISH, "target": HINDI}
    tokenizer = make_tokenizer(work, sides, ("eng", "inc"), [">>mar<<", CODE])
    model = make_model(tokenizer, width=16, spread=0.3).eval()
    with torch.no_grad():
        # Left as they are, tied embeddings would make it write one token over and over.
        model.model.decoder.layers[-1].final_layer_norm.weight.normal_(std=2)
        model.final_logits_bias.normal_(std=0.5)
    folder = FIXTURES / "marian" / "random"
    export(model, tokenizer, work, folder)
    rows = [reference(model, tokenizer, text) for text in ENGLISH[:40]]
    lines = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) + "\n" for row in rows)
    (folder.parent / "random.jsonl").write_text("".join(lines), encoding="utf-8", newline="\n")


def reference(model: Any, tokenizer: Any, text: str) -> dict[str, Any]:
    inputs = tokenizer(f"{CODE} {text}", return_tensors="pt")
    unwritable = tokenizer.convert_tokens_to_ids(["<pad>", ">>mar<<", CODE])
    forced = tokenizer(text_target=PREFIX, add_special_tokens=False)["input_ids"]

    def generate(prefix: list[int]) -> list[int]:
        output = model.generate(
            **inputs,
            decoder_input_ids=torch.tensor([[tokenizer.pad_token_id, *prefix]]),
            max_new_tokens=TOKENS,
            suppress_tokens=unwritable,
            forced_eos_token_id=None,
        )
        return list(output[0, 1:].tolist())

    target = generate([])
    with torch.no_grad():
        loss = model(**inputs, labels=torch.tensor([target])).loss.item()
    source = inputs["input_ids"][0].tolist()
    row = {"text": text, "source": source, "target": target, "score": round(-loss, 5)}
    return {**row, "prefixed": generate(forced)}


def toy_model(work: Path) -> None:
    """It has learnt just enough to end its sentences, align words and follow a stand-in."""
    chance = random.Random(1)
    sources, targets = zip(*(sentence_pair(chance) for _ in range(200)), strict=True)
    digits = " ".join(f"X{digit} {digit}" for digit in range(10))
    sides = {"source": [*ENGLISH, *sources, digits], "target": [*targets, "Traducere:"]}
    tokenizer = make_tokenizer(work, sides, ("en", "ro"))
    model = make_model(tokenizer, width=32, spread=0.1)
    teach(model, tokenizer, STEPS)
    folder = FIXTURES / "marian" / "toy"
    export(model, tokenizer, work, folder)
    for graph in GRAPHS:
        (folder / "onnx" / f"{graph}.onnx").unlink()


def main() -> None:
    torch.set_num_threads(1)
    for make in (random_model, toy_model):
        torch.manual_seed(0)
        with tempfile.TemporaryDirectory() as work:
            make(Path(work))


if __name__ == "__main__":
    main()
