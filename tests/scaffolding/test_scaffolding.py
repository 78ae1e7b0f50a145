import pytest

from executed import proofbook, read
from proofbook._profiles.lookup import NOTEBOOKS, PROFILES
from proofbook.errors import CannotRun
from workbench import call


def test_a_new_notebook_in_a_new_workbook_passes_strict_nbval(tmp_path, monkeypatch):
    book = tmp_path / "our book"
    assert proofbook("init", book)[0] == 0
    monkeypatch.chdir(book)
    for shelf in (NOTEBOOKS, PROFILES):
        installed = {p.name: p.read_bytes() for p in shelf.installed.glob(f"*{shelf.suffix}")}
        assert {p.name: p.read_bytes() for p in shelf.files()} == installed
        assert all(path.resolve().is_relative_to(book) for path in shelf.files())

    assert proofbook("new", "sparse")[0] == 0

    path = NOTEBOOKS.find("sparse")
    assert read(path).cells[0].source.startswith("# sparse\n")
    done = call("pytest", "-q", path, cwd=book)
    assert (done.returncode, "6 passed" in done.stdout) == (0, True), done.stdout


def test_nothing_is_overwritten(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "README.md").write_text("ours")
    proofbook("init", ".")
    assert (tmp_path / "README.md").read_text() == "ours"
    for command in (["init", "."], ["new", "fx_graph"]):
        with pytest.raises(CannotRun, match="is there already"):
            proofbook(*command)


@pytest.mark.parametrize("area", ["../up", "two words", "a::b", "a[1]", '"', "", "x" * 300])
def test_an_area_needs_a_name_that_can_be_part_of_an_id(tmp_path, monkeypatch, area):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CannotRun, match="cannot name an area"):
        proofbook("new", area)
