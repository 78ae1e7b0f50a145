"""Building blocks for validating what people type, and one-line errors for what fails."""

import reprlib
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from proofbook.errors import CannotRun, did_you_mean


class Section(BaseModel):
    """A mapping with fixed keys. A key left empty takes its default."""

    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys_only(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        for key in given:
            if key not in cls.model_fields:
                hint = did_you_mean(str(key), cls.model_fields)
                raise ValueError(f'unknown setting "{key}". {hint}')
        return {key: value for key, value in given.items() if value is not None}


def _not_a_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"wanted a number, found {value}")
    return value


def _split(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


NotBoolean = BeforeValidator(_not_a_boolean)
Words = BeforeValidator(_split)  # lets "a, b" stand for [a, b]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Number = Annotated[float, Field(ge=0, allow_inf_nan=False), NotBoolean]

_Model = TypeVar("_Model", bound=BaseModel)
_WANTED = {
    "dict_type": "a mapping of names to values",
    "model_type": "a mapping of names to values",
    "string_too_short": "some text",
    "string_type": "text (put it in quotes)",
    "too_short": "at least one entry",
    "tuple_type": "a list",
}


def validated(model: type[_Model], given: object, source: str) -> _Model:
    """`given` as a `model`, or CannotRun naming the source, the key and the likely fix."""
    try:
        return model.model_validate(given)
    except ValidationError as invalid:
        error = invalid.errors()[0]
    steps = (f"[{s}]" if isinstance(s, int) else f".{s}" for s in error["loc"] if s != "[key]")
    key = "".join(steps).lstrip(".")
    if error["type"] == "value_error":
        problem = str(error["ctx"]["error"])
    elif error["type"] == "missing":
        problem = "is missing. Add it."
    else:
        wanted = _WANTED.get(error["type"], error["msg"].removeprefix("Input should be "))
        problem = f"wanted {wanted}, found {reprlib.repr(error['input'])}"
    raise CannotRun(": ".join(filter(None, [source, key, problem])))
