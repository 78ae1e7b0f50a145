"""Invalid calls that the database lacks, each made by changing one thing in a valid one."""

import re
from collections.abc import Iterator

import torch

from proofbook.sweeps._opinfo.calls import Call, has_dense_values, replacing
from proofbook.sweeps._opinfo.choosing import most_varied, sample_calls
from proofbook.sweeps._opinfo.database import Operator
from proofbook.sweeps._opinfo.neighbours import options_of, with_option
from proofbook.sweeps._opinfo.varying import host_takes

# These trust their callers, even on the host.
_TRUSTS = re.compile(
    r"(_[a-z]|native_|as_strided|resize|sparse|lu_unpack).*|.*(backward|ctc_loss).*"
)
_MOST = 8


def mismatched_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """Calls with one size, rank or dimension that does not fit.

    The meta device must refuse each as the host does, so the rule is about shapes and nothing else.
    """
    if _TRUSTS.fullmatch(op.name):
        return []
    usable = list(filter(has_dense_values, sample_calls(op, dtype)))
    valid = [call for call in most_varied(usable, 2) if not _meta_refuses(call)]
    changed = (other for call in valid for other in _with_one_thing_changed(call))
    refused = [call for call in changed if _meta_refuses(call) and not host_takes(call)]
    return refused[:: len(refused) // _MOST + 1]


def _meta_refuses(call: Call) -> bool:
    try:
        call.to("meta").run()
    except (AssertionError, IndexError, RuntimeError, TypeError, ValueError) as error:
        return not isinstance(error, AssertionError | NotImplementedError | TypeError)
    return False


def _with_one_thing_changed(call: Call) -> Iterator[Call]:
    for place, lone in enumerate(call.tensors[:4]):
        longer = (
            torch.cat([lone, lone.narrow(dim, 0, 1)], dim)
            for dim in range(lone.dim() * (len(call.tensors) > 1))
        )
        flat = [lone.flatten()] if lone.dim() > 1 and not place else []
        yield from (replacing(call, lone, other) for other in (*longer, *flat))
    for name, value in options_of(call).items():
        if type(value) is int:
            yield with_option(call, name, -9)
