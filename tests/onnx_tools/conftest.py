import pytest
import torch

from proofbook.checking.state import Observed, Target, current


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
