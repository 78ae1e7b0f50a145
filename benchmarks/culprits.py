"""How often operator replay names the operator in which a fault of the simulator was planted.

    python benchmarks/culprits.py [NOTEBOOK ...] [--cases 12] [--seed 0] [--verbose]

Of each check it takes a seeded sample of the cases, and runs each with every fault that the case
reaches, one at a time. A case counts if it passes on the sound simulator and is red with the
fault. One that a fault sends into an endless loop is cut short, and counts as unknown.
"""

import argparse
import contextlib
import io
import linecache
import random
import signal
import sys
from collections import Counter, defaultdict
from pathlib import Path

import matplotlib
import torch

from proofbook import simulator
from proofbook._checking import checks
from proofbook._records.cells import has_tag, read_notebook
from proofbook._records.records import RED, Record

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
DEFAULT = """views_and_copies dtypes operators training modules optimizers autograd mixed_precision
    randomness serialization flatten_tensors maybe_broadcast"""
VERDICTS = ("planted", "innocent", "unknown")


def verdict(fault: str, record: Record) -> str:
    from proofbook.simulator._faults import CATALOGUE

    if not record.culprit:
        return "unknown"
    packet, _, overload = record.culprit.removeprefix("aten::").partition(".")
    op = getattr(getattr(torch.ops.aten, packet), overload or "default")
    return "planted" if CATALOGUE[fault].concerns(op) else "innocent"


def measured(notebook: str, count: int, seed: int) -> list[tuple[str, Record]]:
    reds = []

    def run(check: checks._Check, cases: list[checks.Case]) -> None:
        for case in random.Random(f"{seed}{check.id}").sample(cases, min(count, len(cases))):
            planned = check._planned(case)
            with simulator.survey() as reached:
                sound = check._attempted(case, planned)
            for fault in reached.triggered if sound.outcome == "passed" else ():
                check.localiser = checks.Localiser(check.function, check.session)  # a new cause
                signal.setitimer(signal.ITIMER_VIRTUAL, 20 + 50 * sound.seconds)
                with simulator.plant(fault):
                    if (record := check._attempted(case, planned)).outcome in RED:
                        reds.append((fault, record))
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    checks._Check.run = run
    names = {"device": "sim", "settings": {"backend": "proofbook.simulator:register"}}
    names |= {"profile": None, "__name__": "__main__", "display": lambda *_: None}
    with contextlib.redirect_stdout(io.StringIO()):
        for cell in read_notebook(NOTEBOOKS / f"{notebook}.ipynb").cells:
            wanted = has_tag(cell, "setup") or "@check" in cell.source
            if cell.cell_type == "code" and wanted:
                file = f"<{notebook} {cell.id}>"  # check reads a function's source
                linecache.cache[file] = (0, None, cell.source.splitlines(keepends=True), file)
                exec(compile(cell.source, file, "exec"), names)
    return reds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", default=DEFAULT.split())
    parser.add_argument("--cases", type=int, default=12, help="of each check")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true", help="list the misses")
    given = parser.parse_args()
    matplotlib.use("agg")
    signal.signal(signal.SIGVTALRM, lambda *_: sys.exit("an endless loop"))
    simulator.register()
    by_fault: dict[str, Counter[str]] = defaultdict(Counter)
    causes: dict[tuple[str, str], bool] = defaultdict(bool)
    for notebook in given.notebooks:
        for fault, record in measured(notebook, given.cases, given.seed):
            by_fault[fault][said := verdict(fault, record)] += 1
            if record.culprit:
                causes[fault, record.culprit] |= any(f.reproducer for f in record.findings)
            if given.verbose and said != "planted":
                print(said, fault, record.id, record.culprit or "", flush=True)
    total = sum(by_fault.values(), Counter())
    print(f"{total.total()} red cases from {len(by_fault)} faults")
    for said in VERDICTS:
        print(f"  {said:9}{total[said]:6}  {total[said] / total.total():.1%}")
    print(f"{sum(causes.values())} of {len(causes)} pairs of fault and culprit have a reproducer")
    if given.verbose:
        print("without one:", *(pair for pair, has in causes.items() if not has))


if __name__ == "__main__":
    main()
