"""What `your_model_on_device` costs on a model, and whether it names a fault of 1%.

    OMP_NUM_THREADS=1 python benchmarks/your_model_on_device.py examples/minilm.py \
        [--device sim] [--dtype bfloat16] [--stages forward,backward] [--plant addmm]

CPU time and peak resident memory are counted from the moment when the model's libraries have been
imported. On `sim` the device's memory is the host's, and so counts too. Linux only.
"""

import argparse
import contextlib
import io
import os
import resource
import runpy

import psutil
import torch

from proofbook import check, start
from proofbook._checking.session import session
from proofbook.on_device import DeviceCheck

SIM = {"backend": "proofbook.simulator:register", "compiler": "aot_eager"}


def plant(operator: str) -> None:
    """Make the simulator's kernel give results that are 1% too large."""
    from proofbook.simulator._device import kernel

    def detour(sound, args, kwargs):
        result = sound(*args, **kwargs)
        if sound.name == operator:
            first = result if isinstance(result, torch.Tensor) else result[0]
            first.copy_(first.cpu().float() * 1.01)
        return result

    kernel.detour = detour


def cpu_seconds() -> float:
    """With those of the C++ compiler."""
    return sum(os.times()[:4])


def report(checked: DeviceCheck, stage: str) -> None:
    def run():
        checked.assert_right(stage)

    run.__name__, began = stage, cpu_seconds()
    with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(AssertionError):
        check()(run)
    [record] = session().records[f"notebook::{stage}"].values()
    print(f"{stage}: {record.outcome} in {cpu_seconds() - began:.1f} s", record.reason, flush=True)
    for text in (*record.findings, *record.caveats):
        print(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--device", choices=["cpu", "sim"], default="cpu")
    parser.add_argument("--dtype", default="float32")
    parser.add_argument("--stages", default="forward,backward,step")
    parser.add_argument("--plant", metavar="OPERATOR")
    given = parser.parse_args()
    start(given.device, SIM if given.device == "sim" else {})
    original, dtype = runpy.run_path(given.model)["build"], getattr(torch, given.dtype)
    # A model's own classes are imported only when it is built.
    weights = sum(x.numel() for x in original()[0].parameters()) * dtype.itemsize

    def build():
        module, args, *options = original()
        args = [x.to(dtype) if x.is_floating_point() else x for x in args]
        return module.to(dtype), args, *options

    if given.plant:
        plant(given.plant)
    memory, began = psutil.Process().memory_info().rss, cpu_seconds()
    checked = DeviceCheck(build)
    for stage in given.stages.split(","):
        report(checked, stage)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 - memory
    print(checked.margins())
    print(f"{weights / 1e6:.0f} MB of weights; {cpu_seconds() - began:.1f} s;", end=" ")
    print(f"a peak of {peak / 1e6:.0f} MB is {peak / weights:.1f} times the weights")


if __name__ == "__main__":
    main()
