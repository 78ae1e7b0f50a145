"""The schema of a profile: a device, and the settings for running on it."""

import re
import textwrap
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ByteSize,
    Field,
    TypeAdapter,
    field_validator,
    model_validator,
)

from proofbook._profiles.known import KnownFailure
from proofbook._profiles.lookup import NOTEBOOKS
from proofbook._profiles.validation import NotBoolean, Number, Section, Text, Words
from proofbook._records.ids import CaseId, matches, without_model
from proofbook._records.records import CPU_PROVIDER
from proofbook.errors import did_you_mean

COMMON_DTYPES = (
    *("float64", "float32", "float16", "bfloat16", "complex128", "complex64"),
    *("int64", "int32", "int16", "int8", "uint8", "bool"),
)
_RARE_DTYPES = ("complex32", "uint16", "uint32", "uint64", "float8_e4m3fn", "float8_e5m2")
_DTYPE_ALIASES = {
    **dict.fromkeys(["double", "fp64", "f64"], "float64"),
    **dict.fromkeys(["float", "fp32", "f32"], "float32"),
    **dict.fromkeys(["half", "fp16", "f16"], "float16"),
    "bf16": "bfloat16",
    "long": "int64",
    "int": "int32",
    "short": "int16",
    "cdouble": "complex128",
    "cfloat": "complex64",
    "chalf": "complex32",
}


def dtype_name(spelling: object) -> str:
    name = str(spelling).strip().lower().removeprefix("torch.")
    name = _DTYPE_ALIASES.get(name, name)
    if name not in COMMON_DTYPES + _RARE_DTYPES:
        raise ValueError(f'unknown dtype "{spelling}". {did_you_mean(name, COMMON_DTYPES)}')
    return name


def _device(spelling: str) -> str:
    name = spelling.lower()
    if not re.fullmatch(r"[a-z_][a-z0-9_]*(:\d+)?", name):
        raise ValueError(f'"{spelling}" is not a device. Write, say, cpu, cuda or npu:0.')
    if name.partition(":")[0] == "meta":
        raise ValueError(
            '"meta" holds no data, so nothing can be proved on it. Name a real device.'
        )
    return "cpu" if name == "cpu:0" else name


def _backend(spelling: str) -> str:
    if not re.fullmatch(r"\w+(\.\w+)*(:\w+)?", spelling):
        raise ValueError(f'"{spelling}" is neither a module nor module:function.')
    return spelling


def _compiler(spelling: str) -> str:
    if not re.fullmatch(r"[\w.-]+|\w+(\.\w+)*:\w+", spelling):
        raise ValueError(f'"{spelling}" is neither a backend of torch.compile nor module:function.')
    return spelling


def _collectives(spelling: str) -> str:
    name = spelling.lower().replace(" ", "")
    if not re.fullmatch(r"[\w-]+|\w+:[\w-]+(,\w+:[\w-]+)*", name):
        raise ValueError(f'"{spelling}" names no backend. Write, say, hccl or cpu:gloo,npu:hccl.')
    return name


def _switch(name: str) -> str:
    if not re.fullmatch(r"torch(\.[A-Za-z]\w*)+", name):
        raise ValueError(f'"{name}" is not a switch. Write, say, torch.backends.cudnn.allow_tf32.')
    return name


def _value(given: object) -> object:
    """YAML reads 1 as a number where an environment variable or a provider's option wants text."""
    if isinstance(given, str) and "\0" in given:
        raise ValueError("holds a NUL character. Remove it.")
    return str(given) if type(given) is int else given


def _plugin_device(spelling: str) -> str:
    if not re.fullmatch(r"(cpu|gpu|npu)(:[0-9]{1,4})?", spelling.lower()):
        raise ValueError(f'"{spelling}" is not a plugin\'s device. Write cpu, gpu, npu or gpu:1.')
    return spelling.lower()


def _bytes(given: object) -> int:
    """A bare number that is small was meant in some unit, but which?"""
    try:
        count = int(TypeAdapter(ByteSize).validate_python(given))
    except (ValueError, OverflowError):
        count = 0
    if count < 10**6:
        raise ValueError(f'"{given}" is not an amount of memory. Write, say, 16GB or 24GiB.')
    return count


Dtype = Annotated[str, BeforeValidator(dtype_name)]
Index = Annotated[int, Field(ge=0), NotBoolean]
Patterns = Annotated[
    tuple[Text, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
]
Value = Annotated[str, BeforeValidator(_value)]


class Tolerance(Section):
    rtol: Annotated[Number, Field(lt=1)] | None = None
    atol: Number | None = None


class Plugin(Section):
    """Where a plugin provider of ONNX Runtime comes from, and which of its devices to use."""

    package: Annotated[Text, Field(pattern=r"^[A-Za-z_][\w-]*(\.\w+)*$")] | None = None
    library: Text | None = None
    device: Annotated[Text, AfterValidator(_plugin_device)] | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> "Plugin":
        if bool(self.package) == bool(self.library):
            raise ValueError('wanted either "package" or "library".')
        return self


class KnownFailureEntry(Section):
    """A KnownFailure, as a profile spells it."""

    check: Annotated[Patterns, Field(min_length=1)] = ()
    reason: Text
    cause: Text | None = None
    culprit: Patterns = ()
    error: Text | None = None
    versions: dict[Text, Text] = Field(default_factory=dict)
    link: Text | None = None
    may_pass: bool = False
    accepted: tuple[str, ...] = ()
    symptom: Text | None = None

    @model_validator(mode="after")
    def _is_usable(self) -> "KnownFailureEntry":
        KnownFailure(**dict(self))
        return self


def _setting(default: Any, meaning: str) -> Any:
    return Field(default=default, description=meaning)


class Settings(Section):
    backend: Annotated[Text, AfterValidator(_backend)] | None = _setting(
        None, 'A module to import, or a "module:function" to call, before the device is opened.'
    )
    compiler: Annotated[Text, AfterValidator(_compiler)] = _setting(
        "inductor", 'The backend of torch.compile: a name, or a "module:function".'
    )
    collectives: Annotated[Text, AfterValidator(_collectives)] | None = _setting(
        None, 'The backend of torch.distributed, such as "hccl".'
    )
    timeout: Annotated[Number, Field(gt=0)] = _setting(300, "Seconds for a case, in proofbook run.")
    depth: Literal["quick", "full"] = _setting("quick", 'With "full", the sweeps explore further.')
    memory: Annotated[int, BeforeValidator(_bytes)] | None = _setting(
        None, 'What one case may take on the device, such as "16GB".'
    )
    dtypes: Annotated[tuple[Dtype, ...], Field(min_length=1), Words] | None = _setting(
        None, 'Such as ["float32", "int64"]. Cases of other dtypes are skipped.'
    )
    tolerances: dict[Dtype, Tolerance] = _setting({}, 'Such as {"float16": {"rtol": 2e-3}}.')
    providers: Annotated[tuple[Text, ...], Field(min_length=1), Words] = _setting(
        (CPU_PROVIDER,), "ONNX Runtime's, the device's first."
    )
    provider_options: dict[Text, dict[Text, Value]] = _setting({}, "Options by provider.")
    plugins: dict[Text, Plugin] = _setting(
        {}, 'By provider: its "package" or "library", and its "device".'
    )
    known_failures: tuple[KnownFailureEntry, ...] = _setting(
        (), 'Such as [{"check": "dtypes::*", "cause": "unsupported", "reason": "Not yet."}].'
    )
    python: Text | None = _setting(None, "Another environment for proofbook run to use.")
    env: dict[Annotated[str, Field(pattern=r"^\w+$")], Value] = _setting(
        {}, "Environment variables, set before the backend is loaded."
    )
    switches: dict[Annotated[str, AfterValidator(_switch)], bool] = _setting(
        {}, 'Flags of torch, such as {"torch.backends.cudnn.allow_tf32": False}.'
    )
    devices: Annotated[tuple[Index, ...], Words] = _setting((), "The cards to use, such as [0, 1].")
    jobs_per_device: Annotated[Index, Field(gt=0)] | None = _setting(
        None, "Kernels at once on each device, in proofbook run."
    )
    kernels: Literal["auto", "cold"] = _setting("auto", 'With "cold", proofbook run forks none.')

    def for_notebook(self, name: str) -> "Settings":
        """Without the known failures of other notebooks, which its evidence need not repeat.

        A pattern for a notebook that does not exist stays, so that it is reported as stale.
        """
        own = {name, without_model(name)}
        others = {path.stem for path in NOTEBOOKS.files()} - own

        def may_name(notebook: str) -> bool:
            return matches(name, notebook) if "@" in notebook else notebook not in others

        kept = []
        for known in self.known_failures:
            check = tuple(each for each in known.check if may_name(CaseId(each).notebook))
            accepted = tuple(line for line in known.accepted if CaseId(line).notebook in own)
            if check or accepted:
                kept.append(known.model_copy(update={"check": check, "accepted": accepted}))
        return self.model_copy(update={"known_failures": tuple(kept)})

    @field_validator("dtypes", "providers", "devices")
    @classmethod
    def _each_once(cls, given: tuple[object, ...]) -> tuple[object, ...]:
        return tuple(dict.fromkeys(given))

    @field_validator("tolerances", mode="before")
    @classmethod
    def _one_entry_per_dtype(cls, given: object) -> object:
        seen: dict[str, object] = {}
        for spelling in given if isinstance(given, dict) else ():
            if (first := seen.setdefault(dtype_name(spelling), spelling)) != spelling:
                raise ValueError(f'"{first}" and "{spelling}" are the same dtype. Keep one.')
        return given

    @model_validator(mode="after")
    def _options_are_for_providers(self) -> "Settings":
        """They may be for one that is not listed, since `-p providers` replaces the list."""
        for name in self.provider_options.keys() - {*self.providers, *self.plugins}:
            if not name.endswith("ExecutionProvider"):
                hint = did_you_mean(name, self.providers)
                raise ValueError(f'provider_options: "{name}" is not a provider. {hint}')
        return self


def settings_manual() -> str:
    """A line for each setting, with its default."""
    lines = []
    for name, each in Settings.model_fields.items():
        text = str(each.description) + (f" Default: {each.default!r}." if each.default else "")
        lines += textwrap.wrap(f"{name:18}{text}", 80, subsequent_indent=" " * 18)
    return "\n".join(lines)


class Profile(Section):
    device: Annotated[Text, AfterValidator(_device)]
    settings: Settings = Settings()

    @model_validator(mode="after")
    def _indices_need_a_type(self) -> "Profile":
        if self.device == "auto" and self.settings.devices:
            raise ValueError('"devices" needs a named device, such as cuda, in place of auto.')
        return self

    @property
    def device_type(self) -> str:
        return self.device.partition(":")[0]

    @property
    def hardware(self) -> tuple[str, ...]:
        """The type of device and the provider that it asks for, where it asks for one."""
        provider = self.settings.providers[0]
        if provider == CPU_PROVIDER:  # a plugin that `providers` omits is still what was meant
            provider = next(iter(self.settings.plugins), provider)
        named = (self.device_type, provider)
        return tuple(name for name in named if name not in ("auto", CPU_PROVIDER))
