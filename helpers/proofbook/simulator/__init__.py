"""A simulated accelerator, `sim`, for machines that have none, and faults to plant in it.

Importing this package does not import torch; calling its functions does.
"""

from typing import TYPE_CHECKING, Any

from proofbook.errors import CannotRun, did_you_mean

if TYPE_CHECKING:
    from proofbook.simulator._planting import Watch

NAME = "sim"


def register() -> None:
    """Make `sim` a device of this process, for good. Calling it again does nothing."""
    import torch

    if hasattr(torch, NAME):
        return
    if not hasattr(torch._C, "_acc") or not hasattr(torch.UntypedStorage, "_swap_data_ptr_"):
        raise CannotRun(
            f"The simulated device needs torch 2.13 or newer, and this is {torch.__version__}. "
            "Upgrade torch, or use the lazy profile."
        )
    if (taken := torch._C._get_privateuse1_backend_name()) != "privateuseone":
        raise CannotRun(
            f'The simulated device needs torch\'s PrivateUse1 slot, which "{taken}" has taken. '
            "Set TORCH_DEVICE_BACKEND_AUTOLOAD=0 to keep that backend from loading."
        )
    from proofbook.simulator._device import backend

    backend.install()


def compiler(graph: Any, inputs: list[Any]) -> Any:
    """A backend of `torch.compile` for `sim`, in which faults can be planted too."""
    from proofbook.simulator._device.compiler import compiled_graph

    return compiled_graph(graph, inputs)


def catalogue() -> dict[str, str]:
    """Each fault that can be planted: its name, and one line on what goes wrong."""
    from proofbook.simulator._faults import CATALOGUE, RUNTIME_FAULTS

    return {name: fault.description for name, fault in (CATALOGUE | RUNTIME_FAULTS).items()}


def plant(name: str) -> "Watch":
    """Give the device the fault called `name`, until the result is removed or its `with` ends."""
    if name not in (names := catalogue()):
        raise CannotRun(f'Unknown device fault "{name}". {did_you_mean(name, names)}')
    register()
    from proofbook.simulator._planting import Watch

    return Watch([name], planted=True)


def survey() -> "Watch":
    """Leave the device sound, and note which faults would have changed what an operator did."""
    register()
    from proofbook.simulator._planting import Watch

    return Watch(catalogue(), planted=False)
