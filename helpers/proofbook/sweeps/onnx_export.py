"""Sweeping torch's OpInfo database through `torch.onnx.export` and the profile's providers."""

from proofbook.sweeps._exports.batches import batched_calls
from proofbook.sweeps._exports.cases import export_layers, export_programs, export_sweep
from proofbook.sweeps._exports.chart import draw_exports
from proofbook.sweeps._exports.economies import tables_built_once
from proofbook.sweeps._exports.judging import assert_survives_export
from proofbook.sweeps._exports.varying import calls_to_export

__all__ = [
    "assert_survives_export",
    "batched_calls",
    "calls_to_export",
    "draw_exports",
    "export_layers",
    "export_programs",
    "export_sweep",
    "tables_built_once",
]
