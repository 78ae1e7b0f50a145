import pytest

from proofbook import start


@pytest.fixture(autouse=True)
def started():
    start("sim", {"backend": "proofbook.simulator:register"})
