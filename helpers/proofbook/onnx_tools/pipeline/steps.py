"""Switches for the steps of onnxscript's optimiser, which has none of its own."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any

import onnx_ir
from onnxscript import rewriter
from onnxscript.optimizer import _constant_folding

from proofbook.onnx_tools.families.rule_names import default_rules, folders, spying


@contextmanager
def switched_off(*names: str) -> Iterator[None]:
    """Inside the block, onnxscript's optimiser omits the rules, folds and passes of these names."""
    with limited(names):
        yield


@contextmanager
def limited(off: Collection[str], most: int | None = None) -> Iterator[tuple[list[str], list[str]]]:
    """Omit the steps in `off`, and every rewrite or fold after the first `most`.

    Yields two lists that gather the rewrites and folds made, and the passes run, in order.
    """
    changes: list[str] = []
    passes: list[str] = []
    public = {id(rule): name for name, rule in default_rules()}

    def gate(name: str, real: Callable[[], Any], *, notes: bool = False) -> Any:
        if name in off or (most is not None and len(changes) >= most):
            return None
        changes.append(name)  # before the call, so that a step which raises is counted
        if (result := real()) is None and not notes:
            changes.pop()
        return result

    def rewrite(real: Callable[..., Any], rule: Any, *arguments: Any, **options: Any) -> Any:
        name = public.get(id(rule)) or rule.name or "an unnamed rule"
        return gate(name, lambda: real(rule, *arguments, **options))

    def fold(name: str, *, notes: bool) -> Callable[..., Any]:
        return lambda real, /, *a, **k: gate(name, lambda: real(*a, **k), notes=notes)

    def run_pass(real: Callable[..., Any], step: Any, given: Any) -> Any:
        if not isinstance(step, onnx_ir.passes.Sequential):
            if (name := type(step).__name__) in off:
                return onnx_ir.passes.PassResult(getattr(given, "model", given), modified=False)
            passes.append(name)
        return real(step, given)

    spies: list[Any] = [
        (rewriter.RewriteRule, "try_rewrite", rewrite),
        (_constant_folding._reference_evaluator, "evaluate", fold("fold_constants", notes=False)),
        (onnx_ir.passes.PassBase, "__call__", run_pass),
    ]
    # A special case of the folder may replace nothing, yet note something false about a value.
    spies += [(folder, "function", fold(name, notes=True)) for name, folder in folders()]
    with spying(spies):
        yield changes, passes
