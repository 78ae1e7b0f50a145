"""What the `exact_values` notebook imports: elementwise operators, judged by their formulas."""

from proofbook.sweeps._exact.formulas import Formula, formula_cases
from proofbook.sweeps._exact.judging import assert_true, slopes
from proofbook.sweeps._exact.ladders import ladder_calls

__all__ = ["Formula", "assert_true", "formula_cases", "ladder_calls", "slopes"]
