"""Find by bisection which step of a backend is at fault, and a setting that avoids it."""

import bisect
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

import onnx

from proofbook._backends.state import target
from proofbook._comparing.compare import Backend, RunFailed, Workload
from proofbook._comparing.onnxscript_steps import Steps
from proofbook._comparing.oracle.arithmetic import attributes_of
from proofbook._comparing.runners import Optimizer, Runtime
from proofbook._comparing.runtime_optimizers import installed_optimizers
from proofbook._comparing.structure import copy_of
from proofbook._records.findings import Finding
from proofbook._records.records import CPU_PROVIDER

_MOST_CULPRITS = 6
# These mostly clear the way for others, so they are switched on first and suspected last.
_PREPARING = ("Constant", "CommonSubexpression", "EliminateIdentity")
_LEVELS = {"extended": "ORT_ENABLE_EXTENDED", "basic": "ORT_ENABLE_BASIC", "off": "ORT_DISABLE_ALL"}
_Switchable = TypeVar("_Switchable", Optimizer, Runtime)


@dataclass(frozen=True)
class Blame:
    """What is at fault, in words and by name. `cure` has `setting`, and was right on all probes."""

    text: str
    culprits: tuple[str, ...] = ()
    setting: str | None = None
    cure: Backend | None = None

    def findings(self, symptom: Finding, message: str) -> list[Finding]:
        """`symptom` with the whole `message`, and once more for each further culprit."""
        first, *others = self.culprits or (None,)
        whole = replace(symptom, message=message, culprit=first, workaround=self.setting)
        return [whole, *(replace(whole, culprit=name) for name in others)]


def blame_optimizer(backend: Optimizer, work: Workload) -> Blame:
    """Let the optimiser make fewer and fewer changes, to find the first that does harm."""
    backend, cured = _without_culprits(backend, work, _harmful_step)
    text = f"onnxscript's {' and '.join(backend.off) or 'optimiser, though no single step of it'}"
    if not cured:
        return Blame(text, backend.off, "do not call optimize(), or export with optimize=False")
    names = ", ".join(f'"{name}"' for name in backend.off)
    setting = f"with proofbook.onnx_tools.pipeline.switched_off({names}): program.optimize()"
    return Blame(text, backend.off, setting, backend)


def _harmful_step(backend: Optimizer, work: Workload) -> str | None:
    steps = Steps()
    with suppress(RunFailed):  # the step that raised is the last one
        backend.apply(work.model, steps)
    if count := _fewest(len(steps.changes), lambda n: work.on(replace(backend, most=n)).wrong):
        return steps.changes[count - 1]
    for name in reversed(dict.fromkeys(steps.passes)):
        if not work.on(replace(backend, off=(*backend.off, name), most=0)).wrong:
            return name
    return None


def blame_transformers(backend: Runtime, work: Workload, suspects: Sequence[str] = ()) -> Blame:
    """Switch off each of `suspects`; failing that, switch the runtime's optimisers on in order."""
    cures = (replace(backend, off=(name,)) for name in suspects)
    cure = next((cure for cure in cures if not work.on(cure).wrong), None)
    backend, cured = (
        (cure, True) if cure else _without_culprits(backend, work, _harmful_transformer)
    )
    if cured:
        entry = f'"optimization.disable_specified_optimizers", "{";".join(backend.off)}"'
        setting = f"options.add_session_config_entry({entry})"
        return Blame(" and ".join(backend.off), backend.off, setting, backend)
    text = " and ".join([*backend.off, "an optimiser that has no switch"])
    for level, name in _LEVELS.items():
        if not work.on(cure := replace(backend, level=level, off=())).wrong:
            setting = f"options.graph_optimization_level = GraphOptimizationLevel.{name}"
            return Blame(text, backend.off, setting, cure)
    return Blame(text, backend.off)


def _harmful_transformer(backend: Runtime, work: Workload) -> str | None:
    order = sorted(installed_optimizers(), key=lambda name: not name.startswith(_PREPARING))
    names = [name for name in order if name not in backend.off]
    count = _fewest(
        len(names), lambda n: work.on(replace(backend, off=(*backend.off, *names[n:]))).wrong
    )
    return names[count - 1] if count else None


def _without_culprits(
    backend: _Switchable, work: Workload, harmful: Callable[[_Switchable, Workload], str | None]
) -> tuple[_Switchable, bool]:
    """`backend` with one harmful step after another switched off, and whether it is then right."""
    while wrong := work.on(backend).wrong:
        enough = len(backend.off) == _MOST_CULPRITS
        if enough or not (culprit := harmful(backend, work.only([wrong[0].probe]))):
            return backend, False
        backend = replace(backend, off=(*backend.off, culprit))
    return backend, bool(backend.off)


def blame_kernels(
    backend: Runtime, work: Workload, least: onnx.ModelProto, operators: Sequence[str]
) -> Blame:
    """For a session that is wrong with no optimiser. `least` shows it, with those `operators`."""
    provider, default = target().providers[0], replace(backend, level="all")
    # Among several operators, the last is only where the fault shows.
    names = tuple(dict.fromkeys(operators))
    blame = Blame(f"{provider}, running {' and '.join(names)}", names if len(names) == 1 else ())
    cures: dict[str, Backend] = {"leave the optimisers on, as they are by default": default}
    if provider != CPU_PROVIDER:
        cures[f'providers=["{CPU_PROVIDER}"]'] = replace(default, providers=(CPU_PROVIDER,))
    with suppress(RunFailed):  # a provider that compiles cannot show its casts
        if _casts(least) and _casts(backend.rewritten(least)) != _casts(least):
            text = "cast insertion (InsertCastTransformer), which ONNX Runtime always runs"
            blame = Blame(text, ("InsertCastTransformer",))
            keeping = replace(default, off=("EliminateIdentity",))
            setting = "put an Identity after each Cast to float16, and disable EliminateIdentity"
            cures[setting] = lambda model: keeping(_with_casts_fenced(model))
    for setting, cure in cures.items():
        if not work.on(cure).wrong:
            return replace(blame, setting=setting, cure=cure)
    return blame


def _with_casts_fenced(model: onnx.ModelProto) -> onnx.ModelProto:
    fenced = copy_of(model)
    fenced.graph.ClearField("node")
    for node in model.graph.node:
        fenced.graph.node.append(node)
        if node.op_type == "Cast" and attributes_of(node)["to"] == onnx.TensorProto.FLOAT16:
            inner = fenced.graph.node[-1].output[0] = f"{node.output[0]}/fenced"
            fenced.graph.node.append(onnx.helper.make_node("Identity", [inner], node.output))
    return fenced


def _casts(model: onnx.ModelProto) -> list[tuple[str, ...]]:
    return sorted((*n.input, *n.output) for n in model.graph.node if n.op_type == "Cast")


def _fewest(most: int, fails: Callable[[int], object]) -> int:
    """The least count that fails, given that `most` does."""
    return bisect.bisect_left(range(most), True, key=lambda count: bool(fails(count)))
