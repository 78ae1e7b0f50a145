"""What each input is used for, which decides the values that are valid for it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Literal

import numpy as np
import onnx

from proofbook._comparing.signature import Feeds
from proofbook._comparing.structure import all_nodes, inlined, reads, upstream

Role = Literal["data", "flag", "index", "mask", "setting"]

_LATER = slice(1, None)
_SECOND = slice(1, 2)
_ALL = slice(None)
# Operands that decide how much memory or time a node takes. An extreme one could exhaust either.
_SIZES = {
    **dict.fromkeys(("ConstantOfShape", "Range"), _ALL),
    **dict.fromkeys(("Expand", "OneHot", "Pad", "Reshape", "Split", "Tile", "TopK"), _SECOND),
    **dict.fromkeys(("AffineGrid", "CenterCropPad", "Col2Im", "DFT", "Resize", "Upsample"), _LATER),
    **dict.fromkeys(("BlackmanWindow", "HammingWindow", "HannWindow", "MelWeightMatrix"), _ALL),
    "Loop": slice(0, 2),
    "STFT": slice(1, None, 2),
}
_INDICES = {
    **dict.fromkeys(("Gather", "GatherElements", "GatherND", "ReverseSequence"), _SECOND),
    **dict.fromkeys(("NegativeLogLikelihoodLoss", "SoftmaxCrossEntropyLoss"), _SECOND),
    **dict.fromkeys(("Scatter", "ScatterElements", "ScatterND", "SequenceAt"), _SECOND),
    **dict.fromkeys(("GRU", "LSTM", "RNN"), slice(4, 5)),
    "OneHot": slice(0, 1),
    "Slice": _LATER,
}
_ATTENDS = dict.fromkeys(("Attention", "Softmax"), _ALL)
# What comes out of these is bounded, whatever goes in.
_BOUNDED = ("ArgM", "Equal", "Greater", "IsInf", "IsNaN", "Less", "NonMax", "NonZero", "Unique")


def roles_of(model: onnx.ModelProto, given: Feeds) -> dict[str, Role]:
    """Data may be anything. An index stays in its table, a mask only pads, a setting is kept."""
    nodes = list(all_nodes(inlined(model)))
    sizes, indices = _upstream(nodes, _SIZES, _BOUNDED), _upstream(nodes, _INDICES, _BOUNDED)
    attended = _upstream(nodes, _ATTENDS, ())
    # An operator from another domain may read its integers without checking them.
    foreign = {node.op_type: _ALL for node in nodes if node.domain not in ("", "ai.onnx")}
    unchecked = _upstream(nodes, foreign, _BOUNDED)

    def role(name: str) -> Role:
        kind = given[name].dtype.kind
        if kind in "OSUc" or (name in sizes and kind != "b"):
            return "setting"
        binary = np.isin(given[name], (0, 1)).all()
        if binary and ("mask" in name.lower() or (kind in "biu" and name in attended - indices)):
            return "mask" if name in attended | unchecked else "flag"
        if kind in "iu" and name in indices | unchecked:
            return "index" if name in indices else "setting"
        return "flag" if kind == "b" else "data"

    return {name: role(name) for name in given}


def _upstream(
    nodes: list[onnx.NodeProto], operands: Mapping[str, slice], stops: tuple[str, ...]
) -> set[str]:
    """The values whose elements flow into those operands, other than through `stops`."""
    sources: dict[str, list[str]] = defaultdict(list)
    for node in nodes:
        if not node.op_type.startswith(("Shape", "Size", *stops)):
            names = node.input[:1] if node.op_type == "CastLike" else list(reads(node))
            for output in node.output[: 1 if node.op_type == "TopK" and stops else None]:
                sources[output].extend(names)
    read = [n for node in nodes for n in node.input[operands.get(node.op_type, slice(0))] if n]
    return upstream(read, sources)
