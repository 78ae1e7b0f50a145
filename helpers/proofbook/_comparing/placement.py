"""What ONNX Runtime makes of a model: the graph that it runs, where, and in which dtypes."""

import tempfile
from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import onnx

from proofbook._backends.providers import RUNTIME_ERRORS
from proofbook._backends.sessions import COPIES, executed, note_placement, session, session_options
from proofbook._checking.expecting import requires, skip

_NUMPY_NAMES = {"float": "float32", "double": "float64"}


class Step(NamedTuple):
    """One execution of a node, with the dtypes of what it read and wrote."""

    name: str
    op_type: str
    provider: str
    reads: tuple[str, ...]
    writes: tuple[str, ...]


@dataclass(frozen=True)
class Trace:
    """One run of a model. Copies between providers are left out of the steps and the graph."""

    outputs: dict[str, Any]
    steps: list[Step]
    saved: onnx.ModelProto | None

    @property
    def graph(self) -> onnx.GraphProto:
        """The graph after the runtime's changes. Skips the case if the runtime cannot tell."""
        if self.saved is None:
            skip("the provider compiles its nodes, so ONNX Runtime cannot save the graph")
        return self.saved.graph

    @property
    def formulas(self) -> dict[str, str]:
        """Each output in terms of the inputs, with a Cast written as its dtype: `float32(x)`."""
        return dict(zip(self.outputs, _formulas(self.graph, {}), strict=True))

    @property
    def providers(self) -> dict[str, str]:
        """The provider of each node, by name."""
        return {step.name: step.provider for step in self.steps}


def trace(
    model: onnx.ModelProto,
    feeds: Mapping[str, Any],
    *,
    providers: Sequence[str] | None = None,
    on_cpu: Collection[str] = (),
    optimize: str = "off",
) -> Trace:
    """Run `model` on the profile's providers, or on `providers`, with the nodes `on_cpu` pinned."""
    config = {}
    if on_cpu:
        requires(onnxruntime=">=1.25")  # earlier ones ignore the request
        model = _annotated(model, on_cpu)
        config["session.layer_assignment_settings"] = "cpu(=pin)"
    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder, "saved.onnx")

        def opened(save_as: str) -> Any:
            options = session_options(optimize=optimize, config=config)
            options.optimized_model_filepath = save_as
            options.enable_profiling, options.profile_file_prefix = True, f"{folder}/profile"
            return session(model, options, providers=providers)

        try:
            running = opened(str(saved))
        except RUNTIME_ERRORS as error:
            if "compiled nodes" not in str(error):
                raise
            running = opened("")
        outputs = zip(running.get_outputs(), running.run(None, dict(feeds)), strict=True)
        return Trace(
            {output.name: value for output, value in outputs},
            steps_of(running),
            _typed_without_copies(onnx.load(saved)) if saved.exists() else None,
        )


def _annotated(model: onnx.ModelProto, names: Collection[str]) -> onnx.ModelProto:
    copy = deepcopy(model)
    nodes = {node.name: node for node in copy.graph.node}
    for name in names:
        nodes[name].metadata_props.add(key="layer_ann", value="pin")
    return copy


def steps_of(profiled: Any) -> list[Step]:
    """End a session's profiling, and list what it executed. The case's record gains where."""

    def dtypes(values: list[dict[str, Any]]) -> tuple[str, ...]:
        return tuple(_NUMPY_NAMES.get(name, name) for value in values for name in value)

    steps = [
        Step(
            name,
            about["op_name"],
            about["provider"],
            dtypes(about["input_type_shape"]),
            dtypes(about["output_type_shape"]),
        )
        for name, about in executed(profiled)
    ]
    note_placement(profiled, [(step.provider, step.op_type) for step in steps])
    return steps


def _typed_without_copies(model: onnx.ModelProto) -> onnx.ModelProto:
    graph = model.graph
    original: dict[str, str] = {}
    for node in list(graph.node):
        node.input[:] = [original.get(name, name) for name in node.input]
        if node.op_type in COPIES:
            original[node.output[0]] = node.input[0]
            graph.node.remove(node)
    for output in graph.output:
        output.name = original.get(output.name, output.name)
    return onnx.shape_inference.infer_shapes(model)


def _formulas(graph: onnx.GraphProto, outer: Mapping[str, str]) -> list[str]:
    known = dict(outer)
    for node in graph.node:
        attributes = {attribute.name: attribute for attribute in node.attribute}
        function, operands = node.op_type, [known.get(name, name) for name in node.input if name]
        if function == "Cast":
            function = onnx.helper.tensor_dtype_to_np_dtype(attributes["to"].i).name
        for name in sorted(attributes, reverse=True):
            if attributes[name].HasField("g"):
                operands.append(f"{name}=[{', '.join(_formulas(attributes[name].g, known))}]")
        call = f"{function}({', '.join(operands)})"
        for index, name in enumerate(node.output):
            known[name] = f"{call}[{index}]" if len(node.output) > 1 else call
    return [known.get(output.name, output.name) for output in graph.output]
