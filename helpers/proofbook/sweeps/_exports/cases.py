"""The cases of each form of the sweep, with what is known to fail among them."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import torch

from proofbook._checking.cases import Case, case
from proofbook.errors import did_you_mean
from proofbook.sweeps._compiling.programs import rounds_of
from proofbook.sweeps._exports.batches import is_all_on_the_host
from proofbook.sweeps._exports.bugs import BUGS
from proofbook.sweeps._exports.choosing import dtypes_to_export
from proofbook.sweeps._exports.declaring import known_failures
from proofbook.sweeps._exports.explaining import explained
from proofbook.sweeps._exports.gaps import GAPS
from proofbook.sweeps._exports.programs import layer_entry, program_entry
from proofbook.sweeps._exports.varying import FORMS, suits
from proofbook.sweeps._opinfo.choosing import label
from proofbook.sweeps._opinfo.database import Operator, operators


def export_sweep(form: str = "usual") -> dict[str, Any]:
    """The arguments for a check that takes `op`, `dtype` and `form`."""
    if form not in FORMS:
        raise ValueError(f'unknown form "{form}". {did_you_mean(form, FORMS)}')
    if is_all_on_the_host():  # one skip says as much as thousands
        return {"cases": [case("every operator", op=None, dtype=None, form=form)]}
    cases = [
        _case(op, dtype, form, f"export:{op.api}")
        for op in operators().values()
        for dtype in dtypes_to_export(op)
        if suits(op, dtype, form)
    ]
    return {"cases": cases, "known": known_failures([*BUGS, *GAPS], form)}


def export_programs(
    texts: Mapping[str, str], *, opset: int | None = None, **inputs: str | Sequence[str]
) -> dict[str, Any]:
    """Likewise for labelled programs. Each input is an expression, or a list with one for each run.

    The first run's inputs are traced, with those dimensions open in which later ones differ.
    """
    rounds = rounds_of(inputs)
    return _of_entries(program_entry(name, text, rounds, opset) for name, text in texts.items())


def export_layers(layers: Mapping[str, tuple[Any, ...]]) -> dict[str, Any]:
    """Likewise for labelled modules, each followed by the shapes of its inputs."""
    return _of_entries(
        layer_entry(name, layer, shapes) for name, (layer, *shapes) in layers.items()
    )


def _of_entries(entries: Iterable[Operator]) -> dict[str, Any]:
    if is_all_on_the_host():
        return {"cases": [case("every program", op=None, dtype=None, form="programs")]}
    cases = [_case(entry, torch.float32, "programs") for entry in entries]
    return {"cases": cases, "known": known_failures([*BUGS, *GAPS], "programs")}


def _case(op: Operator, dtype: torch.dtype, form: str, *apis: str) -> Case:
    made = case(label(op, dtype), apis=apis, op=op, dtype=dtype, form=form)
    return replace(made, explainer=functools.partial(explained, op, dtype, form))
