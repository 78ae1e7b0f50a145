"""The steps of onnxscript's optimiser, by name, and which of them change a model.

The default rules and the folder's registry are private to onnxscript; only this module reads them.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import onnx.parser
import onnx_ir
from onnxscript import optimizer, rewriter
from onnxscript.optimizer import _constant_folding
from onnxscript.rewriter.rules import common


def default_rules() -> list[tuple[str, rewriter.RewriteRule]]:
    """The default rules in order, each with its public name. A rule and its mirror share one."""
    public = {
        id(rule._replacement_pattern): name
        for name, rule in vars(common).items()
        if isinstance(rule, rewriter.RewriteRule)
    }
    return [
        (public.get(id(rule._replacement_pattern)) or rule.name or f"rule_{index}", rule)
        for index, rule in enumerate(rewriter._DEFAULT_REWRITE_RULES)
    ]


def installed_steps() -> list[str]:
    """The default rules, the folder's special cases as `fold_Shape`, and the passes."""
    passes: list[str] = []
    header = '<ir_version: 8, opset_import: ["": 18]>'
    model = onnx.parser.parse_model(header + "g (float[1] x) => (float[1] y) { y = Abs(x) }")
    with spying([(onnx_ir.passes.PassBase, "__call__", _pass_spy(lambda n, _: passes.append(n)))]):
        optimizer.optimize(model)
    names = [name for name, _ in (*default_rules(), *folders())]
    return list(dict.fromkeys([*names, *passes]))


def step_api(name: str) -> str:
    """The name of a step as an API: its Python name if it has a public one."""
    for module in (common, onnx_ir.passes.common, rewriter):
        if hasattr(module, name):
            return f"{module.__name__}.{name}"
    return f"onnxscript:{name}"


@contextmanager
def steps_fired() -> Iterator[list[str]]:
    """Yields a list that gathers the steps which take effect inside the block."""
    fired: list[str] = []

    def rule_spy(name: str) -> _Spy:
        def call(real: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
            if (replacement := real(*arguments, **options)) is not None:
                fired.append(name)
            return replacement

        return call

    def folder_spy(name: str) -> _Spy:
        def call(real: Callable[..., Any], node: Any, op: Any, state: Any) -> Any:
            # Some replace no node, and only note what they know of its value.
            noted = len(state.symbolic_value_map)
            replacement = real(node, op, state)
            if replacement is not None or len(state.symbolic_value_map) > noted:
                fired.append(name)
            return replacement

        return call

    def pass_ended(name: str, modified: bool) -> None:
        if modified:
            fired.append(name)

    with spying(
        [
            *((rule, "try_rewrite", rule_spy(name)) for name, rule in default_rules()),
            *((folder, "function", folder_spy(name)) for name, folder in folders()),
            (onnx_ir.passes.PassBase, "__call__", _pass_spy(pass_ended)),
        ]
    ):
        yield fired


_Spy = Callable[..., Any]


def folders() -> list[tuple[str, Any]]:
    """The constant folder's special cases, each named for its operator."""
    registry = _constant_folding.registry.op_evaluators
    return [(f"fold_{op}", folder) for (_, op), each in registry.items() for folder in each]


def _pass_spy(ended: Callable[[str, bool], None]) -> _Spy:
    def call(real: Callable[..., Any], step: Any, model: Any) -> Any:
        result = real(step, model)
        if not isinstance(step, onnx_ir.passes.Sequential):
            ended(type(step).__name__, result.modified)
        return result

    return call


@contextmanager
def spying(spies: list[tuple[Any, str, _Spy]]) -> Iterator[None]:
    """Route calls of each owner's attribute through `spy(real, ...)`."""

    def routed(spy: _Spy, real: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *arguments, **options: spy(real, *arguments, **options)

    originals = [(owner, name, vars(owner).get(name)) for owner, name, _ in spies]
    for owner, name, spy in spies:
        setattr(owner, name, routed(spy, getattr(owner, name)))
    try:
        yield
    finally:
        for owner, name, original in originals:
            if original is not None:
                setattr(owner, name, original)
            elif name in vars(owner):
                delattr(owner, name)
