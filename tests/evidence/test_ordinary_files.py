"""Notebooks and runs as older tools, archivers, file managers and git leave them."""

import json
import zipfile

import nbformat
import pytest

from executed import notebook_of, proofbook, record, results_of, run_of, unpacked
from proofbook._records.cells import read_notebook
from proofbook._records.records import Record
from proofbook.errors import CannotRun
from workbench import PASSES, call, read_valid, run, write_notebook

LITTER = ["Thumbs.db", "cpu/thumbs.db", "Desktop.ini", "cpu/.DS_Store", ".git/HEAD"]
LITTER += [".gitattributes", "index.html:Zone.Identifier", "cpu/._area.ipynb"]
LITTER += [".idea/misc.xml", "index.html~", ".virtual_documents/cpu/area.ipynb"]
PACKINGS = {
    "flat": ("run.zip", "", "/"),
    "capitals": ("RUN.ZIP", "run/", "/"),
    "nested": ("run.zip", "work/runs/today/", "/"),
    "backslashes": ("run.zip", "", "\\"),
    "nested backslashes": ("run.zip", "runs/today/", "\\"),
}


def aged(path, minor, cell_id):
    content = json.loads(path.read_bytes())
    content["nbformat_minor"] = minor
    for cell in content["cells"]:
        del cell["id"]
        cell.update({"id": cell_id} if cell_id else {})
    path.write_text(json.dumps(content))
    return path


def packed(folder, name, prefix, slash):
    with zipfile.ZipFile(folder.parent / name, "w") as archive:
        for path in sorted(folder.rglob("*")):
            inside = prefix + path.relative_to(folder).as_posix() + "/" * path.is_dir()
            archive.writestr(
                inside.replace("/", slash), path.read_bytes() if path.is_file() else ""
            )
        for litter in LITTER:
            archive.writestr((prefix + litter).replace("/", slash), "litter")
        archive.writestr(f"__MACOSX/{prefix}cpu/._area.ipynb".replace("/", slash), "litter")
    return folder.parent / name


@pytest.fixture
def lacking(tmp_path):
    """A run that has lost its one red notebook."""
    run_of(tmp_path / "run", [Record(id="other::a", outcome="passed")], notebook="other")
    (run_of(tmp_path / "run", [record("a", "failed")]) / "cpu/area.ipynb").unlink()
    return tmp_path / "run"


@pytest.mark.parametrize(
    ("minor", "cell_id"), [(0, None), (2, "x"), (4, None), (5, None), (5, "cell-1"), (5, "a b")]
)
def test_old_notebooks_and_bad_cell_ids_are_read_the_same_each_time(tmp_path, minor, cell_id):
    path = tmp_path / "area.ipynb"
    nbformat.write(notebook_of([record("a"), record("b")]), path)
    aged(path, minor, cell_id)

    assert len({cell.id for cell in read_notebook(path).cells}) == 3
    for out in ("1", "2"):
        assert proofbook("report", path, "--out", tmp_path / out)[0] == 0
    assert results_of(tmp_path / "1") == results_of(tmp_path / "2")
    assert proofbook("verify", tmp_path / "1")[0] == 0
    assert proofbook("diff", path, tmp_path / "1")[0] == 0


def test_nbformat_3_is_upgraded(tmp_path):
    path = write_notebook(tmp_path / "area.ipynb", PASSES.format("a"))
    sources = [cell.source for cell in read_valid(path).cells]
    nbformat.write(read_valid(path), path, version=3)
    assert [cell.source for cell in read_notebook(path).cells] == sources
    assert read_notebook(path) == read_notebook(path)


def test_an_old_notebook_runs_exports_and_gets_a_baseline(tmp_path):
    path = aged(write_notebook(tmp_path / "area.ipynb", PASSES.format("a")), 2, None)
    assert run(tmp_path, path).outcomes("area") == {"a": "passed"}
    assert proofbook("export", path, "--out", tmp_path / "test_area.py")[0] == 0
    assert call("proofbook", "baseline", path, cwd=tmp_path).returncode == 0
    assert [cell.id for cell in read_valid(path).cells] == [f"cell-{n}" for n in range(4)]


@pytest.mark.parametrize("packing", PACKINGS)
def test_a_zip_is_the_run_however_it_was_packed(tmp_path, packing):
    folder = unpacked(tmp_path)
    archive = packed(folder, *PACKINGS[packing])
    assert proofbook("verify", archive) == proofbook("verify", folder)
    assert proofbook("diff", folder, archive) == proofbook("diff", folder, folder)


@pytest.mark.parametrize("packing", PACKINGS)
def test_a_zip_that_lacks_its_red_notebook_is_red(tmp_path, lacking, packing):
    archive = packed(lacking, *PACKINGS[packing])
    status, text = proofbook("report", archive, "--out", tmp_path / "out")
    assert (status, "cpu/area: the notebook is missing" in text) == (1, True)
    assert "missing: cpu/area.ipynb" in proofbook("verify", archive)[1]
    with pytest.raises(CannotRun, match="removed or edited"):
        proofbook("diff", archive, archive)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("change", [{}, {"files": {}}])
def test_reformatted_results_still_list_the_red_notebook(tmp_path, lacking, encoding, change):
    text = json.dumps(results_of(lacking) | change, sort_keys=True)
    (lacking / "results.json").write_text(text, encoding)
    assert proofbook("report", lacking / "cpu", "--out", tmp_path / "out")[0] == 1


def test_a_folder_with_backslashes_in_its_names_is_refused(tmp_path, lacking):
    with zipfile.ZipFile(packed(lacking, "run.zip", "run/", "\\")) as archive:
        archive.extractall(tmp_path / "flat", ["run\\results.json", "run\\cpu\\other.ipynb"])
    with pytest.raises(CannotRun, match="backslashes"):
        proofbook("report", tmp_path / "flat", "--out", tmp_path / "out")


@pytest.mark.parametrize("end", [b"\r\n", b"\n"])
def test_converted_line_ends_change_nothing(tmp_path, end):
    clean, converted = unpacked(tmp_path / "a"), unpacked(tmp_path / "b")
    for path in converted.rglob("*.*"):
        if path.is_file():
            path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", end))

    assert proofbook("verify", converted) == proofbook("verify", clean)
    assert proofbook("diff", clean, converted) == proofbook("diff", clean, clean)
    for given in (clean, converted):
        proofbook("report", given, "--out", given.parent / "out")
    assert results_of(tmp_path / "a/out") == results_of(tmp_path / "b/out")


@pytest.mark.parametrize("name", ["a/b/red.ipynb", "red.IPYNB"])
def test_a_red_notebook_anywhere_in_a_folder_makes_its_report_red(tmp_path, name):
    (red := tmp_path / "given" / name).parent.mkdir(parents=True)
    nbformat.write(notebook_of([record("a")]), tmp_path / "given/area.ipynb")
    nbformat.write(notebook_of([Record(id="red::a", outcome="failed")], notebook="red"), red)

    assert proofbook("report", tmp_path / "given", "--out", tmp_path / "out")[0] == 1
