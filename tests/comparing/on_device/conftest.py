import itertools

import pytest

from proofbook import start
from proofbook.on_device import DeviceCheck
from recording import record

SIM = {"backend": "proofbook.simulator:register", "compiler": "aot_eager"}


@pytest.fixture(autouse=True)
def on_sim(files):
    start("sim", SIM)


@pytest.fixture
def break_(monkeypatch):
    """Give it, for each operator, a function of the sound kernel and its arguments."""

    def planted(**faults):
        def detour(sound, args, kwargs):
            fault = faults.get(sound.name)
            return fault(sound, *args, **kwargs) if fault else sound(*args, **kwargs)

        monkeypatch.setattr("proofbook.simulator._device.kernel.detour", detour)

    return planted


@pytest.fixture
def stage():
    """The record of one stage of a model, or of a DeviceCheck."""
    numbers = itertools.count()

    def recorded(model, name):
        checked = model if isinstance(model, DeviceCheck) else DeviceCheck(model)

        def function():
            checked.assert_right(name)

        function.__name__ = f"{name}_{next(numbers)}"
        return record(function)

    return recorded
