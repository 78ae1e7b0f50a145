"""Naming the culprit of a compiled failure, and writing a short program that shows it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

import torch

from proofbook._backends.compilers import empty_caches
from proofbook._backends.state import target
from proofbook._checking.isolation import isolated
from proofbook._checking.processes import run_apart
from proofbook._comparing.silence import quietly
from proofbook._records.findings import Finding
from proofbook._replay.reproducers import DOES, MAX_LINES, prelude
from proofbook.sweeps._compiling.trials import finding_of

_ENDING = """
def seeded(compile, device):
    torch.manual_seed(0)
    return run(compile, device)


got = seeded(lambda f, **options: torch.compile(f, backend={backend}, **options), DEVICE)
expected = seeded(lambda f, **options: f, "cpu")
torch.testing.assert_close(got, expected, {limits}check_device=False, equal_nan=True)
"""


def blamed(finding: Finding, layer: str, subject: str) -> Finding:
    """A kernel that the device lacks stays the culprit, whichever layer asked for it."""
    culprit = finding.culprit or f"{layer}: {subject}"
    return replace(finding, culprit=culprit, message=f"{finding.message}\nAt fault: {layer}.")


def reproducers(finding: Finding, backend: str, scripts: Iterable[str]) -> Iterator[str]:
    """Those that fail as `finding` did. Each script defines `run(compile, device)`."""
    module, _, function = (target().backend or "").partition(":")
    loading = f"{module}.{function}()\n"  # a backend may refuse to load twice
    for limits, script in ((a, s) for s in scripts for a in ("rtol=1e-3, atol=1e-3, ", "")):
        text = program_text(finding, backend, script, limits)
        if text.count("\n") <= MAX_LINES:
            found = _failure(text.replace(loading, "", 1) if function else text)
            if found and _is_alike(found, finding):
                yield text


def program_text(finding: Finding, backend: str, script: str, limits: str = "") -> str:
    module, colon, function = backend.partition(":")
    head = [f"# {finding.culprit} {DOES[finding.cause]} on {target().device.type}."]
    head += prelude(target().backend)
    if colon and f"import {module}" not in head:
        head.insert(2, f"import {module}")
    spelt = f"{module}.{function}" if colon else f'"{backend}"'
    ending = _ENDING.format(backend=spelt, limits=limits)
    text = "\n".join([*head, f'DEVICE = "{target().device}"', "", "", script, "", ending])
    for more, fewer in [("\n\n\n", "\n\n"), ("\n\n", "\n")]:
        text = text.replace(more, fewer) if text.count("\n") > MAX_LINES else text
    return text


def crashes_apart(text: str, waiting: Callable[[], None]) -> bool:
    done = run_apart(text, waiting)
    return done is not None and done.returncode < 0


def _failure(text: str) -> Finding | None:
    torch.compiler.reset()
    try:
        with isolated(0), quietly(), empty_caches():
            exec(compile(text, "<reproducer>", "exec"), {})
    except Exception as error:  # noqa: BLE001 - it is meant to fail
        return finding_of(error)
    return None


def _is_alike(found: Finding, finding: Finding) -> bool:
    if finding.cause == "wrong_result":
        return found.raised == "AssertionError" and found.cause == "wrong_result"
    return found.raised == finding.raised
