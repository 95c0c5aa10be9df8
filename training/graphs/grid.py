"""Moves tokens between a flat list, where no padding is computed, and attention's padded grid."""

import numpy as np

from training.graphs.builder import INT32, GraphBuilder


class Grid:
    """The input `cells` gives each cell's token, and `places` each token's cell."""

    def __init__(self, graph: GraphBuilder, heads: int, size: int) -> None:
        self._graph = graph
        self._heads = heads
        self._size = size
        self._cells = graph.input("cells", INT32, ["batch", 1, "width"])
        self._places = graph.input("places", INT32, ["tokens"])
        self._indices: dict[tuple[int, int], str] = {}

    def spread(self, x: str, parts: int) -> list[str]:
        """[tokens, parts * heads * size] to one [batch, heads, width, size] for each part."""
        g = self._graph
        rows = g.op("Reshape", x, g.integers(-1, self._size))
        return [g.op("Gather", rows, self._index(part, parts)) for part in range(parts)]

    def collect(self, x: str) -> str:
        """[batch, heads, width, size] to [tokens, heads * size]."""
        g = self._graph
        moved = g.op("Transpose", x, perm=[0, 2, 1, 3])
        cells = g.op("Reshape", moved, g.integers(-1, self._heads * self._size))
        return g.op("Gather", cells, self._places)

    def _index(self, part: int, parts: int) -> str:
        if (part, parts) not in self._indices:
            g, heads = self._graph, self._heads
            first = g.op("Mul", self._cells, g.constant(np.array(parts * heads, np.int32)))
            within = np.arange(part * heads, (part + 1) * heads, dtype=np.int32)[:, None]
            self._indices[part, parts] = g.op("Add", first, g.constant(within))
        return self._indices[part, parts]
