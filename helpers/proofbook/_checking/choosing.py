"""From the parameters `profile`, `device` and `settings` to the one profile that `start` opens."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from proofbook._backends import devices
from proofbook._checking import frontend, secrecy
from proofbook._profiles.files import read_parameters, refuse_unknown, with_settings
from proofbook._profiles.lookup import PROFILES, own_environment
from proofbook._profiles.schema import Profile
from proofbook._profiles.validation import validated
from proofbook._records.journal import KernelConfig
from proofbook.errors import CannotRun

_served: set[str] = set()  # types of device whose backend a profile's file has named


@dataclass(frozen=True)
class ProfileChoice:
    profile: Profile
    config: KernelConfig
    file: Path | None = None  # if `start` itself read one
    parameters: dict[str, Any] = field(default_factory=dict)  # the notebook's others, from there


def choose(device: object, settings: object, name: object, config: KernelConfig) -> ProfileChoice:
    """The named profile, with `device` and each of `settings` in place of its own.

    What papermill or the runner was given outranks what is written in the notebook's first cell.
    """
    injected = frontend.injected_parameters()
    source = f"profile {config.profile}" if config.profile else "parameters"
    asked = validated(Profile, {"device": device, "settings": settings}, source)
    if config.profile and "profile" not in injected:
        name = None
    if name is None or name == "":
        file = None if config.hardware else _implied(asked)
        return _from_file(file, device, settings, config) if file else ProfileChoice(asked, config)
    if not isinstance(name, str | os.PathLike):
        raise CannotRun(f'profile: wanted a name such as "sim", or a path, found {name!r}.')
    is_default = "device" not in injected and (device == "cpu" or "profile" in injected)
    file = frontend.find_profile(os.fspath(name))
    return _from_file(file, None if is_default else device, settings, config)


def _from_file(file: Path, device: object, settings: Any, config: KernelConfig) -> ProfileChoice:
    given = read_parameters(file)
    secrecy.note_parameters(given)
    refuse_unknown(given, frontend.variables().keys() - {"profile"}, str(file))
    own = {key: given.pop(key) for key in Profile.model_fields if key in given}
    written = validated(Profile, own, str(file))
    if built := own_environment(file):
        own["settings"] = {"python": str(built), **(own.get("settings") or {})}
    merged = with_settings(own, settings) | ({"device": device} if device else {})
    if written.settings.backend:
        _served.add(written.device_type)
    return ProfileChoice(
        validated(Profile, merged, "parameters"),
        config.model_copy(update={"profile": file.stem, "hardware": written.hardware}),
        file,
        {k: v for k, v in given.items() if k not in frontend.injected_parameters()},
    )


def _implied(asked: Profile) -> Path | None:
    """The profile that is named like a device which torch cannot open without its backend."""
    if asked.settings.backend or asked.device_type in ("cpu", "auto"):
        return None
    try:
        file = PROFILES.find(asked.device_type)
    except CannotRun:
        return None
    settings = read_parameters(file).get("settings")
    if not (isinstance(settings, dict) and settings.get("backend")):
        return None
    # Planting a fault from another cell also loads the simulator, but without its profile.
    is_ours = frontend.running_cell() and str(settings["backend"]).startswith("proofbook.")
    if is_ours or asked.device_type in _served:
        return file
    os.environ.update(asked.settings.env)
    try:
        devices.open_device(asked.device)
    except CannotRun:
        return file
    return None
