"""Work that an export repeats or never reads, and how it is spared. The graphs stay the same.

Each economy is a patch of a private part. One that a later release lacks only costs its time.
"""

import functools
import gc
import pkgutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from typing import Any
from unittest import mock

from proofbook.sweeps._exports.shapes import remembering_shapes

_EXPORTER = "torch.onnx._internal.exporter"
_MEMBERS = "typing._get_protocol_attrs"  # before 3.12, listed anew for each `isinstance`


@contextmanager
def tables_built_once() -> Iterator[None]:
    """Exports inside this share the exporter's tables, which are most of a small one's time."""
    parts: dict[str, Callable[[Any], Any]] = {
        f"{_EXPORTER}._registration.ONNXRegistry.from_torchlib": _remembering_as_static,
        f"{_EXPORTER}._registration.onnxscript_apis.get_torchlib_ops": _remembering,
        f"{_EXPORTER}._decomp.create_onnx_friendly_decomposition_table": _remembering_by_set,
        "torch._export.utils._materialize_cpp_cia_ops": _remembering,
    }
    with _patched(parts):
        yield


@contextmanager
def lean_exports() -> Iterator[None]:
    """Also without the notes on each node, and the Python code of each intermediate graph."""
    parts: dict[str, Callable[[Any], Any]] = {
        "torch.export._unlift._ok_to_generate_guards_fn": lambda _: lambda: False,
        "torch.fx.config.do_not_emit_stack_traces": lambda _: True,
        "torch.fx.experimental.proxy_tensor._extract_tensor_metadata": lambda _: lambda _: None,
        "torch.fx.traceback.NodeSource.__init__": _without_history,
        "torch.fx.GraphModule.recompile": _when_first_called,
        "torch._functorch._aot_autograd.graph_capture._detach_traced_inputs": lambda _: lambda x: x,
        "torch._subclasses.fake_tensor.FakeTensorMode._cached_dispatch_impl": remembering_shapes,
        "onnx_ir.schemas.OpSignature.from_op_schema": _remembering_by_operator,
        _MEMBERS: _remembering,
    }
    with tables_built_once(), _patched(parts), ExitStack() as stack:
        if gc.isenabled():  # collecting takes a third of the time, and finds little
            gc.disable()
            stack.callback(gc.enable)
        yield


@contextmanager
def lean_rewrites() -> Iterator[None]:
    """`optimize()` starts to match each of its rules at each node, whatever their operators."""
    matching = "onnxscript.rewriter.pattern.RewriteRule.try_rewrite"
    with _patched({matching: _only_at_its_operator, _MEMBERS: _remembering}):
        yield


@contextmanager
def _patched(parts: Mapping[str, Callable[[Any], Any]]) -> Iterator[None]:
    """Each name comes with a function that is given the part, and returns its stand-in."""
    with ExitStack() as stack:
        for path, replace in parts.items():
            place, _, name = path.rpartition(".")
            if (owner := _owner(place)) is not None and hasattr(owner, name):
                stack.enter_context(mock.patch.object(owner, name, replace(getattr(owner, name))))
        yield


@functools.cache
def _owner(path: str) -> object:
    with suppress(ImportError, AttributeError):
        return pkgutil.resolve_name(path)
    return None


@functools.cache
def _remembering(build: Callable[..., Any]) -> Callable[..., Any]:
    return functools.cache(build)


def _remembering_as_static(build: Callable[..., Any]) -> Any:
    return staticmethod(_remembering(build))


def _remembering_by_set(build: Callable[..., Any]) -> Callable[..., Any]:
    return lambda translated: _remembering(build)(frozenset(translated))


@functools.cache
def _remembering_by_operator(read: Callable[..., Any]) -> Any:
    """A translation reads an operator's schema again for each node that it adds."""
    known = {}

    def remembered(schema: Any) -> Any:
        if (key := (schema.domain, schema.name, schema.since_version)) not in known:
            known[key] = read(schema)
        return known[key]

    return staticmethod(remembered)


def _without_history(initialize: Any) -> Any:
    return lambda source, node, *args, **kwargs: initialize(source, None, *args, **kwargs)


def _when_first_called(recompile: Any) -> Any:
    """The passes walk a graph's nodes. Only a module with inputs in a tree is looked into."""

    def deferred(module: Any) -> Any:
        if hasattr(module.graph._codegen, "pytree_info") or any(module.children()):
            return recompile(module)

        def forward(module: Any, *args: Any, **kwargs: Any) -> Any:
            recompile(module)
            return module.forward(*args, **kwargs)

        type(module).forward = forward  # each such module has a class of its own
        return None

    return deferred


def _only_at_its_operator(try_rewrite: Any) -> Any:
    def filtered(rule: Any, model: Any, graph: Any, node: Any, **options: Any) -> Any:
        if (fits := _operator_test(rule)) and not fits(node.op_type):
            return None
        return try_rewrite(rule, model, graph, node, **options)

    return filtered


@functools.cache
def _operator_test(rule: Any) -> Any:
    """The first test that the matcher would make of a node."""
    last = getattr(getattr(rule, "_target_pattern", None), "output_nodes", ())
    return last[0].op.matches if last else None
