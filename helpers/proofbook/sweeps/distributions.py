"""What the `distributions` notebook imports: torch's distributions, each beside a reference."""

from proofbook.sweeps._distributions.families import Family, assert_near, each_family
from proofbook.sweeps._distributions.twins import Joint, Univariate, quadrature

__all__ = ["Family", "Joint", "Univariate", "assert_near", "each_family", "quadrature"]
