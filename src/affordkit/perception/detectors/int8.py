"""Runs OWL's image encoder in 8-bit integers on ONNX Runtime, for CPUs without bfloat16.

The graph is written straight from the weights in a few seconds. Exporting and quantising it with the general tools
takes half a minute and 3 GB, and the result is slower and less exact.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

import onnxruntime
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from affordkit.knowledge.atomic import write_whole
from affordkit.knowledge.home import cache

_RECIPE = 2
_CONTRIB = "com.microsoft"
_WEIGHT_STEPS = 64
"""Seven bits: without VNNI, sums of full-range products overflow."""
_PROBE_TOKENS = 600


def quantised(tower: Any) -> Callable[[Tensor], Tensor]:
    """From pixels to the last hidden state."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(_converted(tower), options, providers=["CPUExecutionProvider"])
    return lambda pixels: torch.from_numpy(session.run(None, {"pixels": pixels.numpy()})[0])


def _converted(tower: Any) -> Path | bytes:
    """Kept in the cache folder, where that can be written."""
    digest = hashlib.sha256(str(_RECIPE).encode())
    for weights in tower.parameters():
        digest.update(weights.detach().contiguous().numpy().data)
    file = cache() / "encoders" / f"{digest.hexdigest()[:24]}.onnx"
    if file.exists():
        return file
    with torch.no_grad():
        model = _Graph(tower).serialised()
    with suppress(OSError):
        cache().mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole({file: model})
    return model


class _Graph:
    """A few channels are far larger than the rest in any image, so a synthetic probe shows how to even them out.

    The probe runs in float64. Otherwise the weights would be rounded differently for each number of threads.
    """

    def __init__(self, tower: Any) -> None:
        self._graph = helper.make_graph([], "encoder", [_value("pixels")], [])
        self._inputs: dict[nn.Module, Tensor] = {}
        tokens, probe = self._embedded(tower), _probe(tower)
        for original in tower.encoder.layers:
            layer = deepcopy(original).double()
            probe = self._probed(layer, probe)
            tokens = self._layer(layer, tokens)
        self._graph.output.append(_value(tokens))

    def serialised(self) -> bytes:
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_CONTRIB, 1)]
        return bytes(helper.make_model(self._graph, ir_version=8, opset_imports=opsets).SerializeToString())

    def _probed(self, layer: Any, probe: Tensor) -> Tensor:
        self._inputs.clear()
        for linear in (module for module in layer.modules() if isinstance(module, nn.Linear)):
            linear.register_forward_pre_hook(lambda own, given: self._inputs.update({own: given[0][0]}))
        output = layer(probe, None)
        return output if isinstance(output, Tensor) else output[0]  # A tuple in early transformers 5.

    def _embedded(self, tower: Any) -> str:
        parts, norm = tower.embeddings, tower.pre_layernorm
        grid = self._node("Conv", "pixels", parts.patch_embedding.weight, strides=parts.patch_embedding.stride)
        patches = self._node("Transpose", self._node("Reshape", grid, torch.tensor([0, 0, -1])), perm=[0, 2, 1])
        tokens = self._node("Concat", parts.class_embedding[None, None], patches, axis=1)
        placed = self._node("Add", tokens, parts.position_embedding.weight)
        return self._node("LayerNormalization", placed, norm.weight, norm.bias, epsilon=norm.eps)

    def _layer(self, layer: Any, tokens: str) -> str:
        attention, mlp = layer.self_attn, layer.mlp
        projected = self._after_norm(tokens, layer.layer_norm1, attention.q_proj, attention.k_proj, attention.v_proj)
        attended = self._node("MultiHeadAttention", *projected, num_heads=attention.num_heads, domain=_CONTRIB)
        tokens = self._node("Add", tokens, self._linear(attended, attention.out_proj))
        (widened,) = self._after_norm(tokens, layer.layer_norm2, mlp.fc1)
        activated = self._node("QuickGelu", widened, alpha=1.702, domain=_CONTRIB)
        return self._node("Add", tokens, self._linear(activated, mlp.fc2, each_token=True))

    def _after_norm(self, tokens: str, norm: nn.LayerNorm, *linears: nn.Linear) -> list[str]:
        """The norm centres and scales the channels at no cost, and the weights undo that."""
        mean, scale = _balance(self._inputs[linears[0]], torch.cat([linear.weight for linear in linears]))
        even = self._node(
            "LayerNormalization", tokens, norm.weight / scale, (norm.bias - mean) / scale, epsilon=norm.eps
        )
        return [self._product(even, *_rounded(own.weight * scale), own.bias + own.weight @ mean) for own in linears]

    def _linear(self, tokens: str, linear: nn.Linear, *, each_token: bool = False) -> str:
        """`each_token` gives every token a range of its own, for inputs where a few tokens dwarf the others."""
        mean, scale = _balance(self._inputs[linear], linear.weight)
        steps, step = _rounded(linear.weight * scale)
        bias = linear.bias + linear.weight @ mean - step * (steps @ (mean / scale))  # Cancels the mean rounding error.
        even = self._node("Mul", tokens, 1 / scale)
        if not each_token:
            return self._product(even, steps, step, bias)
        top = self._node("Max", self._node("ReduceMax", even, axes=[-1]), torch.tensor(1.0))
        product = self._product(self._node("Div", even, top), steps, step, torch.zeros_like(bias))
        return self._node("Add", self._node("Mul", product, top), bias)

    def _product(self, tokens: str, steps: Tensor, step: Tensor, bias: Tensor) -> str:
        return self._node("DynamicQuantizeMatMul", tokens, steps.to(torch.int8).T, step, "", bias, domain=_CONTRIB)

    def _node(self, kind: str, *inputs: str | Tensor, **attributes: Any) -> str:
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        self._graph.node.append(helper.make_node(kind, names, [name := f"n{len(self._graph.node)}"], **attributes))
        return name

    def _constant(self, values: Tensor) -> str:
        array = (values.float() if values.is_floating_point() else values).detach().contiguous().numpy()
        self._graph.initializer.append(numpy_helper.from_array(array, name := f"c{len(self._graph.initializer)}"))
        return name


def _value(name: str) -> Any:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, None)


def _probe(tower: Any) -> Tensor:
    """Some of the tokens of an image of random blocks in many sizes."""
    seeded, side = torch.Generator().manual_seed(0), tower.config.image_size
    image = torch.zeros(1, 3, side, side, dtype=torch.float64)
    for count in (3, 7, 19, 53, 151):
        colour, grey = (torch.randn(1, channels, count, count, generator=seeded).double() for channels in (3, 1))
        image += nn.functional.interpolate(0.3 * colour + grey, size=side) / count**0.5
    tokens: Tensor = deepcopy(tower.pre_layernorm).double()(deepcopy(tower.embeddings).double()(image))
    return tokens[:, :: -(-tokens.shape[1] // _PROBE_TOKENS)]


def _balance(inputs: Tensor, weight: Tensor) -> tuple[Tensor, Tensor]:
    """Each channel's mean, and the scale that shares its range equally between inputs and weights (SmoothQuant)."""
    mean = inputs.mean(dim=0)
    scale = ((inputs - mean).abs().amax(dim=0).clamp(min=1e-3) / weight.abs().amax(dim=0).clamp(min=1e-5)).sqrt()
    return mean, scale / scale.median()


def _rounded(weight: Tensor) -> tuple[Tensor, Tensor]:
    """Whole steps, and each output's size of step."""
    step = weight.abs().amax(dim=1).clamp(min=1e-12) / _WEIGHT_STEPS
    return (weight / step[:, None]).round(), step
