"""The device's backend of `torch.compile`. It generates no code, but runs each traced operator."""

from collections.abc import Callable
from typing import Any

import torch
from torch import fx


def hide_from_dynamo(*functions: Callable[..., Any]) -> None:
    """It would compile the device's own Python too, where a program leaves work to eager."""
    eval_frame: Any = torch._C._dynamo.eval_frame
    skipped = eval_frame._FrameExecStrategy(*[eval_frame._FrameAction.SKIP] * 2)
    for function in functions:
        eval_frame.set_code_exec_strategy(function.__code__, skipped)


def compiled_graph(module: fx.GraphModule, inputs: list[Any]) -> Any:
    from torch._dynamo.backends.debugging import aot_eager

    return aot_eager(module, inputs, fw_compiler=_executable, bw_compiler=_executable)


def _executable(module: fx.GraphModule, _: list[Any]) -> Any:
    from torch._functorch._aot_autograd.utils import make_boxed_func

    return make_boxed_func(lambda *inputs: _Steps(module).run(*inputs))


class _Steps(fx.Interpreter):
    def __init__(self, module: fx.GraphModule) -> None:
        super().__init__(module)
        self.extra_traceback = False  # which would change the words of the device's errors

    def run_node(self, n: fx.Node) -> Any:
        if n.op != "call_function":
            return super().run_node(n)
        args, kwargs = self.fetch_args_kwargs_from_env(n)
        return step(n, *args, **kwargs)


def step(node: fx.Node, /, *args: Any, **kwargs: Any) -> Any:
    """One operator of a compiled graph. The compiler's faults take its place."""
    operator: Any = node.target
    return operator(*args, **kwargs)
