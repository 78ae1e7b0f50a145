"""Laying out a small acyclic graph in rows, so that its edges all point down."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise
from statistics import mean

Point = tuple[float, float]

_GAP = 0.16
_SWEEPS = 6


def laid_out(
    widths: Mapping[str, float], edges: Sequence[tuple[str, str]]
) -> tuple[dict[str, Point], list[list[Point]]]:
    """The (x, row) of each node, and the points that each edge passes. Producers come first."""
    rows: dict[Hashable, int] = {}
    for node in widths:
        rows[node] = max((rows.get(a, 0) + 1 for a, b in edges if b == node), default=0)
    for node in reversed(list(widths)):  # stand just above the first reader
        rows[node] = min((rows[b] - 1 for a, b in edges if a == node), default=rows[node])

    paths: list[list[Hashable]] = []
    for a, b in edges:  # a long edge takes a place of its own in each row that it crosses
        bends: dict[Hashable, int] = {(a, b, row): row for row in range(rows[a] + 1, rows[b])}
        rows.update(bends)
        paths.append([a, *bends, b])
    room = {key: widths[key] if isinstance(key, str) else 0.3 for key in rows}
    x = _abscissas(rows, room, [link for path in paths for link in pairwise(path)])
    left = min((x[key] - room[key] / 2 for key in rows), default=0)
    places: dict[Hashable, Point] = {key: (x[key] - left, row) for key, row in rows.items()}
    return {node: places[node] for node in widths}, [[places[key] for key in p] for p in paths]


def _abscissas(
    rows: Mapping[Hashable, int],
    room: Mapping[Hashable, float],
    links: Sequence[tuple[Hashable, Hashable]],
) -> dict[Hashable, float]:
    """Sweep up and down, moving each node towards its neighbours in the row just placed."""
    above, below = defaultdict(list), defaultdict(list)
    for a, b in links:
        above[b].append(a)
        below[a].append(b)
    x = dict.fromkeys(rows, 0.0)
    operand = {a: index for index, (a, _) in enumerate(links)}
    for sweep in range(_SWEEPS + 1):
        near = above if sweep % 2 else below
        for row in sorted(set(rows.values()), reverse=near is below):
            keys = [key for key in rows if rows[key] == row]
            wish = {key: round(mean(x[n] for n in near[key] or [key]), 6) for key in keys}
            keys.sort(key=lambda key: (wish[key], operand.get(key, len(links))))
            x.update(_spread(keys, wish, room))
    return x


def _spread(
    keys: list[Hashable], wish: Mapping[Hashable, float], room: Mapping[Hashable, float]
) -> dict[Hashable, float]:
    """The places nearest to the wishes that keep the order and leave a gap."""
    packed = [0.0]
    for a, b in pairwise(keys):
        packed.append(packed[-1] + (room[a] + room[b]) / 2 + _GAP)
    blocks: list[list[float]] = []  # of shifts; neighbours that would collide move as one
    for key, place in zip(keys, packed, strict=True):
        blocks.append([wish[key] - place])
        while len(blocks) > 1 and mean(blocks[-2]) > mean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    shifts = [mean(block) for block in blocks for _ in block]
    return {key: place + shift for key, place, shift in zip(keys, packed, shifts, strict=True)}
