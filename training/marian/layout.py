"""Makes a tiny Marian in the layout of the OPUS-MT models in ONNX on Hugging Face."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import sentencepiece
from transformers import MarianConfig, MarianMTModel, MarianTokenizer

GRAPHS = ["encoder_model", "decoder_model_merged"]
TEXT_FILES = ["config.json", "tokenizer_config.json", "vocab.json", "source.spm", "target.spm"]


def make_tokenizer(
    folder: Path, sides: dict[str, list[str]], languages: tuple[str, str], codes: Iterable[str] = ()
) -> Any:
    """Each side has its own pieces and scores, and both share one vocabulary, as in OPUS-MT."""
    pieces = ["</s>", "<unk>", *codes]
    for side, lines in sides.items():
        with (folder / f"{side}.spm").open("wb") as file:
            sentencepiece.SentencePieceTrainer.train(
                sentence_iterator=iter(lines),
                model_writer=file,
                vocab_size=220,
                hard_vocab_limit=False,
                character_coverage=1.0,
                # The usual table, NFKC, weighs 240 kB, and Genus shows a model only NFKC text.
                normalization_rule_name="identity",
                num_threads=1,
                minloglevel=2,
            )
        model = sentencepiece.SentencePieceProcessor(model_file=str(folder / f"{side}.spm"))
        pieces += [model.id_to_piece(index) for index in range(3, model.get_piece_size())]
    vocabulary = {piece: index for index, piece in enumerate(dict.fromkeys([*pieces, "<pad>"]))}
    (folder / "vocab.json").write_text(json.dumps(vocabulary), encoding="utf-8")
    paths = [str(folder / name) for name in ("source.spm", "target.spm", "vocab.json")]
    tokenizer: Any = MarianTokenizer
    return tokenizer(*paths, source_lang=languages[0], target_lang=languages[1])


def make_model(tokenizer: Any, width: int, spread: float) -> Any:
    """OPUS-MT's settings, but for the sizes. `spread` is that of the random weights."""
    settings: dict[str, Any] = {
        "vocab_size": len(tokenizer),
        "d_model": width,
        "encoder_layers": 1,
        "decoder_layers": 2,
        "encoder_attention_heads": 2,
        "decoder_attention_heads": 2,
        "encoder_ffn_dim": 2 * width,
        "decoder_ffn_dim": 2 * width,
        "max_position_embeddings": 256,
        "activation_function": "swish",
        "scale_embedding": True,
        "dropout": 0.0,
        "init_std": spread,
        "pad_token_id": tokenizer.pad_token_id,
        "decoder_start_token_id": tokenizer.pad_token_id,
        "eos_token_id": tokenizer.eos_token_id,
    }
    return MarianMTModel(MarianConfig(**settings))


def export(model: Any, tokenizer: Any, work: Path, folder: Path) -> None:
    """Optimum writes the graphs, and they are quantised as Transformers.js does it."""
    from onnxruntime import quantization

    model.save_pretrained(work)
    tokenizer.save_pretrained(work)
    task = ["--task", "text2text-generation-with-past"]
    exporter = [sys.executable, "-m", "optimum.exporters.onnx", "--model", str(work), *task]
    subprocess.run([*exporter, str(work / "onnx")], check=True)
    (folder / "onnx").mkdir(parents=True, exist_ok=True)
    for name in TEXT_FILES:
        shutil.copy(work / name, folder)
    for graph in GRAPHS:
        shutil.copy(work / "onnx" / f"{graph}.onnx", folder / "onnx")
        quantization.quantize_dynamic(
            work / "onnx" / f"{graph}.onnx",
            folder / "onnx" / f"{graph}_quantized.onnx",
            per_channel=True,
            reduce_range=True,
            weight_type=quantization.QuantType.QInt8,
            extra_options={"EnableSubgraph": True},
        )
