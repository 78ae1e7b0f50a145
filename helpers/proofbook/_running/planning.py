"""From the command's arguments to jobs. What can be refused without a kernel is refused here."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from nbformat import NotebookNode

from proofbook._profiles.files import parse_yaml, read_parameters, refuse_unknown, with_settings
from proofbook._profiles.groups import notebooks_named
from proofbook._profiles.lookup import NOTEBOOKS, PROFILES, own_environment
from proofbook._profiles.schema import Profile, Settings
from proofbook._profiles.validation import validated
from proofbook._records.cells import checks_in, parameter_names, read_notebook, takes_profile
from proofbook._records.ids import with_model
from proofbook._running.jobs import Job
from proofbook._running.models import several_models, with_lists
from proofbook._running.requests import request_for, with_notebook, with_parameters
from proofbook.errors import CannotRun, did_you_mean


class Command(NamedTuple):
    """What the user typed, as `plan` takes it."""

    notebooks: Sequence[str]
    profiles: Sequence[str]
    overrides: Sequence[tuple[str, str]]
    selection: Sequence[str]


def plan(
    notebooks: Sequence[str] = (),
    profiles: Sequence[str] = (),
    overrides: Sequence[tuple[str, str]] = (),
    selection: Sequence[str] = (),
) -> list[Job]:
    """A job for each notebook on each profile. With none named: every notebook, on `cpu`."""
    paths = _distinct(notebooks_named(notebooks) if notebooks else NOTEBOOKS.files())
    if not paths:
        raise CannotRun("this workbook has no notebooks. Start one with: proofbook new AREA")
    sources = {path: _runnable(path) for path in paths}
    declared = {
        path: parameter_names(source) - ({"profile"} if takes_profile(source) else set())
        for path, source in sources.items()
    }
    every_name = set().union(*declared.values())
    named = [text for name, text in overrides if name == "profile"]
    if named and "profile" not in every_name:
        if profiles:
            raise CannotRun("-p profile and --params both name a profile. Use --params alone.")
        profiles = [text for text in named if text != "None"]
        overrides = [(name, text) for name, text in overrides if name != "profile"]

    jobs, overrides = [], with_lists(overrides)
    for file in _distinct(map(PROFILES.find, profiles or ["cpu"])):
        given = read_parameters(file)
        refuse_unknown(given, every_name, str(file))
        written = validated(Profile, _own_keys(given), str(file))
        given = _overridden(given, overrides, every_name)
        if built := own_environment(file):
            given["settings"].setdefault("python", str(built))
        profile = validated(Profile, _own_keys(given), "-p")
        name = file.stem if profiles else profile.device_type
        hardware = written.hardware if profiles else ()
        request = request_for(file if profiles else None, profile, given, overrides, selection)
        for path, source in sources.items():
            names = declared[path] - Profile.model_fields.keys()
            extra = {key: value for key, value in given.items() if key in names}
            job = Job(path.stem, source, name, profile, extra, path=path.resolve())
            own = with_notebook(request, path)
            job = replace(job, selection=tuple(selection), hardware=hardware, request=own)
            jobs += _for_each_model(job, names) or [job]
    return jobs


def _for_each_model(job: Job, takes: set[str]) -> list[Job]:
    models, jobs = several_models(job.notebook, job.parameters, takes), []
    for label, own in models.parameters.items():
        parameters = job.parameters | own
        request = job.request and with_parameters(job.request, job.profile, parameters)
        one = replace(job, name=with_model(job.name, label), parameters=parameters, request=request)
        jobs.append(replace(one, left_out=tuple(models.left_out)))
    return jobs


def _distinct(paths: Iterable[Path]) -> list[Path]:
    """Each file once. Their stems name the results, so two files may not share one."""
    by_stem: dict[str, Path] = {}
    for path in paths:
        first = by_stem.setdefault(path.stem.casefold(), path)
        if not first.samefile(path):
            raise CannotRun(f'{first} and {path} are both named "{path.stem}". Rename one.')
        if not path.stem.strip("."):
            raise CannotRun(f"{path}: its name cannot name a folder of results. Rename it.")
    return list(by_stem.values())


def _runnable(path: Path) -> NotebookNode:
    notebook = read_notebook(path)
    if "[" in path.stem or "::" in path.stem:
        raise CannotRun(f'{path}: "[" and "::" separate the parts of an id. Rename the notebook.')
    if not parameter_names(notebook) >= Profile.model_fields.keys():
        raise CannotRun(
            f'{path}: needs a cell tagged "parameters" that sets device and settings, '
            "or the profile would not reach it."
        )
    for name, count in Counter(check.name for check in checks_in(notebook)).items():
        if count > 1:
            raise CannotRun(f"{path}: {count} checks have the id {path.stem}::{name}. Rename one.")
    return notebook


def _own_keys(given: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in given.items() if key in Profile.model_fields}


def _overridden(
    given: dict[str, Any], overrides: Sequence[tuple[str, str]], declared: set[str]
) -> dict[str, Any]:
    """Apply each `-p NAME VALUE`, where NAME is a notebook's parameter or a single setting."""
    given = with_settings(given, None)
    named: list[str] = []
    for name, text in overrides:
        setting = name.removeprefix("settings.")
        if name == "settings":
            more = parse_yaml(text, "-p settings")
            validated(Settings, more, "-p settings")
            given["settings"].update(more)
            named += more
        elif name in declared:
            given[name] = text if name == "device" else _scalar(text)
            named.append(name)
        elif setting in Settings.model_fields:
            given["settings"][setting] = parse_yaml(text, f"-p {name}")
            named.append(setting)
        else:
            hint = did_you_mean(setting, {*declared, *Settings.model_fields})
            raise CannotRun(f'-p: unknown parameter "{name}". {hint}')
    for name, count in Counter(named).items():
        if count > 1:
            raise CannotRun(f'-p: "{name}" is given {count} times. Keep one, or make several runs.')
    return given


def _scalar(text: str) -> object:
    """Read a value as `papermill -p` does."""
    for number in (int, float):
        try:
            return number(text)
        except ValueError:
            continue
    return {"True": True, "False": False, "None": None}.get(text, text)
