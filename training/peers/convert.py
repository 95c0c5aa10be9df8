"""Turns a T5 checkpoint into the int8 models of the benchmark's peers, with their own tools.

python -m training.peers.convert MODEL_FOLDER OUTPUT_FOLDER
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from ctranslate2.converters import TransformersConverter
from onnxruntime.quantization import QuantType, quantize_dynamic
from optimum.exporters.onnx import main_export


def convert_for_ctranslate2(model: Path, output: Path) -> None:
    converter = TransformersConverter(str(model), copy_files=["tokenizer.json"])
    converter.convert(str(output), quantization="int8", force=True)


def convert_for_transformers_js(model: Path, output: Path) -> None:
    (output / "onnx").mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder:
        exported = Path(folder)
        task = "text2text-generation-with-past"
        main_export(str(model), exported, task=task, do_validation=False)
        for settings in exported.glob("*.json"):
            shutil.copy(settings, output)
        for graph in ("encoder_model", "decoder_model_merged"):
            quantize_dynamic(
                exported / f"{graph}.onnx",
                output / "onnx" / f"{graph}_quantized.onnx",
                per_channel=True,
                # Wider weights saturate on AVX2.
                reduce_range=True,
                weight_type=QuantType.QInt8,
                extra_options={"EnableSubgraph": True},
            )


def main(model: Path, output: Path) -> None:
    convert_for_ctranslate2(model, output / "ctranslate2")
    convert_for_transformers_js(model, output / "transformers")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
