"""What `your_model` costs on a model, beside the exports and sessions that it cannot avoid.

    python benchmarks/your_model.py [--stages LIST] examples/minilm.py [MORE.py | MORE.onnx ...]

Each side runs in a fresh process, on one thread. CPU time and peak resident memory are counted from
the moment when the libraries have been imported and have exported a one-line model. Linux only.
"""

import contextlib
import io
import json
import os
import resource
import runpy
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def unavoidable(path: Path, folder: Path) -> int:
    """Load, export, optimise, save, and run one input with the optimisers off and on."""
    import onnx
    import onnx_ir
    import torch

    from proofbook._comparing.inputs.boundaries import invented
    from proofbook._comparing.signature import inputs_of
    from proofbook.onnx_tools.sessions import session, session_options

    if path.suffix == ".onnx":
        program = torch.onnx.ONNXProgram(onnx_ir.load(path), None)
        feeds = next(invented(inputs_of(onnx.load(path))))
        size = sum(value.const_value.nbytes for value in program.model.graph.initializers.values())
    else:
        module, args, options = (*runpy.run_path(str(path))["build"](), {})[:3]
        size = sum(x.nbytes for x in (*module.parameters(), *module.buffers()))
        kwargs = options.get("kwargs", {})
        with torch.no_grad():
            module(*args, **kwargs)
        program = torch.onnx.export(module, args, dynamo=True, optimize=False, **options)
        pairs = zip(program.model.graph.inputs, (*args, *kwargs.values()), strict=True)
        feeds = {value.name: x.numpy() for value, x in pairs}
    program.optimize()
    program.save(folder / "model.onnx", external_data=True)
    for level in ("off", "all"):
        session(folder / "model.onnx", session_options(optimize=level)).run(None, feeds)
    return size


def examined(path: Path, stages: str | None) -> list[str]:
    """All that the notebook does. Returns a line about its inputs, then its findings."""
    from proofbook.onnx_tools.pipeline import ModelCheck, Stage

    checked = ModelCheck(path, stages=stages)
    faults = {stage: checked.verdict(stage).fault for stage in Stage if stage.key in checked.stages}
    checked.placement()
    checked.margins()
    checked.draw_errors_by_stage()
    checked.draw_errors_by_node()
    found = [fault.findings(stage.value)[0].message for stage, fault in faults.items() if fault]
    return [f"{len(checked.loaded.work.probes)} inputs", *found]


def measure(side: str, path: Path, stages: str | None) -> dict:
    import psutil
    import torch

    import proofbook.onnx_tools.pipeline

    proofbook.start("cpu", {})
    torch.onnx.export(torch.nn.ReLU(), (torch.ones(1),), dynamo=True)
    if path.suffix == ".py":
        runpy.run_path(str(path))
    memory, start = psutil.Process().memory_info().rss, time.process_time()
    with tempfile.TemporaryDirectory() as folder:
        result = (
            unavoidable(path, Path(folder)) if side == "unavoidable" else examined(path, stages)
        )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
    return {"seconds": time.process_time() - start, "bytes": peak - memory, "result": result}


def in_fresh_process(side: str, path: str, stages: list[str]) -> dict:
    command = [sys.executable, __file__, *stages, "--side", side, path]
    environment = {**os.environ, "OMP_NUM_THREADS": "1"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stderr)
    return json.loads(done.stdout.splitlines()[-1])


def main(arguments: list[str]) -> None:
    stages = arguments[:2] if arguments[:1] == ["--stages"] else []
    arguments = arguments[len(stages) :]
    if arguments[:1] == ["--side"]:
        with contextlib.redirect_stdout(io.StringIO()):
            measured = measure(arguments[1], Path(arguments[2]), stages[1] if stages else None)
        print(json.dumps(measured))
        return
    for path in arguments or sys.exit(__doc__):
        least, ours = (in_fresh_process(side, path, stages) for side in ("unavoidable", "examined"))
        size, (inputs, *findings) = least["result"], ours["result"]
        print(
            f"{Path(path).name}: {size / 1e6:.0f} MB, {inputs}, {len(findings)} findings;",
            f"{ours['seconds']:.1f} s is {ours['seconds'] / least['seconds']:.1f} times",
            f"{least['seconds']:.1f} s;",
            f"{ours['bytes'] / 1e6:.0f} MB is {ours['bytes'] / size:.1f} times the model",
            f"(the exports and sessions alone: {least['bytes'] / size:.1f})",
            flush=True,
        )
        print(*findings, sep="\n", end="\n" * bool(findings))


if __name__ == "__main__":
    main(sys.argv[1:])
