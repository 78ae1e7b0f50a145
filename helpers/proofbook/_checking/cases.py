"""The cases of a check: every combination of its axes, each with a label."""

import itertools
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

import torch

from proofbook._backends.state import Explainer


@dataclass(frozen=True)
class Case:
    label: str
    arguments: dict[str, Any]
    apis: tuple[str, ...] = ()
    explainer: Explainer | None = None  # for its failures, crashes too, in place of a replay
    stands_for: torch.dtype | None = None  # the dtype of a case that has no such argument

    @property
    def dtype(self) -> object:
        return self.arguments.get("dtype", self.stands_for)


def case(label: str, /, *, apis: Iterable[str] = (), **arguments: Any) -> Case:
    """One entry of `check(cases=...)`. In a sweep, `apis` names what this case alone covers."""
    return Case(label, arguments, (apis,) if isinstance(apis, str) else tuple(apis))


def expand(listed: Iterable[Case] | None, axes: Mapping[str, Iterable[Any]]) -> list[Case]:
    """The product of the listed cases and the axes. It is never empty, and no label repeats."""
    factors = {name: _axis(name, values) for name, values in axes.items()}
    if listed is not None:
        factors = {"cases": list(listed), **factors}
    for name, factor in factors.items():
        if not factor:
            raise ValueError(f'"{name}" is empty, so the check would have no case')
    cases = [
        Case(
            "-".join(part.label for part in parts),
            {name: value for part in parts for name, value in part.arguments.items()},
            tuple(api for part in parts for api in part.apis),
            next((part.explainer for part in parts if part.explainer), None),
            next((part.stands_for for part in parts if part.stands_for), None),
        )
        for parts in itertools.product(*factors.values())
    ]
    [(label, count)] = Counter(each.label for each in cases).most_common(1)
    if count > 1:
        raise ValueError(f'{count} cases have the id "[{label}]". Give each its own label.')
    return cases


def _axis(name: str, values: Iterable[Any]) -> list[Case]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must list its values: {name}=[{values!r}]")
    if isinstance(values, Mapping):
        return [Case(_label(key), {name: value}) for key, value in values.items()]
    return [Case(_label(value), {name: value}) for value in values]


def _label(value: object) -> str:
    """A label that is the same in every process, which a `repr` need not be."""
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, torch.dtype | torch.memory_format | torch.layout):
        return str(value).removeprefix("torch.")
    if value is None or isinstance(value, str | int | float | complex):
        return str(value)
    if isinstance(value, tuple | list):
        joint = "x" if all(isinstance(item, int) for item in value) else ","
        return joint.join(map(_label, value)) or "()"
    if (name := getattr(value, "__name__", "<")).isidentifier():
        return name
    raise TypeError(f'a {type(value).__name__} has no label. Give the axis as {{"label": value}}.')
