"""The cases of each form of the sweep, with what is known to fail among them."""

import functools
from dataclasses import replace
from typing import Any

from proofbook._checking.cases import case
from proofbook.errors import did_you_mean
from proofbook.sweeps._exports.batches import is_all_on_the_host
from proofbook.sweeps._exports.bugs import BUGS
from proofbook.sweeps._exports.choosing import dtypes_to_export
from proofbook.sweeps._exports.declaring import known_failures
from proofbook.sweeps._exports.explaining import explained
from proofbook.sweeps._exports.gaps import GAPS
from proofbook.sweeps._exports.varying import FORMS, suits
from proofbook.sweeps._opinfo.choosing import label
from proofbook.sweeps._opinfo.database import operators


def export_sweep(form: str = "usual") -> dict[str, Any]:
    """The arguments for a check that takes `op`, `dtype` and `form`."""
    if form not in FORMS:
        raise ValueError(f'unknown form "{form}". {did_you_mean(form, FORMS)}')
    if is_all_on_the_host():  # one skip says as much as thousands
        return {"cases": [case("every operator", op=None, dtype=None, form=form)]}
    cases = [
        replace(
            case(label(op, dtype), apis=f"export:{op.api}", op=op, dtype=dtype, form=form),
            explainer=functools.partial(explained, op, dtype, form),
        )
        for op in operators().values()
        for dtype in dtypes_to_export(op)
        if suits(op, dtype, form)
    ]
    return {"cases": cases, "known": known_failures([*BUGS, *GAPS], form)}
