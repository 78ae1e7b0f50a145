"""The names that a notebook imports. They load on first use, so the command needs no torch."""

import importlib
import os
from typing import TYPE_CHECKING

# ONNX Runtime reads this once, when it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

if TYPE_CHECKING:
    from proofbook import draw as draw
    from proofbook.checking.cases import case as case
    from proofbook.checking.checks import check as check
    from proofbook.checking.comparing import assert_matches as assert_matches
    from proofbook.checking.expecting import raises as raises
    from proofbook.checking.expecting import requires as requires
    from proofbook.checking.expecting import skip as skip
    from proofbook.checking.expecting import warns as warns
    from proofbook.checking.samples import FORMS as FORMS
    from proofbook.checking.samples import copy_to as copy_to
    from proofbook.checking.samples import sample as sample
    from proofbook.checking.starting import start as start
    from proofbook.checking.state import target as target
    from proofbook.checking.summing_up import summary as summary
    from proofbook.known import known_bug as known_bug

_HOMES = {
    "FORMS": "checking.samples",
    "assert_matches": "checking.comparing",
    "case": "checking.cases",
    "check": "checking.checks",
    "copy_to": "checking.samples",
    "known_bug": "known",
    "raises": "checking.expecting",
    "requires": "checking.expecting",
    "sample": "checking.samples",
    "skip": "checking.expecting",
    "start": "checking.starting",
    "summary": "checking.summing_up",
    "target": "checking.state",
    "warns": "checking.expecting",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'proofbook' has no attribute {name!r}")
    return getattr(importlib.import_module(f"proofbook.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return ["draw", *_HOMES]
