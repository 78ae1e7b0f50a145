"""In words: which inputs a model is tried on, and what its verdicts do not cover."""

import sys
import textwrap
from collections.abc import Mapping

from proofbook._backends.state import target
from proofbook._comparing.compare import RunFailed
from proofbook._comparing.models.loading import LoadedModel
from proofbook._comparing.models.partitions import partitioning
from proofbook._comparing.models.stages import deployed
from proofbook._comparing.models.verdicts import Stage, Verdict
from proofbook._comparing.runners import Runtime
from proofbook._comparing.signature import inputs_of
from proofbook._records.phrases import clipped, listed

_LEVELS = {Stage.RUNTIME_OFF: "off", Stage.RUNTIME_ON: "all"}
_NAMES, _PLACEMENT = 4, "placement.txt"


def inputs_tried(loaded: LoadedModel, verdicts: Mapping[Stage, Verdict]) -> str:
    """What the model takes, the inputs chosen, and why any were left out or judged in part."""
    if not (work := loaded.work) or not loaded.selection:
        given = "; ".join(probe.label for probe in loaded.given) or "nothing"
        return f"With no ONNX model that runs, no variations are made. Tried: {given}."
    takes = "; ".join(str(each) for each in inputs_of(work.model) if not each.optional)
    refused = {p: why for verdict in verdicts.values() for p, why in verdict.refused.items()}
    tried = [probe for probe in work.probes if probe not in refused]
    left_out = loaded.selection.left_out | {probe.label: why for probe, why in refused.items()}
    partly: dict[str | None, list[str]] = {}
    for probe in tried:
        expected = work.reference.expect(probe)
        if probe.generated and any(x.any() for x in expected.doubtful.values()):
            partly.setdefault(expected.hazard, []).append(probe.label)
    paragraphs = [
        f"The model takes {takes or 'no inputs'}.",
        f"Tried ({len(tried)}): {'; '.join(probe.label for probe in tried)}.",
        *(f"Left out: {label} ({clipped(why, 240)})." for label, why in left_out.items()),
        *(f"Judged except where {why}: {'; '.join(labels)}." for why, labels in partly.items()),
    ]
    return "\n".join(textwrap.fill(text, 96, subsequent_indent="    ") for text in paragraphs)


def margins(loaded: LoadedModel, verdicts: Mapping[Stage, Verdict]) -> str:
    """For each output, on the first input: what could have passed, and what each stage gave."""
    seen = {stage.value: loaded.distances(verdict) for stage, verdict in verdicts.items()}
    lines = []
    for name, a in loaded.allowances().items():
        lines.append(f'"{name}" reaches {a.size:.3g}; an error of {a.error:.2g} could have passed')
        off = {title: by[name].absolute for title, by in seen.items() if name in by}
        lines += [f"    {title:<30}differs by {x:.2g}" for title, x in off.items()]
    return "\n".join(lines) or "No output was compared."


def placement(loaded: LoadedModel, verdicts: Mapping[Stage, Verdict], optimize: Verdict) -> str:
    """The nodes of each provider. If there are too many names to show, a file gets them all."""
    ran = [stage for stage in _LEVELS if stage in verdicts and not verdicts[stage].skipped]
    if not ran or not (work := loaded.work):
        return "No session was judged."
    model = deployed(loaded, work, optimize)[0].model
    try:
        found = partitioning(Runtime(work.store, _LEVELS[ran[-1]]), model, work.probes[0])
    except RunFailed as error:
        return f"No node ran: {error}"
    shown, whole = ([f"{ran[-1].value}:", *found.lines(most)] for most in (_NAMES, sys.maxsize))
    if shown != whole:
        target().files.mkdir(parents=True, exist_ok=True)
        (target().files / _PLACEMENT).write_text("\n".join([*whole, ""]), encoding="utf-8")
        shown.append(f"Every name is in {_PLACEMENT}, among the saved files.")
    return "\n".join(shown)


def caveats(loaded: LoadedModel) -> list[str]:
    """Where a green verdict says less than it seems to."""
    notes, twin = [], loaded.with_fixed_draws
    answers = loaded.work.answers() if loaded.work else []
    if loaded.selection and loaded.selection.cut_short:
        notes.append("the model is large, so few inputs were tried (-p depth full tries all)")
    allowances = loaded.allowances().items()
    if loose := [name for name, a in allowances if a.vacuous or 0 < a.size < 10 * a.error]:
        notes.append(f"an error of over a tenth of its size could have passed in {listed(loose)}")
    probes = loaded.work.probes if loaded.work else ()
    given = (answer for probe, answer in zip(probes, answers, strict=True) if not probe.generated)
    for expected in given:
        if reached := [name for name, where in expected.doubtful.items() if where.any()]:
            notes.append(f"on the given inputs {expected.hazard}, which reaches {listed(reached)}")
    fixed = twin and not any(answer.random for answer in twin.answers())
    random = sorted({name for answer in answers for name in answer.random})
    if random and (loaded.program or not fixed):
        notes.append(
            f"{'the export' if fixed else 'a stage'} is not held to the values of what depends on"
            f" random numbers: {listed(random)}"
        )
    if borrowed := sorted({name for answer in answers for name in answer.borrowed}):
        notes.append(f"the oracle borrowed the runtime's CPU kernel for {listed(borrowed)}")
    if loaded.eager and loaded.eager.rounds_constants:
        notes.append("the export computes in float64, but is only as accurate as float32")
    return notes
