"""In words: which inputs a model is tried on, and what its verdicts do not cover."""

import textwrap

from proofbook.onnx_tools.pipeline.journey import Journey
from proofbook.onnx_tools.pipeline.signature import inputs_of


def inputs_tried(journey: Journey) -> str:
    """What the model takes, the inputs chosen, and why any were left out."""
    model, survey = journey.subject.model, journey.subject.survey
    if not model or not survey:
        return "There is no model that runs, so no inputs are tried."
    takes = "; ".join(str(each) for each in inputs_of(model) if not each.optional)
    refused = {p: why for v in journey.verdicts.values() for p, why in v.refused.items()}
    tried = [probe.label for probe in survey.probes if probe not in refused]
    left_out = survey.left_out | {probe.label: why for probe, why in refused.items()}
    paragraphs = [
        f"The model takes {takes or 'no inputs'}.",
        f"Tried ({len(tried)}): {'; '.join(tried)}.",
    ]
    paragraphs += [f"Left out: {label} ({why[:120]})." for label, why in left_out.items()]
    partly: dict[str, list[str]] = {}
    for probe in survey.probes:
        if probe.generated and any(x.any() for x in probe.expected.doubtful.values()):
            partly.setdefault(str(probe.expected.hazard), []).append(probe.label)
    paragraphs += [
        f"Judged except where {why}: {'; '.join(labels)}." for why, labels in partly.items()
    ]
    return "\n".join(textwrap.fill(text, 96, subsequent_indent="    ") for text in paragraphs)


def margins(journey: Journey) -> str:
    """For each output, on the first input: what could have passed, and what each stage gave."""
    lines = []
    for name, allowance in journey.allowances.items():
        lines.append(
            f'"{name}" reaches {allowance.size:.3g}; '
            f"an error of {allowance.error:.2g} could have passed"
        )
        for stage, verdict in journey.verdicts.items():
            if name in verdict.differences:
                lines.append(
                    f"    {journey.title(stage):<30}differs by {verdict.differences[name]:.2g}"
                )
    return "\n".join(lines) or "No output was compared."


def caveats(journey: Journey) -> str:
    """Where a green verdict says less than it seems to."""
    subject, notes = journey.subject, []
    answers = [probe.expected for probe in journey.probes]
    if subject.survey and subject.survey.cut_short:
        notes.append(
            "The model is large, so few boundary inputs were tried. -p depth full tries all."
        )
    if loose := [
        n for n, a in journey.allowances.items() if a.vacuous or 0 < a.size < 10 * a.error
    ]:
        notes.append(
            f"An error of over a tenth of its size could have passed in {', '.join(loose)}."
        )
    twin = journey.without_chance
    fixed = twin and not any(probe.expected.random for probe in twin.probes)
    random = sorted({name for answer in answers for name in answer.random})
    if random and (subject.program or not fixed):
        notes.append(
            f"{'The export' if fixed else 'A stage'} is not held to the values of what depends on"
            f" chance: {', '.join(random)}."
        )
    if borrowed := sorted({name for answer in answers for name in answer.borrowed}):
        notes.append(f"The oracle borrowed the runtime's CPU kernel for {', '.join(borrowed)}.")
    if subject.program and subject.program.rounds_constants:
        notes.append("The export computes in float64, but is only as accurate as float32.")
    return "\n".join(notes) or "No caveats."
