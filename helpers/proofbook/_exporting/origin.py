"""Where an exported file comes from: its notebook, device, settings, seed and versions."""

import ast
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

from proofbook._evidence.reading import NotebookResults, read_executed
from proofbook._exporting.withholding import from_environment
from proofbook._privacy.credentials import named_values
from proofbook._privacy.notebooks import withheld
from proofbook._privacy.scrubber import Scrubber
from proofbook._profiles.files import read_parameters, refuse_unknown, with_settings
from proofbook._profiles.lookup import PROFILES
from proofbook._profiles.schema import Profile
from proofbook._profiles.validation import validated
from proofbook._profiles.versions import version_of
from proofbook._records.cells import has_tag, parameter_names, syntax_tree, takes_profile
from proofbook._records.ids import CaseId
from proofbook._records.records import PROOF
from proofbook.errors import CannotRun, did_you_mean

_LIBRARIES = ("torch", "onnx", "onnxscript", "onnxruntime", "numpy")
_SETTINGS = {
    "backend",
    "collectives",
    "compiler",
    "depth",
    "dtypes",
    "tolerances",
    "providers",
    "provider_options",
    "plugins",
    "switches",
}
_CASES_LISTED = 8
MARK = "It needs no Proofbook."  # tells an earlier export from a file of the user's
_HOW = """\
Run it with `python {file}`, or with pytest. {mark}
It tests {device}; set TEST_DEVICE to choose another.
Each case seeds torch, NumPy and `random` from its id.

Start reading at the banner "Tests", where the notebook's code begins. The code under "Support"
is the part of Proofbook {version} that it uses."""


@dataclass(frozen=True)
class Origin:
    notebook: str
    device: str
    settings: dict[str, Any]
    reproduce: CaseId | None  # the id of one check or case
    ran: NotebookResults

    @classmethod
    def of(
        cls, notebook: NotebookNode, path: Path, wanted: CaseId, profile: str | None
    ) -> "Origin":
        """A reproducer of an executed notebook takes up that run's profile, unless given one."""
        ran = read_executed(notebook, str(path))
        if profile:
            found = PROFILES.find(profile)
            given, source = read_parameters(found), str(found)
            refuse_unknown(given, parameter_names(notebook) - {"profile"}, source)
        else:
            reproducing = bool(wanted.function and ran.environment)
            tags = ["parameters", "injected-parameters"] if reproducing else ["parameters"]
            given, source = _parameters(notebook, tags, path), str(path)
            given["device"] = given.get("device", "auto") if reproducing else "auto"
            name = given.pop("profile", None)
            if reproducing and (seen := ran.environment):
                name = (name or seen.profile) if seen.profile_loaded else None
                given |= {"device": seen.device} if name else {}
            if name:
                loaded = read_parameters(PROFILES.find(str(name)))
                own_device = {"device": given["device"]} if reproducing else {}
                given = with_settings(loaded, given.get("settings")) | own_device
        chosen = validated(
            Profile, {k: given[k] for k in Profile.model_fields if k in given}, source
        )
        kept = _SETTINGS if wanted.function else {*_SETTINGS, "known_failures"}
        own = chosen.settings.for_notebook(ran.notebook)
        settings = own.model_dump(mode="json", exclude_defaults=True, include=kept)
        variables = [*chosen.settings.env.items(), *os.environ.items()]
        scrubber = Scrubber(variables, named_values(given))
        settings = withheld(settings, scrubber.secrets)
        for provider, options in settings.get("provider_options", {}).items():
            prefix = provider.removesuffix("ExecutionProvider")
            options.update(from_environment(withheld(options, scrubber.prose), prefix))
        renamed = CaseId.of(ran.notebook, wanted.function, wanted.case)  # it may have been a path
        reproduce = renamed if wanted.function else None
        return cls(ran.notebook, chosen.device, settings, reproduce, ran)

    def description(self, file: str, notice: str) -> str:
        """The docstring of the exported file."""
        device = (
            "the current accelerator, or else the CPU" if self.device == "auto" else self.device
        )
        how = _HOW.format(file=file, mark=MARK, device=device, version=version_of("proofbook"))
        how = f"{notice}\n\n{how}".lstrip()
        if self.reproduce is None:
            return f"The checks of the notebook {self.notebook}, as unit tests.\n\n{how}"
        return "\n".join([f"Reproduces {self.reproduce}", "", *self._seen(self.reproduce), "", how])

    def _seen(self, wanted: CaseId) -> list[str]:
        """The versions, and the seed and outcome of each case, the failures first."""
        found = self.ran.environment
        if found is None:
            versions = [f"{name} {v}" for name in _LIBRARIES if (v := version_of(name))]
            seed = f"Seed: {wanted.seed}, for this id; the run prints the seed of each case."
            return [f"Exported with {', '.join(versions) or 'no torch installed'}.", seed]
        cases = [each for each in self.ran.checks if wanted in (each.id, each.check)]
        known = [each.id for each in self.ran.checks if each.check == wanted.check]
        if known and not cases and not found.partial and known != [wanted.check]:
            raise CannotRun(f"there is no case {wanted}. {did_you_mean(wanted, known[:1000])}")
        label = " (simulated)" if found.simulated else ""
        lines = [
            f"Seen on {found.device}{label}: "
            + ", ".join(filter(None, [found.device_name, found.driver, found.platform])),
            ", ".join(f"{name} {version}" for name, version in found.versions.items()),
        ]
        for case in sorted(cases, key=lambda each: each.outcome in PROOF)[:_CASES_LISTED]:
            lines += ["", f"{case.id}: {case.outcome.replace('_', ' ')}, seed {case.id.seed}"]
            lines += [f"    {line}" for line in case.message.splitlines()[:12]]
        return lines


def _parameters(notebook: NotebookNode, tags: list[str], path: Path) -> dict[str, Any]:
    """The last values that the tagged cells give to `device`, `settings` and `profile`."""
    given, names = {}, {*Profile.model_fields, *(["profile"] if takes_profile(notebook) else [])}
    for cell in (cell for cell in notebook.cells if has_tag(cell, *tags)):
        for node in syntax_tree(cell.source).body:
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                name = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
                if name in names:
                    try:
                        given[name] = ast.literal_eval(node.value)
                    except ValueError:
                        raise CannotRun(f"{path}: to export, give {name} as a literal.") from None
    return given
