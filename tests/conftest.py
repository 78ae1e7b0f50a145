import contextlib

import pytest
import torch

from proofbook import simulator
from proofbook._backends.state import Observed, Target, current
from proofbook.errors import CannotRun


@pytest.fixture(scope="session", autouse=True)
def simulated_device():
    """It lasts for the process, and must come before any backward pass, in whichever test."""
    with contextlib.suppress(CannotRun):  # on an old torch, the tests that need it say so
        simulator.register()


@pytest.fixture
def use(monkeypatch, tmp_path):
    """Call it with providers, and any other field of the target, to stand in for `start`."""

    def chosen(*providers, **fields):
        defaults = {
            "device": torch.device("cpu"),
            "dtypes": (),
            "lacks": frozenset(),
            "tolerances": {},
            "providers": providers or ("CPUExecutionProvider",),
            "provider_options": {},
            "depth": "quick",
            "files": tmp_path,
        }
        monkeypatch.setattr(current, "target", Target(**defaults | fields))
        monkeypatch.setattr(current, "observed", Observed())
        return current.target

    chosen()
    return chosen


@pytest.fixture
def break_(monkeypatch):
    """Give it, for each operator, a function of the sound kernel and its arguments."""

    def planted(**faults):
        def detour(sound, args, kwargs):
            fault = faults.get(sound.name)
            return fault(sound, *args, **kwargs) if fault else sound(*args, **kwargs)

        monkeypatch.setattr("proofbook.simulator._device.kernel.detour", detour)

    return planted
