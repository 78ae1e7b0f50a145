"""From a conversion that is wrong to the node at fault, and what to do about it."""

import json
import math
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

import onnx

from proofbook._backends.state import target
from proofbook._comparing.blame import Blame, blame_transformers
from proofbook._comparing.compare import OracleReference, Probe, Workload
from proofbook._comparing.conversions.graphs import (
    first_result,
    name_of,
    title_of,
    with_float_views,
)
from proofbook._comparing.conversions.keeping import Remedy, remedy_for
from proofbook._comparing.conversions.loading import Conversion
from proofbook._comparing.conversions.losses import NARROW_FLOATS
from proofbook._comparing.conversions.measures import percent
from proofbook._comparing.conversions.original import Assessment
from proofbook._comparing.conversions.pairing import Pairing
from proofbook._comparing.conversions.shares import NodeShare, behind, shares_of
from proofbook._comparing.models.diagnosis import diagnose_graph
from proofbook._comparing.models.verdicts import Diagnosis, Stage
from proofbook._comparing.oracle import CannotEvaluate
from proofbook._comparing.runners import Runtime
from proofbook._comparing.signature import renamed, write_npz
from proofbook._comparing.structure import subgraphs
from proofbook._records.phrases import listed

_ROUNDING = 1e-4  # no one node of a float32 model rounds by more


class Inspection:
    """Looks inside both models, on the worst sample of `assessment`. Each part is found once."""

    def __init__(self, conversion: Conversion, assessment: Assessment, *, keep: bool) -> None:
        self._conversion, self._original = conversion, conversion.original
        self.probe = conversion.original.samples[assessment.worst.label]
        self._given_names = {node.name for node in conversion.model.graph.node}
        self._searches = keep and assessment.spent > 1 and bool(assessment.budget)

    @cached_property
    def pairing(self) -> Pairing:
        converted = with_float_views(self._conversion.model)
        return Pairing(self._conversion.store, converted, self._original.model, self.probe.feeds)

    @cached_property
    def shares(self) -> list[NodeShare]:
        return shares_of(self._conversion.store, self.pairing, self.probe.feeds)

    @cached_property
    def remedy(self) -> Remedy | None:
        if not self._searches or not self._conversion.losses:
            return None
        return remedy_for(self._conversion, self.pairing, self.shares, self.probe.label)

    @property
    def why_no_list(self) -> str | None:
        """Why a tool could not be given the remedy's nodes by name, if it could not."""
        nodes = self.remedy.nodes if self.remedy else ()
        if any(map(subgraphs, nodes)):
            return "onnxruntime's tools cannot spare a whole If, Loop or Scan"
        given = self._given_names
        if self._conversion.from_module and not all(_mentioned(n.name, given) for n in nodes):
            return "the model has other names; give the .onnx file that was converted as reference"
        return None

    @property
    def names(self) -> list[str]:
        """The remedy's nodes as the tool knows them."""
        names = map(name_of, self.remedy.nodes if self.remedy and not self.why_no_list else ())
        # The dynamic quantiser turns a Gemm into a MatMul before it looks at the list.
        return [name + "_MatMul" * (f"{name}_MatMul_quant" in self._given_names) for name in names]

    @property
    def setting(self) -> str | None:
        """The call of each tool that made the model, with the list."""
        if not self.remedy or not self.names:
            return None
        names = json.dumps(self.names, ensure_ascii=False)
        calls = dict.fromkeys(loss.call.format(names) for loss in reversed(self._conversion.losses))
        naming = "for node in model.graph.node: node.name = node.name or node.output[0]"
        return "\n".join([naming] * (not all(n.name for n in self.remedy.nodes)) + list(calls))

    @cached_property
    def blame(self) -> Blame:
        """The node at fault, with no setting."""
        if not self._original.is_exported_right(self.probe):
            return Blame("the exporter, if it made this model: its export of the module is wrong")
        if {*self._conversion.losses} & {*NARROW_FLOATS} and (overflow := self._overflow()):
            return overflow
        shares = [share for share in self.shares if share.own]
        if (stuck := self.pairing.stuck) and all(share.own < math.inf for share in shares):
            return Blame(f"{title_of(stuck)}, which cannot run", (name_of(stuck),))
        if not shares:
            return Blame("")
        if not self._conversion.losses:
            largest = max(share.own for share in shares)
            return self._changed(next(s for s in shares if s.own >= min(_ROUNDING, largest)))
        kept = {first_result(node) for node in self.remedy.nodes} if self.remedy else set()
        worst = max(shares, key=lambda share: (first_result(share.node) in kept, share.own))
        text = f"{title_of(worst.chief)}, whose own error is {_amount(worst.own)}"
        return Blame(text, (name_of(worst.chief),))

    def _overflow(self) -> Blame | None:
        """The first overflow that changes an output, unless the reference has one too."""
        store, model = self._conversion.store, self._conversion.model
        with suppress(CannotEvaluate):
            found = store.oracle(model).expect(renamed(self.probe.feeds, model)).overflow
            if found and not self._original.expect(self.probe).overflow:
                hazard, new = found[0], self.pairing.new
                node = new.maker.get(hazard.value)
                if node and node.op_type == "Cast" and not self._is_old(node):
                    return self._too_large(node, hazard.what)
                name = hazard.node or hazard.value
                return Blame(f'{hazard.op_type} "{name}", which {hazard.what}', (name,))
        return None

    def _is_old(self, node: onnx.NodeProto) -> bool:
        known = self.pairing.old.maker.get(self.pairing.pairs.get(node.output[0], ""))
        return bool(known and known.op_type == node.op_type)

    def _too_large(self, cast: onnx.NodeProto, what: str) -> Blame:
        """For an overflow in a cast that the converter added."""
        new, value = self.pairing.new, cast.input[0]
        if {node.op_type for node in new.readers[cast.output[0]]} == {"Cast"}:
            what += " in a cast that is at once undone (remove_cascaded_cast_nodes drops those)"
        if node := new.maker.get(value):
            return Blame(f"{title_of(node)}, whose result {what}", (name_of(node),))
        name = self.pairing.pairs.get(value, value)
        return Blame(f'the input "{name}", which {what}', (name,))

    def _changed(self, share: NodeShare) -> Blame:
        """In a conversion that should be exact: the node that was added, dropped or altered."""
        pairing = self.pairing
        new = behind(pairing.new, share.value, pairing.pairs)
        old = behind(pairing.old, share.result, pairing.counterparts)
        added, dropped = _beyond(new, old), _beyond(old, new)
        error = f"on the reference's operands it is off by {_amount(share.own)}"
        if dropped and not added:
            text = f"the loss of {title_of(dropped[0])} before {title_of(new[-1])}: {error}"
            return Blame(text, (name_of(dropped[0]),))
        node = (added or new[-1:] or old[-1:])[0]
        same = list(map(title_of, old)) == [title_of(node)]
        stands = "" if same else f", in place of {listed(map(title_of, old), 4)}"
        return Blame(f"{title_of(node)}{stands}: {error}", (name_of(node),))


def observed_symptom(conversion: Conversion, assessment: Assessment, stage: str) -> Diagnosis:
    """The plain facts about a wrong `assessment`. Its worst sample is saved, for `-p inputs`."""
    symptom, probe = assessment.symptom, conversion.original.samples[assessment.worst.label]
    assert symptom
    target().files.mkdir(parents=True, exist_ok=True)
    write_npz(path := target().files / f"{stage}.inputs.npz", probe.feeds)
    count = f"wrong on {len(assessment.wrong)} of the {len(assessment.readings)} tried"
    count = count if assessment.budget else "the first on which it is wrong"
    return Diagnosis(symptom, probe, f"{probe.label} ({count})", files=(path.name,))


def runtime_at_fault(conversion: Conversion, fault: Diagnosis) -> Diagnosis:
    """For a model that is right as written. A session is held to it as `your_model` would."""
    assert fault.probe
    store, model, original = conversion.store, conversion.model, conversion.original
    probe = Probe(fault.probe.label, renamed(fault.probe.feeds, model), fault.probe.generated)
    work = Workload(store, model, OracleReference(store.oracle(model)), (probe,))
    backend = Runtime(store, "all")
    if not work.on(backend).wrong:
        return replace(fault, blame=Blame("rounding, which takes the model past what is allowed"))
    unoptimised = replace(backend, level="off")
    optimisers = original.assess(unoptimised, conversion.model, [probe.label]).spent <= 1
    blame = blame_transformers(backend, work) if optimisers else None
    fault = diagnose_graph(Stage.RUNTIME_ON, replace(fault, probe=probe), backend, work, blame)
    cured = fault.blame.cure and original.assess(fault.blame.cure, conversion.model).spent <= 1
    return replace(fault, verified_on=len(original.samples) if cured else 0)


def _mentioned(name: str, given: Collection[str]) -> bool:
    return any(each == name or each.startswith(f"{name}_") for each in given)


def _beyond(nodes: list[onnx.NodeProto], others: list[onnx.NodeProto]) -> list[onnx.NodeProto]:
    """Those of `nodes` whose operator `others` have fewer of."""
    more = Counter(node.op_type for node in nodes) - Counter(node.op_type for node in others)
    return [node for node in nodes if more[node.op_type]]


def _amount(error: float) -> str:
    return percent(error) if error < math.inf else "a NaN, an infinity or a wrong shape"
