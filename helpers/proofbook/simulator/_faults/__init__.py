"""The catalogue of device faults. Importing a module of faults adds them to it."""

from proofbook.simulator._faults import arithmetic, casts, copies, layout, training
from proofbook.simulator._faults.model import CATALOGUE

__all__ = ["CATALOGUE", "arithmetic", "casts", "copies", "layout", "training"]
