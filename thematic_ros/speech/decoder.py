"""Whisper's decoder on onnxruntime, with 8-bit weights.

The listener scores a dozen texts that begin alike. CTranslate2 would read the prompt and each text
anew, while this decoder reads what they share once.
"""

from itertools import count
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from thematic_ros.speech.model_arrays import Arrays

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]
HEAD_WIDTH = 64  # in every size of Whisper
_OWN_OPERATORS = ("MatMulIntegerToFloat", "Gelu")  # onnxruntime's, beyond the standard
_KEYS, _VALUES = (1, 2, 0), (1, 0, 2)  # from tokens by heads by width, to what attention wants


class Projected(NamedTuple):
    """The encoder's states, as the decoder attends to them."""

    layers: list[Floats]  # each one's keys and values
    log_counts: Floats  # of the states that each stands for


class Step(NamedTuple):
    logits: Floats  # a row for each wanted token
    past: list[Floats]  # each layer's keys and values, now with the new tokens


class Decoder:
    def __init__(self, arrays: Arrays, threads: int) -> None:
        self._layers = next(n for n in count() if f"layer_{n}/ffn/linear_0/weight" not in arrays)
        self._embeddings = _quantised(arrays, "embeddings")
        self._positions = arrays["position_encodings/encodings"].astype(np.float32)
        self._heads = self._positions.shape[1] // HEAD_WIDTH
        self._projector = _sound_graph(arrays, self._layers, self._heads).session(threads)
        self._stepper = _step_graph(arrays, self._layers, self._heads).session(threads)

    @property
    def max_tokens(self) -> int:
        """Of a prompt and its text together."""
        return len(self._positions)

    def no_past(self) -> list[Floats]:
        shapes = [(self._heads, HEAD_WIDTH, 0), (self._heads, 0, HEAD_WIDTH)] * self._layers
        return [np.zeros(shape, np.float32) for shape in shapes]

    def projected(self, states: Floats, counts: Floats) -> Projected:
        return Projected(self._projector.run(None, {"states": states}), np.log(counts))

    def step(
        self,
        tokens: Integers,
        positions: Integers,
        sees: NDArray[np.bool_],
        *,
        wanted: Integers,
        sound: Projected,
        past: list[Floats],
    ) -> Step:
        """Read tokens of any branches at once. `sees` has their rows, over the past and them."""
        weights, scales = self._embeddings
        inputs = {
            "tokens": weights[tokens] * scales[tokens, None] + self._positions[positions],
            "mask": np.where(sees, np.float32(0), np.float32(-1e9)),
            "wanted": wanted,
            "counts": sound.log_counts,
            **{f"sound{n}": array for n, array in enumerate(sound.layers)},
            **{f"past{n}": array for n, array in enumerate(past)},
        }
        logits, *present = self._stepper.run(None, inputs)
        return Step(logits, present)


def _sound_graph(arrays: Arrays, layers: int, heads: int) -> "_Graph":
    graph = _Graph(arrays, heads)
    states = graph.input("states")
    for n in range(layers):
        keys, values = graph.split(graph.linear(states, f"layer_{n}/attention/linear_1"), 2)
        graph.outputs += [graph.by_head(keys, _KEYS), graph.by_head(values, _VALUES)]
    return graph


def _step_graph(arrays: Arrays, layers: int, heads: int) -> "_Graph":
    graph = _Graph(arrays, heads)
    op, linear, normed = graph.op, graph.linear, graph.normed
    flow, mask, counts = map(graph.input, ("tokens", "mask", "counts"))
    for n in range(layers):
        part = f"layer_{n}/self_attention"
        queries, *new = graph.split(linear(normed(flow, part), f"{part}/linear_0"), 3)
        old = graph.input(f"past{2 * n}"), graph.input(f"past{2 * n + 1}")
        keys = op("Concat", old[0], graph.by_head(new[0], _KEYS), axis=2)
        values = op("Concat", old[1], graph.by_head(new[1], _VALUES), axis=1)
        graph.outputs += [keys, values]
        found = graph.attention(queries, keys, values, mask)
        flow = op("Add", flow, linear(found, f"{part}/linear_1"))

        part = f"layer_{n}/attention"
        keys, values = graph.input(f"sound{2 * n}"), graph.input(f"sound{2 * n + 1}")
        queries = linear(normed(flow, part), f"{part}/linear_0")
        found = graph.attention(queries, keys, values, counts)
        flow = op("Add", flow, linear(found, f"{part}/linear_2"))

        part = f"layer_{n}/ffn"
        hidden = op("Gelu", linear(normed(flow, part), f"{part}/linear_0"))
        flow = op("Add", flow, linear(hidden, f"{part}/linear_1"))
    wanted = op("Gather", flow, graph.input("wanted", TensorProto.INT64))
    graph.outputs.insert(0, linear(normed(wanted, ""), "projection"))
    return graph


class _Graph:
    """Builds an ONNX graph. A value is its name, and has a row for each token."""

    def __init__(self, arrays: Arrays, heads: int) -> None:
        self.outputs: list[str] = []
        self._arrays, self._heads = arrays, heads
        self._names = map(str, count())
        self._nodes, self._inputs, self._constants = list[Any](), list[Any](), list[Any]()

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def constant(self, value: Any, kind: type = np.float32) -> str:
        name = next(self._names)
        self._constants.append(numpy_helper.from_array(np.asarray(value, kind), name))
        return name

    def op(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name, domain = next(self._names), "com.microsoft" * (operator in _OWN_OPERATORS)
        self._nodes.append(helper.make_node(operator, inputs, [name], domain=domain, **attributes))
        return name

    def split(self, value: str, parts: int) -> list[str]:
        names = [next(self._names) for _ in range(parts)]
        self._nodes.append(helper.make_node("Split", [value], names, axis=1))
        return names

    def normed(self, value: str, part: str) -> str:
        names = (f"{part}/layer_norm/{field}".lstrip("/") for field in ("gamma", "beta"))
        return self.op(
            "LayerNormalization", value, *(self.constant(self._arrays[n]) for n in names)
        )

    def linear(self, value: str, part: str) -> str:
        """Each row is rounded on its own scale, so that no branch changes another's score.

        Both sides are unsigned, since signed products overflow on processors without VNNI.
        """
        op, constant = self.op, self.constant
        weights, scales = _quantised(self._arrays, part)
        size = op("Max", op("ReduceMax", op("Abs", value), axes=[1]), constant(1e-9))
        unit, zero = constant(1 / 127), constant(128, np.uint8)
        product = op(
            "MatMulIntegerToFloat",
            op("QuantizeLinear", op("Div", value, size), unit, zero),
            constant(weights.T.view(np.uint8) ^ 128, np.uint8),
            unit,
            constant(scales),
            zero,
            zero,
        )
        product, bias = op("Mul", product, size), self._arrays.get(f"{part}/bias")
        return product if bias is None else op("Add", product, constant(bias))

    def by_head(self, value: str, order: tuple[int, ...]) -> str:
        shape = self.constant([-1, self._heads, HEAD_WIDTH], np.int64)
        return self.op("Transpose", self.op("Reshape", value, shape), perm=order)

    def attention(self, queries: str, keys: str, values: str, offsets: str) -> str:
        op = self.op
        queries = self.by_head(op("Mul", queries, self.constant(HEAD_WIDTH**-0.5)), _VALUES)
        shares = op("Softmax", op("Add", op("MatMul", queries, keys), offsets))
        found = op("Transpose", op("MatMul", shares, values), perm=_VALUES)
        return op("Reshape", found, self.constant([-1, self._heads * HEAD_WIDTH], np.int64))

    def session(self, threads: int) -> onnxruntime.InferenceSession:
        outputs = [helper.make_tensor_value_info(n, TensorProto.FLOAT, None) for n in self.outputs]
        graph = helper.make_graph(self._nodes, "decoder", self._inputs, outputs, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=8)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.enable_mem_pattern = False  # no two steps have the same shapes
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        return onnxruntime.InferenceSession(
            model.SerializeToString(), options, ["CPUExecutionProvider"]
        )


def _quantised(arrays: Arrays, part: str) -> tuple[NDArray[np.int8], Floats]:
    """Return a layer's weights in 8 bits, and what one unit is worth in each row."""
    weights, stored = arrays[f"{part}/weight"], arrays.get(f"{part}/weight_scale")
    if weights.dtype == np.int8 and stored is not None:
        return weights, np.asarray(1 / stored, np.float32)
    real = weights.astype(np.float32) / (1 if stored is None else stored)
    scales = np.maximum(np.abs(real).max(axis=1), 1e-9) / 127
    return np.rint(real / scales[:, None]).astype(np.int8), scales
