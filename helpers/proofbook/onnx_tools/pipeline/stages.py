"""The stages that take an ONNX model: onnxscript's optimiser, and an ONNX Runtime session."""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from typing import Any

import ml_dtypes
import onnx
import onnx_ir
import torch

from proofbook.onnx_tools.oracle import CannotEvaluate
from proofbook.onnx_tools.oracle.structure import copy_of
from proofbook.onnx_tools.pipeline.failures import Broken, Probe, Runner, Stage, breaking
from proofbook.onnx_tools.pipeline.signature import Feeds
from proofbook.onnx_tools.pipeline.steps import limited
from proofbook.onnx_tools.pipeline.workshop import LARGE_BYTES, Workshop
from proofbook.onnx_tools.sessions import run, session, session_options, takes_nodes


@dataclass(frozen=True)
class Optimizer:
    """`ONNXProgram.optimize()`, less the steps in `off`, and stopped after `most` changes.

    What comes out is run by the oracle, or by the stage `then`.
    """

    workshop: Workshop
    off: tuple[str, ...] = ()
    most: int | None = None
    then: Stage | None = None

    def __call__(self, model: onnx.ModelProto) -> Runner:
        optimized = self.apply(model)
        return self.then(optimized) if self.then else self.runner(model, optimized)

    def apply(self, model: onnx.ModelProto) -> onnx.ModelProto:
        """The optimised model. Raises Broken."""
        if not self.off and self.most is None:
            return self._optimize(model)
        with limited(self.off, self.most):
            return self._optimize(model)

    def steps(self, model: onnx.ModelProto) -> tuple[list[str], list[str]]:
        """The rewrites and folds that it makes in `model`, and the passes that it runs."""
        with limited(self.off, self.most) as steps, suppress(Broken):
            self._optimize(model)
        return steps

    def refusal(self, model: onnx.ModelProto) -> str | None:
        """Why the optimiser says that it cannot even read such a model, if it does."""
        try:
            with self.workshop.file(model) as path, breaking("onnx-ir cannot read the model:"):
                onnx_ir.load(path)
        except Broken as error:
            if NotImplementedError.__name__ in str(error):
                return str(error).partition(". ")[0]
        return None

    def runner(self, model: onnx.ModelProto, optimized: onnx.ModelProto) -> Runner:
        """The oracle on `optimized`, which must be as valid as `model`, and have its names."""
        complaint = self.workshop.why_invalid(optimized)
        if complaint and not self.workshop.why_invalid(model):
            complaint = f"the optimised model is invalid: {complaint}"
        else:
            complaint = None
        before, after = _interface(model), _interface(optimized)
        # Where one value has two places in the interface, the optimiser has to rename it.
        if len(before) != len(after) or (before != after and len(set(before)) == len(before)):
            raise Broken(f"the inputs and outputs {before} became {after}")
        with breaking(f"{complaint}, and inlining it raised"):
            oracle = self.workshop.oracle(optimized)

        def evaluate(feeds: Feeds) -> list[Any]:
            try:
                outputs = oracle.run(renamed(feeds, optimized))
            except CannotEvaluate as error:
                raise Broken(complaint or f"the optimised model cannot run: {error}") from error
            if complaint:
                raise Broken(complaint, outputs)
            return outputs

        return evaluate

    def _optimize(self, model: onnx.ModelProto) -> onnx.ModelProto:
        with self.workshop.file(model) as path, breaking("optimize() raised"):
            program = torch.onnx.ONNXProgram(onnx_ir.load(path), None)
            with redirect_stdout(io.StringIO()):  # onnxscript 0.6 prints a count
                program.optimize()
            optimized = onnx_ir.to_proto(program.model)
        return self.workshop.adopt(optimized, self.workshop.folder)


@dataclass(frozen=True)
class Runtime:
    """A session at one `level`, less the optimisers in `off`."""

    workshop: Workshop
    level: str
    off: tuple[str, ...] = ()
    providers: tuple[str, ...] | None = None

    def __call__(self, model: onnx.ModelProto) -> Runner:
        opened = self._open(model, self._options())

        def compute(feeds: Feeds) -> list[Any]:
            with breaking("the session raised"):
                return run(opened, renamed(feeds, model))

        return compute

    def takes_nodes(self, model: onnx.ModelProto, feeds: Feeds) -> bool:
        """Whether the profile's first provider computes any of `model`. Raises Broken."""
        with self.workshop.file(model) as path, breaking("the session raised"):
            return takes_nodes(path, renamed(feeds, model), optimize=self.level)

    def rewritten(self, model: onnx.ModelProto) -> onnx.ModelProto:
        """The graph that the session runs. Raises Broken, as it does for providers that compile."""
        options, path = self._options(), self.workshop.folder / "rewritten.onnx"
        options.optimized_model_filepath = str(path)
        prefix = "session.optimized_model_external_initializers"
        options.add_session_config_entry(f"{prefix}_file_name", "rewritten.data")
        options.add_session_config_entry(f"{prefix}_min_size_in_bytes", str(LARGE_BYTES))
        options.add_session_config_entry("session.disable_prepacking", "1")
        self._open(model, options)
        return onnx.load(path, load_external_data=False)

    def _options(self) -> Any:
        options = session_options(optimize=self.level, disabled=self.off)
        options.enable_cpu_mem_arena = False
        return options

    def _open(self, model: onnx.ModelProto, options: Any) -> Any:
        with self.workshop.file(model) as path, breaking("no session:"):
            return session(path, options, providers=self.providers)


def exposing(model: onnx.ModelProto, names: Sequence[str]) -> onnx.ModelProto:
    """`model` with the values `names` as further outputs."""
    if not (new := [n for n in names if n not in {output.name for output in model.graph.output}]):
        return model
    model = copy_of(model)
    model.graph.output.extend(map(onnx.helper.make_empty_tensor_value_info, new))
    return model


def _interface(model: onnx.ModelProto) -> list[str]:
    return [*_required(model), *(output.name for output in model.graph.output)]


def _required(model: onnx.ModelProto) -> list[str]:
    defaults = {tensor.name for tensor in model.graph.initializer}
    return [value.name for value in model.graph.input if value.name not in defaults]


def renamed(feeds: Feeds, model: onnx.ModelProto) -> Feeds:
    """`feeds` under the names that `model` has for them, in case the optimiser changed one."""
    names = {value.name for value in model.graph.input}
    unfed = [name for name in _required(model) if name not in feeds]
    strays = [x for name, x in feeds.items() if name not in names]
    return {n: x for n, x in feeds.items() if n in names} | dict(zip(unfed, strays, strict=False))


def beyond_numpy(probe: Probe) -> str | None:
    """Why a session cannot be tried on `probe`, if it cannot."""
    for value in (*probe.feeds.values(), *probe.expected.outputs):
        if hasattr(value, "dtype") and hasattr(ml_dtypes, value.dtype.name):
            return f"a session cannot take or give {value.dtype} as a NumPy array"
    return None
