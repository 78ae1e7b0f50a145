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
