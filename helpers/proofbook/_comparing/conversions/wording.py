"""In words and tables: what a conversion is held to, and what was measured."""

import textwrap
from collections.abc import Mapping, Sequence
from itertools import islice

from proofbook._comparing.conversions.diagnosis import Inspection
from proofbook._comparing.conversions.graphs import title_of
from proofbook._comparing.conversions.loading import Conversion
from proofbook._comparing.conversions.losses import FLOAT16
from proofbook._comparing.conversions.measures import Measures, percent
from proofbook._comparing.conversions.original import Assessment
from proofbook._comparing.structure import all_nodes
from proofbook._records.phrases import counted, listed

_NODES_LISTED = 5
_CASCADES = (
    "The function convert_float_to_float16 takes the same list, but casts to float16 and back\n"
    "between two kept nodes. Follow it with OnnxModel(converted).remove_cascaded_cast_nodes()."
)


def standard_of(conversion: Conversion) -> str:
    """What kind of conversion it is, and what it is held to."""
    losses, budget = " and ".join(x.name for x in conversion.losses), conversion.original.budget
    kind = f"is lossy ({losses})" if losses else "should be exact"
    return (
        f"the conversion {kind}, and is held to {f'a budget: {budget}' if budget else 'rounding'}"
    )


def conversion_caveats(conversion: Conversion) -> list[str]:
    """Where a green verdict says less than it seems to."""
    notes, original = list(conversion.notes), conversion.original
    first = original.expect(original.samples.first)
    if first.overflow:
        notes.append(f"in the reference itself, {first.overflow[0]}, and that changes an output")
    allowances = original.allowances().items()
    if loose := [name for name, a in allowances if a.vacuous or 0 < a.size < 10 * a.error]:
        notes.append(f"an error of over a tenth of its size could have passed in {listed(loose)}")
    nodes = all_nodes(conversion.model)
    if foreign := sorted({node.op_type for node in nodes if node.domain == "com.microsoft"}):
        notes.append(f"the oracle borrowed the runtime's CPU kernel for {listed(foreign)}")
    return notes


def samples_tried(conversion: Conversion) -> str:
    samples = conversion.original.samples
    more = f"; and {len(samples) - 24:,} more" if len(samples) > 24 else ""
    text = f"Tried ({len(samples)}): {'; '.join(islice(samples, 24))}{more}."
    return textwrap.fill(text, 96, subsequent_indent="    ")


def measures_table(assessments: Mapping[str, Assessment]) -> str:
    """For each output, its worst sample by each measure, under each title."""
    head = ["largest error", "relative error", "worst row", "cosine", "worst row", "top-1 agrees"]
    rows = []
    for name in dict.fromkeys(name for each in assessments.values() for name in each.totals):
        measured = {title: each.totals.get(name) for title, each in assessments.items()}
        rows += [[f'"{name}"', *head]]
        rows += [[f"  {title}", *_cells(m)] for title, m in measured.items() if m]
    return _aligned(rows) or "No output was compared."


def shares_table(inspection: Inspection) -> str:
    """The nodes whose own error is largest."""
    erring = sorted((s for s in inspection.shares if s.own), key=lambda s: s.own, reverse=True)
    rows = [[title_of(s.chief), percent(s.own), percent(s.accumulated)] for s in erring]
    old = inspection.pairing.old
    nodes = sum(not old.varying.isdisjoint(node.output) for node in old.nodes)
    found = f"{len(inspection.shares)} of the reference's {counted(nodes, 'node')}"
    lines = [f"On {inspection.probe.label}, {found} have a counterpart to compare."]
    if not rows:
        return f"{lines[0]} None of them makes any error."
    return "\n".join([*lines, _aligned([["", "own error", "so far"], *rows[:_NODES_LISTED]])])


def remedy_text(conversion: Conversion, inspection: Inspection) -> str:
    """The list to paste, and how the model did with it."""
    if not (remedy := inspection.remedy):
        return "No set of nodes brings the model within its budget."
    error = max(measures.error for measures in remedy.assessment.totals.values())
    samples = counted(len(remedy.assessment.readings), "sample")
    ran = f"Run with {counted(len(remedy.nodes), 'node')} kept, the model is within its budget"
    ran += f" on {samples}: its worst row is off by {percent(error)}."
    if not inspection.setting:
        nodes = listed(map(title_of, remedy.nodes))
        return f"{ran}\nThey are {nodes}.\nThere is no list to paste: {inspection.why_no_list}."
    return "\n".join([ran, inspection.setting] + [_CASCADES] * (FLOAT16 in conversion.losses))


def _cells(m: Measures) -> list[str]:
    ties = f" ({m.tied:,} by a tie)" if m.tied else ""
    return [
        "" if m.largest is None else f"{m.largest:.3g}",
        "" if m.relative is None else percent(m.relative),
        percent(m.error),
        *("" if x is None else f"{x:.6f}" for x in (m.cosine, m.row_cosine)),
        f"{m.choices - m.changed:,} of {m.choices:,}{ties}" if m.choices else "",
    ]


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
