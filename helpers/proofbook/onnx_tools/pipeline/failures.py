"""Trying one stage on a model's inputs, and saying how it went wrong."""

import logging
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import onnx

from proofbook.checking.state import target
from proofbook.errors import CannotRun
from proofbook.onnx_tools.oracle import Expected, Mismatch
from proofbook.onnx_tools.pipeline.chance import assert_still_random
from proofbook.onnx_tools.pipeline.signature import Feeds

Runner = Callable[[Feeds], list[Any]]
Stage = Callable[[onnx.ModelProto], Runner]


class Broken(Exception):
    """A stage gave no result: its model is invalid, or it raised an error."""

    def __init__(self, message: str, outputs: list[Any] | None = None) -> None:
        super().__init__(message)
        self.outputs = outputs  # what an invalid model computes all the same


@dataclass(frozen=True, eq=False)
class Probe:
    """One set of inputs, with the right answer. `eager` is what a module gave."""

    label: str
    feeds: Feeds
    expected: Expected
    generated: bool = False
    eager: list[Any] | None = None


@dataclass(frozen=True)
class Failure:
    """What was wrong on a probe. If there were outputs, `value` names the wrong one."""

    probe: Probe
    symptom: str
    value: str | None = None


@contextmanager
def breaking(what: str) -> Iterator[None]:
    """The border around code that is on trial. It runs silently, and any error becomes Broken."""
    level = logging.root.manager.disable
    logging.disable(logging.CRITICAL)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    except (Broken, CannotRun):
        raise
    except (Exception, SystemExit) as error:
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        text = " ".join(re.sub(r"\x1b\[[\d;]*m", "", str(cause)).split())
        text = re.sub(r"Load model from \S+ failed:", "", text)  # a scratch file's path
        text = text if len(text) <= 400 else f"{text[:240]} ... {text[-155:]}"
        raise Broken(f"{what} {type(cause).__name__}: {text}") from error
    finally:
        logging.disable(level)


def first_failure(stage: Stage, model: onnx.ModelProto, probes: Iterable[Probe]) -> Failure | None:
    """The first probe on which `stage` gets `model` wrong."""
    runner = started(stage, model)
    return next(filter(None, (attempt(runner, probe)[1] for probe in probes)), None)


def started(stage: Stage, model: onnx.ModelProto) -> Runner:
    """The stage's runner. If the stage cannot start, a runner that says why."""
    try:
        return stage(model)
    except Broken as error:
        complaint = str(error)

    def refuse(_: Feeds) -> list[Any]:
        raise Broken(complaint)

    return refuse


def attempt(runner: Runner, probe: Probe) -> tuple[list[Any] | None, Failure | None]:
    """The outputs for one probe, and what is wrong with them."""
    complaint = None
    try:
        outputs = runner(probe.feeds)
    except Broken as error:
        if error.outputs is None:
            return None, Failure(probe, str(error))
        outputs, complaint = error.outputs, str(error)
    try:
        probe.expected.judge(outputs, tolerance=target().tolerance, lenient=probe.generated)
        if not probe.generated and not complaint:
            with suppress(Broken):  # a draw may itself be out of the model's range
                assert_still_random(probe.expected, outputs, lambda: runner(probe.feeds))
    except Mismatch as error:
        return outputs, Failure(
            probe, f"{error}; {complaint}" if complaint else str(error), error.name
        )
    return outputs, Failure(probe, complaint) if complaint else None
