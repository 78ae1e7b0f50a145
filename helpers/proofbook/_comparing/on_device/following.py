"""Following a run through the model: which module and line it is in, and what each layer gave."""

import inspect
import linecache
import re
import sys
import sysconfig
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

import torch
from torch import Tensor, fx
from torch.autograd.function import BackwardCFunction
from torch.nn.modules import module as hooks
from torch.utils._python_dispatch import _disable_current_modes
from torch.utils._pytree import tree_leaves

from proofbook._comparing.on_device.rounding import folded
from proofbook._comparing.tensors import is_inexact
from proofbook._replay.operands import fetched

_STANDARD_LIBRARY = sysconfig.get_path("stdlib")
_BUCKETS = 2039  # a prime, and small, since there are many layers


class CallSite(NamedTuple):
    module: str = ""
    lines: tuple[str, ...] = ()  # the innermost that is not torch's; then the user's own, if other
    gradient: bool = False  # whether it is the gradient of what stands there


class Layer(NamedTuple):
    """The output of a module or the gradient of that, or what a `Function`'s backward returns."""

    name: str
    call: int = 0
    backward_of: str = ""  # the line at which a `Function`'s backward ends


class Follower:
    """`layers` holds the values in the order in which they came, each folded to a small size."""

    def __init__(self) -> None:
        self.layers: dict[Layer, Tensor] = {}
        self.autocast = False  # whether a module was called under it
        self._modules: list[str] = []
        self._calls: Counter[str] = Counter()
        self._made_at: dict[int, CallSite] = {}  # by autograd's sequence number
        self._traced: CallSite | None = None  # where a saved program says that its node came from

    def place(self) -> CallSite:
        """Of the operator that is running."""
        here = self._traced or CallSite(
            self._modules[-1] if self._modules else "", _lines(_frames())
        )
        if (node := torch._C._current_autograd_node()) is None:
            return here
        made = self._made_at.get(node._sequence_nr(), CallSite())
        return CallSite(here.module or made.module, here.lines or made.lines, gradient=True)

    def note_call(self) -> None:
        """Before each operator. Autograd has just made its node, if it needs one."""
        if (newest := torch._C._autograd._get_sequence_nr() - 1) not in self._made_at:
            self._made_at[newest] = self.place()

    @contextmanager
    def following(self, model: torch.nn.Module) -> Iterator[None]:
        """The hooks are global, since some of torch's modules take a slower path with their own."""
        paths = {module: path for path, module in model.named_modules()}

        def enter(module: torch.nn.Module, _: object) -> None:
            self.autocast |= torch._C._is_any_autocast_enabled()
            if module in paths:
                self._modules.append(f"{paths[module] or 'the model'} ({type(module).__name__})")

        def leave(module: torch.nn.Module, _: object, output: object) -> None:
            if module in paths:
                self._output(self._modules.pop(), output)

        with (
            hooks.register_module_forward_pre_hook(enter),
            hooks.register_module_forward_hook(leave, always_call=True),
        ):
            yield

    def interpret(self, program: fx.GraphModule, leaves: list[Any]) -> Any:
        """A saved program has no modules, but each node remembers its module and its line."""
        follower = self

        class _Interpreter(fx.Interpreter):
            def run_node(self, node: fx.Node) -> Any:
                path, kind = [("", ""), *node.meta.get("nn_module_stack", {}).values()][-1]
                module = f"{path or 'the model'} ({str(kind).rpartition('.')[2] or 'saved'})"
                follower._traced = CallSite(module, _traced_lines(node.stack_trace or ""))
                result = super().run_node(node)
                if node.op == "call_function":
                    follower._output(module if path else node.name, result)
                return result

        interpreter = _Interpreter(program)
        interpreter.extra_traceback = False
        flat = interpreter.run(*leaves, enable_io_processing=False)
        self._traced = None
        return program.graph.process_outputs(flat)

    def follow_functions(self, outputs: list[Tensor]) -> None:
        """Note what the backward of each of the user's own `Function`s returns."""
        waiting, seen = [x.grad_fn for x in outputs], set()
        while waiting:
            if (node := waiting.pop()) is None or node in seen:
                continue
            seen.add(node)
            waiting += [after for after, _ in node.next_functions]
            if isinstance(node, BackwardCFunction):
                self._follow_function(node)

    def _follow_function(self, node: Any) -> None:
        name, code = node._forward_cls.__name__, inspect.unwrap(node._forward_cls.backward).__code__
        last = max(number or 0 for *_, number in code.co_lines())
        given = self._layer(f"what {name}.backward is given")
        returned = self._layer(f"{name}.backward", _line(code.co_filename, last))

        def note(results: tuple[Tensor | None, ...], gradients: tuple[Tensor | None, ...]) -> None:
            self._keep(given, gradients)
            for number, result in enumerate(results):
                self._keep(returned._replace(call=returned.call * len(results) + number), result)

        node.register_hook(note)

    def _output(self, name: str, output: object) -> None:
        value = next(filter(is_inexact, tree_leaves(output)), None)
        if value is None or torch._C._current_autograd_node() is not None:
            return
        layer = self._layer(name)
        if not torch.is_grad_enabled():
            self._keep(layer, value)
        elif value.grad_fn:
            value.register_hook(lambda gradient: self._keep(layer, gradient))

    def _layer(self, name: str, backward_of: str = "") -> Layer:
        self._calls[name] += 1
        return Layer(name, self._calls[name] - 1, backward_of)

    def _keep(self, layer: Layer, values: object) -> None:
        value = next(filter(is_inexact, tree_leaves(values)), None)
        if (
            value is None
            or value.is_nested
            or torch._C._functorch.is_functorch_wrapped_tensor(value)
        ):
            return
        with _disable_current_modes(), torch.no_grad():
            self.layers[layer] = folded(fetched(value), _BUCKETS)


def _frames() -> list[tuple[str, int]]:
    """From the innermost outwards, as far as the run that called the model."""
    frame: FrameType | None = sys._getframe()
    found = []
    while frame and not frame.f_globals.get("__name__", "").endswith("on_device.passes"):
        if frame.f_globals.get("__name__", "").partition(".")[0] not in ("torch", "proofbook"):
            found.append((frame.f_code.co_filename, frame.f_lineno))
        frame = frame.f_back
    return found


def lines_of(error: BaseException) -> tuple[str, ...]:
    frames = [
        (frame.f_code.co_filename, number)
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in ("torch", "proofbook")
    ]
    return _lines(frames[::-1])


def _lines(frames: list[tuple[str, int]]) -> tuple[str, ...]:
    own = [each for each in frames if "-packages" not in each[0]]
    frames = [each for each in frames if each not in own or _STANDARD_LIBRARY not in each[0]]
    chosen = [*frames[:1], *[each for each in own if each in frames][:1]]
    return tuple(dict.fromkeys(_line(*each) for each in chosen))


def _line(file: str, number: int, text: str = "") -> str:
    name = "this notebook's cell" if "ipykernel" in file else Path(file).name
    return f"{name}, line {number}: {text or linecache.getline(file, number).strip()}"


def _traced_lines(trace: str) -> tuple[str, ...]:
    found = re.findall(r'File "(.*)", line (\d+), in .*\n *(.*)', trace)
    outside = [(file, int(n), text) for file, n, text in found if "/torch/" not in file]
    return tuple(_line(*each) for each in outside[-1:])
