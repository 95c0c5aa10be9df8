"""Writes the T5 graphs and the device probe into `models/graphs`.

python -m training.graphs.build
"""

import json
from pathlib import Path

from training.graphs.builder import FLOAT, PRECISIONS, GraphBuilder, Precision
from training.graphs.layout import Entry, Layout
from training.graphs.t5 import T5Graph, T5Shape

GRAPHS = Path(__file__).parents[2] / "models" / "graphs"
PROBE_SIZE = 512
PROBE_PRODUCTS = 8


def build_t5(folder: Path, shape: T5Shape, precision: Precision) -> None:
    layout = Layout()
    layout.place(Entry("shared.weight", (shape.vocab_size, shape.d_model), "float32"))
    for name, build in (("encoder", T5Graph.build_encoder), ("decoder", T5Graph.build_decoder)):
        graph = GraphBuilder(layout, precision)
        build(T5Graph(graph, shape))
        graph.save(folder / f"{name}.onnx")
    layout.save(folder)


def build_probe(path: Path) -> None:
    """A chain of matrix products, which shows without any weights whether a device is fast."""
    graph = GraphBuilder(Layout(), "fp32")
    square = [PROBE_SIZE, PROBE_SIZE]
    power = matrix = graph.input("matrix", FLOAT, square)
    for _ in range(PROBE_PRODUCTS):
        power = graph.op("MatMul", power, matrix)
    graph.output("power", power, FLOAT, square)
    graph.save(path)


def main() -> None:
    for architecture in json.loads((GRAPHS / "t5.json").read_text(encoding="utf-8")):
        shape = T5Shape(**architecture["shape"])
        for precision in PRECISIONS:
            build_t5(GRAPHS / architecture["name"] / precision, shape, precision)
    build_probe(GRAPHS / "probe.onnx")


if __name__ == "__main__":
    main()
