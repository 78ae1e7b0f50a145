"""A story that needs a compilation of its own, told once in eager and once compiled."""

import inspect
import textwrap
from collections.abc import Callable
from typing import Any
from unittest import SkipTest

import torch

from proofbook._backends.compilers import (
    Compiled,
    compiled,
    empty_caches,
    layer_at_fault,
    require_compiler,
)
from proofbook._backends.state import Explanation, Inquiry, observed, target
from proofbook._checking.isolation import isolated
from proofbook._comparing.silence import quietly
from proofbook._comparing.tensors import assert_matches
from proofbook._records.findings import FailedAssertion, Finding
from proofbook.sweeps._compiling.blame import blamed, reproducers
from proofbook.sweeps._compiling.building import plain_loops
from proofbook.sweeps._compiling.trials import EAGER, finding_of, unobserved

Scenario = Callable[[Callable[..., Any], torch.device], Any]


def assert_same_story(run: Scenario, *, subject: str, graphs: int | None = None) -> None:
    """Assert that `run(compile, device)` returns the same with `torch.compile` as without.

    `subject` names the matter in a culprit. `graphs`, if given, is how many it must take.
    torch's caches of graphs start empty and are on, so a key that leaves something out shows.
    """
    __tracebackhide__ = True
    require_compiler(target().compiler)
    with isolated(0):
        expected = run(_as_it_is, torch.device("cpu"))

    def failure(compiler: str) -> Finding | None:
        made: list[Compiled] = []

        def compile(function: Callable[..., Any], **options: Any) -> Compiled:
            made.append(compiled(function, compiler=compiler, **options))
            return made[-1]

        try:
            with isolated(0), quietly(), empty_caches(), plain_loops(True):
                got = run(_as_it_is if compiler == EAGER else compile, target().device)
                assert_matches(got, expected)
        except Exception as error:  # noqa: BLE001 - part of the border around a check
            return finding_of(error)
        count = sum(each.graphs for each in made)
        if compiler != EAGER and count != (wanted := graphs or max(count, 1)):
            said = f"it took {count} graphs, expected {wanted}"
            return Finding("wrong_result" if count < wanted else "unsupported", said)
        return None

    def explained(finding: Finding, inquiry: Inquiry) -> Explanation:
        with unobserved():
            backend, layer = layer_at_fault(lambda backend: failure(backend) is not None)
        finding = blamed(finding, layer, subject)
        return Explanation(finding, reproducers(finding, backend, [_source(run)]))

    with unobserved():
        if failure(EAGER):
            raise SkipTest("the device fails it in eager too")
    if found := failure(target().compiler):
        observed().explainer = explained
        raise FailedAssertion(found)


def _as_it_is(function: Callable[..., Any], **options: Any) -> Callable[..., Any]:
    return function


def _source(run: Scenario) -> str:
    """With the values that it takes from the check around it, such as those of an axis."""
    given = [f"{name} = {value!r}" for name, value in inspect.getclosurevars(run).nonlocals.items()]
    source = textwrap.dedent(inspect.getsource(run)).rstrip()
    alias = [f"run = {run.__name__}"] if run.__name__ != "run" else []
    return "\n".join([*given, source, *alias])
