"""The steps of onnxscript's optimiser, by name: which change a model, and switches for them.

The default rules and the folder's registry are private to onnxscript; only this module reads them.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import onnx.parser
import onnx_ir
from onnxscript import optimizer, rewriter
from onnxscript.optimizer import _constant_folding
from onnxscript.rewriter.rules import common

_Spy = Callable[..., Any]


@dataclass(frozen=True)
class Steps:
    """What the optimiser did, in order: the rewrites and folds that count towards a limit, the
    passes that ran, and the steps of either kind that took effect."""

    changes: list[str] = field(default_factory=list)
    passes: list[str] = field(default_factory=list)
    fired: list[str] = field(default_factory=list)
    tried: set[str] = field(default_factory=set)  # the rules and folds that were offered a node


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
    steps = Steps()
    header = '<ir_version: 8, opset_import: ["": 18]>'
    model = onnx.parser.parse_model(header + "g (float[1] x) => (float[1] y) { y = Abs(x) }")
    with watching_steps(steps):
        optimizer.optimize(model)
    names = [name for name, _ in (*default_rules(), *_folders())]
    return list(dict.fromkeys([*names, *steps.passes]))


def step_api(name: str) -> str:
    """The name of a step as an API: its Python name if it has a public one."""
    for module in (common, onnx_ir.passes.common, rewriter):
        if hasattr(module, name):
            return f"{module.__name__}.{name}"
    return f"onnxscript:{name}"


@contextmanager
def switched_off(*names: str) -> Iterator[None]:
    """Inside the block, onnxscript's optimiser omits the rules, folds and passes of these names."""
    with watching_steps(None, names):
        yield


@contextmanager
def watching_steps(
    steps: Steps | None, off: Collection[str] = (), most: int | None = None
) -> Iterator[None]:
    """Gather `steps`. Omit those in `off`, and every rewrite or fold after the first `most`."""
    seen = steps or Steps()
    public = {id(rule): name for name, rule in default_rules()}

    def gate(name: str, real: Callable[[], Any], state: Any = None) -> Any:
        if name in off or (most is not None and len(seen.changes) >= most):
            return None
        seen.tried.add(name)
        seen.changes.append(name)  # before the call, so that a step which raises is counted
        # A special case of the folder may replace nothing, yet note something about a value.
        notes = state.symbolic_value_map if state else ()
        noted, result = len(notes), real()
        if result is not None or len(notes) > noted:
            seen.fired.append(name)
        elif not state:
            seen.changes.pop()
        return result

    def rewrite(real: _Spy, rule: Any, *arguments: Any, **options: Any) -> Any:
        name = public.get(id(rule)) or rule.name or "an unnamed rule"
        return gate(name, lambda: real(rule, *arguments, **options))

    def evaluate(real: _Spy, /, *arguments: Any, **options: Any) -> Any:
        return gate("fold_constants", lambda: real(*arguments, **options))

    def fold(name: str) -> _Spy:
        return lambda real, node, op, state: gate(name, lambda: real(node, op, state), state)

    def run_pass(real: _Spy, step: Any, given: Any) -> Any:
        if isinstance(step, onnx_ir.passes.Sequential):
            return real(step, given)
        if (name := type(step).__name__) in off:
            return onnx_ir.passes.PassResult(getattr(given, "model", given), modified=False)
        seen.passes.append(name)
        if (result := real(step, given)).modified:
            seen.fired.append(name)
        return result

    spies: list[tuple[Any, str, _Spy]] = [
        (rewriter.RewriteRule, "try_rewrite", rewrite),
        (_constant_folding._reference_evaluator, "evaluate", evaluate),
        (onnx_ir.passes.PassBase, "__call__", run_pass),
        *((folder, "function", fold(name)) for name, folder in _folders()),
    ]
    with _spying(spies if steps or off or most is not None else []):
        yield


def _folders() -> list[tuple[str, Any]]:
    """The constant folder's special cases, each named for its operator."""
    registry = _constant_folding.registry.op_evaluators
    return [(f"fold_{op}", folder) for (_, op), each in registry.items() for folder in each]


@contextmanager
def _spying(spies: list[tuple[Any, str, _Spy]]) -> Iterator[None]:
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
