"""Several models in one run: from a folder or a list to the parameters and name of each."""

import ast
import json
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

from proofbook._evidence.folders import RESULTS
from proofbook._privacy.scrubber import Scrubber
from proofbook._profiles.files import parse_yaml
from proofbook._records.cells import has_tag
from proofbook.errors import CannotRun

_PAIRED = ("inputs", "reference")  # one for all the models, or one for each
_SUFFIXES = (".onnx", ".pt2", ".py")
_LOOK_ALIKES = (*_SUFFIXES, ".npz", ".ort", ".pt", ".pth", ".safetensors", ".tflite")
_MOST_MODELS = 1_000
_LABEL_BYTES = 120


@dataclass
class ModelList:
    """By its label, the parameters that are each model's own. And what a folder held besides."""

    parameters: dict[str, dict[str, Any]] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)


def with_lists(overrides: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """With a repeated `-p model` as one list, and so the parameters that go with it."""
    if sum(name == "model" for name, _ in overrides) < 2:
        return list(overrides)
    merged = [pair for pair in overrides if pair[0] not in ("model", *_PAIRED)]
    for wanted in ("model", *_PAIRED):
        if texts := [text for name, text in overrides if name == wanted]:
            merged.append(
                (wanted, json.dumps(texts, ensure_ascii=False) if texts[1:] else texts[0])
            )
    return merged


def several_models(notebook: NotebookNode, given: dict[str, Any], takes: set[str]) -> ModelList:
    """Empty unless `model` is a list or a folder. `takes` are the notebook's parameters."""
    found, named = ModelList(), _suffixes_named(notebook)
    listed = _as_list(value := given.get("model"), "model")
    if "model" not in takes or not (listed is not None or (value and _path(value).is_dir())):
        return found
    entries = [value] if listed is None else listed
    models: list[tuple[Path, int, dict[str, Any]]] = []  # each with how many parts its label has
    for entry, paired in zip(entries, _paired(given, takes, len(entries)), strict=True):
        if not (path := _path(entry)).is_dir():
            models.append((path, 1, paired))
            continue
        inside, others = _models_in(path, named or _SUFFIXES, paired)
        if not inside and listed is None and not named:
            return found  # this notebook's model may be a folder
        if not inside:
            raise CannotRun(f"-p model: {path} holds no model ({', '.join(named or _SUFFIXES)}).")
        models += [(each, len(each.relative_to(path).parts), paired) for each in inside]
        found.left_out += others
    if not 0 < len(models) <= _MOST_MODELS:
        raise CannotRun(f"-p model: names {len(models):,} models. Give 1 to {_MOST_MODELS:,}.")
    for label, (path, _, paired) in zip(_labels([m[:2] for m in models]), models, strict=True):
        beside = path.with_suffix(".npz")
        own = {"inputs": str(beside)} if "inputs" in takes and os.path.lexists(beside) else {}
        found.parameters[label] = {"model": str(path), **own, **paired}
    return found


def _path(name: object) -> Path:
    return Path(os.path.expanduser(str(name)))


def _as_list(value: object, parameter: str) -> list[Any] | None:
    """A list, or text that is one in YAML or has commas. The name of a file is neither."""
    if isinstance(value, str) and not os.path.exists(_path(value)):
        if value.startswith("[") and value.endswith("]"):
            value = parse_yaml(value, f"-p {parameter}")
        elif "," in value and all(Path(part.strip()).suffix for part in value.split(",")):
            value = [part.strip() for part in value.split(",")]
    if isinstance(value, list) and not all(isinstance(each, str) and each for each in value):
        raise CannotRun(f"-p {parameter}: a list must hold only paths, and this is {value}.")
    return value if isinstance(value, list) else None


def _paired(given: dict[str, Any], takes: set[str], count: int) -> list[dict[str, Any]]:
    pairs: list[dict[str, Any]] = [{} for _ in range(count)]
    for name in (name for name in _PAIRED if name in takes and given.get(name) is not None):
        values = _as_list(given[name], name) or [given[name]]
        if len(values) not in (1, count):
            raise CannotRun(
                f"-p {name}: names {len(values)} files, and -p model {count}. "
                "Give one for all the models, or one for each in order."
            )
        for own, value in zip(pairs, values * count, strict=False):
            own[name] = value
    return pairs


def _suffixes_named(notebook: NotebookNode) -> tuple[str, ...]:
    """Those in the comment of `model = None  # a path that ends in .pt2 or .py`."""
    source = next(cell.source for cell in notebook.cells if has_tag(cell, "parameters"))
    comment = re.search(r"(?m)^model\b[^#\n]*#(.*)", source)
    return tuple(re.findall(r"(?<!\w)\.[a-z]\w*", comment[1])) if comment else ()


def _models_in(
    folder: Path, suffixes: Sequence[str], paired: dict[str, Any]
) -> tuple[list[Path], list[str]]:
    """The models at any depth, and the names of what only looks like a model or its inputs."""
    files = list(_files_in(folder))
    used = {_path(value).absolute() for value in paired.values()}
    files = [path for path in files if used.isdisjoint([path.absolute(), *path.absolute().parents])]
    models = [path for path in files if path.suffix.lower() in suffixes and not _is_helper(path)]
    taken = {*models, *(path.with_suffix(".npz") for path in models if "inputs" not in paired)}
    others = (path for path in files if path.suffix.lower() in _LOOK_ALIKES or path.is_dir())
    return models, [path.relative_to(folder).as_posix() for path in others if path not in taken]


def _files_in(folder: Path) -> Iterator[Path]:
    """Without what is hidden, environments and runs. A link to a folder is not followed."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "__")):
            continue
        is_run = (path / RESULTS).is_file() and (path / "junit.xml").is_file()
        if not path.is_dir() or path.is_symlink():
            yield path
        elif not (is_run or path.suffix == ".files" or (path / "pyvenv.cfg").is_file()):
            yield from _files_in(path)


def _is_helper(path: Path) -> bool:
    """Whether it is Python that surely has no `build`. A broken file counts as a model."""
    if path.suffix.lower() != ".py":
        return False
    try:
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
    except (OSError, SyntaxError, ValueError):
        return False
    methods = {part for node in nodes if isinstance(node, ast.ClassDef) for part in node.body}
    keys = ("name", "asname", "id")
    names = (getattr(node, key, None) for node in nodes if node not in methods for key in keys)
    return {"build", "*"}.isdisjoint(names)


def _labels(models: Sequence[tuple[Path, int]]) -> list[str]:
    """The last parts of each path: as many as are given, or as tell it from the others."""
    paths = [Path(os.path.abspath(path)).parts[1:] for path, _ in models]
    scrubber, labels, taken = Scrubber(os.environ.items()), [], Counter[str]()
    for parts, (_, depth) in zip(paths, models, strict=True):
        while any(other != parts and other[-depth:] == parts[-depth:] for other in paths):
            depth += 1
        label = re.sub(r"[^\w.+-]", "_", scrubber.label("/".join(parts[-depth:])).replace("/", "+"))
        label = stem = label.encode()[-_LABEL_BYTES:].decode(errors="ignore")
        while taken[label.casefold()]:  # some file systems ignore case
            taken[stem.casefold()] += 1
            label = f"{stem}-{taken[stem.casefold()]}"
        taken[label.casefold()] = 1
        labels.append(label)
    return labels
