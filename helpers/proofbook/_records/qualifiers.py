"""What narrows a green verdict. Every view that gives the verdict gives these words beside it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from proofbook._records.phrases import counted
from proofbook._records.records import PROOF, Environment, Record

Placement = Literal["device", "fallback", "host_only"]


def placement(record: Record) -> Placement:
    """Where a case that passed was seen to run."""
    return "fallback" if record.fallbacks else "device" if record.on_device else "host_only"


def qualifiers(environments: Iterable[Environment], records: Iterable[Record]) -> tuple[str, ...]:
    """For one profile: how it was set up, what its checks left open, and where its passes ran."""
    words = [text for found in environments for text in of_setup(found)]
    passes: Counter[Placement] = Counter()
    for record in records:
        words += record.caveats
        if record.outcome in PROOF:
            passes[placement(record)] += 1
    if passes["device"]:
        words += [f"a CPU fallback in {counted(n, 'case')}" for n in [passes["fallback"]] if n]
    elif passes["fallback"]:
        words.append("no pass on the device without a CPU fallback")
    elif passes["host_only"]:
        words.append("nothing was compared on the device")
    return tuple(dict.fromkeys(words))


def of_setup(found: Environment) -> Iterator[str]:
    if found.simulated:
        yield "a simulated device"
    if found.software:
        yield "a software device"
    if found.meant_for:
        yield f"ran on {found.ran_on_instead}, though the profile is for {found.meant_for}"
    if found.tolerances:
        yield f"own tolerances: {found.own_tolerances}"
    if found.dtypes:
        yield f"only the dtypes {', '.join(found.dtypes)}"
    if found.selection:
        yield f'only cases with "{found.selection}" in their id'
    if found.left_out:
        yield f"in the folder, but not used: {found.left_out}"
    if found.rerun:
        yield "a partial run: only what was red in an earlier one"
