"""What is known of an operator that failed in a model: its culprit, its place and its calls."""

import contextlib
from dataclasses import dataclass, replace

from proofbook._comparing.on_device.calls import CallVerdict
from proofbook._comparing.on_device.following import CallSite
from proofbook._records.findings import Cause, Finding
from proofbook._replay.differences import Effect, Grade
from proofbook._replay.judging import Suspect, gist
from proofbook._replay.search import innermost


@dataclass
class OperatorFault:
    """The first call in which a culprit failed in one way, and how often it did."""

    suspect: Suspect
    culprit: str
    place: CallSite
    layer: int  # how many had ended before it
    verdict: CallVerdict  # for an error, only its `how`
    raised: str | None = None
    calls: int = 0

    def __post_init__(self) -> None:
        self.mixes_devices = needs_one_device(self.suspect)

    @property
    def key(self) -> tuple[Cause, str]:
        return self.suspect.cause, self.culprit

    def ended(self, error: Finding) -> bool:
        """Whether this is the error that stopped the model."""
        return bool(self.suspect.said) and gist(error.message) == self.suspect.said


def has_wrong_values(suspect: Suspect) -> bool:
    """Not so an error, a draw or a transfer, inside whose kernels no call can be mended."""
    return bool(suspect.difference) and suspect.grade != Grade.CHANCE and not suspect.in_transfer


def culprit_of(suspect: Suspect) -> str:
    """A wrong value is followed into its kernel by an audit of that, which knows about rounding."""
    call = suspect.call if suspect.missing or has_wrong_values(suspect) else innermost(suspect)
    return suspect.missing or call.op.name()


def needs_one_device(suspect: Suspect) -> bool:
    """Whether a call that raised works once all its operands are on the device."""
    call = suspect.call
    if not (suspect.said and any(id(x) in call.from_host and x.dim() for x in call.tensors)):
        return False
    with contextlib.suppress(Exception):
        return not Effect.of(call.op, replace(call, from_host=frozenset()).on(call.device)).error
    return False
