"""Writes the classifier's weight-free graph, the twin of model.py, into `models/graphs`."""

import math
from pathlib import Path

from training.graphs.builder import FLOAT, INT32, GraphBuilder
from training.graphs.layout import Entry, Layout

from .encoder import FIRST_ADAPTED_LAYER, HEADS, LAYERS, SIDES, WIDTH
from .model import ATTENTION_FLOOR, ATTENTION_MAPS, FARTHEST, FILL_SCALE, LINK_WIDTH, PAIR_WIDTH

FOLDER = Path(__file__).parents[2] / "models" / "graphs" / "classifier"
VOCABULARY = 50265
POSITIONS = 514
INNER_WIDTH = 3072


class ClassifierGraph:
    """Reads one window at a time, so that no result depends on a batch."""

    def __init__(self, graph: GraphBuilder) -> None:
        self.graph = graph
        self.words = graph.input("words", FLOAT, [1, "tokens", WIDTH])
        self.positions = graph.input("positions", INT32, [1, "tokens"])
        self.sides = graph.input("sides", INT32, [1, "tokens"])
        self.heads = graph.input("heads", INT32, ["heads"])
        self.distances = graph.input("distances", INT32, ["heads", "heads"])

    def build(self) -> None:
        g, table, words = self.graph, "roberta.embeddings", self.words
        places = self._look_up(f"{table}.position_embeddings.weight", POSITIONS, self.positions)
        kind = g.weight(f"{table}.token_type_embeddings.weight", (1, WIDTH))
        x = self._norm(g.op("Add", g.op("Add", words, places), kind), f"{table}.LayerNorm")
        maps = []
        for layer in range(LAYERS):
            if layer == FIRST_ADAPTED_LAYER:
                x = g.op("Add", x, self._look_up("sides", SIDES, self.sides))
            is_last = layer == LAYERS - 1
            x, attention = self._layer(x, f"roberta.encoder.layer.{layer}", only_heads=is_last)
            if layer >= FIRST_ADAPTED_LAYER:
                maps.append(
                    self._at_heads(attention if is_last else self._at_heads(attention, 2), 3)
                )
        g.output("person", self._head(x, "person", 1, WIDTH), FLOAT, [1, "heads", 1])
        links = self._links(x, self._at_heads(words, 1), g.op("Concat", *maps, axis=1))
        g.output("links", links, FLOAT, [1, "heads", "heads"])

    def _layer(self, x: str, name: str, only_heads: bool) -> tuple[str, str]:
        """With `only_heads`, the other tokens are attended to but get no row of the results."""
        g, size = self.graph, WIDTH // HEADS
        shared = self._smooth(x, f"{name}.attention.self.query", WIDTH)
        asking = shared
        if only_heads:
            x, asking = self._at_heads(x, 1), self._at_heads(shared, 1)
        query, key, value = (
            g.split_heads(self._product(rows, f"{name}.attention.self.{part}"), HEADS, size)
            for part, rows in (("query", asking), ("key", shared), ("value", shared))
        )
        scores = g.op("MatMul", query, g.swap_last_axes(key))
        attention = g.op("Softmax", g.op("Div", scores, g.scalar(math.sqrt(size))), axis=-1)
        mixed = g.join_heads(g.op("MatMul", attention, value), HEADS, size)
        x = g.op("Add", x, self._dense(mixed, f"{name}.attention.output.dense"))
        x = self._norm(x, f"{name}.attention.output.LayerNorm")
        inner = self._gelu(self._dense(x, f"{name}.intermediate.dense", outputs=INNER_WIDTH))
        x = g.op("Add", x, self._dense(inner, f"{name}.output.dense", inputs=INNER_WIDTH))
        return self._norm(x, f"{name}.output.LayerNorm"), attention

    def _links(self, states: str, words: str, attention: str) -> str:
        g = self.graph
        floored = g.op("Add", g.op("Div", attention, g.scalar(ATTENTION_FLOOR)), g.scalar(1))
        strength = g.op("Div", g.op("Log", floored), g.scalar(2))
        hidden = self._gelu(self._head(states, "lm_head.dense", WIDTH, WIDTH))
        fill = self._match(self._norm(hidden, "lm_head.layer_norm"), words, FILL_SCALE)
        features = g.op(
            "Concat",
            g.op("Transpose", strength, perm=[0, 2, 3, 1]),
            g.op("Transpose", strength, perm=[0, 3, 2, 1]),
            g.op("Unsqueeze", fill, g.integers(3)),
            axis=3,
        )
        pairs = g.op(
            "Add",
            self._head(features, "pair", PAIR_WIDTH, 2 * ATTENTION_MAPS + 1),
            self._look_up("distance", 2 * FARTHEST + 1, self.distances, PAIR_WIDTH),
        )
        scores = g.op(
            "Squeeze", self._head(self._gelu(pairs), "link", 1, PAIR_WIDTH), g.integers(3)
        )
        query, key = (self._head(states, part, LINK_WIDTH, WIDTH) for part in ("query", "key"))
        return g.op("Add", scores, self._match(query, key, 1 / math.sqrt(LINK_WIDTH)))

    def _match(self, rows: str, columns: str, scale: float) -> str:
        g = self.graph
        products = g.op("MatMul", rows, g.op("Transpose", columns, perm=[0, 2, 1]))
        return g.op("Mul", products, g.scalar(scale))

    def _dense(self, x: str, name: str, outputs: int = WIDTH, inputs: int = WIDTH) -> str:
        return self._product(self._smooth(x, name, inputs), name, outputs, inputs)

    def _smooth(self, x: str, name: str, inputs: int) -> str:
        """See `column_scales` in export.py."""
        return self.graph.op("Div", x, self.graph.weight(f"{name}.weight.columns", (inputs,)))

    def _product(self, x: str, name: str, outputs: int = WIDTH, inputs: int = WIDTH) -> str:
        g = self.graph
        product = g.linear(x, f"{name}.weight", (outputs, inputs))
        return g.op("Add", product, g.weight(f"{name}.bias", (outputs,)))

    def _head(self, x: str, name: str, outputs: int, inputs: int) -> str:
        """Small enough to stay in full precision."""
        g = self.graph
        matrix = g.op("Transpose", g.weight(f"{name}.weight", (outputs, inputs)))
        return g.op("Add", g.op("MatMul", x, matrix), g.weight(f"{name}.bias", (outputs,)))

    def _norm(self, x: str, name: str) -> str:
        weight, bias = (
            self.graph.weight(f"{name}.{part}", (WIDTH,)) for part in ("weight", "bias")
        )
        return self.graph.op("LayerNormalization", x, weight, bias, epsilon=1e-5)

    def _gelu(self, x: str) -> str:
        return self.graph.op("com.microsoft.Gelu", x)

    def _look_up(self, table: str, rows: int, indexes: str, width: int = WIDTH) -> str:
        return self.graph.op("Gather", self.graph.weight(table, (rows, width)), indexes)

    def _at_heads(self, x: str, axis: int) -> str:
        return self.graph.op("Gather", x, self.heads, axis=axis)


def main() -> None:
    layout = Layout()
    # The product looks the words up itself, so that this table need not be in memory.
    layout.place(Entry("roberta.embeddings.word_embeddings.weight", (VOCABULARY, WIDTH), "float32"))
    graph = GraphBuilder(layout, "int8")
    ClassifierGraph(graph).build()
    graph.save(FOLDER / "classifier.onnx")
    layout.save(FOLDER)


if __name__ == "__main__":
    main()
