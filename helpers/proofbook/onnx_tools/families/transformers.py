"""Families for ONNX Runtime's graph transformers: a session runs each member, the oracle judges."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import onnx

from proofbook.checking.cases import Case, case
from proofbook.checking.expecting import skip
from proofbook.checking.state import observed
from proofbook.onnx_tools.families.feeds import Trial, why_wrong
from proofbook.onnx_tools.families.graphs import listing
from proofbook.onnx_tools.families.members import Member, family_of, has_family
from proofbook.onnx_tools.families.transformer_names import installed_optimizers
from proofbook.onnx_tools.providers import RUNTIME_ERRORS
from proofbook.onnx_tools.sessions import run, session, session_options
from proofbook.profiles import CPU_PROVIDER

family = partial(family_of, "onnxruntime:{}".format)


def optimized(model: onnx.ModelProto, *, disabled: Iterable[str] = ()) -> onnx.ModelProto:
    """The graph that the CPU provider runs for `model`."""
    options = session_options(disabled=disabled)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "optimized.onnx")
        options.optimized_model_filepath = str(path)
        session(model, options, providers=[CPU_PROVIDER])
        return onnx.load(path)


def assert_sound(member: Member, *, unoptimized: bool = False) -> None:
    """Assert that a default session computes the member rightly, and that its transformers fire.

    Boundary inputs on which a session is wrong with optimisation off too are the kernels' affair,
    and are passed over, unless `unoptimized` holds that session to account as well.
    """
    __tracebackhide__ = True
    model = member.graph.model
    trials = member.trials()
    observed().assertions += 1
    if any(_faults(member, trials)):
        try:
            session(model, session_options(optimize="off"))
        except RUNTIME_ERRORS as error:
            if re.search("NOT_IMPLEMENTED|Current official support", str(error)):
                skip("the runtime lacks a kernel for this graph, with optimisation off too")
            raise
        if not unoptimized:
            _, *plain = _faults(member, trials, optimize="off")
            trials[1:] = [t for t, fault in zip(trials[1:], plain, strict=True) if not fault]
        if fault := next(filter(None, _faults(member, trials)), None):
            raise AssertionError(f"{fault}\n{_remedy(member, trials)}\n\n{listing(model)}")
    if member.fires and listing(optimized(model)) == listing(
        optimized(model, disabled=member.rules)
    ):
        raise AssertionError(f"{' and '.join(member.rules)} did not fire\n\n{listing(model)}")


def assert_loads(member: Member) -> None:
    """Assert that a CPU session can be made, in a child process, since trying may end it."""
    __tracebackhide__ = True
    load = f"InferenceSession(sys.stdin.buffer.read(), providers=['{CPU_PROVIDER}'])"
    child = subprocess.run(
        [sys.executable, "-c", f"import sys, onnxruntime; onnxruntime.{load}"],
        input=member.graph.model.SerializeToString(),
        capture_output=True,
        check=False,
    )
    observed().assertions += 1
    if child.returncode:
        said = child.stderr.decode(errors="replace").strip()[-300:]
        raise AssertionError(f"making a session ended the process ({child.returncode}): {said}")


def untested() -> list[Case]:
    """A case with the `name` of each installed optimiser for which no family has been built."""
    names = [name for name in installed_optimizers() if not has_family(name)]
    return [case(name, apis=[f"onnxruntime:{name}"], name=name) for name in names]


def _faults(
    member: Member, trials: list[Trial], *, optimize: str = "all", disabled: Iterable[str] = ()
) -> Iterator[str | None]:
    """What one session gets wrong on each trial."""
    try:
        opened = session(member.graph.model, session_options(optimize=optimize, disabled=disabled))
    except RUNTIME_ERRORS as error:
        yield f"no session: {error}"
        return
    for name, feed, expected in trials:
        try:
            difference = why_wrong(run(opened, feed), expected, exact=False)
        except RUNTIME_ERRORS as error:
            yield f"the session cannot run on {name}: {error}"
        else:
            yield difference and f"on {name}, {difference}"


def _remedy(member: Member, trials: list[Trial]) -> str:
    """A setting under which the member is right, found by running it."""

    def right_without(names: Iterable[str]) -> bool:
        return not any(_faults(member, trials, disabled=names))

    if any(_faults(member, trials, optimize="off")):
        return "it is wrong with optimisation off too"
    for name in member.rules:
        if right_without([name]):
            return f"it is right without {name}"
    needed = list(installed_optimizers())
    if not right_without(needed):
        return "it is right with optimisation off"
    # One transformer may step in for another, so switch all off and then each on again.
    for name in installed_optimizers():
        if right_without(others := [each for each in needed if each != name]):
            needed = others
    return f"it is right without {' and '.join(needed)}"
