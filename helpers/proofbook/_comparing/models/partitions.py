"""Which nodes of a model ran on which provider, and what the provider said of those it left."""

import itertools
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import onnx

from proofbook._backends.fallbacks.stderr import withheld_lines
from proofbook._backends.sessions import executed, profiling
from proofbook._backends.state import target
from proofbook._comparing.compare import Probe, catching
from proofbook._comparing.runners import Runtime
from proofbook._comparing.signature import renamed
from proofbook._comparing.structure import copy_of, nodes_within
from proofbook._records.phrases import counted, listed

_LOGGED = re.compile(r"\[[VIWE]:onnxruntime:[^\]]*\] (.*?)(?:\x1b\[m)?$")
_DECLINES = re.compile(
    r"(?i)\bnot (be )?(found|support|assign|implement)|unsupported|supported: \[0\]|force|failed"
)


class PlacedNode(NamedTuple):
    name: str
    op_type: str
    reads: str = ""  # its operands' types, if it ran by itself


@dataclass(frozen=True)
class Share:
    """One provider's nodes, in that many unbroken stretches or compiled subgraphs."""

    nodes: list[PlacedNode]
    partitions: int


@dataclass(frozen=True)
class Partitioning:
    shares: dict[str, Share]  # by provider, in the profile's order
    reasons: dict[str, str]  # by the name of a node that the first provider left

    def lines(self, most: int) -> Iterator[str]:
        """With at most that many names for each operator."""
        total = sum(len(share.nodes) for share in self.shares.values())
        for place, (provider, share) in enumerate(self.shares.items()):
            ran = f"{provider} ran {len(share.nodes):,} of {counted(total, 'node')}"
            yield (
                f"{ran}, in {counted(share.partitions, 'partition')}." if share.nodes else f"{ran}."
            )
            groups: dict[tuple[str, str, str], list[str]] = defaultdict(list)
            for node in share.nodes:
                key = node.op_type, node.reads if place else "", self.reasons.get(node.name, "")
                groups[key].append(node.name)
            for (op_type, reads, reason), names in sorted(groups.items()):
                yield f"    {op_type}{f' of {reads}' if reads else ''}: {listed(names, most)}"
                if place:
                    yield f"        why: {reason or 'no reason was logged'}"


def partitioning(runtime: Runtime, model: onnx.ModelProto, probe: Probe) -> Partitioning:
    """Run a session once, with its profiler and its log on. Raises RunFailed."""
    with profiling(runtime.options()) as options, withheld_lines() as log:
        options.log_severity_level = 0
        opened = runtime.open(_with_names(model), options)
        with catching(f"the session cannot run on {probe.label}:"):
            opened.run(None, renamed(probe.feeds, model))
        steps = dict(executed(opened))  # a node in a loop counts once
        providers = dict.fromkeys([*target().providers, *(s["provider"] for s in steps.values())])
        shares = {provider: _share(opened, provider, steps) for provider in providers}
        del opened  # it logs as it ends
    left = {node.name for share in list(shares.values())[1:] for node in share.nodes}
    return Partitioning(shares, reasons_in(log, left))


def _share(opened: Any, provider: str, steps: dict[str, dict[str, Any]]) -> Share:
    def is_compiled(name: str) -> bool:
        return name.startswith(f"{provider}_")

    nodes = [
        PlacedNode(name, about["op_name"], _types(about))
        for name, about in steps.items()
        if about["provider"] == provider
    ]
    stretches = itertools.groupby(steps, lambda n: (steps[n]["provider"], is_compiled(n) and n))
    count = sum(owner == provider for (owner, _), _ in stretches)
    if any(is_compiled(node.name) for node in nodes):
        # Before onnxruntime 1.24, nothing tells which nodes a compiled subgraph was made of.
        parts: list[Any] = getattr(opened, "get_provider_graph_assignment_info", list)()
        inside = (node for part in parts if part.ep_name == provider for node in part.get_nodes())
        nodes = list(dict.fromkeys(PlacedNode(n.name, n.op_type) for n in inside)) or nodes
    return Share(nodes, count)


def _types(about: dict[str, Any]) -> str:
    return ", ".join(dict.fromkeys(name for each in about["input_type_shape"] for name in each))


def reasons_in(log: Iterable[str], names: Collection[str]) -> dict[str, str]:
    """For each node, the first line of the log that declines it, with `…` for its name."""
    reasons: dict[str, str] = {}
    for found in filter(None, map(_LOGGED.search, log)):
        if _DECLINES.search(said := found[1].strip()):
            # A name follows "name" or "node", where a node called Det cannot be the operator.
            for label in re.finditer(r"(?i)\b(node name|name|node):? [\[`'\"]?", said):
                rest = said[label.end() :]
                word = re.split(r"[\s\]`'\",]", rest)[0]
                for name in (each for each in (rest, word) if each in names):
                    text = f"{said[: label.end()]}…{rest[len(name) :]}"
                    reasons.setdefault(name, text.removesuffix(" node name: …"))
    return reasons


def _with_names(model: onnx.ModelProto) -> onnx.ModelProto:
    """A node with no name takes that of its result, or the log could not tell it from others."""
    model = copy_of(model)
    nodes = list(nodes_within(model.graph.node))
    taken = {node.name for node in nodes}
    for node in (node for node in nodes if not node.name):
        node.name = next(filter(None, node.output), node.op_type)
        while node.name in taken:
            node.name += "_"
        taken.add(node.name)
    return model
