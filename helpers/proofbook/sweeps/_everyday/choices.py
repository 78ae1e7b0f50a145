"""What a case was given, as its label and its arguments."""

from collections.abc import Iterable, Mapping
from typing import Any

import torch

from proofbook._checking.apis import resolve
from proofbook._checking.cases import Case, expand


def choices(name: str, values: Iterable[Any]) -> list[Case]:
    """An option's values, each labelled as `name=value`."""
    return [Case(f"{name}={each.label}", each.arguments) for each in expand(None, {name: values})]


def functions(apis: Iterable[str]) -> list[Case]:
    """Each API as the argument `op`. With none, the check calls a function of its own choosing."""
    listed = [Case(api.rpartition(".")[2], {"op": resolve(api)}, (api,)) for api in apis]
    return listed or [Case("", {})]


def joined(parts: Iterable[Case], dtype: torch.dtype, samplers: Mapping[str, Any]) -> Case:
    """One case from its parts. Those with an empty label are left out of its id."""
    parts = list(parts)
    labels = [*(part.label for part in parts), str(dtype).removeprefix("torch.")]
    arguments = {name: value for part in parts for name, value in part.arguments.items()}
    apis = tuple(api for part in parts for api in part.apis)
    return Case("-".join(filter(None, labels)), {**arguments, **samplers}, apis, stands_for=dtype)
