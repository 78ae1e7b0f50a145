"""Sweeping the everyday operators over sizes, over pairs of options, and past 32 bits."""

from proofbook.sweeps._everyday.combining import pairwise
from proofbook.sweeps._everyday.judging import assert_faithful, assert_faithful_in_bulk
from proofbook.sweeps._everyday.sampling import Sampler
from proofbook.sweeps._everyday.sizing import each_size
from proofbook.sweeps._everyday.tiling import assert_tiled, past_32_bits, tiled
from proofbook.sweeps._opinfo.heat_map import draw_results

__all__ = [
    "Sampler",
    "assert_faithful",
    "assert_faithful_in_bulk",
    "assert_tiled",
    "draw_results",
    "each_size",
    "pairwise",
    "past_32_bits",
    "tiled",
]
