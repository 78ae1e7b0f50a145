"""Reading a profile's YAML more strictly than papermill does."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

import yaml

from proofbook._profiles.schema import Profile, Settings
from proofbook.errors import CannotRun, did_you_mean

MAX_BYTES = 16_000_000
_MAX_VALUES = 1_000_000  # once aliases are expanded


def read_parameters(path: Path) -> dict[str, Any]:
    """The mapping in a parameter file, which has no duplicate key and is of a bounded size."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CannotRun(f"{path}: cannot be read: {error.strerror}.") from None
    if len(content) > MAX_BYTES:
        raise CannotRun(f"{path}: is larger than a profile may be ({MAX_BYTES:,} bytes).")
    parameters = parse_yaml(content, str(path))
    if not isinstance(parameters, dict):
        raise CannotRun(f'{path}: wanted a mapping that starts, say, "device: cpu".')
    return parameters


def parse_yaml(content: bytes | str, source: str) -> Any:
    try:
        loader = yaml.SafeLoader(content)
        root = loader.get_single_node()
        if root is None:
            return None
        _inspect(root, source)
        return loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        hint = 'Use plain spaces only, and quote text that starts with * or >, or holds ": ".'
        problem = " ".join(filter(None, [error.context, error.problem]))
        raise CannotRun(f"{source}: {line}{problem}. {hint}") from None
    except yaml.reader.ReaderError as error:
        problem = f"unreadable character at position {error.position}"
        raise CannotRun(f"{source}: {problem}. Save the file as UTF-8.") from None
    except (RecursionError, ValueError, KeyError) as error:  # deep nesting; 30 February; !!bool x
        raise CannotRun(f"{source}: is not usable YAML: {error}.") from None


def _inspect(root: yaml.Node, source: str) -> None:
    waiting, values = [root], 1
    while waiting:
        node = waiting.pop()
        children = node.value if isinstance(node, yaml.SequenceNode) else []
        if isinstance(node, yaml.MappingNode):
            _refuse_duplicates((key for key, _ in node.value), source)
            children = [child for pair in node.value for child in pair]
        elif node.tag.endswith(":int") and re.match(r"[-+]?0\w|\d+:", str(node.value)):
            raise CannotRun(
                f"{source}: line {node.start_mark.line + 1}: YAML would read {node.value} in "
                "another base. Write a plain number, or put it in quotes."
            )
        waiting += children
        if (values := values + len(children)) > _MAX_VALUES:
            raise CannotRun(f"{source}: expands to more than {_MAX_VALUES:,} values.")


def _refuse_duplicates(keys: Iterable[yaml.Node], source: str) -> None:
    seen: dict[str, yaml.Node] = {}
    for key in keys:
        if isinstance(key, yaml.ScalarNode) and seen.setdefault(key.value, key) is not key:
            lines = f"lines {seen[key.value].start_mark.line + 1} and {key.start_mark.line + 1}"
            raise CannotRun(f'{source}: duplicate key "{key.value}" on {lines}. Keep one.')


def with_settings(given: dict[str, Any], settings: dict[str, Any] | None) -> dict[str, Any]:
    """A profile's mapping, with each of `settings` in place of its own."""
    return {**given, "settings": {**(given.get("settings") or {}), **(settings or {})}}


def refuse_unknown(names: Iterable[object], declared: Collection[str], source: str) -> None:
    """Raise for a parameter that no notebook declares; papermill would only warn."""
    known = {*declared, *Profile.model_fields}
    for name in names:
        if name not in known:
            nested = name in Settings.model_fields
            hint = 'Put it under "settings".' if nested else did_you_mean(str(name), known)
            raise CannotRun(f'{source}: unknown parameter "{name}". {hint}')
