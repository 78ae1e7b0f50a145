import json
import shutil

import pytest

from executed import (
    notebook_of,
    proofbook,
    read,
    record,
    replace,
    results_of,
    run_of,
    store,
    unpacked,
)
from proofbook._records.records import Record
from proofbook.errors import CannotRun
from workbench import FAILS, PASSES, call, write_notebook


def merged(folder, *runs):
    status, _ = proofbook("report", *runs, "--out", folder / "out")
    return status, results_of(folder / "out")


def notebooks(folder):
    return sorted(p.relative_to(folder / "out").as_posix() for p in folder.glob("out/*/*.ipynb"))


def test_parts_of_one_run_share_a_column_and_other_machines_get_their_own(tmp_path):
    other = [Record(id="other::a", outcome="passed")]
    runs = [
        run_of(tmp_path / "1", [record("a")], versions={"torch": "2.13"}),
        run_of(tmp_path / "2", other, notebook="other", providers=["CPUExecutionProvider"]),
        run_of(tmp_path / "3", [record("a", "failed")], versions={"torch": "2.13"}),
        run_of(tmp_path / "4", other, notebook="other", device_name="Another chip"),
    ]
    store(tmp_path / "1/cpu/area.files/saved.ipynb", notebook_of([]))

    status, results = merged(tmp_path, *runs)

    assert status == 1
    assert [(c["profile"], c["id"], c["outcome"]) for c in results["checks"]] == [
        ("cpu", "area::a", "passed"),
        ("cpu", "other::a", "passed"),
        ("cpu-2", "area::a", "failed"),
        ("cpu-3", "other::a", "passed"),
    ]
    assert "cpu/area.files/saved.ipynb" in results["files"]
    copied = (tmp_path / "out/cpu-2/area.ipynb").read_bytes()
    assert copied == (tmp_path / "3/cpu/area.ipynb").read_bytes()
    assert proofbook("verify", tmp_path / "out")[0] == 0


@pytest.mark.parametrize("how", ["edited", "missing"])
def test_a_merge_does_not_make_an_altered_run_green(tmp_path, how):
    run_of(tmp_path / "run", [Record(id="other::a", outcome="passed")], notebook="other")
    path = run_of(tmp_path / "run", [record("a", "failed")]) / "cpu/area.ipynb"
    replace(path, '"failed"', '"passed"') if how == "edited" else path.unlink()

    status, results = merged(tmp_path, tmp_path / "run")

    assert status == 1
    [problem] = results["problems"]
    assert how in problem["message"]
    assert proofbook("verify", tmp_path / "out")[0] == 1


def test_a_notebook_from_stock_papermill_is_read_and_made_safe_to_share(tmp_path, monkeypatch):
    monkeypatch.setenv("SERVICE_TOKEN", "tok-5e1f-private")
    leaks = "@check()\ndef leaks():\n    assert os.environ['SERVICE_TOKEN'] == os.getcwd()"
    dies = "@check()\ndef dies():\n    os._exit(1)"
    cells = [PASSES.format("passes"), FAILS.format("fails"), leaks, dies, PASSES.format("later")]
    source = write_notebook(tmp_path / "stock.ipynb", *cells)
    notebook = read(source)
    notebook.cells[0].source += "\nimport os\nprint(os.environ['SERVICE_TOKEN'])"  # before start
    store(source, notebook)
    (tmp_path / "lab.yaml").write_text("device: cpu")
    call("papermill", source, tmp_path / "output.ipynb", "-f", "lab.yaml", cwd=tmp_path)
    assert "tok-5e1f-private" in (tmp_path / "output.ipynb").read_text(encoding="utf-8")

    status, results = merged(tmp_path, tmp_path / "output.ipynb")

    assert (status, notebooks(tmp_path)) == (1, ["lab/stock.ipynb"])
    outcomes = [check["outcome"] for check in results["checks"]]
    assert outcomes == ["passed", "failed", "failed", "not_run", "not_run"]
    for path in tmp_path.glob("out/**/*.*"):
        assert "tok-5e1f-private" not in path.read_text(encoding="utf-8")
    assert '"input_path": "stock.ipynb"' in (tmp_path / "out/lab/stock.ipynb").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("results.json", '"format": 1', '"format": 2', "newer format 2"),
        ("results.json", '"format": 1,', "", "damaged"),
        ("results.json", '"checks": [', '"checks": [[', "damaged"),
        ("results.json", '"outcome":"passed"', '"outcome":"fine"', r"checks\[0\].outcome"),
        ("cpu/arithmetic.ipynb", '"format": 1', '"format": 7', "newer format 7"),
        ("cpu/arithmetic.ipynb", '"outcome": "passed"', '"outcome": 3', "damaged records"),
        ("cpu/arithmetic.ipynb", '"cells": [', '"cells": ', "not a valid notebook"),
    ],
)
def test_damage_and_newer_formats_get_a_clear_error(tmp_path, name, old, new, message):
    run = unpacked(tmp_path)
    replace(run / name, old, new)
    for command in (["report", run, "--out", tmp_path / "out"], ["diff", run, run]):
        with pytest.raises(CannotRun, match=f"{name}.*{message}"):
            proofbook(*command)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("field", ["notebook", "profile"])
def test_a_name_in_a_notebook_cannot_lead_out_of_the_report(tmp_path, field):
    path = store(tmp_path / "a.ipynb", notebook_of([record("a")], **{field: "../../escaped"}))
    with pytest.raises(CannotRun, match=f"cannot be the name of a {field}"):
        merged(tmp_path, path)


def test_a_link_among_the_saved_files_is_not_followed(tmp_path):
    run = run_of(tmp_path / "run", [record("a")])
    (tmp_path / "private").write_text("private")
    (run / "cpu/area.files").mkdir()
    (run / "cpu/area.files/link").symlink_to(tmp_path / "private")
    assert "link" not in json.dumps(merged(tmp_path, run)[1]["files"])


def test_bad_inputs_and_a_used_folder_are_refused(tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "bad.zip").write_text("no")
    for name, message in [
        ("absent", "no such"),
        ("empty", "holds no"),
        ("bad.zip", "readable zip"),
    ]:
        with pytest.raises(CannotRun, match=message):
            merged(tmp_path, tmp_path / name)
    run = unpacked(tmp_path)
    with pytest.raises(CannotRun, match="never overwrites"):
        proofbook("report", run, "--out", run)


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize("other", ["run", "notebook"])
def test_a_run_inside_what_is_named_is_never_left_out(tmp_path, other, zipped):
    given = run_of(tmp_path / "both/red", [record("a", "failed")]).parent
    if other == "run":
        run_of(given / "green", [record("a")])
    else:
        store(given / "loose.ipynb", notebook_of([record("a")]))

    with pytest.raises(CannotRun, match="Name each run"):
        merged(tmp_path, shutil.make_archive(given, "zip", given) if zipped else given)


def test_the_results_of_another_tool_are_none_of_its_business(tmp_path):
    loose = store(tmp_path / "project/out/area.ipynb", notebook_of([record("a")]))
    (tmp_path / "project/results.json").write_text('{"accuracy": 0.9}')

    status, results = merged(tmp_path, loose)

    assert (status, results["checks"][0]["profile"]) == (0, "cpu")
