"""Trying many calls on inductor's decompositions, in eager, to find those worth compiling."""

import functools
import re
from collections.abc import Iterable, Iterator
from typing import Any
from unittest import SkipTest

import torch
from torch._dispatch.python import enable_python_dispatcher
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map_only

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._checking.isolation import isolated
from proofbook._comparing.silence import quietly
from proofbook.sweeps._compiling import variants
from proofbook.sweeps._compiling.building import writes_cpp
from proofbook.sweeps._compiling.operators import OperatorTrial
from proofbook.sweeps._compiling.trials import failures_of, run_alone, unobserved
from proofbook.sweeps._opinfo.database import Operator

# By subject: the samples, and more calls for an entry of which some part is decomposed.
SCREENS = {
    "results": (variants.samples, variants.for_results),
    "gradients": (variants.samples_with_gradients, variants.for_gradients),
    "refusals": (variants.invalid_samples, None),
    "misuses": (variants.misused_samples, None),
}
_IDLE = {torch.ops.aten.detach.default}  # which autograd calls for every gradient


class _Decomposing(TorchDispatchMode):
    """Replaces each operator as inductor would, and runs what is left in eager."""

    def __init__(self) -> None:
        from torch._inductor.decomposition import select_decomp_table

        super().__init__()  # type: ignore[no-untyped-call]
        self._rules = select_decomp_table()
        self.met_a_rule = False
        self.refusal: functools.partial[Any] | None = None  # the call of eager's that raised

    def __torch_dispatch__(self, func: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        # A compiler is never given a write, but the operator that stands for it.
        rule = None if func._schema.is_mutable else self._rules.get(func)
        self.met_a_rule |= rule is not None and func not in _IDLE
        with self:
            result = (rule or func.decompose)(*args, **kwargs or {})
        if result is not NotImplemented:
            return result
        try:
            return func(*args, **kwargs or {})
        except Exception:
            self.refusal = functools.partial(func, *args, **kwargs or {})
            raise


def doubted_trials(op: Operator, dtype: torch.dtype, subject: str) -> list[OperatorTrial]:
    """Of the calls that fail the screen, the first to fail in each way."""
    if not writes_cpp():
        raise SkipTest("the screen is for inductor on the host")
    samples, more = SCREENS[subject]
    doubted: dict[str, OperatorTrial] = {}
    mode = _Decomposing()

    def screen(trials: Iterable[OperatorTrial]) -> None:
        for trial in trials:
            for way in _ways_of_failing(trial, mode):
                doubted.setdefault(way, trial)

    with unobserved(), unprofiled(), isolated(0), quietly():
        if not (usual := samples(op, dtype)):
            raise SkipTest("no sample of the entry suits this check")
        screen(usual)
        if more:
            if not mode.met_a_rule:
                raise SkipTest("inductor decomposes no part of it")
            screen(more(op, dtype))
    return list(dict.fromkeys(doubted.values()))


def _ways_of_failing(trial: OperatorTrial, mode: _Decomposing) -> Iterator[str]:
    mode.refusal = None
    with enable_python_dispatcher():
        run = run_alone(lambda operands: [trial.function(*operands[0])], trial, within=mode)
    if trial.refused:
        call = trial.calls[0]
        whole = functools.partial(call.op.function, *call.args, **call.kwargs)
        if (run.seen or _is_lost_in_lowering(mode.refusal)) and _can_be_traced(whole):
            yield f"accepted {trial.form}"
        return
    for found in failures_of(trial, run).values():
        yield re.sub(r"\(error.*|-?[\d.]+(e[-+]\d+)?|[\[(][\d, ]*[\])]", "", found.message)


def _is_lost_in_lowering(refusal: "functools.partial[Any] | None") -> bool:
    """Whether inductor writes code of its own in place of the kernel that refused."""
    from torch._inductor.lowering import fallbacks, lowerings

    if refusal is None or refusal.func in fallbacks or refusal.func not in lowerings:
        return False
    return _can_be_traced(refusal)


def _can_be_traced(call: "functools.partial[Any]") -> bool:
    """One that cannot is refused, by dynamo or else by eager, to which dynamo leaves it."""
    mode = FakeTensorMode(allow_non_fake_inputs=True)
    args, kwargs = tree_map_only(torch.Tensor, mode.from_tensor, (call.args, call.keywords))
    try:
        with mode, enable_python_dispatcher():
            call.func(*args, **kwargs)
    except Exception:  # noqa: BLE001 - a refusal may be of any type
        return False
    return True
