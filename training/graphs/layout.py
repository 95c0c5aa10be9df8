"""Where each tensor lies in a weight file. `src/inference/weights` writes the file from this."""

from dataclasses import dataclass
from math import prod
from pathlib import Path
from typing import Literal

# int8-transposed is one float32 scale for each row of the source, then the transposed integers.
Encoding = Literal["float32", "float32-transposed", "int8-transposed"]
Shape = tuple[int, ...]

WEIGHT_FILE = "weights.bin"
ALIGNMENT = 64


@dataclass(frozen=True)
class Entry:
    # Names joined by + are matrices that lie one below the other.
    tensor: str
    shape: Shape
    encoding: Encoding

    @property
    def size(self) -> int:
        if self.encoding == "int8-transposed":
            return 4 * self.shape[0] + prod(self.shape)
        return 4 * prod(self.shape)


class Layout:
    """One weight file, which several graphs may share."""

    def __init__(self) -> None:
        self._offsets: dict[Entry, int] = {}
        self._end = 0

    def place(self, entry: Entry) -> int:
        """The entry's offset. An entry asked for twice is stored once."""
        if entry not in self._offsets:
            self._offsets[entry] = -(-self._end // ALIGNMENT) * ALIGNMENT
            self._end = self._offsets[entry] + entry.size
        return self._offsets[entry]

    def save(self, folder: Path) -> None:
        rows = ["tensor\tshape\tencoding\toffset"] + [
            f"{entry.tensor}\t{'x'.join(map(str, entry.shape))}\t{entry.encoding}\t{offset}"
            for entry, offset in self._offsets.items()
        ]
        (folder / "layout.tsv").write_text("\n".join(rows) + "\n", encoding="utf-8", newline="\n")
