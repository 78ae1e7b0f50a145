"""The backends that turn an ONNX model into a runner: an optimiser, and ONNX Runtime."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import ml_dtypes
import onnx
import onnx_ir
import torch

from proofbook._backends.sessions import executed, profiling, run, session, session_options
from proofbook._backends.state import target
from proofbook._comparing.compare import Backend, Probe, RunFailed, Runner, Workload, catching
from proofbook._comparing.onnxscript_steps import Steps, watching_steps
from proofbook._comparing.oracle import CannotEvaluate
from proofbook._comparing.signature import interface_of, names_of, renamed
from proofbook._comparing.storage import LARGE_BYTES, ModelStore
from proofbook._comparing.structure import copy_of
from proofbook._records.records import CPU_PROVIDER


@dataclass(frozen=True)
class Optimizer:
    """`ONNXProgram.optimize()` or `function`, less the steps in `off`, and up to `most` changes.

    What comes out is run by the oracle, or by the backend `then`. If `strict`, it must keep even
    the inputs that have defaults.
    """

    store: ModelStore
    function: Callable[[onnx.ModelProto], onnx.ModelProto] | None = None
    strict: bool = False
    off: tuple[str, ...] = ()
    most: int | None = None
    then: Backend | None = None

    def __call__(self, model: onnx.ModelProto) -> Runner:
        optimized = self.apply(model)
        return self.then(optimized) if self.then else self.runner(model, optimized)

    def apply(self, model: onnx.ModelProto, steps: Steps | None = None) -> onnx.ModelProto:
        """The optimised model. `steps` gathers what was done. Raises RunFailed."""
        with watching_steps(steps, self.off, self.most), catching("the optimiser raised"):
            return self.function(copy_of(model)) if self.function else self._optimize(model)

    def refusal(self, model: onnx.ModelProto) -> str | None:
        """Why the optimiser says that it cannot even read such a model, if it does."""
        try:
            with self.store.source(model) as path, catching("onnx-ir cannot read the model:"):
                onnx_ir.load(path)
        except RunFailed as error:
            return str(error) if isinstance(error.__cause__, NotImplementedError) else None
        return None

    def complaint(self, model: onnx.ModelProto, optimized: onnx.ModelProto) -> str | None:
        """How `optimized` is less valid than `model`, or has another interface."""
        if (invalid := self.store.why_invalid(optimized)) and not self.store.why_invalid(model):
            return f"the optimised model is invalid: {invalid}"
        before, after = names_of(model), names_of(optimized)
        # Where one value has two places in the interface, the optimiser has to rename it.
        kept = before == after or len(set(before)) < len(before) == len(after)
        if kept and (not self.strict or interface_of(model) == interface_of(optimized)):
            return None
        return f"the interface changed from {interface_of(model)} to {interface_of(optimized)}"

    def runner(self, model: onnx.ModelProto, optimized: onnx.ModelProto) -> Runner:
        """The oracle on `optimized`. It fails on every probe if there is a complaint."""
        complaint = self.complaint(model, optimized)
        with catching(f"{complaint or 'the optimised model is valid'}, but inlining it raised"):
            oracle = self.store.oracle(optimized)

        def evaluate(probe: Probe) -> list[Any]:
            try:
                outputs = oracle.run(renamed(probe.feeds, optimized))
            except CannotEvaluate as error:
                stuck = f"the optimised model cannot run on {probe.label}: {error}"
                raise RunFailed(complaint or stuck) from error
            if complaint:
                raise RunFailed(complaint, outputs=outputs)
            return outputs

        return evaluate

    def _optimize(self, model: onnx.ModelProto) -> onnx.ModelProto:
        with self.store.source(model) as path, redirect_stdout(io.StringIO()):  # 0.6 prints a count
            program = torch.onnx.ONNXProgram(onnx_ir.load(path), None)
            program.optimize()
            return self.store.adopt(onnx_ir.to_proto(program.model), self.store.folder)


@dataclass(frozen=True)
class Runtime:
    """A session at one `level`, less the optimisers in `off`."""

    store: ModelStore
    level: str
    off: tuple[str, ...] = ()
    providers: tuple[str, ...] | None = None

    @classmethod
    def plain_cpu(cls, store: ModelStore) -> "Runtime":
        """The CPU provider with no optimiser, for a second opinion."""
        return cls(store, "off", providers=(CPU_PROVIDER,))

    def __call__(self, model: onnx.ModelProto) -> Runner:
        opened = self.session(model)

        def compute(probe: Probe) -> list[Any]:
            with catching(f"the session cannot run on {probe.label}:"):
                # Copies, since a faulty provider may write over its inputs.
                return run(opened, deepcopy(renamed(probe.feeds, model)))

        return compute

    def session(self, model: onnx.ModelProto) -> Any:
        """Raises RunFailed."""
        return self.open(model, self.options())

    def takes_nodes(self, model: onnx.ModelProto, probe: Probe) -> bool:
        """Whether the profile's first provider computes any of `model`."""
        with profiling(self.options()) as options:
            run(opened := self.open(model, options), renamed(probe.feeds, model))
            return any(node["provider"] == target().providers[0] for _, node in executed(opened))

    def rewritten(self, model: onnx.ModelProto) -> onnx.ModelProto:
        """The graph that the session runs. Raises RunFailed, as for providers that compile."""
        options, path = self.options(), self.store.folder / "rewritten.onnx"
        options.optimized_model_filepath = str(path)
        prefix = "session.optimized_model_external_initializers"
        options.add_session_config_entry(f"{prefix}_file_name", "rewritten.data")
        options.add_session_config_entry(f"{prefix}_min_size_in_bytes", str(LARGE_BYTES))
        options.add_session_config_entry("session.disable_prepacking", "1")
        self.open(model, options)
        return onnx.load(path, load_external_data=False)

    def options(self) -> Any:
        options = session_options(optimize=self.level, disabled=self.off)
        options.enable_cpu_mem_arena = False
        return options

    def open(self, model: onnx.ModelProto, options: Any) -> Any:
        """A session with changed `options`. Raises RunFailed."""
        with self.store.source(model) as source, catching("no session:"):
            return session(source, options, providers=self.providers)


def beyond_numpy(work: Workload) -> str | None:
    """Why a session cannot be tried on a workload, if it cannot."""
    for value in (*work.probes[0].feeds.values(), *work.reference(work.probes[0])):
        if hasattr(value, "dtype") and hasattr(ml_dtypes, value.dtype.name):
            return f"a session cannot take or give {value.dtype} as a NumPy array"
    return None
