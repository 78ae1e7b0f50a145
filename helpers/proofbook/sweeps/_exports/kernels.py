"""Finding the node of a sound model that a provider gets wrong or refuses, and who ran it."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import onnx

from proofbook._backends.raw_values import run_any_dtype
from proofbook._backends.sessions import assigned
from proofbook._backends.state import target
from proofbook._comparing.compare import RunFailed, catching
from proofbook._comparing.examples.example import GraphExample
from proofbook._comparing.examples.spelling import close, equal
from proofbook._comparing.oracle import CannotEvaluate
from proofbook._comparing.oracle.arithmetic import Values, is_float
from proofbook._comparing.reduction import Piece, Reducer
from proofbook._comparing.runners import Runtime
from proofbook._comparing.signature import Feeds
from proofbook._records.records import CPU_PROVIDER
from proofbook.sweeps._exports.graphs import Cutter
from proofbook.sweeps._exports.running import SESSIONS, STORE

PLAINLY_WRONG, _ROUNDING = 1e-3, 2e-6


def deviation(got: Values, right: Values, *, floor: float = 1) -> float:
    """The largest error, relative for values above `floor`. Infinite unless they have one form."""
    if len(got) != len(right):
        return math.inf
    errors = (_errors(*pair, floor).max(initial=0) for pair in zip(got, right, strict=True))
    return float(max(errors, default=0))


def worst_error(got: Values, right: Values) -> str:
    """In words, for values that have a `deviation`."""
    if len(got) != len(right):
        return f"got {len(got)} results, expected {len(right)}"
    pairs = zip(map(np.asarray, got), map(np.asarray, right), strict=True)
    mine, wanted = max(pairs, key=lambda pair: _errors(*pair).max(initial=0))
    if mine.shape != wanted.shape:
        return f"got shape {mine.shape}, expected {wanted.shape}"
    if mine.dtype != wanted.dtype:
        return f"got dtype {mine.dtype}, expected {wanted.dtype}"
    at = _errors(mine, wanted).argmax()
    return f"got {mine.flat[at]!s}, expected {wanted.flat[at]!s}"


def _errors(got: Any, right: Any, floor: float = 1) -> Any:
    got, right = np.asarray(got), np.asarray(right)
    if (got.shape, got.dtype) != (right.shape, right.dtype):
        return np.array(math.inf)
    if not is_float(right):
        return np.where(got == right, 0, math.inf)
    with np.errstate(all="ignore"):
        got, right = got.astype(np.float64), right.astype(np.float64)
        errors = np.nan_to_num(np.abs(got - right) / (floor + np.abs(right)), nan=math.inf)
    return np.where((got == right) | (np.isnan(got) & np.isnan(right)), 0, errors)


def node_at_fault(
    model: onnx.ModelProto, feeds: Feeds, is_wrong: Callable[[Values], object] | None
) -> GraphExample:
    """The first node that, run alone on the oracle's operands, is enough to spoil the model.

    That is, the oracle goes on from its results to outputs of which `is_wrong` holds; or, without
    that test, it cannot run. If there is no such node, it is the whole model.
    """
    cutter, outputs = Cutter(model), [output.name for output in model.graph.output]

    def spoils(piece: Piece, right: Values) -> object:
        try:
            with catching("the node cannot run:"):
                got = run_any_dtype(SESSIONS.session(piece.model), piece.feeds)
        except RunFailed:
            return not is_wrong
        if not is_wrong or not deviation(got, right):
            return False
        given = {**feeds, **{y.name: x for y, x in zip(piece.model.graph.output, got, strict=True)}}
        try:
            return is_wrong(STORE.oracle(cutter.between(list(given), outputs)).run(given))
        except CannotEvaluate:
            return True

    with suppress(CannotEvaluate):
        reducer = Reducer(STORE, model, feeds)
        for piece in filter(None, (reducer.piece([place]) for place in reducer.varying)):
            example, right = _example(piece.model, piece.feeds)
            if len(reducer.varying) == 1 or spoils(piece, right):
                return example
        return _example(model, feeds)[0]
    return GraphExample(STORE, model, feeds, SESSIONS)


def only_rounds(example: GraphExample) -> bool:
    """Whether the provider gets those nodes right but for their last digits."""
    with suppress(CannotEvaluate, RunFailed), catching("the node cannot run:"):
        got = run_any_dtype(SESSIONS.session(example.model), example.feeds)
        return deviation(got, STORE.oracle(example.model).run(example.feeds)) <= _ROUNDING
    return False


def _example(model: onnx.ModelProto, feeds: Feeds) -> tuple[GraphExample, Values]:
    right = STORE.oracle(model).run(feeds)
    return GraphExample(STORE, model, feeds, SESSIONS, partial(_assertion, right)), right


def _assertion(right: Values, got: Values) -> str | None:
    """One in source that `got` fails, for a reproducer."""
    for place, (mine, wanted) in enumerate(zip(got, right, strict=True)):
        name, errors = f"outputs[{place}]", _errors(mine, wanted)
        if mine.shape != wanted.shape:
            return equal(f"{name}.shape", wanted.shape)
        if mine.dtype != wanted.dtype:
            return equal(f"{name}.dtype.name", wanted.dtype.name)
        if errors.max(initial=0) <= PLAINLY_WRONG:  # a small value may have few right digits
            errors = _errors(mine, wanted, floor=0)
        if errors.max(initial=0) > _ROUNDING:
            at = tuple(map(int, np.unravel_index(errors.argmax(), errors.shape)))
            return close(name, at, mine[at], wanted[at], 0)
    return None


def provider_of(example: GraphExample) -> str:
    """Who answers for a failure: the CPU provider only if it was left all of the nodes."""
    first = target().providers[0]
    if first == CPU_PROVIDER:
        return first
    try:
        providers = {provider for provider, _ in assigned(SESSIONS.session(example.model))}
    except RunFailed:  # a provider may refuse before it is seen to take any node
        own, alone = example.symptom(), replace(example, backend=Runtime.plain_cpu(STORE)).symptom()
        return CPU_PROVIDER if own and alone and own.resembles(alone) else first
    return CPU_PROVIDER if providers == {CPU_PROVIDER} else first
