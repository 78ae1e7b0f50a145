"""Find by bisection which step of a stage is at fault, and a setting that avoids it."""

import bisect
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import onnx

from proofbook.checking.state import target
from proofbook.onnx_tools.families.transformer_names import installed_optimizers
from proofbook.onnx_tools.oracle.arithmetic import attributes_of
from proofbook.onnx_tools.oracle.structure import copy_of
from proofbook.onnx_tools.pipeline.cutting import Piece
from proofbook.onnx_tools.pipeline.failures import Broken, Failure, Probe, Stage, first_failure
from proofbook.onnx_tools.pipeline.stages import Optimizer, Runtime
from proofbook.profiles import CPU_PROVIDER

_MOST_CULPRITS = 6
# These mostly clear the way for others, so they are switched on first and suspected last.
_PREPARING = ("Constant", "CommonSubexpression", "EliminateIdentity")
_LEVELS = {"extended": "ORT_ENABLE_EXTENDED", "basic": "ORT_ENABLE_BASIC", "off": "ORT_DISABLE_ALL"}


@dataclass(frozen=True)
class Blame:
    """What is at fault. `cure` is the stage with `setting`, which was right on every probe."""

    culprit: str
    setting: str | None = None
    cure: Stage | None = None


def blame_optimizer(
    stage: Optimizer, model: onnx.ModelProto, probes: Sequence[Probe], failure: Failure | None
) -> Blame:
    """Let the optimiser make fewer and fewer changes, to find the first that does harm."""
    while failure and len(stage.off) < _MOST_CULPRITS:
        if not (culprit := _harmful_step(stage, model, failure.probe)):
            break
        stage = replace(stage, off=(*stage.off, culprit))
        failure = first_failure(stage, model, probes)
    culprits = " and ".join(stage.off) or "optimiser, though no single step of it"
    if failure:
        return Blame(
            f"onnxscript's {culprits}",
            "do not call optimize(), or export with optimize=False",
        )
    names = ", ".join(f'"{name}"' for name in stage.off)
    return Blame(
        f"onnxscript's {culprits}",
        f"with proofbook.onnx_tools.pipeline.switched_off({names}): program.optimize()",
        stage,
    )


def _harmful_step(stage: Optimizer, model: onnx.ModelProto, probe: Probe) -> str | None:
    changes, passes = stage.steps(model)
    count = _fewest(len(changes), lambda n: first_failure(replace(stage, most=n), model, [probe]))
    if count:
        return changes[count - 1]
    for name in reversed(dict.fromkeys(passes)):
        if not first_failure(replace(stage, off=(*stage.off, name), most=0), model, [probe]):
            return name
    return None


def blame_transformers(
    stage: Runtime, model: onnx.ModelProto, probes: Sequence[Probe], failure: Failure | None
) -> Blame:
    """Switch the runtime's optimisers on in order, to find the first that does harm."""
    order = sorted(installed_optimizers(), key=lambda name: not name.startswith(_PREPARING))
    while failure and len(stage.off) < _MOST_CULPRITS:
        if not (culprit := _harmful_transformer(stage, order, model, failure.probe)):
            break
        stage = replace(stage, off=(*stage.off, culprit))
        failure = first_failure(stage, model, probes)
    culprits = " and ".join(stage.off)
    if not failure:
        entry = f'"optimization.disable_specified_optimizers", "{";".join(stage.off)}"'
        return Blame(culprits, f"options.add_session_config_entry({entry})", stage)
    culprits = f"{culprits and culprits + ' and '}an optimiser that has no switch"
    for level, name in _LEVELS.items():
        if not first_failure(cure := replace(stage, level=level, off=()), model, probes):
            return Blame(
                culprits, f"options.graph_optimization_level = GraphOptimizationLevel.{name}", cure
            )
    return Blame(culprits)


def _harmful_transformer(
    stage: Runtime, order: list[str], model: onnx.ModelProto, probe: Probe
) -> str | None:
    names = [name for name in order if name not in stage.off]

    def fails(count: int) -> Failure | None:
        return first_failure(replace(stage, off=(*stage.off, *names[count:])), model, [probe])

    count = _fewest(len(names), fails)
    return names[count - 1] if count else None


def blame_kernels(
    stage: Runtime, model: onnx.ModelProto, probes: Sequence[Probe], piece: Piece
) -> Blame:
    """For a session that is wrong with no optimiser. `piece` is the least that shows it."""
    provider, default = target().providers[0], replace(stage, level="all")
    culprit = f"{provider}, running {' and '.join(dict.fromkeys(n.op_type for n in piece.nodes))}"
    cures: dict[str, Stage] = {"leave the optimisers on, as they are by default": default}
    if provider != CPU_PROVIDER:
        cures[f'providers=["{CPU_PROVIDER}"]'] = replace(default, providers=(CPU_PROVIDER,))
    with suppress(Broken):
        if _casts(piece.model) and _casts(stage.rewritten(piece.model)) != _casts(piece.model):
            culprit = "cast insertion (InsertCastTransformer), which ONNX Runtime always runs"
            keeping = replace(default, off=("EliminateIdentity",))
            setting = "put an Identity after each Cast to float16, and disable EliminateIdentity"
            cures[setting] = lambda model: keeping(_with_casts_fenced(model))
    for setting, cure in cures.items():
        if not first_failure(cure, model, probes):
            return Blame(culprit, setting, cure)
    return Blame(culprit)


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
