"""`torch_compile` catches each fault of the simulator's compiler, and blames that compiler."""

import pytest
from notebook_cases import run_cases

from proofbook import simulator

COMPILER = "proofbook.simulator:compiler"
CAUGHT_WHEN_COMPILED = {
    "compiled_write_to_input_lost": "a_write_to_an_argument_reaches_the_caller",
    "compiled_write_overtakes_reads": "in_their_order[views 15]",
    "compiled_clone_dropped": "results_share_memory_exactly_where_they_do_in_eager",
    "compiled_product_wraps_at_32_bits": "integer_arithmetic_is_exact[integers 0]",
    "compiled_size_unguarded": "every_size_on_its_side_of_a_branch",
    "compiled_copy_reads_what_it_wrote": "before_it[slice then copy of a flip, in the input]",
    "compiled_number_is_stale": "a_number_from_a_tensor_is_never_stale[arithmetic]",
}


@pytest.mark.parametrize(("fault", "text"), CAUGHT_WHEN_COMPILED.items(), ids=CAUGHT_WHEN_COMPILED)
def test_a_case_is_red_with_the_fault_and_has_a_reproducer(monkeypatch, fault, text):
    with simulator.plant(fault) as planted:
        [found] = run_cases(monkeypatch, "torch_compile", text, culprits=True, compiler=COMPILER)

    assert fault in planted.triggered
    assert (found.outcome, found.cause) == ("failed", "wrong_result")
    assert found.culprit.startswith(f"{COMPILER}: ")
    exec(found.findings[0].reproducer, {})  # which passes, now that the fault is gone
