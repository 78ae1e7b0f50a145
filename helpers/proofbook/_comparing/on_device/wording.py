"""What a stage found, as findings with the text that a failed check shows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import torch

from proofbook._comparing.on_device.faults import OperatorFault
from proofbook._comparing.on_device.following import CallSite, Layer, lines_of
from proofbook._comparing.on_device.reference import Deviation, Name
from proofbook._records.findings import Finding, findings_of
from proofbook._records.phrases import clipped, counted, listed
from proofbook._replay.reproducers import DOES

HOST, DEVICE, MENDED = "the host", "the device", "the device, with wrong operators mended"


def _with_details(headline: str, *details: tuple[str, str]) -> str:
    lines = [f"  {label + ':':<13}{text}" for label, text in details if text]
    return "\n".join([headline, *lines])


def _where(place: CallSite) -> list[tuple[str, str]]:
    module = f"the gradient of {place.module}" if place.gradient and place.module else place.module
    return [("module", module), *zip(("line", "called from"), place.lines, strict=False)]


def of_operator(fault: OperatorFault) -> Finding:
    suspect, verdict, call = fault.suspect, fault.verdict, fault.suspect.call
    workaround = None
    if fault.mixes_devices:
        workaround = "an operand is on the host: make it with device=, or register it as a buffer"
    message = _with_details(
        f"{fault.culprit} {DOES[suspect.cause]}, in {counted(fault.calls, 'call')}",
        ("symptom", clipped(" ".join(verdict.how.split()), 400)),
        ("first call", str(call)),
        *_where(fault.place),
        ("to avoid it", workaround or ""),
    )
    return Finding(
        suspect.cause,
        message,
        fault.raised or "AssertionError",
        fault.culprit,
        got=verdict.got,
        expected=verdict.expected,
        workaround=workaround,
        call=str(call),
        dtype=call.dtype,
        size=call.size,
    )


def of_error(error: Exception) -> Finding:
    """For one that ended the pass."""
    found = findings_of(error)[0]
    cause = "exception" if found.cause == "wrong_result" else found.cause  # the model's own assert
    message = _with_details(found.message, *_where(CallSite(lines=lines_of(error))))
    return replace(found, cause=cause, message=message)


def _symptoms(wrong: Sequence[Deviation]) -> list[tuple[str, str]]:
    return [("symptom", wrong[0].text), ("also wrong", listed((str(w.name) for w in wrong[1:]), 4))]


def of_results(wrong: Sequence[Deviation], layer: Layer | None, unjudged: Sequence[str]) -> Finding:
    if layer and layer.backward_of:
        headline = f"{layer.name} is given the right gradient, and returns another than on the host"
        message = _with_details(headline, *_symptoms(wrong), ("line", layer.backward_of))
        return Finding("wrong_result", message, culprit=layer.name)
    headline = "a result is wrong, though no operator was found wrong on its own operands"
    hint = "look for code that depends on the device, or on what shares memory"
    if unjudged:
        hint = f"suspect what could not be judged by itself: {listed(unjudged, 5)}"
    first = ("first wrong", f"at {layer.name}" if layer else "")
    return Finding(
        "wrong_result", _with_details(headline, *_symptoms(wrong), first, ("hint", hint))
    )


def of_vanishing(wrong: Sequence[Deviation]) -> Finding:
    headline = "a result is wrong, but right when each operator is watched"
    hint = "watching ends a lazy device's fusion, and waits for an asynchronous one"
    return Finding("wrong_result", _with_details(headline, *_symptoms(wrong), ("hint", hint)))


def of_compiled(wrong: Sequence[Deviation]) -> Finding:
    headline = "the compiled model gives another result than eager"
    return Finding("wrong_result", _with_details(headline, *_symptoms(wrong)))


def of_untying(ties: Mapping[str, str]) -> Finding:
    names = listed((f"{name} from {first}" for name, first in ties.items()), 4)
    message = f"moving the model unties {names}, so each gets only a part of the gradient"
    workaround = "tie the parameters again after the model is moved"
    return Finding("wrong_result", message, culprit="Module.to", workaround=workaround)


def of_overflow(name: str, dtype: torch.dtype, first: Name) -> Finding:
    headline = f"{name} is not finite in {dtype}, on the host too, but it is in float64"
    return Finding("wrong_result", _with_details(headline, ("first lost", f"at {first}")))
