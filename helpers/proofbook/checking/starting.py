"""`start`: validate the profile, open the device, and record what was found."""

import importlib.util
import os
import platform
import secrets
import shutil
import sys
from pathlib import Path
from typing import Any

import torch

from proofbook.checking import devices, frontend, secrecy
from proofbook.checking.isolation import seed_everything
from proofbook.checking.session import Session, open_session
from proofbook.checking.state import Target, current
from proofbook.errors import CannotRun
from proofbook.journal import Assignment
from proofbook.profiles import COMMON_DTYPES, CPU_PROVIDER, Profile, Settings
from proofbook.records import Environment, output_metadata
from proofbook.schema import validated
from proofbook.versions import version_of

_LIBRARIES = ("torch", "onnx", "onnxscript", "onnx_ir", "onnxruntime", "numpy", "proofbook")


def start(device: str | torch.device = "cpu", settings: dict[str, Any] | None = None) -> None:
    """Choose the device for the checks that follow, and forget the results of earlier ones.

    A device or provider that is asked for and absent raises CannotRun.
    """
    current.target = None  # if this call fails, no check may go on with the previous device
    secrecy.watch_variables()
    secrecy.note_parameters([frontend.injected_parameters(), settings])
    frontend.refuse_misspelt_parameters()
    if settings is None:
        frontend.refuse_dropped_settings()
    assignment = frontend.find_assignment()
    given = {"device": str(device) if isinstance(device, torch.device) else device}
    source = f"profile {assignment.profile}" if assignment.profile else "parameters"
    profile = validated(Profile, {**given, "settings": settings}, source)
    _refuse_wrong_interpreter(profile.settings)

    os.environ.update(profile.settings.env)
    if profile.settings.backend:
        devices.load_backend(profile.settings.backend)
    target = _resolved(profile, assignment)
    environment = _environment(target, profile.settings, assignment)
    open_session(Session(assignment, environment))
    current.target = target
    seed_everything(0)

    label = " (simulated)" if environment.simulated else ""
    chosen = ", chosen automatically" if profile.device == "auto" else ""
    frontend.show(f"device: {target.device}{label}{chosen}", output_metadata(environment))


def _refuse_wrong_interpreter(settings: Settings) -> None:
    if sys.flags.optimize:
        raise CannotRun("PYTHONOPTIMIZE removes assert statements, in torch too. Unset it.")
    if settings.python:
        named = Path(shutil.which(settings.python) or settings.python).expanduser().absolute()
        if Path(sys.prefix) not in (named, named.parent, named.parents[1]):
            raise CannotRun(
                f"the profile asks for the Python at {settings.python}, but this is another. "
                "Use proofbook run, or a kernel of that environment."
            )


def _resolved(profile: Profile, assignment: Assignment) -> Target:
    settings = profile.settings
    indexed = settings.devices and ":" not in profile.device
    name = f"{profile.device}:{settings.devices[0]}" if indexed else profile.device
    files = assignment.files or Path("proofbook-files", assignment.notebook).absolute()
    return Target.of(devices.open_device(name), settings.model_dump(exclude_defaults=True), files)


def _environment(target: Target, settings: Settings, assignment: Assignment) -> Environment:
    providers = _providers(target, assignment)
    backend = [settings.backend.partition(":")[0].partition(".")[0]] if settings.backend else []
    versions = {name: version_of(name) for name in [*_LIBRARIES, *backend]}
    used = (target.device.type, settings.providers[0])
    return Environment(
        notebook=assignment.notebook,
        profile=assignment.profile or target.device.type,
        device=str(target.device),
        device_name=devices.device_name(target.device),
        simulated=devices.is_simulated(target.device),
        driver=devices.driver(target.device),
        providers=providers,
        versions={"python": platform.python_version()} | {k: v for k, v in versions.items() if v},
        platform=f"{platform.system()} {platform.machine()}",
        depth=target.depth,
        tolerances=settings.model_dump(exclude_none=True)["tolerances"],
        dtypes=settings.dtypes if settings.dtypes and {*COMMON_DTYPES} - {*settings.dtypes} else (),
        selection=" or ".join(assignment.selection) or None,
        meant_for=next((name for name in assignment.hardware if name not in used), None),
        # Under the runner, a kernel that takes over after a crash goes on with the same start.
        start=None if assignment.journal else secrets.token_hex(4),
        known_failures=tuple(p for known in settings.known_failures for p in known.check),
    )


def _providers(target: Target, assignment: Assignment) -> tuple[str, ...]:
    """A notebook about torch alone needs no provider, so it is not refused for a missing one."""
    if target.providers != (CPU_PROVIDER,) and not frontend.may_use_onnx(assignment):
        return ()
    if importlib.util.find_spec("onnxruntime"):
        from proofbook.onnx_tools.providers import providers_found

        return providers_found(target)
    if target.providers != (CPU_PROVIDER,):
        raise CannotRun(f"the profile names {target.providers[0]}, but there is no onnxruntime")
    return ()
