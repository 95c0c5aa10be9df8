"""Times CTranslate2 on a JSON list of prompts, and prints its time and translations as JSON.

python -m training.peers.ctranslate MODEL_FOLDER WORKERS THREADS_EACH < PROMPTS
"""

import json
import sys
import time
from pathlib import Path

from ctranslate2 import Translator
from tokenizers import Tokenizer

BATCH = 32


def translate(translator: Translator, tokenizer: Tokenizer, prompts: list[str]) -> list[str]:
    sources = [tokenizer.encode(prompt).tokens for prompt in prompts]
    results = translator.translate_batch(sources, beam_size=1, max_batch_size=BATCH)
    targets = [
        [tokenizer.token_to_id(piece) or 0 for piece in each.hypotheses[0]] for each in results
    ]
    return [tokenizer.decode(ids) for ids in targets]


def main(folder: Path, workers: int, threads: int) -> None:
    prompts: list[str] = json.loads(sys.stdin.buffer.read())
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    translator = Translator(
        str(folder), compute_type="int8", inter_threads=workers, intra_threads=threads
    )
    translate(translator, tokenizer, prompts[:2])
    start = time.perf_counter()
    texts = translate(translator, tokenizer, prompts)
    print(json.dumps({"time": 1000 * (time.perf_counter() - start), "texts": texts}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
