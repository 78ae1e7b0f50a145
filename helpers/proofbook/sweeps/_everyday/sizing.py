"""Cases that take one size at a time past the thresholds at which kernels change."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import torch

from proofbook._backends.state import target
from proofbook._checking.cases import Case
from proofbook.sweeps._everyday.choices import choices, functions, joined
from proofbook.sweeps._everyday.sampling import FLOATS, Sampler

# An eighth past each threshold, so that what lies beyond it shows in a sum of 16 bits. All are odd.
_PAST = {2**power: 2**power + 2 ** (power - 3) + 3 for power in (8, 10, 12, 15, 16)}
# Sizes on a threshold, where a path for whole blocks is taken, and between two thresholds.
_BETWEEN = (65, 256, 579, 1024, 2307, 4096, _PAST[2**15])
_IN_EVERY_DTYPE = (257, _PAST[2**10], 4097)  # two of them leave a single element over
_LONGEST = 2**24 + 4098  # its last index is odd, so float32 cannot hold it
_ALL_AT_ONCE = {2: 1027, 3: 67, 4: 19, 5: 17}  # by the number of sizes


def each_size(
    *apis: str,
    dtypes: Sequence[torch.dtype] = FLOATS,
    layout: str = "transposed",
    up_to: Mapping[str, int] | None = None,
    costly: str = "",
    together: bool = True,
    **given: int | Iterable[Any],
) -> list[Case]:
    """Cases with a sampler `x`, in which each size grows in turn while the others stay as given.

    A size goes past 2**16, or past the threshold that `up_to` has for it. Lists are options, whose
    values take turns. Some cases have their operands in `layout`. Each of `apis` is given as `op`.
    Past 2**10, a size that is named in `costly` gets two cases at quick depth. With `together`,
    every two sizes also pass 2**8 at once, and then all grow as far as stays cheap.
    """
    tiny = {name: value for name, value in given.items() if isinstance(value, int)}
    options = [
        choices(name, values) for name, values in given.items() if isinstance(values, Iterable)
    ]
    settings = list(itertools.product(*options))
    if unknown := set(up_to or ()) - set(tiny):
        raise ValueError(f"up_to names {sorted(unknown)}, but the sizes are {list(tiny)}.")
    cases = []
    for start, (op, name) in enumerate(itertools.product(functions(apis), tiny)):
        steps = list(_steps((up_to or {}).get(name, 2**16), [*dtypes], start, layout))
        if name in costly.split() and target().depth == "quick":
            steps = [(size, x) for size, x in steps if size <= _PAST[2**10]]
            steps += [(_PAST[2**16], Sampler(dtype, requires_grad=False)) for dtype in dtypes[:2]]
        for turn, (size, x) in enumerate(steps, start):
            others = dict.fromkeys(tiny, 1) if size == _LONGEST else tiny
            parts = [op, Case(f"{name}={size}", {**others, name: size})]
            parts += settings[0 if size == _LONGEST else turn % len(settings)]
            parts += [Case("" if x.layout == "contiguous" else x.layout, {})]
            cases.append(joined(parts, x.dtype, {"x": x}))
    several = itertools.product(functions(apis), _together(tiny, up_to or {}) if together else ())
    for turn, (op, sizes) in enumerate(several):
        label = "-".join(f"{name}={size}" for name, size in sizes.items())
        cheap = len(sizes) > 2 or (
            max(sizes.values()) < 2**10 and not sizes.keys() & costly.split()
        )
        for shift, dtype in enumerate(dtypes if target().depth == "full" else dtypes[:2]):
            setting = settings[(turn + shift) % len(settings)]
            parts = [op, Case(label, {**tiny, **sizes}), *setting]
            cases.append(joined(parts, dtype, {"x": Sampler(dtype, requires_grad=cheap)}))
    return cases


def _together(tiny: Mapping[str, int], up_to: Mapping[str, int]) -> Iterator[dict[str, int]]:
    """No two sizes are equal, so that a kernel cannot take one for another."""
    for first, second in itertools.combinations(tiny, 2):
        yield {first: _PAST[2**8], second: 259}
    if size := _ALL_AT_ONCE.get(len(tiny)):
        limits = {name: _PAST.get(up_to.get(name, 0), 2**16) for name in tiny}
        if size > max(tiny.values()):
            yield {name: min(size + 2 * n, limits[name]) for n, name in enumerate(tiny)}


def _steps(
    limit: int, dtypes: list[torch.dtype], start: int, layout: str
) -> Iterator[tuple[int, Sampler]]:
    """A fault that begins at a threshold shows at every size above it, so the largest size gets
    each dtype. The smaller ones are for a kernel that serves only a range of sizes.
    """
    if limit not in (*_PAST, 2**24):
        raise ValueError(f"up_to takes 2**8, 2**10, 2**12, 2**15, 2**16 or 2**24, not {limit}.")
    thresholds = [threshold for threshold in _PAST if threshold <= limit]
    if target().depth == "full":
        sizes = {size for each in thresholds for size in (each, each + 1, _PAST[each])}
        sizes |= {size for size in _BETWEEN if size < limit}
        for size, dtype, each in itertools.product(sorted(sizes), dtypes, ["contiguous", layout]):
            yield size, Sampler(dtype, each)
        yield from ((_LONGEST, Sampler(dtype)) for dtype in dtypes if limit == 2**24)
        return
    in_turn = itertools.islice(itertools.cycle(dtypes), start, None)
    largest = _PAST[thresholds[-1]]
    for size in sorted(each for each in {*_BETWEEN, *_IN_EVERY_DTYPE, largest} if each <= largest):
        every = size in (*_IN_EVERY_DTYPE, largest)
        yield from ((size, Sampler(dtype)) for dtype in (dtypes if every else [next(in_turn)]))
        if size in (_PAST[2**10], largest):
            yield size, Sampler(next(in_turn), layout)
    if limit == 2**24:
        yield _LONGEST, Sampler(dtypes[0], requires_grad=False)
