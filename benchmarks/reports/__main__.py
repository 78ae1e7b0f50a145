"""Score the workbook on public bug reports: python -m benchmarks.reports [NAME ...]"""

import argparse
import itertools
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from benchmarks.reports import scoring, table

from proofbook._running.launching import cores
from proofbook._running.planning import Command
from proofbook.errors import CannotRun, did_you_mean

_PROBES_ON_A_CARD = 4  # at once. A few take tens of gigabytes.


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.reports", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="from reports.csv; default: all")
    parser.add_argument("--set", choices=["tuning", "held aside"])
    parser.add_argument("--group", choices=table.GROUPS)
    parser.add_argument("--probes", action="store_true", help="only see that each bug strikes")
    parser.add_argument("--jobs", type=int, default=cores())
    device = parser.add_argument_group("for the reports of devices, as for proofbook run")
    device.add_argument("--notebook", action="append", default=[])
    device.add_argument("-k", action="append", default=[], metavar="TEXT")
    device.add_argument(
        "-p", action="append", default=[], nargs=2, metavar=("NAME", "VALUE"), help="for cuda too"
    )
    options = parser.parse_args()

    known = {report.name: report for report in table.read()}
    for name in set(options.names) - known.keys():
        parser.error(f'no report is named "{name}". {did_you_mean(name, known)}')
    reports = [
        report
        for report in map(known.get, options.names or known)
        if options.set in (None, report.set) and options.group in (None, report.group)
    ]
    if not reports or options.jobs < 1:
        parser.error("--jobs must be at least 1" if reports else "no report matches")
    if (count := sum(report.group == "cuda" for report in reports)) and not has_cuda():
        lack = "need an NVIDIA GPU, and torch finds none"
        if options.group or options.names:
            parser.exit(2, f"{parser.prog}: error: the reports of the group cuda {lack}\n")
        print(f"Left out the {count} reports of the group cuda: they {lack}.", flush=True)
        reports = [report for report in reports if report.group != "cuda"]
    if options.probes:
        return probe(reports, options.jobs)
    try:
        score(reports, Command(options.notebook, ["sim"], options.p, options.k), options.jobs)
    except CannotRun as error:
        parser.error(str(error))
    return 0


def has_cuda() -> bool:
    import torch

    return torch.cuda.is_available()


def probe(reports: list[table.Report], workers: int) -> int:
    cuda = [report for report in reports if report.group == "cuda"]
    with ThreadPoolExecutor(min(workers, _PROBES_ON_A_CARD)) as pool:
        strikes = dict(zip(cuda, pool.map(table.strikes_alone, cuda), strict=True))
    # The simulator comes last: once it is registered, torch takes it for the accelerator.
    for report in sorted(reports, key=lambda report: report.group == "device"):
        if report not in strikes:
            strikes[report] = table.strikes(report)
    harmless = [report.name for report, struck in strikes.items() if not struck]
    print(f"{len(reports) - len(harmless)} of {len(reports)} strike.")
    for name in harmless:
        print(f"does not strike: {name}")
    return bool(harmless)


def score(reports: list[table.Report], command: Command, workers: int) -> None:
    device = [report for report in reports if report.group == "device"]
    cuda = [report for report in reports if report.group == "cuda"]
    host = [report for report in reports if report.group not in ("device", "cuda")]
    caught = Counter()
    for verdict in itertools.chain(
        scoring.on_the_simulator(device, command, workers) if device else (),
        scoring.by_their_cases(host, workers) if host else (),
        scoring.by_their_cases(cuda, workers, ["cuda"], command.overrides) if cuda else (),
    ):
        report = verdict.report
        caught[report.set, report.group] += verdict.caught
        fate = "caught" if verdict.caught else "MISSED"
        print(f"{fate}  {report.name} ({report.kind}): {verdict.detail}", flush=True)
    for key, count in sorted(Counter((report.set, report.group) for report in reports).items()):
        print(f"{', '.join(key)}: {caught[key]} of {count}")


if __name__ == "__main__":
    sys.exit(main())
