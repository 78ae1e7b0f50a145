"""What the cell that strength adds to a notebook calls: a survey, or the planting of one fault."""

import json
import linecache
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import FrameType, FunctionType
from typing import Any

import torch
from IPython.core.getipython import get_ipython

from proofbook import simulator
from proofbook._checking.apis import resolve
from proofbook._checking.session import Session
from proofbook._planting import DEVICE, functions
from proofbook._planting.mutants import Mutant, mutants_of
from proofbook._records import journal
from proofbook._records.ids import CaseId
from proofbook._records.records import Record
from proofbook.ranks._cases import COMPANIONS, Companion


def _named_by(api: str) -> dict[str, FunctionType]:
    simulator.register()  # It replaces a few of torch's methods, and `resolve` remembers.
    try:
        found = functions.functions_of(resolve(api), api.rpartition(".")[2])
    except LookupError:  # a label, or an API that this version lacks
        return {}
    named = {functions.name_of(function): function for function in found}
    # A class may have its constructor from Python itself, as every Enum does.
    foreign = (simulator.__name__, *(f"{module}." for module in sys.stdlib_module_names))
    return {name: f for name, f in named.items() if not name.startswith(foreign)}


def _mutants(function: FunctionType) -> list[Mutant]:
    tree = functions.tree_of(function)
    return mutants_of(tree) if tree else []


def _on(event: str, callback: Callable[[Any], object]) -> None:
    shell = get_ipython()
    assert shell
    shell.events.register(event, callback)


def survey(log: str, apis: list[str], device: bool) -> None:
    """Log the faults there are; then, after each cell, what it cost and which faults it reached."""
    named = {api: _named_by(api) for api in apis}
    targets = {name: function for found in named.values() for name, function in found.items()}
    mutants = {name: _mutants(function) for name, function in targets.items()}
    faults = [
        {
            "target": name,
            "change": mutant.change,
            "apis": [api for api in apis if name in named[api]],
            "description": _source_line(targets[name], mutant.line),
        }
        for name in targets
        for mutant in mutants[name]
    ]
    if device:
        catalogue = simulator.catalogue().items()
        faults += [{"target": DEVICE, "change": n, "description": text} for n, text in catalogue]
    triggered = simulator.survey().triggered if device else {}
    executed = _trace(targets)
    if targets:
        _on("pre_run_cell", lambda _: sys.settrace(threading.gettrace()))

    def hear(answer: tuple[dict[str, str], dict[str, set[int]]]) -> None:
        triggered.update(answer[0])
        for name, lines in answer[1].items():
            executed.setdefault(name, set()).update(lines)

    COMPANIONS.append(Companion(partial(_survey_in_rank, apis, device), hear))

    def take_reached() -> list[tuple[str, str, str]]:
        reached = [(DEVICE, name, operator) for name, operator in triggered.items()]
        for name, lines in list(executed.items()):
            reached += [(name, m.change, "") for m in mutants[name] if lines.intersection(m.lines)]
        triggered.clear()
        executed.clear()
        return reached

    if not Path(log).exists():  # or this kernel goes on after a crash that is a known failure
        Path(log).write_text(json.dumps({"faults": faults}) + "\n")
    _log_cells(Path(log), take_reached)


def _survey_in_rank(apis: list[str], device: bool) -> Callable[[], object]:
    """Gives the function that takes what has been triggered and executed since its last call."""
    triggered = simulator.survey().triggered if device else {}
    executed = _trace({name: f for api in apis for name, f in _named_by(api).items()})
    sys.settrace(threading.gettrace())

    def take() -> object:
        found = dict(triggered), dict(executed)
        triggered.clear()
        executed.clear()
        return found

    return take


def _log_cells(log: Path, take_reached: Callable[[], object]) -> None:
    """Cut each cell into stretches, a case or what lies between cases, and log them as it ends."""
    stretches: list[dict[str, object]] = []
    case, began, write = "", time.process_time(), Session.write

    def cut(next_case: str) -> None:
        nonlocal case, began
        seconds = time.process_time() - began
        stretches.append({"case": case, "seconds": seconds, "reached": take_reached()})
        case, began = next_case, time.process_time()

    def noting_write(self: Session, *records: Record) -> None:
        """A session writes a case as crashed just before it starts, and again when it has ended."""
        cut(next((r.id for r in records if r.outcome == "crashed" and r.seconds is None), ""))
        write(self, *records)

    def after_cell(result: Any) -> None:
        cut("")
        with log.open("a") as file:
            print(json.dumps({"cell": result.info.raw_cell, "stretches": stretches}), file=file)
        stretches.clear()

    Session.write = noting_write  # type: ignore[method-assign]
    _on("post_run_cell", after_cell)


def _source_line(function: FunctionType, line: int) -> str:
    file = function.__code__.co_filename
    return f"{Path(file).name}:{line}: {linecache.getline(file, line).strip()}"


def _trace(targets: dict[str, FunctionType]) -> dict[str, set[int]]:
    """A mapping that fills, from now on, with the lines of each function that are executed."""
    owners = {id(c): name for name, f in targets.items() for c in functions.codes_in(f.__code__)}
    executed: dict[str, set[int]] = {}

    def on_line(frame: FrameType, _event: str, _argument: object) -> Any:
        executed.setdefault(owners[id(frame.f_code)], set()).add(frame.f_lineno)
        return on_line

    def on_call(frame: FrameType, _event: str, _argument: object) -> Any:
        return on_line if id(frame.f_code) in owners else None

    if targets:
        # Autograd's threads cannot be traced, and each case turns them back on.
        engine: Any = torch.autograd.Variable._execution_engine
        engine.run_backward = torch.autograd.set_multithreading_enabled(False)(engine.run_backward)
        threading.settrace(on_call)
    return executed


def confine(folder: str, seconds: float) -> None:
    """Keep a fault's files in `folder`, end the trial at its first crash, and bound each cell.

    The bound is on CPU time, so that a busy machine cannot pass for a hang.
    """
    Path(folder, ".started").touch(exist_ok=False)  # The runner would go on in a new kernel.
    sys.path[:] = [entry or os.getcwd() for entry in sys.path]
    os.chdir(folder)
    if sys.platform != "win32":
        _on("pre_run_cell", lambda _: signal.setitimer(signal.ITIMER_PROF, seconds))


def leave_out(cases: dict[str, tuple[str, ...]]) -> None:
    """Record these cases as skipped, so that the checks pass over them as they do on a resume."""
    config = journal.received()
    assert config and config.journal
    skipped = (
        Record(id=CaseId(case), apis=apis, outcome="skipped") for case, apis in cases.items()
    )
    journal.append(config.journal, *skipped)


def plant(target: str, change: str | None, api: str) -> None:
    """Plant one fault. With no `change`, do all the same things and leave the fault out."""
    Session.seeks_culprits = False
    COMPANIONS.append(Companion(partial(_plant, target, change, api)))
    _plant(target, change, api)


def _plant(target: str, change: str | None, api: str) -> None:
    if target == DEVICE:
        if change:
            simulator.plant(change)
        return
    function = _named_by(api)[target]
    tree = functions.tree_of(function)
    assert tree
    if change:
        tree = next(m for m in mutants_of(tree) if m.change == change).applied_to(tree)
    functions.redefine(function, tree)
