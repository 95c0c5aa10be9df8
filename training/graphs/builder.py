"""Builds ONNX graphs whose weights lie in a separate file. Knows no architecture."""

from collections.abc import Sequence
from math import prod
from pathlib import Path
from typing import Literal

import numpy as np
import numpy.typing as npt
import onnx
from onnx import TensorProto, helper, numpy_helper

from training.graphs.layout import WEIGHT_FILE, Entry, Layout, Shape

Precision = Literal["int8", "fp32"]
PRECISIONS: tuple[Precision, ...] = ("int8", "fp32")

Attribute = int | float | str | list[int]
Dimensions = Sequence[int | str]

FLOAT: int = TensorProto.FLOAT
INT32: int = TensorProto.INT32
INT64: int = TensorProto.INT64

# The byte that stands for zero.
SIGNED = 128
UNSIGNED = 0


class GraphBuilder:
    """Each method adds nodes and returns the name of their result."""

    def __init__(self, layout: Layout, precision: Precision) -> None:
        self._layout = layout
        self._precision = precision
        self._nodes: list[onnx.NodeProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []
        self._initializers: dict[object, TensorProto] = {}
        self._peaks: dict[str, str] = {}
        self._quantised: dict[str, str] = {}

    def input(self, name: str, element: int, dimensions: Dimensions) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, element, dimensions))
        return name

    def output(self, name: str, value: str, element: int, dimensions: Dimensions) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, element, dimensions))

    def op(self, kind: str, *inputs: str, **attributes: Attribute) -> str:
        return self.multi_op(kind, 1, *inputs, **attributes)[0]

    def multi_op(self, kind: str, results: int, *inputs: str, **attributes: Attribute) -> list[str]:
        """`kind` may name a domain, as in `com.microsoft.Gelu`."""
        domain, _, operator = kind.rpartition(".")
        names = [f"v{len(self._nodes)}_{index}" for index in range(results)]
        node = helper.make_node(operator, inputs, names, domain=domain or None)
        node.attribute.extend(helper.make_attribute(*each) for each in sorted(attributes.items()))
        self._nodes.append(node)
        return names

    def constant(self, values: npt.NDArray[np.generic]) -> str:
        key = (values.dtype.str, values.shape, values.tobytes())
        if key not in self._initializers:
            self._initializers[key] = numpy_helper.from_array(values, f"c{len(self._initializers)}")
        return self._initializers[key].name

    def scalar(self, value: float) -> str:
        return self.constant(np.array(value, np.float32))

    def integers(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def weight(self, tensor: str, shape: Shape) -> str:
        """A tensor of the checkpoint, as it is."""
        return self._external(FLOAT, shape, self._layout.place(Entry(tensor, shape, "float32")))

    def linear(self, x: str, tensor: str, shape: tuple[int, int]) -> str:
        """`x @ W.T`, for a checkpoint matrix W of shape (outputs, inputs)."""
        outputs, inputs = shape
        if self._precision == "fp32":
            offset = self._layout.place(Entry(tensor, shape, "float32-transposed"))
            return self.op("MatMul", x, self._external(FLOAT, (inputs, outputs), offset))
        peak = self._peak(x)
        return self.op("Mul", self._integer_product(x, peak, SIGNED, tensor, shape), peak)

    def perceptron(self, x: str, tensors: tuple[str, str], shape: tuple[int, int]) -> str:
        """A linear layer of this shape, ReLU, and a linear layer back."""
        (up, down), (inner, outer) = tensors, shape
        if self._precision == "fp32":
            return self.linear(self.op("Relu", self.linear(x, up, shape)), down, (outer, inner))
        # ReLU commutes with a token's scale, and unsigned rounding is a ReLU already.
        peak = self._peak(x)
        hidden = self._integer_product(x, peak, SIGNED, up, shape)
        top = self.op("Max", self.op("ReduceMax", hidden, axes=[-1]), self.scalar(1e-12))
        product = self._integer_product(hidden, top, UNSIGNED, down, (outer, inner))
        return self.op("Mul", product, self.op("Mul", peak, top))

    def split_heads(self, x: str, heads: int, size: int) -> str:
        """[batch, tokens, heads * size] to [batch, heads, tokens, size]."""
        split = self.op("Reshape", x, self.integers(0, 0, heads, size))
        return self.op("Transpose", split, perm=[0, 2, 1, 3])

    def join_heads(self, x: str, heads: int, size: int) -> str:
        moved = self.op("Transpose", x, perm=[0, 2, 1, 3])
        return self.op("Reshape", moved, self.integers(0, 0, heads * size))

    def swap_last_axes(self, x: str) -> str:
        return self.op("Transpose", x, perm=[0, 1, 3, 2])

    def save(self, path: Path) -> None:
        initializers = list(self._initializers.values())
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, self._outputs, initializers)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(model.SerializeToString())

    def _peak(self, x: str) -> str:
        """Each token has its own scale, or a sentence would depend on the rest of its batch."""
        if x not in self._peaks:
            self._peaks[x] = self.op("ReduceMax", self.op("Abs", x), axes=[-1])
        return self._peaks[x]

    def _integer_product(
        self, x: str, peak: str, zero: int, tensor: str, shape: tuple[int, int]
    ) -> str:
        """`(x / peak) @ W.T`, with x in bytes that run from `zero` at 0 to 255 at the peak."""
        outputs, inputs = shape
        offset = self._layout.place(Entry(tensor, shape, "int8-transposed"))
        scales = self._external(FLOAT, (outputs,), offset)
        matrix = self._external(TensorProto.INT8, (inputs, outputs), offset + 4 * outputs)
        step, zero_point = self.scalar(1 / (255 - zero)), self.constant(np.array(zero, np.uint8))
        if x not in self._quantised:
            scaled = self.op("Div", x, peak)
            self._quantised[x] = self.op("QuantizeLinear", scaled, step, zero_point)
        operands = (self._quantised[x], matrix, step, scales, zero_point)
        return self.op("com.microsoft.MatMulIntegerToFloat", *operands)

    def _external(self, element: int, shape: Shape, offset: int) -> str:
        if offset not in self._initializers:
            tensor = TensorProto(name=f"w{len(self._initializers)}", data_type=element, dims=shape)
            tensor.data_location = TensorProto.EXTERNAL
            length = prod(shape) * helper.tensor_dtype_to_np_dtype(element).itemsize
            for key, value in (("location", WEIGHT_FILE), ("offset", offset), ("length", length)):
                tensor.external_data.add(key=key, value=str(value))
            self._initializers[offset] = tensor
        return self._initializers[offset].name
