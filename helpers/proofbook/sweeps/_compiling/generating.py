"""Small seeded programs. Each statement names its result once, so any of them can be left out."""

import random
from typing import Any

import torch

_SIDE = 6  # of the inputs. A side that fills a vector makes several times as much C++.
VIEW_INPUTS = {
    "x": f"torch.arange({_SIDE**2}).view({_SIDE}, {_SIDE})",
    "y": f"torch.arange({_SIDE**2}).view({_SIDE}, {_SIDE}) * 37 % 41",
    "i": "torch.tensor([2, 0, 1])",
    "p": "torch.tensor([3, 0, 5, 1, 2, 4])",
}
# Views of a square, by the shape that they have.
_VIEWS = (
    ("{}", "{}.t()"),
    ("{}[1:]", "{}[:-1]"),
    ("{}[:, 1:]", "{}[:, :-1]", "{}[1:].t()"),
    ("{}[::2]", "{}[1::2]", "{}[:3]", "{}[2:5]"),
    ("{}[0]", "{}[-1]", "{}[:, 2]", "{}.diagonal()"),
    ("{}[1:4, 2:5]", "{}[2:5, 1:4]", "{}[:3, :3].t()"),
)
_FORMS = {
    "alias": ("{a}.t()", "{a}.detach()", "{a}.view_as({a})", "{a}[None][0]", "{a}.to({a}.dtype)"),
    # Several equal their operand, which invites a compiler to use the operand's memory.
    "copy": (
        *("{a}.clone()", "{a} * 1", "{a} + 0", "{a}.repeat(1, 1)", "torch.cat([{a}])"),
        *("{a} + {b}", "{a}.flip(0)", "{a}.roll(1, 1)", "{a} - {b}.amax(0)"),
        "torch.cat([{a}[1:], {b}[:1]])",
    ),
    "scatter": (
        *("{a}.slice_scatter(y[3:5], 0, 1, 3)", "{a}.select_scatter({b}[1], 1, 0)"),
        *("{a}.diagonal_scatter(y.diagonal())", "{a}.index_fill(0, i, 7)"),
    ),
    "write": (
        *("{to}.copy_({of})", "{to}[...] = {of}", "{to}.add_({of})", "{to}.sub_({of}, alpha=2)"),
        "torch._foreach_add_([{to}], [{of}])",
    ),
    "fill": (
        *("{to}.zero_()", "{to}.fill_(5)", "{to}.mul_(3)", "{to}.add_(1)", "{to}.clamp_(min=9)"),
        *("{to}[i] = -4", "{to}.masked_fill_({to} % 3 == 0, 8)"),
    ),
    "pun": ("(x.view(torch.int32) * 2).view(torch.int64)", "x.view(torch.int32).long()[:, ::2]"),
    "store": ("x.copy_({last})", "x.add_({last})"),
}
_SOURCES = ("{}.clone()", "{}.clone()", "{} * 2", "{}.flip(0)")
# The shortest programs in which a write and a read can change places.
_PLOTS = (
    *("write", "copy fill", "write", "scatter fill", "write", "scatter store", "copy write"),
    *("fill copy fill", "alias write copy", "copy store fill"),
)
_SHORT = 40  # programs, after which each has two plots


def view_programs(count: int) -> dict[str, str]:
    """Programs for `VIEW_INPUTS` that copy, take views and write through them, by their labels."""
    return {f"views {seed}": _view_program(seed) for seed in range(count)}


def _view_program(seed: int) -> str:
    """Eager leaves it open what a write reads of its own memory, so such a source is copied."""
    draw = random.Random(seed)
    plot = _PLOTS[seed % len(_PLOTS)].split()
    if seed >= _SHORT:
        plot += draw.choice([*_PLOTS, "pun fill"]).split()
    homes = {"y": "y", "x": "x"}  # whose memory each name has
    lines = []
    for kind in plot:
        a, b = draw.choices(list(homes), [1, 6, *[2] * (len(homes) - 2)], k=2)
        to, of = draw.sample(draw.choice(_VIEWS), 2)
        of = draw.choice(_SOURCES + ("{}",) * 2 * (homes[a] != homes[b])).format(of.format(b))
        text = draw.choice(_FORMS[kind]).format(a=a, b=b, to=to.format(a), of=of, last=[*homes][-1])
        if kind in ("alias", "copy", "scatter", "pun"):
            name = f"t{len(homes) - 2}"
            homes[name], text = homes[a] if kind == "alias" else name, f"{name} = {text}"
        lines.append(text)
    return "; ".join([*lines, f"return {', '.join([*homes][2:] or ['x'])}"])


_LENGTH = 21
INTEGER_INPUTS = {
    "x": f"(torch.arange({_LENGTH}) - 10) ** 3 * 3_000_000_007",
    "i": f"(torch.arange({_LENGTH}, dtype=torch.int32) - 10) * 200_000_001",
    "b": f"(torch.arange({_LENGTH}) * 37).to(torch.uint8)",
}
# A compiler may do what it knows of a position or a size in the narrow type of its indices.
_POSITIONS = (
    f"torch.arange({_LENGTH}, device=x.device)",
    f"torch.arange({-_LENGTH}, {_LENGTH}, 2, device=x.device)",
    f"torch.arange({_LENGTH}, dtype=torch.int32, device=x.device)",
    f"torch.arange(2**31 - 9, 2**31 + {_LENGTH - 9}, device=x.device)",
    "torch.full_like(x, 2**33 + 5)",
)
_NUMBERS = (3, -7, 255, 46_341, 2**24 + 1, 1_500_000_000, 2**31, -(2**32) - 1, 2**53 + 1)
_ARITHMETIC = (
    "{a} + {n}",
    "{a} * {n}",
    "{a} * {n}",
    "{a} * {b}",
    "{a} - {b}",
    "{a} << {s}",
    "-{a}",
)
_OTHERS = (
    *("{a} // {n}", "{a} % {n}", "{a}.fmod({n})", "{a}.div({n}, rounding_mode='trunc')"),
    *("{a} >> {s}", "{a} & {n}", "{a} ^ {b}", "{a}.abs()", "{a}.clamp(max={n})"),
    *("torch.maximum({a}, {b})", "torch.where({a} < {n}, {a}, {b})", "{a} - {a}.amin()"),
    *("{a}.to(torch.int32)", "{a}.to(torch.int8)", "{a}.to(torch.int16).long()", "{a}.long()"),
    *("{a}.sum() + {a}", "x[{a}.long() % 21]"),
)


def integer_programs(count: int) -> dict[str, str]:
    """Programs for `INTEGER_INPUTS` whose values pass 2**8, 2**24, 2**31 and 2**53, by label."""
    return {f"integers {seed}": _integer_program(random.Random(seed)) for seed in range(count)}


def _integer_program(draw: random.Random) -> str:
    values = {name: eval(text, {"torch": torch}) for name, text in INTEGER_INPUTS.items()}
    lines = [f"t0 = {draw.choice(_POSITIONS)}"]
    values["t0"] = eval(lines[0][5:], {"torch": torch}, values)
    length = draw.randint(3, 5)
    while len(lines) < length:
        form = draw.choice(draw.choice([_ARITHMETIC, _OTHERS]))
        a = draw.choice([f"t{len(lines) - 1}"] * 4 + list(values))
        blanks = {"a": a, "b": draw.choice(list(values)), "n": draw.choice(_NUMBERS)}
        text = form.format(**blanks, s=draw.choice([1, 7, 20, 33]))
        if (value := _if_defined(text, form, blanks, values)) is not None:
            values[f"t{len(lines)}"] = value
            lines.append(f"t{len(lines)} = {text}")
    return "; ".join([*lines, f"return {', '.join(f't{n}' for n in range(1, length))}"])


def _if_defined(text: str, form: str, blanks: dict[str, Any], values: dict[str, Any]) -> Any:
    """Its value, unless a number does not fit its dtype, or a signed result overflows.

    torch promises neither, and in C++ the second is undefined.
    """
    limits = torch.iinfo(values[blanks["a"]].dtype)
    if "{n}" in form and not limits.min <= blanks["n"] <= limits.max:
        return None
    if "{s}" in form and int(text.rpartition(" ")[2]) >= limits.bits:
        return None
    value = eval(text, {"torch": torch}, values)
    if value.dtype.is_signed and (form in _ARITHMETIC or "sum" in form or "amin" in form):
        unbounded = {name: each.numpy().astype(object) for name, each in values.items()}
        if eval(text.replace("amin", "min"), {}, unbounded).tolist() != value.tolist():
            return None
    return value if len(value.unique()) > 2 else None
