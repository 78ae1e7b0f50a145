"""Compiling with the profile's compiler: nothing stands in for it, and a lack is named."""

import pytest
import torch
from torch._inductor import config as inductor_config

from proofbook import assert_matches, start, target
from proofbook._backends.compilers import compiled
from proofbook.errors import CannotRun
from recording import record


def doubles(device):
    assert_matches(compiled(lambda x: x * 2)(torch.tensor([1.0, 3.0]).to(device)), [2, 6])


def adds_one(graph, inputs):
    return lambda *given: [result + 1 for result in graph(*given)]


def refuses(graph, inputs):
    raise ValueError("no such lowering")


def test_the_profile_chooses_the_compiler():
    start("cpu")
    assert target().compiler == "inductor"
    start("cpu", {"compiler": "eager"})
    assert record(doubles).outcome == "passed"
    start("cpu", {"compiler": f"{__name__}:adds_one"})
    assert record(doubles).cause == "wrong_result"


def test_a_compilers_error_is_never_replaced_by_eager():
    start("cpu", {"compiler": f"{__name__}:refuses"})
    assert "no such lowering" in record(doubles).message


def test_a_call_that_compiled_nothing_fails():
    start("cpu", {"compiler": "eager"})
    with torch.compiler.set_stance("force_eager"):
        found = record(doubles)
    assert (found.outcome, found.cause) == ("failed", "unsupported")


def test_inductor_without_a_cpp_compiler_is_skipped():
    start("cpu")
    with inductor_config.patch({"cpp.cxx": ("no-such-compiler",)}):
        found = record(doubles)
    assert found.outcome == "skipped"
    assert "C++ compiler" in found.reason


@pytest.mark.parametrize(
    ("name", "said"), [("inductr", 'Did you mean "inductor"'), ("nowhere:f", "did not load")]
)
def test_a_compiler_that_does_not_exist_cannot_run(name, said):
    start("cpu", {"compiler": name})
    with pytest.raises(CannotRun, match=said):
        record(doubles)
