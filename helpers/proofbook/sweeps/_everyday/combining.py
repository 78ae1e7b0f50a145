"""Cases in which every two choices meet: options, layouts, and which operands need gradients."""

import itertools
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import covertable
import torch

from proofbook._backends.state import target
from proofbook._checking.cases import Case
from proofbook.sweeps._everyday.choices import choices, functions, joined
from proofbook.sweeps._everyday.sampling import FLOATS, Sampler

_OF_GRADIENT = ("contiguous", "transposed", "narrowed", "uniform")  # the last comes of `y.sum()`
_ROUNDS = {"quick": 1, "full": 4}


def pairwise(
    *apis: str,
    operands: dict[str, Sequence[str]],
    constant: str = "",
    optional: str = "",
    dtypes: Sequence[torch.dtype] = FLOATS,
    **options: Iterable[Any],
) -> list[Case]:
    """For each dtype, cases that hold every pair of values of every two factors.

    The factors are the `options`, `apis` (given as `op`), the layouts of the `operands` and of the
    gradient `dy` (given as samplers), and which operands need gradients. Those named in `constant`
    never do. The sampler of one that is named in `optional` sometimes gives None.
    """
    layouts = {**operands, "dy": _OF_GRADIENT}
    learning = [name for name in operands if name not in constant.split()]
    factors = [
        functions(apis),
        *(choices(name, values) for name, values in options.items()),
        *(_layouts(name, values) for name, values in layouts.items()),
        _roles(learning, optional.split()),
    ]
    cases = {}
    for dtype, round_ in itertools.product(dtypes, range(_ROUNDS[target().depth])):
        for row in _covering_array([*map(len, factors)], seed=f"{dtype} {round_}"):
            case = _sampled(
                [values[n] for values, n in zip(factors, row, strict=True)], layouts, dtype
            )
            cases[case.label] = case
    return list(cases.values())


def _covering_array(counts: list[int], seed: str) -> list[list[int]]:
    """Rows of numbers below `counts`, with every pair. The seed decides which triples there are.

    covertable fills the cells that no pair needs with much the same values. Random ones cost no
    more, and meet more triples.
    """
    rows: list[list[int]] = covertable.make([[*range(count)] for count in counts], salt=seed)

    def pairs(row: list[int], column: int) -> list[tuple[int, ...]]:
        return [(column, row[column], *other) for other in enumerate(row) if other[0] != column]

    def all_pairs(row: list[int]) -> list[tuple[int, ...]]:
        return [pair for column in range(len(row)) for pair in pairs(row, column)]

    met = Counter(pair for row in rows for pair in all_pairs(row))
    draw = random.Random(seed).random  # the one method whose results Python promises to keep
    for row, (column, count) in itertools.product(rows, enumerate(counts)):
        if all(met[pair] > 1 for pair in pairs(row, column)):
            met.subtract(all_pairs(row))
            row[column] = int(draw() * count)
            met.update(all_pairs(row))
    return rows


def _layouts(name: str, layouts: Sequence[str]) -> list[Case]:
    return [
        Case("" if each == "contiguous" else f"{name}={each}", {name: each}) for each in layouts
    ]


def _roles(names: list[str], optional: list[str]) -> list[Case]:
    """Which operands need gradients: all, each alone, and all but the first, as in a first layer.

    Leaving some out is part of this factor, or a row could ask for the gradient of an absent one.
    """
    some = [names, *([name] for name in names), names[1:] or names]
    roles = [
        Case("" if each == names else f"grad={'+'.join(each)}", {"needs": each, "absent": ()})
        for each in some
    ]
    for absent in [*([name] for name in optional), optional] if optional else ():
        roles.append(Case(f"no_{'+'.join(absent)}", {"needs": names, "absent": absent}))
    return list({role.label: role for role in roles}.values())


def _sampled(parts: list[Case], operands: Iterable[str], dtype: torch.dtype) -> Case:
    *others, role = parts
    given = {name: value for part in others for name, value in part.arguments.items()}
    samplers = {
        name: _nothing
        if name in role.arguments["absent"]
        else Sampler(dtype, given[name], requires_grad=name in role.arguments["needs"])
        for name in operands
    }
    return joined([*others, Case(role.label, {})], dtype, samplers)


def _nothing(*shape: int) -> None:
    """The sampler of an operand that is left out."""
