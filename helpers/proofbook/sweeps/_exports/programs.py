"""Small programs as entries of the sweep, for what no one operator shows."""

import functools
import weakref
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_map_only

from proofbook.sweeps._compiling.programs import SmallProgram
from proofbook.sweeps._exports.settings import traced_and_run
from proofbook.sweeps._opinfo.calls import Call
from proofbook.sweeps._opinfo.database import Operator, operators

_programs: weakref.WeakKeyDictionary[Operator, SmallProgram] = weakref.WeakKeyDictionary()


def program_entry(name: str, text: str, inputs: Sequence[Mapping[str, str]]) -> Operator:
    """It may write to its inputs, since it gets copies."""
    program = SmallProgram.of(text, inputs, gradients=False)

    def function(*operands: Any) -> Any:
        return program.function(*tree_map_only(Tensor, Tensor.clone, operands))

    entry = replace(operators()["cat"], name=name, api=name, function=function)
    _programs[entry] = program
    return entry


@functools.cache
def program_calls(entry: Operator) -> list[Call]:
    """One for each round of inputs. Where their sizes differ, the export leaves those open."""
    program, host = _programs[entry], torch.device("cpu")
    first, *others = (Call(entry, program.operands(n, host), {}) for n in range(program.rounds))
    return traced_and_run(first, others) if others else [first]
