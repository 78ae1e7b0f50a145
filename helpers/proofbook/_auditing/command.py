"""The command: which claims go with which profile, and the summary, the page and the CSV."""

import contextlib
import io
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from proofbook._auditing.claims import Claim, read_claims
from proofbook._auditing.verdicts import CONTRADICTIONS, VERDICTS, CasesByApi, Judged
from proofbook._evidence.files import write_atomically
from proofbook._evidence.folders import RESULTS, read_run
from proofbook._evidence.merging import merge
from proofbook._evidence.views.overview import Overview
from proofbook._evidence.views.pages import render
from proofbook._evidence.views.statuses import cases_link
from proofbook._evidence.views.text import csv_text, one_line
from proofbook._records.phrases import counted, listed
from proofbook.errors import CannotRun

_LISTED = 10
_COLUMNS = (
    *("api", "profile", "claim", "dtypes", "verdict", "seen", "cases", "culprits", "declared"),
    *("row", "name", "link", "qualifiers"),
)


@dataclass(frozen=True)
class AuditedTable:
    run: Overview
    source: str  # the file of claims
    rows: dict[str, dict[str, list[Judged]]]  # by profile, then by verdict, the gravest first
    notes: list[str]
    report: str  # the address of the run's folder, from the audit's

    def count(self, *verdicts: str) -> int:
        return sum(len(own.get(each, ())) for own in self.rows.values() for each in verdicts)

    @property
    def contradicted(self) -> int:
        return self.count(*CONTRADICTIONS)

    @property
    def mark(self) -> str:
        """A tick only if every claim of support is confirmed."""
        return "✗" if self.contradicted else "?" if self.count("unproved") else "✓"

    @property
    def headline(self) -> str:
        confirmed, unproved = self.count("device", "host_only"), self.count("unproved")
        claims = counted(self.contradicted + confirmed + unproved, "claim")
        return (
            f"Of {claims} of support: {self.contradicted:,} contradicted, "
            f"{confirmed:,} confirmed, {unproved:,} with no evidence."
        )

    def link(self, row: Judged) -> str:
        dtypes = row.claim.dtypes if list(row.statuses.values()) == [[*row.claim.dtypes]] else ()
        words = (row.name, *dtypes) if len(dtypes) == 1 else (row.name,)
        return f"{self.report}/{cases_link(row.profile, *words)}" if row.cases else ""


def audit(run: Path, table: Path, out: Path | None) -> bool:
    """Print a summary, and write audit.html and audit.csv. True if no claim is contradicted."""
    claims, results = read_claims(table), read_run(run)
    report = _report_around(run)
    beside = report or run.resolve().with_suffix("")
    out = out or beside.with_name(f"{beside.name}-audit")
    if table.resolve() == (out / "audit.csv").resolve():
        raise CannotRun(f"{table}: the audit would overwrite it. Name another folder with --out.")
    if report and out.resolve().is_relative_to(report):
        raise CannotRun(f"{out}: is inside the run, which must stay as it is. Name another folder.")
    overview, evidence = Overview(results, {}), CasesByApi(results)
    paired, notes = _paired(claims, results.profiles, table)
    try:
        judged = {profile: evidence.judged(own, profile) for profile, own in paired.items()}
    except ValueError as error:
        raise CannotRun(f"{table}: {one_line(str(error))}") from None
    if results.problems:
        errors = counted(len(results.problems), "error")
        notes.append(f"The run has {errors} outside its checks, so evidence may be lacking.")
    for name in sorted(evidence.off_device & paired.keys()):
        notes.append(f"The profile {name} ran on the host alone, so its passes confirm nothing.")
    address = os.path.relpath(report or _published(run, out / "report"), out.resolve())
    rows = {profile: _by_verdict(own) for profile, own in judged.items()}
    done = AuditedTable(overview, table.name, rows, notes, quote(Path(address).as_posix()))
    shown = {"STATUSES": VERDICTS, "FAILING": CONTRADICTIONS, "run": overview, "audit": done}
    write_atomically(out / "audit.html", render("audit.html", script="support.js", **shown))
    write_atomically(out / "audit.csv", csv_text(_csv_rows(done)))
    print(*_summary(done), f"Details: {out / 'audit.html'}", sep="\n")
    return not done.contradicted


def _report_around(run: Path) -> Path | None:
    """The run folder that `run` is, or is a profile or a file of."""
    around = () if run.suffix.lower() == ".zip" else (run.resolve(), *run.resolve().parents[:2])
    whole = (up for up in around if (up / RESULTS).is_file() and (up / "index.html").is_file())
    return next(whole, None)


def _published(run: Path, folder: Path) -> Path:
    """A zip or a loose notebook has no report to link to, until it is given one."""
    with tempfile.TemporaryDirectory() as scratch, contextlib.redirect_stdout(io.StringIO()):
        merge([run], Path(scratch))
        return Path(shutil.copytree(scratch, folder, dirs_exist_ok=True)).resolve()


def _paired(
    claims: list[Claim], profiles: list[str], table: Path
) -> tuple[dict[str, list[Claim]], list[str]]:
    """Each profile's claims, and what was left out. Those of a run go by their profile's name."""
    named = list(dict.fromkeys(claim.profile for claim in claims))
    if named == [None] or len(named) == len(profiles) == 1:
        return dict.fromkeys(profiles, claims), []
    paired = {name: [c for c in claims if c.profile == name] for name in profiles if name in named}
    if not paired:
        raise CannotRun(
            f"{table}: is about {one_line(listed(map(str, named)))}, and the run about "
            f"{one_line(listed(profiles))}. Name one of the run's profiles, as RUN/PROFILE, and "
            "keep the rows of one profile."
        )
    return paired, [
        f"Not audited: {name}, which is only in the {'table' if name in named else 'run'}."
        for name in [*named, *profiles]
        if name not in paired
    ]


def _by_verdict(rows: Sequence[Judged]) -> dict[str, list[Judged]]:
    grouped = {verdict: [row for row in rows if row.verdict == verdict] for verdict in VERDICTS}
    return {verdict: own for verdict, own in grouped.items() if own}


def _summary(done: AuditedTable) -> Iterator[str]:
    for profile, by_verdict in done.rows.items():
        column = done.run.profiles[profile]
        yield one_line(f"{done.source} against {column.label}")
        for verdict, rows in by_verdict.items():
            yield f"{len(rows):>7,}  {VERDICTS[verdict].mark} {VERDICTS[verdict].words}"
            shown = rows[:_LISTED] if verdict in (*CONTRADICTIONS, "working") else []
            for row in shown:
                behind = f" ({row.culprits})" if row.culprits else ""
                yield " " * 11 + one_line(f"{row.claim.api}: {row.seen}{behind}", 160)
            if shown and rows[_LISTED:]:
                yield f"{'':11}and {len(rows) - _LISTED:,} more"
        if column.qualifiers:
            yield one_line(f"On {column.label}: {'; '.join(column.qualifiers)}.", 600)
        yield ""
    yield from map(one_line, done.notes)
    yield f"{done.mark} {done.headline}"


def _csv_rows(done: AuditedTable) -> Iterator[Sequence[str | int]]:
    yield _COLUMNS
    for profile, by_verdict in done.rows.items():
        qualifiers = "; ".join(done.run.profiles[profile].qualifiers)
        for row in (row for rows in by_verdict.values() for row in rows):
            claim = row.claim
            yield (
                *(claim.api, profile, claim.words, " ".join(claim.dtypes)),
                *(VERDICTS[row.verdict].words, row.seen, row.cases, row.culprits, row.declared),
                *(claim.row, row.name, done.link(row), qualifiers),
            )
