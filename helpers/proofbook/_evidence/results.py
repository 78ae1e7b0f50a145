"""The results of a run, as `results.json` holds them, and the verdict on them."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence

from pydantic import Field, computed_field

from proofbook._records.findings import Cause, Finding
from proofbook._records.ids import CaseId, matches, unmatched
from proofbook._records.qualifiers import qualifiers
from proofbook._records.records import FORMAT, PROOF, RED, Environment, Frozen, Id, Record
from proofbook._records.subjects import Subject


class CheckResult(Record):
    profile: str
    cell: int = 0  # an index into the executed notebook's cells
    replay: None = Field(default=None, exclude=True)

    @property
    def notebook(self) -> str:
        return self.id.notebook


class Problem(Frozen):
    """Something red that is not a check: a failed setup or example cell, an unfinished notebook."""

    profile: str
    notebook: str
    cell: int | None = None
    message: str
    cannot_run: bool = False  # bad input or a missing device
    id: Id | None = None  # by which it can be declared, as can these findings
    findings: tuple[Finding, ...] = ()


class Stale(Frozen):
    """A known failure in a profile that matches no check."""

    profile: str
    pattern: str


class ModelEntry(Frozen):
    """A file that a notebook was run on. With no name, the notebook defines the model itself."""

    profile: str
    notebook: str
    role: str
    name: str
    sha256: str


class CauseEntry(Frozen):
    """A root cause, for scripts. What is not known or does not apply is empty."""

    profile: str
    cause: Cause
    culprit: str
    cases: int
    reproducer: str  # a path in the run
    example: str = ""  # the id of the smallest case
    call: str = ""  # the culprit with its operands there
    scope: str = ""  # what cases with no culprit share
    rerun: str = ""
    reason: str = ""  # of its declaration


class Results(Frozen):
    format: int = FORMAT
    # The red ones and the declared ones, worst first. None in a run from before they were listed.
    root_causes: tuple[CauseEntry, ...] | None = None
    known_causes: tuple[CauseEntry, ...] | None = None
    environments: tuple[Environment, ...] = ()  # one for each notebook that got past `start`
    models: tuple[ModelEntry, ...] = ()
    problems: tuple[Problem, ...] = ()
    stale: tuple[Stale, ...] = ()
    workbook: tuple[str, ...] = ()  # the notebooks that could have run, which `stale` depends on
    # By profile, then by notebook: a hash of its code, without the injected parameters.
    code: dict[str, dict[str, str]] = Field(default_factory=dict)
    # By profile, then by API.
    signatures: dict[str, dict[str, str]] = Field(default_factory=dict)
    # The public names of each covered class or module.
    members: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    # Other names of an API or its class, each with the one that the records use.
    spellings: dict[str, str] = Field(default_factory=dict)
    # The SHA-256 of every other file of the run, by its path there.
    files: dict[str, str] = Field(default_factory=dict)
    checks: tuple[CheckResult, ...] = ()

    @property
    def profiles(self) -> list[str]:
        named = {found.profile for found in self.environments} | {p.profile for p in self.problems}
        return sorted(named.union(check.profile for check in self.checks))

    def name_of(self, api: str) -> str:
        """The one name that an API has in the tables, however it is spelt here."""
        for head in (api, api.rpartition(".")[0]):
            if head in self.spellings:
                return self.spellings[head] + api[len(head) :]
        return api

    @property
    def subjects(self) -> dict[tuple[str, str], list[Subject]]:
        """`models`, by profile and notebook."""
        found: dict[tuple[str, str], list[Subject]] = {}
        for each in self.models:
            own = found.setdefault((each.profile, each.notebook), [])
            own.append(Subject(each.role, each.name, each.sha256))
        return found

    @computed_field  # type: ignore[prop-decorator]
    @property
    def green(self) -> bool:
        """Nothing is red, and each profile has proved something."""
        proved = {check.profile for check in self.checks if check.outcome in PROOF}
        red = any(check.outcome in RED for check in self.checks)
        return bool(proved) and proved == set(self.profiles) and not red and not self.problems

    @computed_field  # type: ignore[prop-decorator]
    @property
    def qualifiers(self) -> dict[str, tuple[str, ...]]:
        """By profile: what narrows its verdict."""
        return {
            name: qualifiers(
                (found for found in self.environments if found.profile == name),
                (check for check in self.checks if check.profile == name),
            )
            for name in self.profiles
        }

    def as_json(self) -> bytes:
        """With one check on each line, so that the file can be searched and compared."""
        head = self.model_dump_json(indent=1, exclude={"checks"}).removesuffix("\n}")
        file = io.BytesIO()  # a list of lines, joined, would take four times the memory
        file.write(f'{head},\n "checks": ['.encode())
        for number, check in enumerate(self.checks):
            file.write(f"{',' if number else ''}\n{check.model_dump_json()}".encode())
        file.write(b"\n ]\n}\n")
        return file.getvalue()


def machines(environments: Iterable[Environment]) -> list[Environment]:
    """One environment for each kind of machine, with all that any notebook saw of it.

    A notebook notes providers only if it uses ONNX, and a vendor's library only if it loads it.
    """
    found: list[Environment] = []
    for new in environments:
        for at, old in enumerate(found):
            if alike(old, new):
                devices = sorted({*old.device.split(", "), *new.devices.split(", ")})
                seen = {
                    "device": ", ".join(devices),
                    "providers": old.providers or new.providers,
                    "versions": old.versions | new.versions,
                }
                found[at] = old.model_copy(update=seen)
                break
        else:
            found.append(new.model_copy(update={"device": new.devices}))
    return found


def alike(old: Environment, new: Environment) -> bool:
    """Whether the two are the same kind of machine, with the same versions."""
    facts = ("device_name", "simulated", "driver", "platform", "depth", "tolerances")
    return (
        all(getattr(old, fact) == getattr(new, fact) for fact in facts)
        and re.split("[:, ]", old.device)[0] == re.split("[:, ]", new.device)[0]
        and (old.providers == new.providers or not (old.providers and new.providers))
        and all(
            old.versions.get(name, version) == version for name, version in new.versions.items()
        )
    )


def stale_entries(
    environments: Sequence[Environment], checks: Sequence[CheckResult], workbook: Sequence[str]
) -> Iterator[Stale]:
    """Patterns that match nothing, unless a notebook that did not run in full might match them."""
    for profile in dict.fromkeys(found.profile for found in environments):
        own = [check for check in checks if check.profile == profile]
        ran = [found for found in environments if found.profile == profile]
        unfinished = {check.notebook for check in own if check.outcome == "not_run"}
        unfinished |= {found.notebook for found in ran if found.partial}
        whole = {found.notebook for found in ran} - unfinished
        # A run of other notebooks altogether says nothing of the workbook, nor the other way round.
        left_out = set(workbook) - whole
        decided: list[str] = []
        for pattern in dict.fromkeys(p for found in ran for p in found.known_failures):
            notebook = CaseId(pattern).notebook
            if notebook != pattern and not notebook.startswith("*"):
                undecided = any(matches(name, notebook) for name in unfinished | left_out)
            else:
                undecided = bool(unfinished or (whole.intersection(workbook) and left_out))
            decided += [pattern] * (not undecided)
        for pattern in unmatched(decided, [check.id for check in own]):
            yield Stale(profile=profile, pattern=pattern)
