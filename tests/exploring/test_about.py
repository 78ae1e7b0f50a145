import json
import os

import nbformat
import pytest
import torch

from proofbook import about, assert_matches
from proofbook._evidence.results import CheckResult, Results
from proofbook._records.cells import checks_in
from proofbook._records.findings import Finding
from proofbook._records.records import Record
from proofbook._records.swept import SWEPT_KEY, swept
from recording import record
from workbench import call, write_notebook

NORMAL = "torch.distributions.Normal"


def write_run(folder, outcome, age):
    findings = (Finding("wrong_result", "no", culprit="aten::cumsum"),) * (outcome == "failed")
    said = {"outcome": outcome, "findings": findings, "on_device": True, "dtype": "float16"}
    checks = [
        CheckResult(id=f"sums::sweep[{api}]", apis=(api,), profile="card", cell=3, **said)
        for api in ("torch.cumsum", "torch.cumsum_", f"{NORMAL}.mean")
    ]
    results = Results(checks=checks, spellings={"torch.distributions.normal.Normal": NORMAL})
    folder.mkdir(parents=True)
    (folder / "results.json").write_bytes(results.as_json())
    os.utime(folder / "results.json", (1e9 - age, 1e9 - age))


@pytest.fixture(autouse=True)
def workbook(tmp_path, monkeypatch):
    (tmp_path / "params").mkdir()
    (tmp_path / "params" / "cpu.yaml").touch()
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir(tmp_path / "notebooks")
    cells = "@check('torch.cumsum')\ndef spelt(): ...", "@check(cases=ALL)\ndef sweep(): ..."
    path = write_notebook(tmp_path / "notebooks" / "my sums.ipynb", *cells)
    notebook = nbformat.read(path, 4)
    bug = Finding("wrong_result", "no", excuse="It <b>overflows</b>. (https://example.org/1)")
    stored = [
        Record(id="n::sweep[a]", apis=["torch.cumsum"], outcome="known_failure", findings=[bug]),
        Record(id="n::sweep[b]", apis=["torch.cumprod", "export:torch.cummax"], outcome="passed"),
    ]
    notebook.metadata[SWEPT_KEY] = swept(checks_in(notebook), stored)
    nbformat.write(notebook, path)
    return notebook


def markdown(answer):
    return "\n".join(text for text, _ in answer._page().blocks)


def test_checks_sweeps_and_bugs_are_found_with_no_run(workbook):
    page = markdown(about(torch.cumsum))

    for name, cell in (("spelt", 2), ("sweep", 3)):
        assert f"[{name}](my%20sums.ipynb#cell-id={workbook.cells[cell].id})" in page
    assert "overflows" in page and "<b>" not in page and "(https://example.org/1)" in page
    assert "No run has any yet" in page
    assert "overflows" not in repr(about("torch.cumprod"))
    assert "named by 1 check" in repr(about("torch.cummax"))


def test_the_newest_run_counts_beside_this_notebook(tmp_path):
    write_run(tmp_path / "runs" / "new", "failed", age=0)
    write_run(tmp_path / "runs" / "old", "passed", age=9)
    (tmp_path / "runs" / "cut").mkdir()
    (tmp_path / "runs" / "cut" / "results.json").write_text("{")

    def sums(device):
        assert_matches(torch.cumsum(torch.ones(2).to(device), 0), [1, 2])

    record(sums, "torch.cumsum")
    found = about("torch.cumsum")

    assert "sim (a simulated device): 1 case in this notebook" in repr(found)
    assert "card: 1 case in the run new" in repr(found) and "run old" not in repr(found)
    assert "✗ wrong, aten::cumsum: float16" in repr(found)
    assert "(../runs/new/card/sums.html#cell-3)" in markdown(found)
    assert "Left out" in repr(found) and "is damaged" in repr(found)

    reformatted = tmp_path / "runs" / "old" / "results.json"
    reformatted.write_text(json.dumps(json.loads(reformatted.read_bytes())))
    assert "card: 1 case in the run old" in repr(about("torch.cumsum", reformatted.parent))


@pytest.mark.parametrize("name", ["torch.cumsun", "cumsum", "torch.Tensor.cumsum"])
def test_an_unknown_name_gets_near_ones(name):
    assert "Did you mean torch.cumsum" in repr(about(name))


def test_the_command_needs_no_torch_and_knows_a_runs_spellings(tmp_path):
    write_run(tmp_path / "runs" / "new", "failed", age=0)
    (tmp_path / "torch.py").write_text("raise ImportError")  # the working directory comes first

    found = call("proofbook", "about", "torch.distributions.normal.Normal.mean", cwd=tmp_path)
    missing = call("proofbook", "about", "torch.cumsun", cwd=tmp_path)

    assert found.returncode == 0
    assert f"{tmp_path.as_uri()}/runs/new/card/sums.html#cell-3" in found.stdout
    assert (missing.returncode, "Did you mean torch.cumsum" in missing.stderr) == (2, True)


def test_the_newest_of_the_runs_that_are_named_counts(tmp_path):
    write_run(tmp_path / "new", "failed", age=0)
    write_run(tmp_path / "old", "passed", age=9)

    assert "wrong" in repr(about("torch.cumsum", tmp_path / "old", tmp_path / "new"))
