"""A module, run eagerly on the host, as the reference for its export."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import onnx
import torch

from proofbook._backends.state import target
from proofbook._comparing.compare import OracleReference, Probe, RunFailed, Runner
from proofbook._comparing.cpu_kernels import compute_node
from proofbook._comparing.models.programs import Program
from proofbook._comparing.models.tracing import first_misstep
from proofbook._comparing.oracle import CannotEvaluate, Expected, Mismatch
from proofbook._comparing.oracle.arithmetic import Values
from proofbook._comparing.oracle.differences import apart, distance, not_finite, worst
from proofbook._comparing.random_ops import assert_drawn_alike
from proofbook._comparing.runners import Runtime
from proofbook._comparing.storage import ModelStore

_Differs = Callable[[str, Any, Any], Mismatch | None]  # from a name, a value and the right one


class EagerReference:
    """The module gives the right values. The oracle of its `model` tells how far rounding goes."""

    def __init__(
        self, program: Program, store: ModelStore, model: onnx.ModelProto, oracle: OracleReference
    ) -> None:
        self._program, self._store, self._model, self._oracle = program, store, model, oracle
        self._outputs: WeakKeyDictionary[Probe, Values] = WeakKeyDictionary()
        self.rounds_constants = False  # whether the export was seen to lose float64's accuracy

    def __call__(self, probe: Probe, guarded: bool = False) -> Values:
        """If `guarded`, the inputs must also meet the export's assumptions. Raises RunFailed."""
        if guarded:
            self._program.check_guards(probe.feeds)
        if probe not in self._outputs:
            self._outputs[probe] = self._program.run(probe.feeds)
        return self._outputs[probe]

    def expect(self, probe: Probe) -> Expected:
        return self._oracle.expect(probe)

    def judge(self, probe: Probe, outputs: Values, candidate: Runner) -> None:
        if len(outputs) != len(self(probe)):
            raise Mismatch("outputs", "number", "number", len(outputs), len(self(probe)))
        mismatch = self._beyond_rounding(probe)
        if mismatch and self._oracle_is_overruled(probe):
            mismatch = None
        if mismatch := mismatch or self._lost_finiteness(probe) or self._misstep(probe):
            raise mismatch
        if not probe.generated:
            expected = self._oracle.expect(probe)
            with suppress(RunFailed):  # a draw may be out of the module's range
                assert_drawn_alike(
                    expected, lambda: self._program.run(probe.feeds), run_is_right=True
                )

    def _beyond_rounding(self, probe: Probe) -> Mismatch | None:
        expected = self._oracle.expect(probe)

        def differs(expected: Expected, name: str, value: Any) -> Mismatch | None:
            try:
                expected.judge({name: value}, tolerance=target().tolerance, lenient=probe.generated)
            except Mismatch as error:
                return error.reversed()
            return None

        for index, (name, eager) in enumerate(zip(expected.names, self(probe), strict=True)):
            if not (mismatch := differs(expected, name, eager)):
                continue
            # The exporter writes Python's numbers, and every attribute, as float32.
            if eager.dtype == np.float64 and not differs(expected.coarse(), name, eager):
                self.rounds_constants = True
                continue
            # The module has its own rounding, and may draw numbers where the export does not.
            with suppress(RunFailed):
                if self._program.run(probe.feeds)[index].tobytes() != eager.tobytes():
                    expected.random.add(name)
                    continue
                precise = self._program.run(probe.feeds, torch.float64)[index]
                if not differs(expected, name, precise.astype(eager.dtype)):
                    continue
            return mismatch
        return None

    def _oracle_is_overruled(self, probe: Probe) -> bool:
        """Whether the module and the runtime's kernels agree against the oracle.

        The operators that the oracle got wrong are left to the runtime from then on.
        """
        disputed = set()

        def check(node: onnx.NodeProto, operands: Values, results: Values) -> None:
            theirs = compute_node(self._model.opset_import, node, operands) or []
            if any(distance(x, y).relative > 1e-3 for x, y in zip(theirs, results, strict=False)):
                disputed.add(node.op_type)

        self._store.oracle(self._model).run(probe.feeds, watch=check)
        if not (disputed := disputed - self._store.distrusted):
            return False
        self._store.distrusted |= disputed
        with suppress(CannotEvaluate):
            self._oracle.evaluate(probe)
            if not self._beyond_rounding(probe):
                return True
        self._store.distrusted -= disputed
        self._oracle.evaluate(probe)
        return False

    def _lost_finiteness(self, probe: Probe) -> Mismatch | None:
        """Where the module gives numbers, but its export does not."""
        expected = self._oracle.expect(probe)

        def lost(name: str, mine: Any, eager: Any) -> Mismatch | None:
            if (where := not_finite(mine, eager)).any() and probe.generated:
                where = where & ~expected.undefined_elements[name]
            return worst(name, mine, eager, where, why=expected.hazard) if where.any() else None

        return self._confirmed(probe, lost) if self._first(probe, expected.outputs, lost) else None

    def _misstep(self, probe: Probe) -> Mismatch | None:
        """Where a translation takes another step than its operator, and an output shows it."""
        expected = self._oracle.expect(probe)
        if probe.generated or not self._first(probe, expected.outputs, apart):
            return None
        found = first_misstep(self._store, self._model, self._program, probe.feeds, expected)
        return self._confirmed(probe, apart) if found else None

    def _confirmed(self, probe: Probe, differs: _Differs) -> Mismatch | None:
        """The oracle may round its own way, so ask the runtime too, if that can run the model."""
        try:
            outputs = Runtime.plain_cpu(self._store)(self._model)(probe)
        except RunFailed:
            outputs = [] if probe.generated else self._oracle(probe)
        return self._first(probe, outputs, differs)

    def _first(self, probe: Probe, outputs: Values, differs: _Differs) -> Mismatch | None:
        expected = self._oracle.expect(probe)
        trios = zip(expected.names, outputs, self(probe), strict=False)
        found = (differs(*trio) for trio in trios if trio[0] not in expected.random)
        return next(filter(None, found), None)
