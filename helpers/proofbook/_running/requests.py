"""Writing down what a command asked for, with nothing private in it."""

import contextlib
import hashlib
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from proofbook._privacy.credentials import named_values
from proofbook._privacy.notebooks import withheld
from proofbook._privacy.scrubber import Scrubber
from proofbook._profiles.files import parse_yaml
from proofbook._profiles.lookup import NOTEBOOKS, PROFILES, WorkbookFolder
from proofbook._profiles.schema import Profile
from proofbook._running.jobs import Request
from proofbook.errors import CannotRun

_ONLY_SCHEDULING = {"devices", "jobs_per_device", "kernels"}


def request_for(
    file: Path | None,
    profile: Profile,
    given: dict[str, Any],
    overrides: Sequence[tuple[str, str]],
    selection: Sequence[str],
) -> Request:
    """For the notebooks of one profile. `given` is what its file and each `-p` set."""
    variables = [*profile.settings.env.items(), *os.environ.items()]
    parameters = {name: value for name, value in given.items() if name not in Profile.model_fields}
    scrubber = Scrubber(variables, named_values([parameters, profile.settings.provider_options]))
    return Request(
        profile_file=scrubber.prose(_spelling(file, PROFILES)) if file else None,
        overrides=_storable(overrides, scrubber),
        selection=tuple(map(scrubber.label, selection)),
        digest=_digest(profile, parameters),
    )


def with_notebook(request: Request, path: Path) -> Request:
    name = _spelling(path, NOTEBOOKS)
    public = None if name == path.stem else Scrubber(os.environ.items()).prose(name)
    return request.model_copy(update={"notebook_file": public})


def with_parameters(request: Request, profile: Profile, parameters: dict[str, Any]) -> Request:
    """For one of several models, whose own files must not change."""
    return request.model_copy(update={"digest": _digest(profile, parameters)})


def _spelling(path: Path, folder: WorkbookFolder) -> str:
    """What finds the file again: its name if that is enough, or else its path."""
    with contextlib.suppress(CannotRun):
        if folder.find(path.stem).samefile(path):
            return path.stem
    whole = path.absolute()
    return (whole.relative_to(Path.cwd()) if Path.cwd() in whole.parents else whole).as_posix()


def _storable(overrides: Sequence[tuple[str, str]], scrubber: Scrubber) -> dict[str, str | None]:
    """Each `-p`, with None for a value that the evidence would not show as it is."""

    def is_public(name: str, text: str) -> bool:
        try:
            value = parse_yaml(text, "-p")
        except CannotRun:  # a notebook's parameter need not be YAML
            value = text
        shown = withheld(value, scrubber.prose, name.removeprefix("settings."))
        return bool(shown == value) and scrubber.prose(text) == text

    return {name: text if is_public(name, text) else None for name, text in overrides}


def _digest(profile: Profile, parameters: dict[str, Any]) -> str:
    """Changes with whatever may change a verdict, and with a file that a parameter names.

    Secrets are left out, for a hash of a weak one gives it away.
    """
    settings = profile.settings.model_dump(mode="json", exclude=_ONLY_SCHEDULING)
    files = [_size_and_time(value) for value in parameters.values() if isinstance(value, str)]
    facts = Scrubber((), named_values([settings["env"], parameters])).secrets
    given = [profile.device_type, {**settings, "env": facts(json.dumps(settings["env"]))}, files]
    text = json.dumps([withheld(given, str), withheld(parameters, facts)], default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _size_and_time(name: str) -> tuple[int, int] | None:
    try:
        found = Path(name).stat()
    except (OSError, ValueError):
        return None
    return (found.st_size, found.st_mtime_ns) if Path(name).is_file() else None
