"""The device's backend of `torch.distributed`: gloo, on the host's aliases of the tensors."""

import warnings
from functools import partial
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor
from torch._ops import OpOverload
from torch.utils._pytree import tree_map_only

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook.simulator import NAME
from proofbook.simulator._device import queues

BACKEND = "simccl"
_POINT_TO_POINT = ("send", "recv_", "recv_any_source_")
_c10d = torch.library.Library("c10d", "IMPL")


def connect() -> None:
    """Like NCCL, it takes only the device's tensors, and is the device's default."""
    if not dist.is_available() or not dist.is_gloo_available():
        return
    dist.Backend.register_backend(BACKEND, dist.ProcessGroupGloo, devices=[NAME])
    for name in torch._C._dispatch_get_registrations_for_dispatch_key("PrivateUse1"):
        if name.startswith("c10d::"):
            op = getattr(torch.ops.c10d, name.removeprefix("c10d::")).default
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # that it replaces torch's, which needs C++
                _c10d.impl(op, partial(_kernel, op), "PrivateUse1", allow_override=True)


def _kernel(op: OpOverload[..., Any], *args: Any) -> Any:
    """A collective is done when it returns. A send may have to wait for the other's receive."""
    named = dict(zip((each.name for each in op._schema.arguments), args, strict=False))
    with unprofiled(), torch.no_grad():
        follow(queues.current())
        on_host = tree_map_only(Tensor, _alias, named)
        on_host["process_group"] = _for_the_host(named["process_group"])
        work = exchange(op, on_host)
    if op.overloadpacket.__name__ not in _POINT_TO_POINT:
        dist.Work.unbox(work).wait()
        done: torch.futures.Future[Any] = torch.futures.Future()
        done.set_result(args[0] if isinstance(args[0], list) else [args[0]])
        native: Any = torch._C._distributed_c10d
        work = native._create_work_from_future(done).boxed()
    return (args[0], work) if len(op._schema.returns) == 2 else work


def follow(queue: queues.WorkQueue) -> None:
    """A collective comes after the work that its stream has been given."""
    queue.drain()


def exchange(op: OpOverload[..., Any], arguments: dict[str, Any]) -> Any:
    """Start the host's collective, and give its work."""
    result = op(**arguments)
    return result[-1] if isinstance(result, tuple) else result


def _alias(tensor: Tensor) -> Tensor:
    from proofbook.simulator._device import memory  # The faults import this module with no device.

    if tensor.device.type != NAME:
        raise RuntimeError(
            f"{BACKEND} takes only tensors on {NAME}, and got one on {tensor.device}"
        )
    return memory.to_host(tensor)


def _for_the_host(boxed: Any) -> Any:
    """A group with the same connections, for the host's tensors."""
    group: Any = dist.ProcessGroup.unbox(boxed)
    twin: Any = dist.ProcessGroup(group.get_group_store(), group.rank(), group.size())
    gloo = group._get_backend(torch.device(NAME))
    twin._register_backend(torch.device("cpu"), dist.ProcessGroup.BackendType.GLOO, gloo)
    return twin.boxed()
