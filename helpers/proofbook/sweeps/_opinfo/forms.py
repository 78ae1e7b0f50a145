"""The forms of an entry's calls, by name."""

import torch

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._checking.watching import unwatched
from proofbook.sweeps._opinfo import misfits, mixing, shapes, values, varying
from proofbook.sweeps._opinfo.calls import Call
from proofbook.sweeps._opinfo.choosing import further_calls, sample_calls
from proofbook.sweeps._opinfo.database import Operator

_FORMS = {
    "further": further_calls,
    "awkward": varying.awkward_calls,
    "long": varying.long_calls,
    "scalar": varying.scalar_calls,
    "special": varying.special_calls,
    "wide": varying.wide_calls,
    "empty": varying.empty_calls,
    "neighbouring": varying.neighbouring_calls,
    "distant": values.distant_calls,
    "tied": values.tied_calls,
    "bordering": values.bordering_calls,
    "infinite": values.infinite_calls,
    "grown": shapes.grown_calls,
    "unit": shapes.unit_calls,
    "deep": shapes.deep_calls,
    "mixed": mixing.mixed_calls,
    "number": mixing.number_calls,
    "mismatched": misfits.mismatched_calls,
}


def calls(
    op: Operator, dtype: torch.dtype, *, form: str = "usual", requires_grad: bool = False
) -> list[Call]:
    """The entry's sample calls, or calls of another `form` that are made from them."""
    if form == "usual":
        return sample_calls(op, dtype, requires_grad=requires_grad)
    if form not in _FORMS:
        raise ValueError(f'unknown form "{form}". Choose from: usual, {", ".join(_FORMS)}.')
    if requires_grad:
        raise ValueError("only the usual calls can require gradients")
    with unwatched(), unprofiled():
        return _FORMS[form](op, dtype)
