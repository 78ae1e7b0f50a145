"""The search for a small set of nodes that, kept in float32, brings a model within its budget."""

import bisect
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import onnx

from proofbook._backends.state import target
from proofbook._comparing.conversions.graphs import first_result
from proofbook._comparing.conversions.loading import Conversion
from proofbook._comparing.conversions.original import Assessment, as_written
from proofbook._comparing.conversions.pairing import Pairing
from proofbook._comparing.conversions.shares import NodeShare, shares_of
from proofbook._comparing.conversions.splicing import Splicer
from proofbook._comparing.structure import reads

# Part of the budget is left for other inputs, and for what a tool does otherwise than a splice.
_AIM = 0.8
_ROUNDING = 1e-6
_TURNS = 6
# At depth "quick", the search for idle nodes stops after this much work, as `Pairing` counts it.
_WORK = 1_000_000_000
_FEWEST_TRIALS, _MOST_TRIALS = 6, 300


@dataclass(frozen=True)
class Remedy:
    """The reference's `nodes`, the `model` that has them, and how that did on every sample."""

    nodes: Sequence[onnx.NodeProto]
    model: onnx.ModelProto
    assessment: Assessment


def remedy_for(
    conversion: Conversion, pairing: Pairing, shares: Sequence[NodeShare], label: str
) -> Remedy | None:
    """Search on the sample `label`, which has `shares`, then add more for any that still fails."""
    original, backend = conversion.original, as_written(conversion.store)
    splicer, kept = Splicer(pairing), list[str]()
    trials = min(max(_WORK // pairing.work, _FEWEST_TRIALS), _MOST_TRIALS)
    trials = _MOST_TRIALS if target().depth == "full" else trials

    def spent(more: Sequence[str]) -> float:
        return original.assess(backend, splicer.spliced({*kept, *more})[0], [label]).spent

    # Where it can be afforded, see what each node does to the outputs when it alone is converted.
    suspects = _ranked(pairing, shares)
    few = suspects if len(suspects) <= 2 * trials else []
    harm = {key: spent([other for other in few if other != key]) for key in few}
    remedy = None
    for turn in range(_TURNS):
        harm |= {first_result(share.node): math.inf for share in shares if share.own >= 1}
        suspects = [key for key in _ranked(pairing, shares) if key not in kept]
        suspects.sort(key=lambda key: harm.get(key, 0), reverse=True)
        more = suspects if turn == _TURNS - 1 else _fewest(suspects, spent, trials // (turn + 1))
        if not more:
            break
        kept += more
        model, nodes = splicer.spliced({*kept})
        if (assessment := original.assess(backend, model)).spent <= 1:
            remedy = Remedy(nodes, model, assessment)
            if assessment.spent <= _AIM or assessment.worst.label == label or turn >= _TURNS // 2:
                break
        label = assessment.worst.label
        shares = shares_of(conversion.store, pairing, original.samples[label].feeds)
    return remedy


def _ranked(pairing: Pairing, shares: Sequence[NodeShare]) -> list[str]:
    """The nodes that make any error, the largest first.

    A node's own error includes the rounding of its operands. To spare it that, the node that makes
    each must be kept too, and of a quantised operand, its other readers.
    """
    old, scores = pairing.old, dict.fromkeys(map(first_result, pairing.old.nodes), 0.0)
    for share in shares:
        key = first_result(share.node)
        scores[key] = max(scores[key], min(share.own, 1))
    own = dict(scores)
    for node in reversed(old.nodes):
        key = first_result(node)
        for name in reads(node):
            if pairing.is_narrowed(name) and name in old.maker:
                maker = first_result(old.maker[name])
                scores[maker] = max(scores[maker], scores[key] / 2)
            if name in old.weights or pairing.new.dequantised(pairing.counterparts.get(name, "")):
                for other in filter(own.get, map(first_result, old.readers[name])):
                    scores[other] = max(scores[other], own[key] / 4)
    suspects = [key for key, score in scores.items() if score > _ROUNDING]
    return sorted(suspects, key=scores.__getitem__, reverse=True)


def _fewest(
    suspects: list[str], spent: Callable[[Sequence[str]], float], trials: int
) -> list[str] | None:
    """The shortest start of `suspects` that will do, less what `trials` more show to be idle."""
    aim, count = _AIM, 1
    while (share := spent(suspects[:count])) > aim:
        if count < len(suspects):
            count *= 2
        elif share <= 1:
            aim = 1
        else:
            return None
    kept = suspects[:count]
    bounds = count // 2 + 1, len(kept)
    kept = kept[
        : bisect.bisect_left(range(count), True, *bounds, key=lambda n: spent(kept[:n]) <= aim)
    ]
    size = len(kept)
    while size > 1:
        size = (min(size, len(kept)) + 1) // 2
        for start in reversed(range(0, len(kept), size)):
            if trials and (rest := kept[:start] + kept[start + size :]):
                trials -= 1
                kept = rest if spent(rest) <= aim else kept
    return kept
