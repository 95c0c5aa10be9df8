"""T5 as two graphs: an encoder, and a decoder that reads a few new tokens of each sentence.

The caller supplies embeddings, masks and distances and keeps the cache, so no graph computes a
shape.
"""

from dataclasses import dataclass
from math import log2
from typing import Literal

import numpy as np

from training.graphs.builder import FLOAT, INT32, INT64, GraphBuilder
from training.graphs.grid import Grid

Stack = Literal["encoder", "decoder"]

BUCKETS = 32
MAX_DISTANCE = 128
EPSILON = 1e-6
CANDIDATES = 16
# Added to an attention score, it leaves a weight of exactly zero.
HIDDEN = -1e9


@dataclass(frozen=True)
class T5Shape:
    """The fields of `config.json` that size the graphs."""

    d_model: int
    d_kv: int
    d_ff: int
    num_heads: int
    num_layers: int
    vocab_size: int


def bucket_of(distance: int, stack: Stack) -> int:
    """The row of the position table for a key that lies `distance` tokens after its query."""
    count = BUCKETS // 2 if stack == "encoder" else BUCKETS
    first = count if stack == "encoder" and distance > 0 else 0
    length = abs(distance) if stack == "encoder" else max(-distance, 0)
    exact = count // 2
    if length < exact:
        return first + length
    far = int(log2(length / exact) / log2(MAX_DISTANCE / exact) * (count - exact))
    return first + min(exact + far, count - 1)


class T5Graph:
    def __init__(self, graph: GraphBuilder, shape: T5Shape) -> None:
        self.graph = graph
        self.shape = shape
        self.grid = Grid(graph, shape.num_heads, shape.d_kv)

    def build_encoder(self) -> None:
        """Emits each decoder layer's cross-attention keys and values."""
        g, shape = self.graph, self.shape
        x = g.input("embeddings", FLOAT, ["tokens", shape.d_model])
        bias = self._position_bias("encoder", "width")
        for layer in range(shape.num_layers):
            block = f"encoder.block.{layer}.layer"
            name = f"{block}.0.SelfAttention"
            query, key, value = self._project(self._norm(x, f"{block}.0.layer_norm"), name, "qkv")
            weights = self._softmax(g.op("MatMul", query, g.swap_last_axes(key)), bias)
            x = self._add_context(x, g.op("MatMul", weights, value), name)
            x = self._feed_forward(x, f"{block}.1")
        x = self._norm(x, "encoder.final_layer_norm")
        for layer in range(shape.num_layers):
            name = f"decoder.block.{layer}.layer.1.EncDecAttention"
            for part, projected in zip("kv", self._project(x, name, "kv"), strict=True):
                g.output(f"source_{part}{layer}", projected, FLOAT, self._by_head("width"))

    def build_decoder(self) -> None:
        """A sentence's new tokens are its beams, or a run of tokens that is known beforehand.

        `distances` has one column for each new token, then one for each slot of the cache, and
        `column_counts` says how many of each.
        """
        g, shape = self.graph, self.shape
        x = g.input("embeddings", FLOAT, ["tokens", shape.d_model])
        source_mask = g.input("source_mask", FLOAT, ["batch", 1, 1, "source"])
        counts = g.input("column_counts", INT64, [2])
        bias = self._position_bias("decoder", "columns")
        entries: list[str] = []
        attention: list[str] = []
        for layer in range(shape.num_layers):
            x, key, value = self._attend_to_past(x, layer, bias, counts)
            x, weights = self._attend_to_source(x, layer, source_mask)
            x = self._feed_forward(x, f"decoder.block.{layer}.layer.2")
            entries += [key, value]
            attention.append(weights)
        # One tensor each, because a GPU waits once for every output.
        all_entries, all_attention = (
            g.op("Concat", *each, axis=1) for each in (entries, attention)
        )
        heads = shape.num_layers * shape.num_heads
        g.output("entries", all_entries, FLOAT, ["batch", 2 * heads, "width", shape.d_kv])
        watched = g.op("Gather", all_attention, g.input("heads", INT32, ["heads"]), axis=1)
        g.output("attention", watched, FLOAT, ["batch", "heads", "width", "source"])
        self._predict(self._norm(x, "decoder.final_layer_norm"))

    def _attend_to_past(self, x: str, layer: int, bias: str, counts: str) -> tuple[str, str, str]:
        g, block = self.graph, f"decoder.block.{layer}.layer.0"
        name = f"{block}.SelfAttention"
        keys, values = (g.input(f"past_{p}{layer}", FLOAT, self._by_head("slots")) for p in "kv")
        query, key, value = self._project(self._norm(x, f"{block}.layer_norm"), name, "qkv")
        # Scoring the new tokens apart from the past saves copying the cache to append to it.
        scores = (g.op("MatMul", query, g.swap_last_axes(each)) for each in (key, keys))
        weights = self._softmax(g.op("Concat", *scores, axis=3), bias)
        new, past = g.multi_op("Split", 2, weights, counts, axis=3)
        context = g.op("Add", g.op("MatMul", new, value), g.op("MatMul", past, values))
        return self._add_context(x, context, name), key, value

    def _attend_to_source(self, x: str, layer: int, mask: str) -> tuple[str, str]:
        g, block = self.graph, f"decoder.block.{layer}.layer.1"
        name = f"{block}.EncDecAttention"
        keys, values = (g.input(f"source_{p}{layer}", FLOAT, self._by_head("source")) for p in "kv")
        [query] = self._project(self._norm(x, f"{block}.layer_norm"), name, "q")
        weights = self._softmax(g.op("MatMul", query, g.swap_last_axes(keys)), mask)
        return self._add_context(x, g.op("MatMul", weights, values), name), weights

    def _predict(self, x: str) -> None:
        """Only the likeliest tokens, and the one asked for in `forced`, leave the graph."""
        g, shape = self.graph, self.shape
        scaled = g.op("Mul", x, g.scalar(shape.d_model**-0.5))
        logits = g.linear(scaled, "shared.weight", (shape.vocab_size, shape.d_model))
        everything = g.op("Softmax", logits, axis=-1)
        best, tokens = g.multi_op("TopK", 2, everything, g.integers(CANDIDATES), axis=-1)
        chosen = g.op("GatherElements", everything, g.input("forced", INT32, ["tokens", 1]), axis=1)
        g.output("candidates", tokens, INT64, ["tokens", CANDIDATES])
        g.output("probabilities", best, FLOAT, ["tokens", CANDIDATES])
        g.output("forced_probability", chosen, FLOAT, ["tokens", 1])

    def _position_bias(self, stack: Stack, columns: str) -> str:
        """`distances` holds key minus query, clamped to ±MAX_DISTANCE, plus MAX_DISTANCE.

        The next number hides the key.
        """
        g, heads = self.graph, self.shape.num_heads
        distances = g.input("distances", INT32, ["batch", "width", columns])
        name = f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"
        buckets = [bucket_of(each, stack) for each in range(-MAX_DISTANCE, MAX_DISTANCE + 1)]
        by_bucket = g.weight(name, (BUCKETS, heads))
        shown = g.op("Gather", by_bucket, g.constant(np.array(buckets, np.int32)))
        table = g.op("Concat", shown, g.constant(np.full((1, heads), HIDDEN, np.float32)), axis=0)
        return g.op("Transpose", g.op("Gather", table, distances), perm=[0, 3, 1, 2])

    def _norm(self, x: str, name: str) -> str:
        g = self.graph
        variance = g.op("ReduceMean", g.op("Pow", x, g.scalar(2)), axes=[-1])
        unit = g.op("Div", x, g.op("Sqrt", g.op("Add", variance, g.scalar(EPSILON))))
        return g.op("Mul", unit, g.weight(f"{name}.weight", (self.shape.d_model,)))

    def _project(self, x: str, name: str, parts: str) -> list[str]:
        """One product serves all the parts, each of which is `q`, `k` or `v`."""
        shape = self.shape
        stacked = "+".join(f"{name}.{part}.weight" for part in parts)
        outputs = len(parts) * shape.num_heads * shape.d_kv
        return self.grid.spread(self.graph.linear(x, stacked, (outputs, shape.d_model)), len(parts))

    def _softmax(self, scores: str, bias: str) -> str:
        return self.graph.op("Softmax", self.graph.op("Add", scores, bias), axis=-1)

    def _add_context(self, x: str, context: str, name: str) -> str:
        g, shape = self.graph, self.shape
        matrix = (shape.d_model, shape.num_heads * shape.d_kv)
        return g.op("Add", x, g.linear(self.grid.collect(context), f"{name}.o.weight", matrix))

    def _feed_forward(self, x: str, block: str) -> str:
        g, name = self.graph, f"{block}.DenseReluDense"
        normed = self._norm(x, f"{block}.layer_norm")
        tensors = (f"{name}.wi.weight", f"{name}.wo.weight")
        return g.op("Add", x, g.perceptron(normed, tensors, (self.shape.d_ff, self.shape.d_model)))

    def _by_head(self, length: str) -> list[int | str]:
        return ["batch", self.shape.num_heads, length, self.shape.d_kv]
