"""The words in which both kinds of family say what went wrong."""

from collections.abc import Sequence
from dataclasses import replace

from proofbook._records.findings import FailedAssertion, Finding


def with_inputs(finding: Finding) -> Finding:
    """A wrong value, with the inputs that show it. An error has named them already."""
    if finding.got is None:
        return finding
    return replace(finding, message=f"on {finding.operands}, {finding.message}")


def did_not_fire(rules: Sequence[str], details: str) -> FailedAssertion:
    """For a member that `rules` should have changed."""
    message = f"{' and '.join(rules)} did not fire\n{details}"
    return FailedAssertion(*(Finding("wrong_result", message, culprit=rule) for rule in rules))
