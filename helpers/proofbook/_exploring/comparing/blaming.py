"""The operator behind a call that differs or raises, by the same replay as for a check."""

import re
import traceback

from proofbook._backends.devices import unusable
from proofbook._backends.state import target
from proofbook._comparing.on_device.choices import breaks_ties_otherwise
from proofbook._comparing.on_device.faults import needs_one_device
from proofbook._comparing.tensors import is_inexact
from proofbook._exploring.comparing.copies import is_the_users
from proofbook._exploring.comparing.judging import Judging
from proofbook._exploring.comparing.naming import dotted_name
from proofbook._exploring.comparing.outcomes import CallOutcome, unheard
from proofbook._replay.differences import Effect, Grade
from proofbook._replay.intercepting import Handler, InterceptingModel
from proofbook._replay.judging import Suspect, on_host, without_numbers
from proofbook._replay.operands import fetched
from proofbook._replay.search import only_passed_on, what_differs, what_raised

_UP_TO_A_SIGN = re.compile(r"aten::_?(linalg_)?(svd|eigh?|eigvals|qr|geqrf)\b.*")


class _Again:
    def __init__(self, judging: Judging, error: str) -> None:
        self._judging, self._error = judging, without_numbers(error)

    def recurs(self, handle: Handler) -> bool:
        device, answer = target().device, self._judging.answer
        try:
            with unheard(), InterceptingModel(device, handle):  # the transfers too
                got = CallOutcome.of(self._judging.call, device)
        except Exception as error:  # noqa: BLE001 - the border around a function
            traceback.clear_frames(error.__traceback__)  # or a lazy device tries them again
        else:
            return not self._error and bool(
                answer and any(v.is_wrong for v in answer.verdicts(got))
            )
        unusable(device)
        return True

    def mentions(self, error: str) -> bool:
        return error in self._error

    def located(self, suspect: Suspect) -> Suspect:
        return suspect


def suspect_in(judging: Judging, error: str = "") -> Suspect | None:
    again, device = _Again(judging, error), target().device
    suspect = what_raised(again, device) if error else None
    if suspect and only_passed_on(suspect):
        suspect = what_raised(again, device, fetching=True) or suspect
    return suspect or what_differs(again, device)


def _is_written_here(part: object) -> bool:
    return is_the_users(part) or is_the_users(getattr(type(part), "forward", None))


def why_innocent(suspect: Suspect, judging: Judging) -> str | None:
    """Why the device may be right all the same."""
    call, found, name = suspect.call, suspect.difference, suspect.call.op.name()
    if needs_one_device(suspect) and any(_is_written_here(x) for _, x in judging.call.parts()):
        return f"the function gives {name} a tensor of the host's beside one of the device's"
    if not found or found.expected is None or suspect.in_transfer:
        return None
    own = dotted_name(judging.call.function)  # then its defined part has been held to the host's
    if _UP_TO_A_SIGN.fullmatch(name) and not own:
        return f"torch leaves signs and order open in {name}. Compare that function by itself"
    got = Effect.of(call.op, call.on(call.device))
    if not got.error and breaks_ties_otherwise(call, fetched(got.result), on_host(call)[0].result):
        return f"{name} breaks ties otherwise than on the host, as torch allows"
    steps = all(each.elements and not is_inexact(each.elements.got) for each in judging.wrong)
    if judging.wrong and steps and found.grade == Grade.SLIGHT and is_inexact(found.expected):
        return f"its integers turn on the last digits of {name}, which rounding may change"
    return None
