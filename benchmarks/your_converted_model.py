"""What `your_converted_model` costs, beside Polygraphy's search for the first tensor that differs.

    pip install polygraphy
    python benchmarks/your_converted_model.py NEW.onnx OLD.onnx INPUTS.npz

Each row is a whole command, with its imports, on one thread: the CPU time of all its processes, and
the peak resident memory of the largest. Polygraphy runs each model with every tensor as an output,
and is given a tolerance of 0.05. POSIX only.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

TO_THE_CULPRIT = """
import sys
from proofbook import start
from proofbook.onnx_tools.conversion import ConversionCheck
start("cpu")
try:
    ConversionCheck(*sys.argv[1:], stages="graph,nodes").assert_close("graph")
except AssertionError as error:
    sys.exit(str(error))
"""
LOADER = "import numpy\ndef load_data():\n    yield dict(numpy.load({!r}))\n"
POLYGRAPHY = "import sys; from polygraphy.tools import main; sys.exit(main())"


def measure(title: str, *commands: list[object], answer: str) -> None:
    """Print what the Python `commands` cost together, and the first line that has `answer`."""
    seconds, peak, said = 0.0, 0, ""
    for command in commands:
        process = subprocess.Popen(
            [sys.executable, *map(str, command)],
            env={**os.environ, "OMP_NUM_THREADS": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        said = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        seconds, peak = seconds + usage.ru_utime + usage.ru_stime, max(peak, usage.ru_maxrss)
    lines = [line.strip() for line in said.splitlines() if answer in line]
    if status and not lines:
        sys.exit(f"{title} did not run:\n{said}")
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{title:<34}{seconds:6.1f} s {megabytes:6.0f} MB  {[*lines, 'green'][0][:110]}", flush=True
    )


def main(new: str, old: str, inputs: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (loader := folder / "loader.py").write_text(LOADER.format(inputs))
        every = ["--onnxrt", "--onnx-outputs", "mark", "all", "--data-loader-script", loader]
        held = ["--load-outputs", folder / "old.json", "--atol", 0.05, "--rtol", 0.05]
        measure(
            "Polygraphy",
            ["-c", POLYGRAPHY, "run", old, *every, "--save-outputs", folder / "old.json"],
            ["-c", POLYGRAPHY, "run", new, *every, *held, "--fail-fast"],
            answer="FAILED | Output",
        )
        measure("to the culprit", ["-c", TO_THE_CULPRIT, new, old, inputs], answer="at fault")
        run = ["-m", "proofbook", "run", "your_converted_model", "--jobs", 1]
        files = ["-p", "model", new, "-p", "reference", old, "-p", "inputs", inputs]
        for title, more in {
            "proofbook run, with no files": [],
            "proofbook run, stages graph,nodes": [*files, "-p", "stages", "graph,nodes"],
            "proofbook run, every stage": files,
        }.items():
            measure(title, [*run, *more, "--out", folder / title], answer="at fault")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 4 else sys.exit(__doc__)
