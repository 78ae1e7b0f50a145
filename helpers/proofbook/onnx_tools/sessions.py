"""Sessions on the profile's providers, which note where their nodes really ran."""

from proofbook._backends.providers import RUNTIME_ERRORS, has_cpu_kernel
from proofbook._backends.sessions import note_placement, run, session, session_options
from proofbook._comparing.placement import trace

__all__ = [
    "RUNTIME_ERRORS",
    "has_cpu_kernel",
    "note_placement",
    "run",
    "session",
    "session_options",
    "trace",
]
