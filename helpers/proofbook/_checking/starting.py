"""`start`: validate the profile, open the device, and record what was found."""

import importlib.util
import inspect
import os
import platform
import re
import secrets
import shutil
import sys
from pathlib import Path
from typing import Any

import torch
from IPython.core.getipython import get_ipython

from proofbook._backends import devices
from proofbook._backends.fallbacks import needing_a_kernel
from proofbook._backends.libraries import backend_versions
from proofbook._backends.patches import guard_the_host, torch_as_it_is
from proofbook._backends.state import Target, current, located
from proofbook._checking import frontend, secrecy
from proofbook._checking.cell_hooks import watch_cells
from proofbook._checking.choosing import ProfileChoice, choose
from proofbook._checking.debugging import serve_debug_magic
from proofbook._checking.isolation import seed_everything
from proofbook._checking.saved_files import SavedFiles
from proofbook._checking.session import Session, has_session, open_session
from proofbook._profiles.lookup import PROFILES
from proofbook._profiles.schema import COMMON_DTYPES, Profile, Settings, settings_manual
from proofbook._profiles.versions import version_of
from proofbook._records import journal
from proofbook._records.aten import packed
from proofbook._records.journal import KernelConfig
from proofbook._records.records import CPU_PROVIDER, Environment, output_metadata
from proofbook.errors import CannotRun

_LIBRARIES = ("torch", "onnx", "onnxscript", "onnx_ir", "onnxruntime", "numpy", "proofbook")
_RESTART = "Please restart the kernel: Kernel > Restart Kernel and Run All Cells."
_lasting: dict[str, Any] = {}  # the settings of an earlier `start` that a kernel cannot take back


def start(
    device: str | torch.device = "cpu",
    settings: dict[str, Any] | None = None,
    profile: str | os.PathLike[str] | None = None,
) -> None:
    """Choose the device for the checks that follow, and forget the results of earlier ones.

    profile   The name or the path of a profile:
              {profiles}.
    device    Such as "cuda:1" or "auto". Any but "cpu" replaces the profile's own.
    settings  A dict. Each of these keys replaces the profile's own:

    {settings}

    A device or provider that is asked for and absent raises CannotRun.
    """
    current.target = None  # if this call fails, no check may go on with the previous device
    current.crash_explainer = None
    current.subjects = {}
    secrecy.watch_variables()
    secrecy.note_parameters([frontend.injected_parameters(), settings])
    current.launch_folders = frontend.launch_folders()
    try:
        frontend.refuse_misspelt_parameters()
        frontend.refuse_dropped_parameters(device, settings, profile)
        named = str(device) if isinstance(device, torch.device) else device
        _open(choose(named, settings, profile, frontend.find_config()))
    except CannotRun as refusal:
        if frontend.running_cell() and not refusal.__cause__:  # whose traceback may help
            frontend.in_one_line(refusal)
        raise


start.__doc__ = inspect.cleandoc(start.__doc__ or "").format(
    profiles=", ".join(path.stem for path in PROFILES.files()), settings=settings_manual()
)


def _open(choice: ProfileChoice) -> None:
    profile, config = choice.profile, choice.config
    _refuse_wrong_interpreter(profile.settings, config)
    lasting = profile.settings.model_dump(include={"backend", "env", "switches"})
    _refuse_used_kernel(lasting)

    os.environ.update(profile.settings.env)
    stock, modules = torch_as_it_is(), set(sys.modules)
    if backend := not _lasting and profile.settings.backend:  # it may refuse to load twice
        _load(backend, choice.file)
        _remember(lasting)
    target = _resolved(profile, config)
    if profile.settings.backend and not has_session():
        _refuse_late_backend(target.device)
    devices.set_switches(profile.settings.switches)
    libraries = backend_versions(target.device, profile.settings.backend, modules)
    patches = guard_the_host(target.device, stock)
    environment = _environment(target, choice, libraries, patches)
    _remember(lasting)
    frontend.variables().update(choice.parameters)
    open_session(session := Session(config, environment))
    # The runner collects the files itself, and nbval would compare what is said of them.
    files = None if journal.received() else SavedFiles(target.files)
    watch_cells(session, files)
    serve_debug_magic()
    current.target, current.scratch = target, config.journal.parent if config.journal else None
    seed_everything(0)

    label = " (simulated)" if environment.simulated else ""
    chosen = ", chosen automatically" if profile.device == "auto" else ""
    patched = f"\nthe backend's, for the device only: {', '.join(patches)}" if patches else ""
    sets = f", which also sets {', '.join(choice.parameters)}" if choice.parameters else ""
    loaded = f"\nprofile: {config.profile}{sets}" if choice.file else ""
    text = f"device: {target.device}{label}{chosen}{loaded}{patched}"
    frontend.show(text, output_metadata(environment) | (files.metadata_at_start if files else {}))


def _load(backend: str, file: Path | None) -> None:
    try:
        devices.load_backend(backend)
    except CannotRun as error:
        has_recipe = file and (file.parent / "environments" / f"{file.stem}.txt").is_file()
        if file and has_recipe and isinstance(error.__cause__, ModuleNotFoundError):
            hint = f"make env PARAMS={file.stem} builds an environment that has it, and make lab"
            raise CannotRun(f"{error}. {hint} PARAMS={file.stem} opens that.") from None
        raise


def _refuse_late_backend(device: torch.device) -> None:
    """A backward pass in a scratch cell, before any `start`, also fixes the list of devices."""
    earlier = frontend.history()[:-1] if frontend.running_cell() else []
    if any(re.search(r"backward|grad", source) for source in earlier):
        try:
            torch.ones(1).to(device).requires_grad_().clone().backward()
        except RuntimeError as error:  # any other failure is for the checks to find
            if "device_ready_queues_" in str(error):
                raise CannotRun(f"autograd ran before the backend was loaded. {_RESTART}") from None


def _remember(lasting: dict[str, Any]) -> None:
    if get_ipython() is not None:
        _lasting.update(lasting)


def _refuse_used_kernel(lasting: dict[str, Any]) -> None:
    """Autograd, for one, counts the devices only once, and fails on any that is added later."""
    if changed := [name for name in _lasting if _lasting[name] != lasting[name]]:
        raise CannotRun(
            f"this kernel has already run with another {' and '.join(changed)}, and torch cannot "
            f"change over. {_RESTART}"
        )


def _refuse_wrong_interpreter(settings: Settings, config: KernelConfig) -> None:
    if sys.flags.optimize:
        raise CannotRun("PYTHONOPTIMIZE removes assert statements, in torch too. Unset it.")
    if settings.python:
        named = Path(shutil.which(settings.python) or located(settings.python)).absolute()
        if Path(sys.prefix) not in (named, *named.parents[:2]):
            is_built = named.parent.name == ".envs"
            lab = f" (make lab PARAMS={config.profile} starts one)" if is_built else ""
            raise CannotRun(
                f"the profile asks for the Python at {settings.python}, but this is another. "
                f"Use proofbook run, or a kernel of that environment{lab}."
            )


def _resolved(profile: Profile, config: KernelConfig) -> Target:
    settings = profile.settings
    indexed = settings.devices and ":" not in profile.device
    name = f"{profile.device}:{settings.devices[0]}" if indexed else profile.device
    files = config.files or Path("proofbook-files", config.notebook).absolute()
    return Target.of(devices.open_device(name), settings.model_dump(exclude_defaults=True), files)


def _environment(
    target: Target,
    choice: ProfileChoice,
    libraries: dict[str, str],
    patches: tuple[str, ...],
) -> Environment:
    settings, config = choice.profile.settings, choice.config
    providers = _providers(target, config)
    backend = [settings.backend.partition(":")[0].partition(".")[0]] if settings.backend else []
    versions = {name: version_of(name) for name in [*_LIBRARIES, *backend]}
    versions |= {name: version for name, version in libraries.items() if not versions.get(name)}
    software = devices.is_software(target.device)
    if providers:
        from proofbook._backends.plugins import is_on_the_host, plugin_versions

        software |= is_on_the_host(target)
        versions |= plugin_versions(target)
    used = (target.device.type, settings.providers[0])
    declared = settings.for_notebook(config.notebook).known_failures
    return Environment(
        notebook=config.notebook,
        profile=config.profile or target.device.type,
        profile_loaded=choice.file is not None,
        device=str(target.device),
        device_name=devices.device_name(target.device),
        simulated=devices.is_simulated(target.device),
        software=software,
        driver=devices.driver(target.device),
        patches=patches,
        providers=providers,
        versions={"python": platform.python_version()} | {k: v for k, v in versions.items() if v},
        platform=f"{platform.system()} {platform.machine()}",
        aten="" if target.device.type == "cpu" else packed(needing_a_kernel()),
        depth=target.depth,
        tolerances=settings.model_dump(exclude_none=True)["tolerances"],
        dtypes=settings.dtypes if settings.dtypes and {*COMMON_DTYPES} - {*settings.dtypes} else (),
        selection=" or ".join(config.selection) or None,
        rerun=config.only is not None,
        left_out=config.left_out,
        meant_for=next((name for name in config.hardware if name not in used), None),
        # Under the runner, a kernel that takes over after a crash goes on with the same start.
        start=None if config.journal else secrets.token_hex(4),
        known_failures=tuple(pattern for known in declared for pattern in known.check),
    )


def _providers(target: Target, config: KernelConfig) -> tuple[str, ...]:
    """A notebook about torch alone needs no provider, so it is not refused for a missing one."""
    if target.providers != (CPU_PROVIDER,) and not frontend.may_use_onnx(config):
        return ()
    if importlib.util.find_spec("onnxruntime"):
        try:
            from proofbook._backends.providers import providers_found
        except ImportError as error:  # as when a vendor's wheel was built for NumPy 1
            said = " ".join(str(error).split())
            raise CannotRun(f"onnxruntime cannot be imported: {said}") from error
        return providers_found(target)
    if target.providers != (CPU_PROVIDER,):
        raise CannotRun(f"the profile names {target.providers[0]}, but there is no onnxruntime")
    return ()
