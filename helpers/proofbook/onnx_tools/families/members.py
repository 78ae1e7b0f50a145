"""From a graph with blanks to the members of its family, as cases of a check."""

import itertools
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from string import Template
from typing import Any

from proofbook.checking.cases import case
from proofbook.checking.expecting import skip
from proofbook.checking.state import target
from proofbook.known import KnownFailure
from proofbook.onnx_tools.families.feeds import Trial, expectations
from proofbook.onnx_tools.families.graphs import Graph, InvalidGraph, parse
from proofbook.onnx_tools.families.surroundings import beside, surroundings
from proofbook.onnx_tools.oracle import CannotEvaluate

_NAMED_CHOICE = re.compile(r"([\w -]+): ?(.*)", re.DOTALL)
_WITH_FAMILY: set[str] = set()


@dataclass(frozen=True)
class Member:
    """One graph of a family. `rules` must fire on it if `fires`; `exact` forbids rounding."""

    label: str
    graph: Graph
    rules: tuple[str, ...]
    fires: bool
    exact: bool
    edges: bool = True

    def trials(self) -> list[Trial]:
        """Its inputs and right outputs. Skips if changes have made a graph that accepts none."""
        try:
            return expectations(self.graph, edges=self.edges, extremes=self.exact)
        except CannotEvaluate as refusal:
            if self.fires:
                raise
            skip(f"the oracle has no answer for this graph: {refusal}")


@dataclass(frozen=True)
class _Choice:
    name: str | None
    values: dict[str, str]
    fires: bool


def has_family(rule: str) -> bool:
    """Whether a family for `rule` has been built in this process."""
    return rule in _WITH_FAMILY


def family_of(
    api_name: Callable[[str], str],
    rules: str,
    text: str,
    *,
    across: str | None = None,
    exact: bool = True,
    known: Sequence[KnownFailure] = (),
    **blanks: str,
) -> dict[str, Any]:
    """The `cases` and `known` of a check that takes a `member`.

    Each of `blanks` lists choices for `$name` in `text` and `rules`, as "a | b ~ c": the first is
    the pattern, and those after "~" need not fire. "x_y" fills `$x` and `$y` from "1;2", and
    "name: 1;2" labels that choice. The blank `opset` needs no `$`.
    """
    axes = {name: _choices(name, choices) for name, choices in blanks.items()}
    variants = axes.pop(across) if across else [_Choice("", {}, fires=True)]

    def is_known(label: str) -> bool:
        return any(bug.covers(f"::[{label}]") for bug in known)

    members = [
        member
        for variant in variants
        for member in _Family(rules, text, variant, list(axes.values()), exact).members(is_known)
    ]
    _WITH_FAMILY.update(rule for member in members for rule in member.rules)
    cases = [case(m.label, apis=map(api_name, m.rules), member=m) for m in members]
    return {"cases": cases, "known": known}


def _choices(names: str, text: str) -> list[_Choice]:
    blanks, choices = names.split("_"), []
    firing, _, missing = text.partition("~")
    listed = [(each, True) for each in firing.split("|") if not text.startswith("~")]
    for each, fires in listed + [(each, False) for each in missing.split("|") if "~" in text]:
        named = _NAMED_CHOICE.fullmatch(each.strip())
        values = [value.strip() for value in (named[2] if named else each).split(";")]
        if len(values) != len(blanks):
            raise ValueError(f'{names} needs {len(blanks)} values, but "{each.strip()}" has not')
        choices.append(_Choice(named and named[1], dict(zip(blanks, values, strict=True)), fires))
    return choices


@dataclass(frozen=True)
class _Family:
    rules: str
    text: str
    variant: _Choice
    axes: list[list[_Choice]]
    exact: bool

    def members(self, is_known: Callable[[str], bool]) -> Iterator[Member]:
        """The pattern, then one change at a time, then at full depth two."""
        full = target().depth == "full"
        pattern = self._member({})
        changes = [{index: choice} for index, axis in enumerate(self.axes) for choice in axis[1:]]
        singles = [self._member(change) for change in changes]
        yield from (pattern, *singles)
        # A member that is wrong already would only be wrong again, whatever else changed.
        if is_known(pattern.label):
            return
        sound = [(c, m) for c, m in zip(changes, singles, strict=True) if not is_known(m.label)]
        settings = surroundings(pattern.graph, full=full)
        for _, siblings in itertools.groupby(sound, key=lambda pair: set(pair[0])):
            change, sibling = next(siblings)
            settings[f"beside {self._label(change)}"] = partial(beside, sibling.graph)
        if self.variant.fires or full:
            yield from self._placed(pattern, "", settings)
        if not full:
            return
        for (first, _), (second, _) in itertools.combinations(sound, 2):
            if first.keys() != second.keys():
                with suppress(InvalidGraph):
                    yield replace(self._member(first | second), fires=False)
        for change, member in sound:
            # Whether a rule trusts a default does not depend on the rest of the graph.
            safe = {
                name: how
                for name, how in surroundings(member.graph, full=False).items()
                if not name.endswith("overridden") and not is_known(self._prefixed(name))
            }
            yield from self._placed(member, f"{self._label(change)} & ", safe)

    def _placed(
        self, member: Member, start: str, settings: Mapping[str, Callable[[Graph], Graph]]
    ) -> Iterator[Member]:
        for name, place in settings.items():
            with suppress(InvalidGraph):
                if (graph := place(member.graph)).model != member.graph.model:
                    label = self._prefixed(start + name)
                    # Surroundings test the wiring, which any values show.
                    edges = target().depth == "full"
                    yield replace(member, label=label, graph=graph, fires=False, edges=edges)

    def _member(self, changes: dict[int, _Choice]) -> Member:
        chosen = [self.variant, *(changes.get(i, axis[0]) for i, axis in enumerate(self.axes))]
        values = {name: value for choice in chosen for name, value in choice.values.items()}

        def filled(text: str) -> str:  # twice, since a choice may have a blank of its own
            return Template(Template(text).substitute(values)).substitute(values)

        label = self._prefixed(self._label(changes) or "pattern")
        try:
            graph = parse(filled(self.text), opset=int(values.get("opset", 18)))
        except InvalidGraph as error:
            raise InvalidGraph(f"[{label}] is no valid graph: {error}") from None
        fires = all(choice.fires for choice in chosen)
        return Member(label, graph, tuple(filled(self.rules).split()), fires, self.exact)

    def _label(self, changes: dict[int, _Choice]) -> str:
        def differences(choice: _Choice, usual: _Choice) -> str:
            changed = [(n, v) for n, v in choice.values.items() if v != usual.values[n]]
            shown = [pair for pair in changed if pair[0] != "rule"] or changed
            return " ".join(f"{name}={value}" for name, value in shown)

        return " & ".join(c.name or differences(c, self.axes[i][0]) for i, c in changes.items())

    def _prefixed(self, label: str) -> str:
        name = self.variant.name
        if name is None:
            name = next(iter(self.variant.values.values()))
        # An id keeps its square brackets for the case as a whole.
        return (f"{name}: {label}" if name else label).replace("[", "(").replace("]", ")")
