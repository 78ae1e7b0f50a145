"""Making inductor's C++ cheaper to build. The C++ compiler and its flags stay a user's."""

import contextlib
import functools
import re
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import torch

from proofbook._backends.state import target

_Source = tuple[tuple[str, ...], str]  # the types of a kernel's arguments, and its C++
_NAME = re.compile(r'(\s*#include [^\n]+\s*extern "C"\s+void\s+)kernel\(')


class NotBuiltYet(Exception):
    """A kernel was called while others were still being gathered."""


def plain_loops(wanted: bool) -> contextlib.AbstractContextManager[Any]:
    """At quick depth, have inductor write loops without vectors, which cost a third less."""
    if not (wanted and target().depth == "quick" and writes_cpp()):
        return contextlib.nullcontext()
    from torch._inductor import config

    patched: contextlib.AbstractContextManager[Any] = config.patch({"cpp.simdlen": 1})
    return patched


def writes_cpp() -> bool:
    return target().compiler == "inductor" and target().device.type == "cpu"


class SharedFile:
    """Kernels that are built together, since a file costs more than a dozen small kernels do.

    inductor would start a new one for each graph, and after each call of a library.
    """

    def __init__(self, *, on_demand: bool) -> None:
        self._on_demand = on_demand  # or else a kernel raises NotBuiltYet until `build`
        self._waiting: list[_Source] = []
        self._built: dict[_Source, Callable[..., None]] = {}

    @contextlib.contextmanager
    def gathering(self) -> Iterator[None]:
        if not writes_cpp():
            yield
            return
        from torch._inductor.async_compile import AsyncCompile

        alone = AsyncCompile.cpp_pybinding

        def gather(compiler: AsyncCompile, types: list[str], code: str) -> Any:
            if not _NAME.match(code) or any(t != "int64_t" and "*" not in t for t in types):
                return alone(compiler, types, code)
            if (source := (tuple(types), code)) not in [*self._waiting, *self._built]:
                self._waiting.append(source)
            return functools.partial(self._call, source)

        with mock.patch.object(AsyncCompile, "cpp_pybinding", gather):
            yield

    def _call(self, source: _Source, *arguments: Any) -> None:
        if source in self._waiting:
            if not self._on_demand:
                raise NotBuiltYet
            self.build()
        (self._built.get(source) or _loaded(*source))(*arguments)

    def build(self) -> None:
        """If the file does not build, each kernel is built when called, so the error is its own."""
        if not self._waiting:
            return
        from torch._inductor.exc import CppCompileError

        sources, self._waiting = self._waiting, []
        lines = [_NAME.sub(rf"\1kernel_{n}(", code, count=1) for n, (_, code) in enumerate(sources)]
        lines.append('extern "C" void kernel(int64_t number, const int64_t* words) {')
        for n, (types, _) in enumerate(sources):
            arguments = ", ".join(f"({kind}) words[{place}]" for place, kind in enumerate(types))
            lines.append(f"if (number == {n}) kernel_{n}({arguments});")
        with contextlib.suppress(CppCompileError):
            entry = _loaded(("int64_t", "const int64_t*"), "\n".join([*lines, "}"]))
            for n, source in enumerate(sources):
                self._built[source] = functools.partial(_enter, entry, n)


def _enter(entry: Callable[..., None], number: int, *arguments: Any) -> None:
    words = [each.data_ptr() if torch.is_tensor(each) else each for each in arguments]
    entry(number, torch.tensor(words, dtype=torch.int64, device="cpu"))


def _loaded(types: tuple[str, ...], code: str) -> Callable[..., None]:
    from torch._inductor.codecache import CppPythonBindingsCodeCache

    kernel: Callable[..., None] = CppPythonBindingsCodeCache.load_pybinding(list(types), code)
    return kernel
