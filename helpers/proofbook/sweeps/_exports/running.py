"""One exported call: optimised as the exporter would, run in a session, and held against eager."""

import functools
import io
import math
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import onnx
import onnx_ir as ir
import torch
from torch import Tensor
from torch.utils._pytree import tree_flatten, tree_unflatten

from proofbook._backends.raw_values import run_any_dtype
from proofbook._backends.sessions import note_placement
from proofbook._backends.state import Target, aside, observed, target
from proofbook._comparing.compare import catching
from proofbook._comparing.models.programs import to_numpy, to_torch
from proofbook._comparing.oracle.arithmetic import Values
from proofbook._comparing.runners import Runtime
from proofbook._comparing.signature import Feeds
from proofbook._comparing.storage import ModelStore
from proofbook._comparing.structure import reads
from proofbook._records.findings import Finding, findings_of
from proofbook.sweeps._exports.economies import lean_rewrites
from proofbook.sweeps._exports.exporter import Translation
from proofbook.sweeps._exports.settings import operands_of
from proofbook.sweeps._opinfo.calls import Call
from proofbook.sweeps._opinfo.judging import assert_agrees

_SHORT = 2**16
STORE = ModelStore(small=True)
SESSIONS = Runtime(STORE, "off")  # with the runtime's optimisers off, each node's own kernel runs


@dataclass(frozen=True, eq=False)
class CallModel:
    """An ONNX model of a call, with its name for each operand. It need not take them all."""

    model: onnx.ModelProto
    inputs: tuple[str, ...]

    def feeds(self, call: Call) -> Feeds:
        taken = {value.name for value in self.model.graph.input}
        pairs = zip(self.inputs, operands_of(call), strict=True)
        return {name: to_numpy(tensor) for name, tensor in pairs if name in taken}

    def run(self, call: Call) -> Values:
        """On the profile's providers. The case's record gains where. Raises RunFailed."""
        if not self.model.graph.output:  # tracing took the whole result for a constant
            return []
        opened = _session(self, target().providers)
        with catching("the session cannot run:"):
            outputs = run_any_dtype(opened, self.feeds(call))
        note_placement(opened)
        return outputs


@functools.lru_cache(maxsize=2)  # a usual call, and the one that is made from it
def _session(exported: CallModel, providers: tuple[str, ...]) -> Any:
    return SESSIONS.session(exported.model)


@functools.cache
def optimized(translation: Translation) -> CallModel:
    """What `torch.onnx.export` gives by default, less unused inputs. Raises RunFailed."""
    with catching("optimize() raised"), redirect_stdout(io.StringIO()), lean_rewrites():
        program = torch.onnx.ONNXProgram(ir.from_proto(translation.model), None)
        program.optimize()
        model = ir.to_proto(program.model)
    graph = model.graph
    inputs = tuple(value.name for value in graph.input)  # it renames one that is an output too
    used = {name for node in graph.node for name in reads(node)} | {y.name for y in graph.output}
    for unused in [value for value in graph.input if value.name not in used]:
        graph.input.remove(unused)
    return CallModel(model, inputs)


def as_result(outputs: Values, translation: Translation, call: Call) -> Any:
    """A model's outputs in the form that eager returns."""
    leaves, layout = tree_flatten(call.on_host[0])
    if (count := len(outputs) + len(translation.fixed)) != len(leaves):
        raise AssertionError(f"got {count} results, expected {len(leaves)}")
    given = iter(outputs)
    made = [
        translation.fixed[place] if place in translation.fixed else _like(leaf, next(given))
        for place, leaf in enumerate(leaves)
    ]
    return tree_unflatten(made, layout)


def _like(eager: Any, output: Any) -> Any:
    if not isinstance(output, np.ndarray):
        raise AssertionError(f"got a {type(output).__name__}, expected a tensor")
    if not isinstance(eager, Tensor):
        return output.tolist()
    tensor = to_torch(output)
    paired = eager.is_complex() and tensor.is_floating_point() and tensor.shape[-1:] == (2,)
    return torch.view_as_complex(tensor) if paired else tensor


def _judge_of(call: Call) -> Target:
    """Rounding errors that do not conspire grow as the square root of the number of terms.

    So a very long sum may be made in blocks, as on a GPU. The profile's tolerance comes first.
    """
    host, terms = target().host, max((tensor.numel() for tensor in call.tensors), default=0)
    if terms <= _SHORT:
        return host
    rtol = torch.finfo(torch.float32).eps * math.sqrt(terms)
    return replace(host, tolerances={"float32": {"rtol": rtol}, **host.tolerances})


def disagreement(outputs: Values, translation: Translation, call: Call) -> Finding | None:
    """How a model's outputs differ from eager's, by more than the rounding of that call."""
    on_device = observed().on_device  # that is for the session to say, not for torch
    try:
        with aside(_judge_of(call)):
            assert_agrees(as_result(outputs, translation, call), call)
    except AssertionError as error:
        return findings_of(error)[0]
    finally:
        observed().on_device = on_device
    return None
