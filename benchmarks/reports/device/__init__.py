"""The reports of accelerators, as faults of the simulator. Importing this replaces its own."""

from proofbook import simulator
from proofbook.simulator._faults import CATALOGUE, RUNTIME_FAULTS

simulator.register()
CATALOGUE.clear()
RUNTIME_FAULTS.clear()

from benchmarks.reports.device import (  # noqa: E402
    attention,
    attention_masks,
    convolutions,
    copies,
    draws,
    elements,
    fourier,
    indexing,
    pooling,
    products,
    reductions,
    runtime,
)

__all__ = [
    "attention",
    "attention_masks",
    "convolutions",
    "copies",
    "draws",
    "elements",
    "fourier",
    "indexing",
    "keep",
    "pooling",
    "products",
    "reductions",
    "runtime",
]


def keep(names: list[str]) -> None:
    """Forget the other faults, so that a survey spends nothing on them."""
    for faults in CATALOGUE, RUNTIME_FAULTS:
        for name in faults.keys() - set(names):
            del faults[name]
