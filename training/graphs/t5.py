"""T5 as two graphs: an encoder, and a decoder that takes one step.

The caller supplies masks and distances and keeps the cache, so no graph computes a shape.
"""

from dataclasses import dataclass
from math import log2
from typing import Literal

import numpy as np

from training.graphs.builder import FLOAT, INT32, INT64, GraphBuilder

Stack = Literal["encoder", "decoder"]

BUCKETS = 32
MAX_DISTANCE = 128
EPSILON = 1e-6
CANDIDATES = 16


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

    def build_encoder(self) -> None:
        """Emits each decoder layer's cross-attention keys and values."""
        g, shape = self.graph, self.shape
        x = self._embed(g.input("tokens", INT32, ["batch", "source"]))
        mask = g.input("source_mask", FLOAT, ["batch", 1, 1, "source"])
        distances = g.input("distances", INT32, ["source", "source"])
        bias = g.op("Add", self._position_bias("encoder", distances), mask)
        for layer in range(shape.num_layers):
            block = f"encoder.block.{layer}.layer"
            name = f"{block}.0.SelfAttention"
            normed = self._norm(x, f"{block}.0.layer_norm")
            query, key, value = (self._project(normed, f"{name}.{part}") for part in "qkv")
            weights = self._softmax(g.op("MatMul", query, g.swap_last_axes(key)), bias)
            x = self._add_context(x, g.op("MatMul", weights, value), name)
            x = self._feed_forward(x, f"{block}.1")
        x = self._norm(x, "encoder.final_layer_norm")
        for layer in range(shape.num_layers):
            for part in "kv":
                projected = self._project(
                    x, f"decoder.block.{layer}.layer.1.EncDecAttention.{part}"
                )
                g.output(f"source_{part}{layer}", projected, FLOAT, self._by_head("source"))

    def build_decoder(self) -> None:
        """A sentence's beams share one cache; `past_mask` shows each beam its own ancestors.

        `past_mask` and `distances` have one column for the token itself, then one for each slot.
        """
        g, shape = self.graph, self.shape
        x = self._embed(g.input("tokens", INT32, ["batch", "beam"]))
        source_mask = g.input("source_mask", FLOAT, ["batch", 1, 1, "source"])
        past_mask = g.input("past_mask", FLOAT, ["batch", 1, "beam", "columns"])
        distances = g.input("distances", INT32, [1, "columns"])
        bias = g.op("Add", self._position_bias("decoder", distances), past_mask)
        entries: list[str] = []
        attention: list[str] = []
        for layer in range(shape.num_layers):
            x, key, value = self._attend_to_past(x, layer, bias)
            x, weights = self._attend_to_source(x, layer, source_mask)
            x = self._feed_forward(x, f"decoder.block.{layer}.layer.2")
            entries += [key, value]
            attention.append(weights)
        # One tensor each, because a GPU waits once for every output.
        all_entries, all_attention = (
            g.op("Concat", *each, axis=1) for each in (entries, attention)
        )
        heads = shape.num_layers * shape.num_heads
        g.output("entries", all_entries, FLOAT, ["batch", 2 * heads, "beam", shape.d_kv])
        g.output("attention", all_attention, FLOAT, ["batch", heads, "beam", "source"])
        self._predict(self._norm(x, "decoder.final_layer_norm"))

    def _attend_to_past(self, x: str, layer: int, bias: str) -> tuple[str, str, str]:
        g, block = self.graph, f"decoder.block.{layer}.layer.0"
        keys, values = (g.input(f"past_{p}{layer}", FLOAT, self._by_head("slots")) for p in "kv")
        normed = self._norm(x, f"{block}.layer_norm")
        query, key, value = (self._project(normed, f"{block}.SelfAttention.{p}") for p in "qkv")
        # Scoring the new token apart from the past saves copying the cache to append to it.
        own_score = g.op("ReduceSum", g.op("Mul", query, key), g.integers(3))
        past_scores = g.op("MatMul", query, g.swap_last_axes(keys))
        weights = self._softmax(g.op("Concat", own_score, past_scores, axis=3), bias)
        own, past = (
            g.op("Slice", weights, g.integers(start), g.integers(end), g.integers(3))
            for start, end in ((0, 1), (1, 2**31 - 1))
        )
        context = g.op("Add", g.op("Mul", own, value), g.op("MatMul", past, values))
        return self._add_context(x, context, f"{block}.SelfAttention"), key, value

    def _attend_to_source(self, x: str, layer: int, mask: str) -> tuple[str, str]:
        g, block = self.graph, f"decoder.block.{layer}.layer.1"
        keys, values = (g.input(f"source_{p}{layer}", FLOAT, self._by_head("source")) for p in "kv")
        query = self._project(self._norm(x, f"{block}.layer_norm"), f"{block}.EncDecAttention.q")
        weights = self._softmax(g.op("MatMul", query, g.swap_last_axes(keys)), mask)
        context = g.op("MatMul", weights, values)
        return self._add_context(x, context, f"{block}.EncDecAttention"), weights

    def _predict(self, x: str) -> None:
        """Only the likeliest tokens, and the one asked for in `forced`, leave the graph."""
        g, shape = self.graph, self.shape
        scaled = g.op("Mul", x, g.scalar(shape.d_model**-0.5))
        logits = g.linear(scaled, "shared.weight", (shape.vocab_size, shape.d_model))
        everything = g.op("Softmax", logits, axis=-1)
        best, tokens = g.multi_op("TopK", 2, everything, g.integers(CANDIDATES), axis=-1)
        forced = g.input("forced", INT32, ["batch", "beam", 1])
        chosen = g.op("GatherElements", everything, forced, axis=2)
        g.output("candidates", tokens, INT64, ["batch", "beam", CANDIDATES])
        g.output("probabilities", best, FLOAT, ["batch", "beam", CANDIDATES])
        g.output("forced_probability", chosen, FLOAT, ["batch", "beam", 1])

    def _embed(self, tokens: str) -> str:
        table = self.graph.weight("shared.weight", (self.shape.vocab_size, self.shape.d_model))
        return self.graph.op("Gather", table, tokens)

    def _position_bias(self, stack: Stack, distances: str) -> str:
        """`distances` holds key minus query, clamped to ±MAX_DISTANCE, plus MAX_DISTANCE."""
        g = self.graph
        name = f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"
        buckets = [bucket_of(each, stack) for each in range(-MAX_DISTANCE, MAX_DISTANCE + 1)]
        table = g.weight(name, (BUCKETS, self.shape.num_heads))
        by_distance = g.op("Gather", table, g.constant(np.array(buckets, np.int32)))
        return g.op("Transpose", g.op("Gather", by_distance, distances), perm=[2, 0, 1])

    def _norm(self, x: str, name: str) -> str:
        g = self.graph
        variance = g.op("ReduceMean", g.op("Pow", x, g.scalar(2)), axes=[-1])
        unit = g.op("Div", x, g.op("Sqrt", g.op("Add", variance, g.scalar(EPSILON))))
        return g.op("Mul", unit, g.weight(f"{name}.weight", (self.shape.d_model,)))

    def _project(self, x: str, name: str) -> str:
        heads, size = self.shape.num_heads, self.shape.d_kv
        projected = self.graph.linear(x, f"{name}.weight", (heads * size, self.shape.d_model))
        return self.graph.split_heads(projected, heads, size)

    def _softmax(self, scores: str, bias: str) -> str:
        return self.graph.op("Softmax", self.graph.op("Add", scores, bias), axis=-1)

    def _add_context(self, x: str, context: str, name: str) -> str:
        g, heads, size = self.graph, self.shape.num_heads, self.shape.d_kv
        joined = g.join_heads(context, heads, size)
        return g.op(
            "Add", x, g.linear(joined, f"{name}.o.weight", (self.shape.d_model, heads * size))
        )

    def _feed_forward(self, x: str, block: str) -> str:
        g, outer, inner = self.graph, self.shape.d_model, self.shape.d_ff
        name = f"{block}.DenseReluDense"
        normed = self._norm(x, f"{block}.layer_norm")
        hidden = g.op("Relu", g.linear(normed, f"{name}.wi.weight", (inner, outer)))
        return g.op("Add", x, g.linear(hidden, f"{name}.wo.weight", (outer, inner)))

    def _by_head(self, length: str) -> list[int | str]:
        return ["batch", self.shape.num_heads, length, self.shape.d_kv]
