"""Finding the aten operator whose translation is wrong, in a model that no kernel could save."""

from collections.abc import Iterator
from contextlib import suppress
from operator import getitem
from typing import Any

import onnx
import torch
from torch import Tensor
from torch.utils._python_dispatch import TorchDispatchMode

from proofbook._comparing.compare import RunFailed, catching
from proofbook._comparing.models.programs import to_numpy
from proofbook._comparing.oracle import CannotEvaluate
from proofbook._comparing.signature import Feeds
from proofbook._comparing.structure import reads, why_invalid
from proofbook._replay.operands import HOST, AtenCall
from proofbook.sweeps._exports.exporter import Translation
from proofbook.sweeps._exports.graphs import AtenStep, Cutter
from proofbook.sweeps._exports.kernels import PLAINLY_WRONG, deviation
from proofbook.sweeps._exports.running import STORE, disagreement
from proofbook.sweeps._exports.settings import operands_of
from proofbook.sweeps._opinfo.calls import Call


def step_at_fault(translation: Translation, call: Call, *, refused: bool) -> AtenCall | None:
    """The first step whose own nodes, given torch's operands, are invalid or give another value.

    None if the fault lies in how the call was decomposed into those steps, or in a size.
    """
    with suppress(RunFailed), catching("the decomposed call raised"):
        values, makers = _in_torch(translation, call)
        outputs = [to_numpy(values[y.name]) for y in translation.model.graph.output]
        if not refused and disagreement(outputs, translation, call):
            return None
        inexact = {}
        for name, model, feeds in _translated_steps(translation, values):
            try:
                got = STORE.oracle(model).run(feeds)
            except CannotEvaluate:
                return makers.get(name)
            if not isinstance(values[name], Tensor):  # arithmetic on sizes is no aten operator's
                if not refused and got[0].item() != values[name]:
                    return None
                continue
            right = [to_numpy(values[name])]
            if why_invalid(model) if refused else deviation(got, right) > PLAINLY_WRONG:
                return makers.get(name)
            inexact[name] = deviation(got, right, floor=0)
        if not refused and any(inexact.values()):
            return makers.get(max(inexact, key=inexact.__getitem__))
    return None


def _in_torch(translation: Translation, call: Call) -> tuple[dict[str, Any], dict[str, AtenCall]]:
    """The value of each operand and step, and the aten call that made it."""
    values = dict(zip(translation.placeholders, operands_of(call.to(HOST)), strict=True))
    makers = {}
    for step in translation.steps:
        args, kwargs = arguments = step.given(values)
        if AtenStep.name_of(step.function):
            makers[step.name] = AtenCall.of(step.function, arguments, HOST)
        elif step.function is getitem:
            makers[step.name] = makers[step.arguments[0][0].name]
        values[step.name] = step.function(*args, **kwargs)
    return values, makers


def _translated_steps(
    translation: Translation, values: dict[str, Any]
) -> Iterator[tuple[str, onnx.ModelProto, Feeds]]:
    """Each step's name, its own nodes as a model, and torch's values for what they read."""
    cutter, named = Cutter(translation.model), (translation.inputs, translation.placeholders)
    known = {name: to_numpy(values[own]) for name, own in zip(*named, strict=True)}
    for name in (step.name for step in translation.steps):
        if name in cutter.makers and isinstance(values[name], Tensor | int):
            nodes = cutter.between(list(known), [name]).graph.node
            feeds = {x: known[x] for node in nodes for x in reads(node) if x in known}
            yield name, cutter.between(list(feeds), [name]), feeds
            if isinstance(values[name], Tensor):
                known[name] = to_numpy(values[name])


def outermost(call: Call) -> AtenCall | None:
    """The aten operator that eager runs for the call, or that has its name if it runs several."""
    made = call.to(HOST)
    with torch.inference_mode(), _Recording() as recording:  # which keeps composite operators whole
        made.run()
    name = call.op.api.rpartition(".")[2]
    named = [each for each in recording.calls if each.op.overloadpacket.__name__.endswith(name)]
    return next(iter(named or recording.calls * (len(recording.calls) == 1)), None)


class _Recording(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.calls: list[AtenCall] = []

    def __torch_dispatch__(self, func: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        self.calls.append(AtenCall.of(func, (args, kwargs or {}), HOST))
        return func(*args, **kwargs or {})
