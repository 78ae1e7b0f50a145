"""A class of torch.distributions with a batch of parameters, and what its reference expects."""

import pkgutil
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch.distributions import Distribution

from proofbook._backends.state import target
from proofbook._checking.cases import Case, case
from proofbook._checking.expecting import requires
from proofbook._comparing.tensors import assert_matches
from proofbook.sweeps._distributions.twins import Floats, Joint, is_discrete, log_prob

_SHARES = np.array([0.01, 0.1, 0.3, 0.45, 0.7, 0.9, 0.99])
_STEP = 1e-7  # of a finite difference, as a share of the parameter
_OPERATORS = 5  # a formula may be as far off as this many operators


def _rounded(values: ArrayLike) -> Floats:
    """What float32 holds of them, so that both sides start from the same numbers."""
    return np.asarray(values, np.float32).astype(np.float64)


class Family:
    """`twin` makes the reference for one member of the batch, from its parameters in order.

    A parameter that is a list has an item for each member. A lone number is shared by them all.
    """

    def __init__(
        self,
        name: str,
        twin: Callable[..., Any],
        /,
        *,
        lacks: str = "",
        build: Callable[..., Distribution] | None = None,
        since: str = "2.7",
        **parameters: Any,
    ) -> None:
        self.api = f"torch.distributions.{name}"
        self.name = name.rpartition(".")[2]
        self.lacks = set(lacks.split())
        self.shared = {key: each for key, each in parameters.items() if np.ndim(each) == 0}
        self.batched = {key: _rounded(each) for key, each in parameters.items() if np.ndim(each)}
        self._twin, self._build, self._since, self._order = twin, build, since, list(parameters)

    def using(self, **parameters: Any) -> "Family":
        """The same family, with other values for some of its parameters."""
        given = {**self.shared, **self.batched, **parameters}
        return Family(
            self.api.removeprefix("torch.distributions."),
            self._twin,
            lacks=" ".join(self.lacks),
            build=self._build,
            since=self._since,
            **{key: given[key] for key in self._order},
        )

    def tensors(
        self, device: torch.device, dtype: torch.dtype = torch.float32
    ) -> dict[str, torch.Tensor]:
        """The parameters that have an item for each member."""
        return {key: torch.tensor(x, dtype=dtype).to(device) for key, x in self.batched.items()}

    def of(self, **arguments: Any) -> Any:
        """torch's distribution, from these arguments and the shared parameters."""
        requires(torch=f">={self._since}")
        like = next(iter(arguments.values()))
        shared = {k: like.new_tensor(x) if type(x) is float else x for k, x in self.shared.items()}
        return (self._build or pkgutil.resolve_name(self.api))(**shared, **arguments)

    def on(self, device: torch.device, dtype: torch.dtype = torch.float32) -> Any:
        return self.of(**self.tensors(device, dtype))

    @cached_property
    def twins(self) -> list[Any]:
        return self._twins_of(self.batched)

    def _twins_of(self, batched: dict[str, Floats]) -> list[Any]:
        members = (
            dict(zip(batched, each, strict=True)) for each in zip(*batched.values(), strict=True)
        )
        return [self._twin(*map((self.shared | each).get, self._order)) for each in members]

    @property
    def is_discrete(self) -> bool:
        return is_discrete(self.twins[0])

    @cached_property
    def points(self) -> Floats:
        """Values in the support, with a row for each value and a column for each member."""
        if isinstance(self.twins[0], Joint):
            return np.stack([np.asarray(twin.points, float) for twin in self.twins], axis=1)
        shares = np.linspace(0.01, 0.99, 21) if self.is_discrete else _SHARES
        return np.stack([_rounded(twin.ppf(shares)) for twin in self.twins], axis=1)

    def expected(self, quantity: str, at: Floats | None = None) -> Floats:
        """What the twins make of `log_prob`, or of one of SciPy's methods, such as `var`."""
        return _ask(self.twins, quantity, at)

    def projected(self, draws: torch.Tensor) -> torch.Tensor:
        """The numbers by which draws are judged, on the host, in one more axis than a batch."""
        host, twin = draws.cpu().double(), self.twins[0]
        numbers: torch.Tensor = twin.project(host) if isinstance(twin, Joint) else host
        return numbers.reshape(len(draws), len(self.twins), -1)

    def marginal(self, quantity: str, at: Floats | None = None) -> Floats:
        """The same as `expected`, for the distributions of the projected numbers."""
        return _ask(_marginals(self.twins), quantity, at)

    def slope(self, parameter: str, quantity: str, at: Floats) -> Floats:
        """How fast the twins' `log_prob`, or their marginal `cdf`, moves with a parameter."""
        twins = self.twins, self._nudged[parameter]
        before, after = (
            _ask(_marginals(t) if quantity == "cdf" else t, quantity, at) for t in twins
        )
        return (after - before) / _STEP

    def along(self, parameter: str, gradient: torch.Tensor) -> torch.Tensor:
        """A gradient in the direction that `slope` takes: one number for each member."""
        direction = torch.tensor(self._direction(parameter), dtype=gradient.dtype)
        terms = gradient * direction.to(gradient.device)
        return terms.flatten(1 - direction.dim()).sum(-1) if direction.dim() > 1 else terms

    def _direction(self, parameter: str) -> Floats:
        """Uneven, but such that a symmetric or triangular matrix stays so."""
        value = self.batched[parameter]
        return np.asarray(value * (1 + np.indices(value.shape[1:]).sum(0) / 2))

    @cached_property
    def _nudged(self) -> dict[str, list[Any]]:
        moved = {key: x + _STEP * self._direction(key) for key, x in self.batched.items()}
        return {key: self._twins_of(self.batched | {key: x}) for key, x in moved.items()}


def _marginals(twins: list[Any]) -> list[Any]:
    return [twin.marginals if isinstance(twin, Joint) else twin for twin in twins]


def _ask(twins: list[Any], quantity: str, at: Floats | None) -> Floats:
    if at is None:
        found = (getattr(twin, quantity) for twin in twins)
        return np.array([each() if callable(each) else each for each in found], float)
    answers = (
        log_prob(twin, at[:, n]) if quantity == "log_prob" else getattr(twin, quantity)(at[:, n])
        for n, twin in enumerate(twins)
    )
    return np.stack(list(answers), axis=1)


def each_family(
    families: Iterable[Family], *members: str, only: str = "", but: str = ""
) -> list[Case]:
    """A case for each family that has the first of `members`. It names them, or else the class."""
    families = list(families)
    if unknown := {*only.split(), *but.split()} - {family.name for family in families}:
        raise ValueError(f"there is no family named {', '.join(sorted(unknown))}")
    return [
        case(each.name, apis=[f"{each.api}.{name}" for name in members] or each.api, family=each)
        for each in families
        if each.name in (only.split() or [each.name])
        and each.name not in but.split()
        and each.lacks.isdisjoint(members[:1])
    ]


def assert_near(result: torch.Tensor, expected: ArrayLike) -> None:
    """Assert that a float32 result is `expected`, but for the rounding of a short formula."""
    __tracebackhide__ = True
    rtol, atol = target().tolerance("float32", rtol=1.3e-6, atol=1e-5)
    wanted = np.asarray(expected, np.float32)
    assert_matches(result, wanted, rtol=_OPERATORS * rtol, atol=_OPERATORS * atol)
