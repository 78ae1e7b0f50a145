import contextlib

import pytest

from proofbook import simulator
from proofbook.errors import CannotRun


@pytest.fixture(scope="session", autouse=True)
def simulated_device():
    """It lasts for the process, and must come before any backward pass, in whichever test."""
    with contextlib.suppress(CannotRun):  # on an old torch, the tests that need it say so
        simulator.register()
