"""Which calls are exported together, and keeping the results until their cases come."""

import weakref
from collections import defaultdict
from collections.abc import Iterable
from contextlib import nullcontext

import torch

from proofbook._backends.state import current, target
from proofbook._checking.expecting import skip
from proofbook._records.records import CPU_PROVIDER
from proofbook.sweeps._exports.exporter import NotExported, Translation, export_together
from proofbook.sweeps._exports.settings import open_dimensions, opset_of
from proofbook.sweeps._exports.varying import calls_to_export
from proofbook.sweeps._opinfo.calls import Call
from proofbook.sweeps._opinfo.database import Operator

_CASES = 128  # in one export
# Bisection would find these each time, at the price of several batches.
_SPOIL_A_BATCH = ("diagonal_scatter",)

_done: weakref.WeakKeyDictionary[Call, Translation | NotExported] = weakref.WeakKeyDictionary()
_split: set[tuple[str, tuple[Operator, torch.dtype]]] = set()  # runs, by form and first case


def batched_calls(op: Operator, dtype: torch.dtype, form: str = "usual") -> list[Call]:
    """The entry's calls of that form, exported in one go with those of the cases around this one.

    The selected cases fall into fixed runs, so it does not matter in which order they come, or to
    which kernel: only a run that two kernels share is exported twice. Once a run has taken a kernel
    down, each of its cases is exported alone.
    """
    if is_all_on_the_host():
        skip("neither the exporter nor the provider uses this device: run it on cpu")
    own = calls_to_export(op, dtype, form)
    if not all(map(_is_ready, own)):
        run, sharing = _run_around(op, dtype), current.sharing
        if sharing is None or (form, run[0]) in _split:
            _split.add((form, run[0]))
            run, sharing = [(op, dtype)], nullcontext
        with sharing():
            calls = [call for pair in run for call in calls_to_export(*pair, form)]
            _export(call.plain or call for call in calls)
            _export(_traced(call) for call in calls if not _is_ready(call))
    return own


def _run_around(op: Operator, dtype: torch.dtype) -> list[tuple[Operator, torch.dtype]]:
    planned = [(each["op"], each["dtype"]) for each in current.planned if "form" in each]
    if (op, dtype) not in planned:
        return [(op, dtype)]
    start = planned.index((op, dtype)) // _CASES * _CASES
    return planned[start : start + _CASES]


def is_all_on_the_host() -> bool:
    """Whether the profile is for a device, and yet the sweep would only repeat the host's."""
    return target().device.type != "cpu" and target().providers[0] == CPU_PROVIDER


def translation_of(call: Call) -> Translation | NotExported:
    """A call that was in no batch is exported alone."""
    _export([_traced(call)])
    return _done[_traced(call)]


def _is_ready(call: Call) -> bool:
    """There is no point in varying a call that cannot be exported as it is."""
    if call.plain and not isinstance(_done.get(call.plain), Translation):
        return call.plain in _done
    return _traced(call) in _done


def _traced(call: Call) -> Call:
    """Tracing sees only shapes and dtypes, so other values need no other export."""
    if call.plain and (open_dimensions(call) or _as_traced(call) == _as_traced(call.plain)):
        return call.plain
    return call


def _as_traced(call: Call) -> object:
    def seen(value: object) -> object:
        return (value.shape, value.dtype) if isinstance(value, torch.Tensor) else repr(value)

    outline = call.mapped(seen)
    return outline.args, outline.kwargs


def _export(calls: Iterable[Call]) -> None:
    batches = defaultdict(list)
    for call in (call for call in dict.fromkeys(calls) if call not in _done):
        batches[call if call.op.name in _SPOIL_A_BATCH else opset_of(call)].append(call)
    for batch in batches.values():
        _done.update(zip(batch, export_together(batch), strict=True))
