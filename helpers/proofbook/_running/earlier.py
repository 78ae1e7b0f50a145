"""An earlier run: what is in it, and the jobs that would do the same today."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from proofbook._evidence import folders
from proofbook._evidence.reading import NotebookResults
from proofbook._profiles.lookup import NOTEBOOKS, PROFILES, WorkbookFolder
from proofbook._profiles.validation import validated
from proofbook._records.ids import without_model
from proofbook._records.records import KEY
from proofbook._running.jobs import Executed, Job, Request
from proofbook._running.planning import Command, plan
from proofbook.errors import CannotRun


@dataclass(frozen=True)
class Stored:
    """One executed notebook. Stock papermill and older versions leave no request in it."""

    read: NotebookResults
    request: Request | None
    cut_short: bool

    @property
    def title(self) -> str:
        return f"{self.read.profile}/{self.read.notebook}"


def read_run(given: Path, name: Path) -> list[Stored]:
    """The notebooks in `given`, which the user calls `name`."""
    stored = []
    for path in folders.notebooks_in(given):
        notebook, read = folders.read_from_run(path)
        asked = notebook.metadata.get(KEY, {}).get("request")
        request = asked and validated(Request, asked, f"{path}: is damaged")
        stored.append(Stored(read, request, Executed(notebook).cut_short))
    if not stored:
        raise CannotRun(f"{name}: holds no executed notebook. Name a run folder.")
    if altered := folders.first_altered(given):
        raise CannotRun(f"{name}: {altered} was removed or edited after its run. Restore it.")
    if len({each.title for each in stored}) < len(stored):
        raise CannotRun(f"{name}: holds a notebook twice for one profile. Name one run.")
    return stored


def replanned(stored: Sequence[Stored], command: Command, needed: Sequence[Stored]) -> list[Job]:
    """The command's jobs. Notebooks, profiles and -p that it leaves unsaid are as they were then.

    A notebook that is not `needed` may have gone since.
    """
    # A merged run may have been asked for in several ways, even on one profile.
    groups: dict[str, list[Stored]] = {}
    for each in stored:
        asked = each.request and (each.request.profile_file, each.request.overrides)
        key = "" if command.profiles else repr((each.read.profile, asked))
        groups.setdefault(key, []).append(each)
    titles, jobs = {each.title for each in needed}, dict[str, Job]()
    keeps_name = not command.profiles and all(name != "device" for name, _ in command.overrides)
    for own in groups.values():
        if own_needed := [each for each in own if each.title in titles]:
            for job in plan(*_filled_in(command, own, own_needed)):
                job = replace(job, profile_name=own[0].read.profile) if keeps_name else job
                if job.title not in jobs or any(each.title == job.title for each in own):
                    jobs[job.title] = job
    return list(jobs.values())


def _filled_in(command: Command, own: list[Stored], needed: list[Stored]) -> Command:
    first = needed[0]
    request = first.request or Request(profile_file=first.read.profile)
    found = {each.title: _notebook_of(each) for each in own}
    missing = (each.read.notebook for each in needed if not found[each.title])
    notebooks = command.notebooks or list(dict.fromkeys([*filter(None, found.values()), *missing]))
    if command.profiles:
        return command._replace(notebooks=notebooks)
    file = request.profile_file
    profiles = [_found(file, PROFILES) or file] if file else []
    given = {name.removeprefix("settings.") for name, _ in command.overrides}
    overrides = list(command.overrides)
    for name, text in request.overrides.items():
        if name.removeprefix("settings.") not in given:
            if text is None:
                raise CannotRun(
                    f'that run had "-p {name}", whose value is not kept. Give it again.'
                )
            overrides.append((name, text))
    return Command(notebooks, profiles, overrides, command.selection)


def _notebook_of(stored: Stored) -> str | None:
    file = stored.request and stored.request.notebook_file
    names = [file] if file else [stored.read.notebook, without_model(stored.read.notebook)]
    return next(filter(None, (_found(name, NOTEBOOKS) for name in names)), None)


def _found(spelling: str, folder: WorkbookFolder) -> str | None:
    """Scrubbing has put `~` for the home folder."""
    try:
        return str(folder.find(os.path.expanduser(spelling)))
    except CannotRun:
        return None
