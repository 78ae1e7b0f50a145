"""The result format: what a kernel writes into the metadata of a notebook's outputs."""

import hashlib
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, GetPydanticSchema

from proofbook._records.aten import Reached
from proofbook._records.findings import Cause, Finding
from proofbook._records.ids import CaseId
from proofbook._records.subjects import Subject

FORMAT = 1
CPU_PROVIDER = "CPUExecutionProvider"
KEY = "proofbook"  # in the metadata of an output, and of a notebook that the runner executed
SAVED_FILES = "proofbook_files"  # in the metadata of an output: the files that its cell saved

Outcome = Literal[
    "passed",
    "skipped",
    "known_failure",
    "unexpected_pass",
    "failed",
    "crashed",
    "timed_out",
    "not_run",
]
Id = Annotated[CaseId, GetPydanticSchema(lambda _, schema: schema(str)), AfterValidator(CaseId)]

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
RED: frozenset[Outcome] = frozenset({"failed", "crashed", "timed_out", "not_run"})
PROOF: frozenset[Outcome] = frozenset({"passed", "unexpected_pass"})

# Error outputs that only repeat what the records say.
ECHOES = frozenset({"CheckFailed", "NotebookFailed"})
# Error outputs that the runner writes into a cell which did not end by itself.
RUNNER_ERRORS = frozenset({"KernelDied", "CellTimedOut", "Interrupted", "SetupFailed"})


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Replay(Frozen):
    """How far the replay of a red case has got. It stands only in the journal."""

    suspect: Finding | None = None  # the case's finding, if the running operator ends the kernel
    drafts: tuple[str, ...] = ()  # of its reproducer
    on_host: bool = False  # whether it follows the host's operators, which compute what is expected
    ended: Outcome | None = None  # how the kernel was lost
    shared: bool = False  # no replay, but the first run, in work that it does for other cases too


class Record(Frozen):
    """What became of one case of one check."""

    id: Id
    apis: tuple[str, ...] = ()
    outcome: Outcome
    message: str = ""
    reason: str = ""  # of a skip or a declared failure; unlike the message, the same everywhere
    findings: tuple[Finding, ...] = ()  # those that nothing excuses come first
    cause: Cause | None = None  # of the first finding, as is the culprit
    culprit: str | None = None
    detail: str = ""  # a traceback, or the stack and stderr of a kernel that died
    dtype: str | None = None
    on_device: bool = False  # whether it compared a result that was on the device
    fallbacks: tuple[str, ...] = ()  # operators seen to run on the CPU instead
    aten: tuple[Reached, ...] = ()  # the operators that it called on the device
    caveats: tuple[str, ...] = ()  # where its outcome says less than it seems to
    warnings: tuple[str, ...] = ()
    assertions: int = 0
    largest_error: float | None = None
    seconds: float | None = None  # None until the case has ended
    replay: Replay | None = None
    ran_on: str | None = None  # the device, if it is not the one that the notebook started on

    @property
    def check(self) -> CaseId:
        return self.id.check

    @property
    def case(self) -> str:
        return self.id.case

    @property
    def is_left_over(self) -> bool:
        """Whether a kernel was lost in this case or its replay, and the next has to finish it."""
        lost = self.outcome in ("crashed", "timed_out") and not self.findings
        return lost or self.replay is not None


class Report(Frozen):
    """Every selected case of one check, with what the kernel saw of the APIs that it names."""

    check: Id
    records: tuple[Record, ...]
    signatures: dict[str, str] = {}
    members: dict[str, tuple[str, ...]] = {}  # public names of an API's class or module, given once
    spellings: dict[str, str] = {}  # other names of its APIs or their classes, with the one in use
    start: str | None = None  # that of the environment in which it ran
    source: tuple[str, ...] = ()  # hashes of its cell, and of those without a check that had run
    subjects: tuple[Subject, ...] = ()  # the models and inputs that were open


class Environment(Frozen):
    """Where a notebook ran, as found by `start`."""

    notebook: str
    profile: str
    profile_loaded: bool = False  # by `start`, so the notebook's parameters do not hold it
    device: str
    device_name: str
    simulated: bool = False
    software: bool = False  # a real backend, with the host's processor for its device
    driver: str | None = None
    patches: tuple[str, ...] = ()  # what the backend replaced in torch, and its global modes
    providers: tuple[str, ...] = ()
    versions: dict[str, str] = {}
    platform: str = ""
    aten: str = ""  # the operators that need a kernel in this torch, packed; none on the host
    depth: str = "quick"
    tolerances: dict[str, dict[str, float]] = {}  # those that the profile replaces, by dtype
    dtypes: tuple[str, ...] = ()  # those that the profile lists, if it leaves a common one out
    selection: str | None = None  # the text given to -k; several are joined by " or "
    rerun: bool = False  # whether only what was red in an earlier run was asked for
    left_out: str = ""  # files in a folder of models that were not taken for one
    other_devices: tuple[str, ...] = ()  # that some of its cases ran on; found from their records
    meant_for: str | None = None  # the profile's own device or provider, if -p replaced it
    start: str | None = None  # tells one call of `start` from another, outside the runner
    known_failures: tuple[str, ...] = ()  # the profile's patterns, to find the stale ones

    @property
    def devices(self) -> str:
        """Every device that its cases ran on. `machines` gives several as its `device`."""
        return ", ".join(sorted({*self.device.split(", "), *self.other_devices}))

    @property
    def partial(self) -> bool:
        """Whether some cases were left out on purpose."""
        return bool(self.selection) or self.rerun

    @property
    def missed_its_device(self) -> bool:
        """Whether the host alone ran a profile that is for something else."""
        on_host = self.device == "cpu" and self.providers in ((), (CPU_PROVIDER,))
        return on_host and self.meant_for not in (None, "cpu")

    @property
    def ran_on_instead(self) -> str:
        """The provider or the device that took the place of the one it was meant for."""
        used = self.providers if (self.meant_for or "").endswith("Provider") else ()
        return [*used, self.device][0]

    @property
    def own_tolerances(self) -> str:
        """For example, "float16 rtol 0.002"."""
        limits = ((d, *limit) for d, own in self.tolerances.items() for limit in own.items())
        return ", ".join(f"{dtype} {name} {value:g}" for dtype, name, value in limits)


def output_metadata(content: Report | Environment) -> dict[str, Any]:
    """The metadata of the output that carries `content`."""
    body = content.model_dump(mode="json", exclude_defaults=True)
    return {KEY: {"format": FORMAT, type(content).__name__.lower(): body}}


def source_hash(source: str) -> str:
    """Ties a record to the text of a cell, whatever its line ends."""
    text = "\n".join(source.strip().splitlines())
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:10]


def is_label(api: str) -> bool:
    """Whether `api` stands for something with no Python name, such as "onnx:Add"."""
    return ":" in api
