"""Programs in which each kind of write follows each other kind, and reads what that one wrote.

A compiler has a rule for each kind, by which it leaves out a copy. The rule must not hold when the
new values come from other elements of the same tensor.
"""

import itertools

# By kind, some spellings of a write of the values `{of}` to `a`. `p` permutes its rows. None
# accumulates: inductor leaves that to eager's kernel, which would cut the C++ file in pieces.
_WRITES = {
    "elementwise": ("a.add_({of})", "torch.sub(y, {of}, out=a)", "a.mul_({of})"),
    "copy": ("a.copy_({of})", "a[...] = {of}"),
    "foreach": ("torch._foreach_add_([a], [{of}])", "torch._foreach_copy_([a], [{of}])"),
    "slice": ("a[1:] = {of}[1:]", "a[:, ::2] += {of}[:, 1::2]", "a.t()[2:].sub_({of}[2:])"),
    "index": ("a[p] = {of}", "a.index_put_((p,), {of})", "a.index_copy_(0, p, {of})"),
    "scatter": ("a.scatter_(0, p[:, None].expand(6, 6), {of})",),
}
# Each is a new tensor in eager, and to a compiler only another way to index `a`. They move whole
# rows, so what goes wrong does not depend on how much of a row a vector holds.
_READS = {
    "flip": "a.flip(0)",
    "roll": "a.roll(1, 0)",
    "lookup": "a[p]",
    "cat": "torch.cat([a[-1:], a[:-1]])",
    "repeat": "a[0].repeat(6, 1)",
}
_TARGETS = {"input": "a = x", "temporary": "a = x + 1"}
_LEAVE_NO_TRACE = ("elementwise", "copy")  # as a first write: it is fused into the second


def hazard_programs(*, every: bool = False) -> dict[str, str]:
    """Programs for `VIEW_INPUTS`, by labels such as "index then copy of a flip, in the input".

    The reads take turns, and most programs write to the input. `every` gives each combination.
    """
    programs = {}
    pairs = itertools.product(["nothing", *_WRITES], _WRITES)
    for turn, (first, second) in enumerate(pairs):
        reads = [*_READS] if every else [[*_READS][turn % len(_READS)]]
        targets = [*_TARGETS][: 2 if every or first == second else 1]
        if first in _LEAVE_NO_TRACE and not every:
            continue
        for shift, (read, target) in enumerate(itertools.product(reads, targets)):
            before = [_spelt(first, turn + shift, "y")] if first in _WRITES else []
            write = _spelt(second, turn // len(_WRITES) + shift, _READS[read])
            label = f"{first} then {second} of a {read}, in the {target}"
            programs[label] = "; ".join([_TARGETS[target], *before, write, "return a"])
    return programs


def _spelt(kind: str, turn: int, values: str) -> str:
    return _WRITES[kind][turn % len(_WRITES[kind])].format(of=values)
