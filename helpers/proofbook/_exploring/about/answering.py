"""The page about one API: its checks, its known bugs and its latest results."""

import difflib
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from pathlib import Path
from urllib.parse import unquote

from proofbook._evidence.folders import RESULTS
from proofbook._evidence.results import CheckResult, Results
from proofbook._evidence.views.overview import link
from proofbook._evidence.views.statuses import STATUSES
from proofbook._evidence.views.support import Group, Table
from proofbook._exploring.about.latest import newest_first, read_runs, runs_under
from proofbook._exploring.about.workbook import IndexedCheck, checks_of
from proofbook._exploring.pages import Page, Quoted, Words, commas, prose
from proofbook._profiles.lookup import NOTEBOOKS
from proofbook._records.phrases import counted
from proofbook._records.qualifiers import of_setup
from proofbook._records.records import RED

Address = Callable[[Path, str], str]  # of a file with a fragment, or nothing if it has none
_LISTED = 25
_REDS_LISTED = 5
_ENDS_IN_LINK = re.compile(r"(?s)(.*) \((https://[\w./#?=%-]+)\)")


class ApiIndex:
    """`runs` are by default those under `runs/`, here and at the top of the workbook."""

    def __init__(self, api: str, spellings: Iterable[str] = (), runs: Sequence[Path] = ()) -> None:
        self.api, self._last = api, re.split("[.:]", api)[-1]
        self._unreadable: list[str] = []
        self._notebooks = NOTEBOOKS.files()
        tops = [Path(), *(path.parent.parent for path in self._notebooks[:1])]
        folders = newest_first(runs) or runs_under(tops)
        self._runs = list(read_runs(folders, self._last, self._unreadable.append))
        self._near = list(checks_of(self._notebooks, self._last, self._unreadable.append))
        named = {name for check in self._near for name in check.apis}
        named |= {name for _, run in self._runs for case in run.checks for name in case.apis}
        same = {api, *spellings}
        for _, run in self._runs:
            same |= {run.name_of(name) for name in same}
            same |= {name for name in named if run.name_of(name) in same}
        # A label may stand for something that is done to an API, as "export:torch.cumsum" does.
        self._names = same | {name for name in named if name.partition(":")[2] in same}
        self._checks = [check for check in self._near if check.apis & self._names]
        self._related = sorted(name for name in named - self._names if self._is_related(name, same))

    def _is_related(self, name: str, same: set[str]) -> bool:
        last = re.split("[.:]", name)[-1]
        return last.rstrip("_") == self._last.rstrip("_") or name.rpartition(".")[0] in same

    def _own(self, results: Results) -> list[CheckResult]:
        return [case for case in results.checks if self._names.intersection(case.apis)]

    def is_known(self, unsaved: Results | None = None) -> bool:
        runs = [*(run for _, run in self._runs), *([unsaved] if unsaved else [])]
        return bool(self._checks or any(map(self._own, runs)))

    def suggestions(self) -> list[str]:
        if self._related:
            return self._related
        checks = checks_of(self._notebooks, "", lambda _: None)
        names = sorted({name for check in checks for name in check.apis}, key=lambda n: (len(n), n))
        lasts = {name: re.split("[.:]", name)[-1].lower() for name in names}
        close = difflib.get_close_matches(self._last.lower(), sorted({*lasts.values()}), 3, 0.75)
        near = [name for name in names if lasts[name] in close]
        return difflib.get_close_matches(self.api, near, 6, 0)

    def page(self, address: Address, unsaved: Results | None = None) -> Page:
        """`unsaved` are the results that a kernel holds."""
        page = Page()
        if not self.is_known(unsaved):
            page.heading("No check names ", Quoted(self.api))
            if near := self.suggestions():
                page.paragraph("Did you mean ", *commas(map(Quoted, near)), "?")
        else:
            page.heading(
                Quoted(self.api),
                f" is named by {counted(len(self._checks), 'check')} of the workbook",
            )
            self._list_checks(page, address)
            self._list_bugs(page)
            self._list_results(page, address, unsaved)
            if self._related:
                page.paragraph("See also ", *commas(map(Quoted, self._related)), ".")
        page.items([prose(f"Left out: {problem}") for problem in self._unreadable])
        return page

    def _list_checks(self, page: Page, address: Address) -> None:
        by_notebook: dict[Path, list[IndexedCheck]] = {}
        for check in sorted(self._checks, key=lambda each: bool(each.swept & self._names)):
            by_notebook.setdefault(check.path, []).append(check)
        lines: list[Words] = []
        for path, checks in by_notebook.items():
            names = (Quoted(x.name, address(path, f"cell-id={x.cell}")) for x in checks)
            kind = ", a sweep" if all(len(x.swept) > _LISTED for x in checks) else ""
            lines.append(
                [prose(path.stem, address(path, "")), f"{kind}: ", *commas(names, _LISTED)]
            )
        page.items(lines)

    def _list_bugs(self, page: Page) -> None:
        bugs: dict[str, str] = {}
        for check in self._checks:
            own = (why for why, apis in check.bugs.items() if self._names.intersection(apis))
            bugs |= dict.fromkeys(own, check.path.stem)
        lines: list[Words] = []
        for why, notebook in list(bugs.items())[:_LISTED]:
            linked = _ENDS_IN_LINK.fullmatch(why)
            report: list[str | Quoted] = [" ", prose("(report)", linked[2])] if linked else []
            lines.append([prose(f"In {notebook}: {linked[1] if linked else why}"), *report])
        if bugs:
            page.heading(f"Known bugs of the libraries: {len(bugs):,}")
            page.items(lines)
        elif self._checks:
            page.paragraph("No known bug is noted for it.")

    def _list_results(self, page: Page, address: Address, unsaved: Results | None) -> None:
        """For each profile and notebook, from the newest run that has some."""
        seen: set[tuple[str, str]] = set()
        sources: list[tuple[Path | None, Results]] = [(None, unsaved)] if unsaved else []
        entries: list[tuple[Words, list[Words]]] = []
        page.heading("Latest results")
        for folder, run in [*sources, *self._runs]:
            new = [case for case in self._own(run) if (case.profile, case.notebook) not in seen]
            seen |= {(case.profile, case.notebook) for case in new}
            for profile in sorted({case.profile for case in new}):
                cases = [case for case in new if case.profile == profile]
                lines = [*self._statuses(run, cases), *_reds(folder, cases, address)]
                entries.append((_source(folder, run, cases, address), lines))
        page.outline(entries)
        if not seen:
            names = " ".join(dict.fromkeys(check.path.stem for check in self._checks))
            page.paragraph("No run has any yet. To get some: ", Quoted(f"proofbook run {names}"))

    def _statuses(self, run: Results, cases: list[CheckResult]) -> Iterable[Words]:
        table = Table(run.model_copy(update={"checks": tuple(cases)}))
        for name in sorted(table.apis & self._names, key=lambda name: (":" in name, name)):
            for group in table.groups(name, cases[0].profile):
                yield _status(group, name if ":" in name and name != self.api else "")


def _source(
    folder: Path | None, run: Results, cases: list[CheckResult], address: Address
) -> list[str | Quoted]:
    profile, notebooks = cases[0].profile, {case.notebook for case in cases}
    found = (x for x in run.environments if x.profile == profile and x.notebook in notebooks)
    narrowed = "; ".join(dict.fromkeys(text for each in found for text in of_setup(each)))
    start: list[str | Quoted] = [Quoted(profile)]
    start += [" ", prose(f"({narrowed})")] if narrowed else []
    if folder is None:
        return [*start, f": {counted(len(cases), 'case')} in this notebook"]
    ended = datetime.fromtimestamp((folder / RESULTS).stat().st_mtime)
    report = Quoted(folder.name, address(folder / "index.html", ""))
    return [*start, f": {counted(len(cases), 'case')} in the run ", report, f" of {ended:%Y-%m-%d}"]


def _status(group: Group, label: str) -> Words:
    status = STATUSES[group.status]
    details = [group.culprits, group.share]
    text = f"{status.mark} {status.words}" + "".join(f", {each}" for each in details if each)
    text += f": {', '.join(group.dtypes)}" if group.dtypes else ""
    return [Quoted(label), " ", prose(text)] if label else prose(text)


def _reds(folder: Path | None, cases: list[CheckResult], address: Address) -> Iterable[Words]:
    red = [case for case in cases if case.outcome in RED]
    for case in red[:_REDS_LISTED]:
        file, _, fragment = link(case.profile, case.notebook, case.cell).partition("#")
        where = address(folder / unquote(file), fragment) if folder else ""
        yield [f"{case.outcome.replace('_', ' ')}: ", Quoted(case.id, where)]
    if red[_REDS_LISTED:]:
        yield f"and {len(red) - _REDS_LISTED:,} more that are red"
