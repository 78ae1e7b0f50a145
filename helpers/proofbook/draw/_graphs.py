"""Small torch.fx and ONNX graphs, drawn side by side."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import cycle, pairwise
from typing import Any

from matplotlib.colors import to_rgb
from matplotlib.patches import FancyArrowPatch, FancyBboxPatch, Patch
from matplotlib.path import Path

from proofbook.draw._figures import COLOURS, figure
from proofbook.draw._layers import Point, laid_out

# Lengths are in inches.
_ROW, _BOX, _LETTER, _MARGIN, _BETWEEN, _TITLE = 0.58, 0.27, 0.075, 0.3, 0.7, 0.5
_LINE = "#6e7781"


@dataclass(frozen=True)
class _Node:
    label: str
    reads: tuple[str, ...] = ()
    dtype: str = ""  # of what it produces
    operator: bool = False  # as opposed to an input, a constant or an output

    @property
    def width(self) -> float:
        return max(0.5, 0.22 + _LETTER * len(self.label))


def graphs(description: str, panels: Mapping[str, Any]) -> None:
    """Show each graph under its title: an fx Graph or GraphModule, or an ONNX model or graph.

    A panel may be a pair of a graph and `{node name: group}`, which colours nodes by group. Edges
    carry their dtype where the graph records one, unless all have the same.
    """
    pairs = {title: p if isinstance(p, tuple) else (p, {}) for title, p in panels.items()}
    groups = dict.fromkeys(group for _, of in pairs.values() for group in of.values())
    colours = dict(zip(groups, cycle(COLOURS), strict=False))
    placed, left, last_row = [], _MARGIN, 0.0
    for title, (graph, group_of) in pairs.items():
        graph = getattr(graph, "graph", graph)
        nodes = _from_fx(graph) if hasattr(graph, "nodes") else _from_onnx(graph)
        edges = [(a, b) for b, node in nodes.items() for a in dict.fromkeys(node.reads)]
        places, routes = laid_out({key: node.width for key, node in nodes.items()}, edges)
        ends = [places[key][0] + node.width / 2 for key, node in nodes.items()]
        width = max(ends + [x + 0.15 for route in routes for x, _ in route], default=0)
        panel = max(width, 0.085 * len(title))
        boxes = [(places[key], node, colours.get(group_of.get(key))) for key, node in nodes.items()]
        placed.append((title, left + panel / 2, left + (panel - width) / 2, routes, boxes))
        left += panel + _BETWEEN
        last_row = max([last_row, *(row for _, row in places.values())])

    mixed = len({node.dtype for *_, boxes in placed for _, node, _ in boxes} - {""}) > 1
    legend = sum(0.55 + _LETTER * len(group) for group in groups)
    size = (
        max(left - _BETWEEN + _MARGIN, legend),
        _TITLE + last_row * _ROW + (0.65 if groups else 0.25),
    )
    with figure(description, size=size) as axes:
        axes.figure.set_layout_engine("none")
        axes.set(position=(0, 0, 1, 1), xlim=(0, size[0]), ylim=(size[1] - _TITLE, -_TITLE))
        axes.set_axis_off()
        for title, middle, start, routes, boxes in placed:
            axes.text(middle, 0.2 - _TITLE, title, ha="center", size=10, parse_math=False)
            for (x, row), node, colour in boxes:
                _box(axes, (start + x, row * _ROW), node, colour)
                ending = sorted((r for r in routes if r[-1] == (x, row)), key=lambda r: r[-2])
                for index, route in enumerate(ending):  # spread over the top of the box
                    lean = node.width * ((index + 1) / (len(ending) + 1) - 0.5)
                    _arrow(axes, [(start + x, row * _ROW) for x, row in route], lean)
                leans = [route[1][0] - x for route in routes if route[0] == (x, row)]
                if mixed and node.dtype and leans:
                    _dtype(axes, (start + x, row * _ROW), node.dtype, leans)
        if groups:
            keys = [Patch(fc=_tint(c), ec=c, label=group) for group, c in colours.items()]
            axes.legend(handles=keys, loc="lower center", ncols=len(keys))


def _from_fx(graph: Any) -> dict[str, _Node]:
    nodes = {}
    for node in graph.nodes:
        name = str(getattr(node.target, "__name__", node.target))
        prefix = {"call_method": ".", "call_module": "self.", "get_attr": "self."}.get(node.op, "")
        dtype = getattr(node.meta.get("val", node.meta.get("tensor_meta")), "dtype", "")
        reads = tuple(source.name for source in node.all_input_nodes)
        nodes[node.name] = _Node(
            prefix + name, reads, str(dtype).removeprefix("torch."), node.op.startswith("call_")
        )
    return nodes


def _from_onnx(graph: Any) -> dict[str, _Node]:
    from onnx.helper import (
        tensor_dtype_to_np_dtype,
    )  # here, so that drawing fx graphs needs no onnx

    declared = [*graph.input, *graph.value_info, *graph.output]
    codes = {value.name: value.type.tensor_type.elem_type for value in declared}
    codes |= {tensor.name: tensor.data_type for tensor in graph.initializer}
    dtypes = {name: tensor_dtype_to_np_dtype(code).name for name, code in codes.items() if code}
    given = [value.name for value in (*graph.input, *graph.initializer)]
    source = {name: f"value {name}" for name in given}
    nodes = {source[name]: _Node(name, dtype=dtypes.get(name, "")) for name in given}
    for node in graph.node:
        key = node.name or f"node {node.output[0]}"
        reads = tuple(source[name] for name in node.input if name in source)
        nodes[key] = _Node(node.op_type, reads, dtypes.get(node.output[0], ""), operator=True)
        source |= {name: key for name in node.output if name}
    return nodes | {f"output {v.name}": _Node(v.name, (source[v.name],)) for v in graph.output}


def _tint(colour: str) -> tuple[float, float, float]:
    red, green, blue = (0.75 + 0.25 * part for part in to_rgb(colour))
    return red, green, blue


def _box(axes: Any, centre: Point, node: _Node, colour: str | None) -> None:
    x, y = centre
    face = _tint(colour) if colour else "#eef1f4" if node.operator else "white"
    shape = f"round,pad=0,rounding_size={0.05 if node.operator else _BOX / 2}"
    corner = (x - node.width / 2, y - _BOX / 2)
    style: dict[str, Any] = {"fc": face, "ec": colour or _LINE, "lw": 1.3 if colour else 0.8}
    axes.add_artist(FancyBboxPatch(corner, node.width, _BOX, boxstyle=shape, zorder=3, **style))
    axes.text(x, y, node.label, ha="center", va="center_baseline", zorder=4, parse_math=False)


def _arrow(axes: Any, route: list[Point], lean: float) -> None:
    (x0, y0), *bends, (x1, y1) = route
    sides = [(x, y + side * _BOX / 2) for x, y in bends for side in (-1, 1)]
    points = [(x0, y0 + _BOX / 2), *sides, (x1 + lean, y1 - _BOX / 2)]
    curve = points[:1]
    for (xa, ya), (xb, yb) in pairwise(points):
        curve += [(xa, (ya + yb) / 2), (xb, ya + 0.3 * (yb - ya)), (xb, yb)]
    path = Path(curve, [Path.MOVETO] + [Path.CURVE4] * (len(curve) - 1))
    axes.add_artist(
        FancyArrowPatch(path=path, arrowstyle="-|>", mutation_scale=8, color=_LINE, linewidth=0.9)
    )


def _dtype(axes: Any, centre: Point, dtype: str, leans: list[float]) -> None:
    """Write it once below its node, on the side where no edge leaves, or else beyond the edges."""
    right, left = max(leans) > 0.05, min(leans) < -0.05
    shift = (0.24 if left else -0.05) if right else 0.05
    style = {"ha": "left" if shift > 0 else "right", "va": "top", "size": 7}
    axes.text(centre[0] + shift, centre[1] + _BOX / 2 + 0.03, dtype, **style)
