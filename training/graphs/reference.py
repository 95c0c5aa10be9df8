"""Records what Python's transformers makes of the parity sentences, for the engine's tests.

python -m training.graphs.reference MODEL_FOLDER test/fixtures/t5/t5-small.jsonl
"""

import argparse
import json
from pathlib import Path

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

SENTENCES = Path(__file__).parents[2] / "test" / "fixtures" / "t5" / "sentences.txt"
PROMPT = "translate English to Romanian: "
MAX_TOKENS = 400
BATCH = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    tokenizer = AutoTokenizer.from_pretrained(arguments.model, local_files_only=True)
    model = AutoModelForSeq2SeqLM.from_pretrained(
        arguments.model, local_files_only=True, dtype=torch.float32
    )
    texts = sorted(SENTENCES.read_text(encoding="utf-8").splitlines(), key=len)
    rows = []
    for start in range(0, len(texts), BATCH):
        batch = texts[start : start + BATCH]
        prompts = [PROMPT + text for text in batch]
        inputs = tokenizer(prompts, padding=True, return_tensors="pt")
        outputs = model.generate(**inputs, num_beams=1, do_sample=False, max_new_tokens=MAX_TOKENS)
        for text, prompt, output in zip(batch, prompts, outputs.tolist(), strict=True):
            target = [token for token in output if token != tokenizer.pad_token_id]
            rows.append({"text": text, "source": tokenizer.encode(prompt), "target": target})
    lines = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) + "\n" for row in rows)
    arguments.output.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
