"""The names that a notebook imports. They load on first use, so the command needs no torch."""

import importlib
import os
from typing import TYPE_CHECKING

# ONNX Runtime reads this once, when it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

if TYPE_CHECKING:
    from proofbook import draw as draw
    from proofbook._backends.state import target as target
    from proofbook._checking.cases import case as case
    from proofbook._checking.checks import check as check
    from proofbook._checking.expecting import raises as raises
    from proofbook._checking.expecting import requires as requires
    from proofbook._checking.expecting import skip as skip
    from proofbook._checking.expecting import warns as warns
    from proofbook._checking.next_step import what_next as what_next
    from proofbook._checking.samples import FORMS as FORMS
    from proofbook._checking.samples import copy_to as copy_to
    from proofbook._checking.samples import sample as sample
    from proofbook._checking.starting import start as start
    from proofbook._checking.summary import summary as summary
    from proofbook._comparing.tensors import assert_matches as assert_matches
    from proofbook._exploring.about.asking import about as about
    from proofbook._exploring.comparing.comparison import compare as compare
    from proofbook._exploring.comparing.judging import assert_like_host as assert_like_host
    from proofbook._exploring.rerunning import rerun as rerun
    from proofbook._profiles.known import known_bug as known_bug

_HOMES = {
    "FORMS": "_checking.samples",
    "about": "_exploring.about.asking",
    "assert_like_host": "_exploring.comparing.judging",
    "assert_matches": "_comparing.tensors",
    "case": "_checking.cases",
    "check": "_checking.checks",
    "compare": "_exploring.comparing.comparison",
    "copy_to": "_checking.samples",
    "known_bug": "_profiles.known",
    "raises": "_checking.expecting",
    "requires": "_checking.expecting",
    "rerun": "_exploring.rerunning",
    "sample": "_checking.samples",
    "skip": "_checking.expecting",
    "start": "_checking.starting",
    "summary": "_checking.summary",
    "target": "_backends.state",
    "warns": "_checking.expecting",
    "what_next": "_checking.next_step",
}
__all__ = ["draw"]
__all__ += _HOMES


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'proofbook' has no attribute {name!r}")
    return getattr(importlib.import_module(f"proofbook.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
