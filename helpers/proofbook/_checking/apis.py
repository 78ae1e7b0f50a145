"""The APIs that a check names: what each is, and the one name that it has in the tables."""

import functools
import inspect
import itertools
import pkgutil
import re
import sys
import warnings
from collections.abc import Iterable
from types import BuiltinFunctionType, MethodDescriptorType
from typing import Any

from proofbook._records.records import is_label

# It shares builtins such as conv2d with `torch`, and is where they are documented.
_FUNCTIONAL = "torch.nn.functional"


@functools.cache
def resolve(api: str) -> Any:
    """The object behind a dotted name. Raises LookupError if there is none.

    An attribute that a class only annotates, for its instances to set, gives None. So does one
    that cannot be read here, as when it needs CUDA.
    """
    owner, _, name = api.rpartition(".")
    try:
        parent = resolve(owner) if owner else None
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # a deprecated name may warn when it is looked at
            classes = parent.__mro__ if inspect.isclass(parent) else ()
            if any(name in inspect.get_annotations(each) for each in classes):
                return getattr(parent, name, None)
            return getattr(parent, name) if hasattr(parent, name) else pkgutil.resolve_name(api)
    except (AttributeError, ImportError, ValueError, LookupError):
        raise LookupError(f"there is no {api}") from None
    except (AssertionError, RuntimeError):  # torch raises either
        return None


def exists(api: str) -> bool:
    try:
        resolve(api)
    except LookupError:
        return False
    return True


def is_builtin(api: object) -> bool:
    return isinstance(api, BuiltinFunctionType | MethodDescriptorType)


@functools.cache
def canonical(api: str) -> str:
    """The API's name in its shortest public module. A member stays with the class that is named."""
    names, members = _names(api)
    return ".".join([names[0], *members])


def spellings(apis: Iterable[str]) -> dict[str, str]:
    """Other names of these APIs, or of their classes, each with the canonical one."""
    return {other: names[0] for names, _ in map(_names, apis) for other in names[1:]}


@functools.cache
def _names(api: str) -> tuple[list[str], list[str]]:
    """Each name of the function, class or constant in `api`, the best first; and what follows."""
    parts = api.split(".")
    if is_label(api) or len(parts) == 1 or not exists(api):
        return [api], []
    modules = [path for path in _ancestors(api)[:-1] if path in sys.modules]
    spelt = modules[-1]
    name, *members = parts[spelt.count(".") + 1 :]
    found = resolve(f"{spelt}.{name}")
    homes = {*modules, *_ancestors(str(getattr(found, "__module__", "")))}
    homes |= {_FUNCTIONAL} if is_builtin(found) else set()
    homes = {
        home
        for home in homes
        if home.partition(".")[0] == parts[0]
        and "._" not in home
        and getattr(sys.modules.get(home), "__dict__", {}).get(name, homes) is found
    }
    ranked = sorted({spelt, *homes}, key=lambda h: ("._" in h, h != _FUNCTIONAL, h.count("."), h))
    return [f"{home}.{name}" for home in ranked], members


def _ancestors(path: str) -> list[str]:
    return list(itertools.accumulate(path.split("."), "{}.{}".format))


def signatures(apis: Iterable[str]) -> dict[str, str]:
    found = {}
    for api in apis:
        try:
            found[api] = re.sub(r" at 0x\w+", "", str(inspect.signature(resolve(api))))
        except (LookupError, TypeError, ValueError):  # a label, a property, or written in C
            continue
    return found


def members(owner: str) -> tuple[str, ...]:
    """The public names of a class or module, without those that a class inherits from Python."""
    try:
        parent = resolve(owner)
    except LookupError:
        return ()
    if inspect.isclass(parent):
        classes = [c for c in parent.__mro__ if c is parent or c.__module__ == "torch._C"]
        names = {name for each in classes for name in vars(each)}
    else:
        defined = getattr(parent, "__dict__", {})
        own = (n for n, v in defined.items() if str(getattr(v, "__module__", "")).startswith(owner))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # a deprecated member may warn when it is looked at
            names = {name for name in defined.get("__all__", own) if callable(defined.get(name))}
    return tuple(sorted(name for name in names if not name.startswith("_")))
