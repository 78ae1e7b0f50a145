"""Judging each stage of a model against the one before it."""

from dataclasses import replace

import onnx
import torch

from proofbook._backends.state import observed, target
from proofbook._comparing.blame import Blame, blame_optimizer, blame_transformers
from proofbook._comparing.compare import Comparison, Probe, Runner, Workload, compare
from proofbook._comparing.cpu_kernels import refusing_nodes
from proofbook._comparing.models.diagnosis import diagnose_graph, diagnose_module, observed_fault
from proofbook._comparing.models.loading import LoadedModel
from proofbook._comparing.models.unexported import check_module_on_device
from proofbook._comparing.models.verdicts import Diagnosis, Stage, Verdict
from proofbook._comparing.runners import Optimizer, Runtime, beyond_numpy
from proofbook._records.findings import Finding
from proofbook._records.records import CPU_PROVIDER


def check_export(loaded: LoadedModel) -> Verdict:
    """The model is valid, and an export means what the module computes on the host."""
    work, comparison = loaded.work, Comparison()
    if work and loaded.selection and loaded.program and loaded.eager:
        probes = [*work.probes, *loaded.selection.export_only]
        if (comparison := compare(loaded.eager, work.reference, probes)).wrong:
            fault = observed_fault(Stage.EXPORT, comparison)
            host = torch.device("cpu")
            return Verdict(
                comparison, diagnose_module(Stage.EXPORT, fault, work, loaded.program, host)
            )
    return Verdict(comparison, Diagnosis(loaded.complaint) if loaded.complaint else None)


def check_device(loaded: LoadedModel, work: Workload | None, export: Verdict) -> Verdict:
    """The module gives the same on the device."""
    program, device = loaded.program, target().device
    if not program:
        return Verdict(skipped="an .onnx file has no eager module")
    if device.type == "cpu":
        return Verdict(skipped="the device is the host")
    nodes = program.exported.graph.nodes if program.is_traced else ()
    values = [*(node.meta.get("val") for node in nodes), *program.module.parameters()]
    if lacking := target().lacks & {getattr(value, "dtype", None) for value in values}:
        return Verdict(skipped=f"the device lacks {min(map(str, lacking))}")
    # The export tells how far rounding can move each result, where it is right.
    probes = [probe for probe in export.comparison.right if work and probe in work.probes]
    if not work or not probes or not {*probes} >= {*loaded.given}:
        if not loaded.given:
            return Verdict(skipped="the program has no example arguments. Give -p inputs")
        return check_module_on_device(loaded, program)
    observed().on_device = True
    comparison = compare(work.reference, lambda probe: program.run(probe.feeds, device), probes)
    if not comparison.wrong:
        return Verdict(comparison)
    fault = observed_fault(Stage.DEVICE, comparison)
    return Verdict(comparison, diagnose_module(Stage.DEVICE, fault, work, program, device))


def check_optimize(loaded: LoadedModel, work: Workload) -> Verdict:
    """onnxscript's optimiser keeps the model valid, with its interface and its meaning."""
    backend, optimized = Optimizer(work.store), None

    def keeping(model: onnx.ModelProto) -> Runner:
        nonlocal optimized
        optimized = backend.apply(model)
        return backend.runner(model, optimized)

    if not (comparison := work.on(keeping)).wrong:
        return Verdict(comparison, optimized=optimized, sound=optimized)
    if not loaded.program and (refusal := backend.refusal(work.model)):
        return Verdict(skipped=refusal)
    blame = blame_optimizer(backend, work)
    sound = blame.cure.apply(work.model) if isinstance(blame.cure, Optimizer) else None
    fault = observed_fault(Stage.OPTIMIZE, comparison)
    fault = diagnose_graph(Stage.OPTIMIZE, fault, backend, work, blame)
    return Verdict(comparison, fault, optimized=optimized, sound=sound)


def deployed(loaded: LoadedModel, work: Workload, optimize: Verdict) -> list[Workload]:
    """What a user gives the runtime: an export is optimised first; a file may be, or not."""
    if not optimize.sound or optimize.sound == work.model:
        return [work]
    sound = replace(work, model=optimize.sound)
    return [sound] if loaded.program else [work, sound]


def check_runtime_off(loaded: LoadedModel, source: Workload, optimize: Verdict) -> Verdict:
    """A session with no optimiser computes the model's meaning, on the profile's provider."""
    backend, work = Runtime(source.store, "off"), deployed(loaded, source, optimize)[0]
    if unfit := beyond_numpy(work):
        return Verdict(skipped=unfit)
    comparison = work.on(backend)
    raised = [a.probe for a in comparison.wrong if a.probe.generated and not a.value]
    refused = {p: why for p in raised if not loaded.program and (why := _refusal(work, p))}
    work = work.only(probe for probe in work.probes if probe not in refused)
    comparison = Comparison(tuple(a for a in comparison.results if a.probe not in refused))
    if not comparison.wrong:
        return Verdict(comparison, _idle_provider(backend, work), refused=refused)
    fault = observed_fault(Stage.RUNTIME_OFF, comparison)
    fault = diagnose_graph(Stage.RUNTIME_OFF, fault, backend, work, None)
    if work.model is not source.model and not source.on(backend).wrong:
        # The optimiser made something that the oracle takes, but this runtime does not.
        maker = blame_optimizer(Optimizer(work.store, then=backend), source)
        blame = fault.blame if fault.verified_on else replace(fault.blame, setting=maker.setting)
        blame = replace(blame, text=f"{blame.text}, made by {maker.text}")
        verified_on = fault.verified_on or len(work.probes) * bool(maker.cure)
        fault = replace(fault, blame=blame, verified_on=verified_on)
    return Verdict(comparison, fault, refused=refused)


def check_runtime_on(
    loaded: LoadedModel, source: Workload, optimize: Verdict, plain: Verdict
) -> Verdict:
    """So does a session with default settings."""
    if plain.skipped:
        return plain
    backend, probes = Runtime(source.store, "all"), [a.probe for a in plain.comparison.results]
    works = [work.only(probes) for work in deployed(loaded, source, optimize)]
    comparisons = []
    for work in works:
        comparisons.append(comparison := work.on(backend))
        if comparison.wrong:
            fault = _optimizers_fault(backend, work, comparison, plain.fault)
            if work is not works[0]:
                message = f"{fault.symptom.message}, in the model that optimize() gives"
                fault = replace(fault, symptom=replace(fault.symptom, message=message))
            return Verdict(comparison, fault)
    return Verdict(comparisons[0], _idle_provider(backend, works[0]))


def _optimizers_fault(
    backend: Runtime, work: Workload, comparison: Comparison, earlier: Diagnosis | None
) -> Diagnosis:
    sound = work.only(work.on(replace(backend, level="off")).right)
    own = next((wrong for wrong in comparison.wrong if wrong.probe in sound.probes), None)
    fault = observed_fault(Stage.RUNTIME_ON, comparison, own)
    if own:
        return diagnose_graph(
            Stage.RUNTIME_ON, fault, backend, sound, blame_transformers(backend, sound)
        )
    if not earlier:
        return diagnose_graph(Stage.RUNTIME_ON, fault, backend, work, None)
    blame = replace(earlier.blame, text=f"{earlier.blame.text}, as with them off")
    return replace(fault, blame=blame, verified_on=earlier.verified_on, explainer=earlier.explainer)


def _idle_provider(backend: Runtime, work: Workload) -> Diagnosis | None:
    provider = target().providers[0]
    if provider == CPU_PROVIDER or backend.takes_nodes(work.model, work.probes[0]):
        return None
    symptom = Finding("unsupported", "it took no node of the model, so nothing ran on it")
    return Diagnosis(symptom, blame=Blame(provider))


def _refusal(work: Workload, probe: Probe) -> str | None:
    """Why a file does not take a variation of its sizes or integers, if a CPU kernel says so.

    The oracle does not check every contract, such as that a window fits in its input. But any
    kernel must take other floats of the same shape.
    """
    first, oracle = work.probes[0].feeds, work.store.oracle(work.model)
    pairs = [(x, probe.feeds[name]) for name, x in first.items()]
    if all(x.shape == y.shape and (x.dtype.kind not in "iub" or (x == y).all()) for x, y in pairs):
        return None
    always, now = (refusing_nodes(oracle, work.model, feeds) for feeds in (first, probe.feeds))
    new = [op_type for name, op_type in now.items() if name not in always]
    return f"the CPU kernel of {new[0]} refuses these sizes or integers" if new else None
