"""Paths in an editor, whose kernel works in the notebook's folder, and the files that are saved."""

from executed import proofbook
from workbench import PASSES

NET = """
import pathlib, torch
def build():
    return torch.nn.Linear(int(pathlib.Path("width.txt").read_text()), 1), (torch.ones(3),)
"""
OPENS = (
    "from proofbook._comparing.models.sources import open_program\n"
    "open_program({!r}).module.in_features, pathlib.Path.cwd().name"
)
SAVES = "target().files.mkdir(exist_ok=True)\n(target().files / {!r}).touch()"


def test_a_model_and_what_it_reads_are_found_from_the_top_of_the_workbook(editor):
    top = editor.path.parents[1]
    (top / "net.py").write_text(NET)
    (top / "width.txt").write_text("3")
    assert editor.run("one", OPENS.format("net.py")) == "(3, 'notebooks')"
    editor.run("one", OPENS.format("absent.py"))
    [error] = editor.errors("one")
    assert "absent.py does not exist. Set model to a path from" in error.evalue
    assert error.evalue.endswith(f" or {top}.")


def test_saved_files_are_named_and_a_report_takes_those_of_this_run(editor, tmp_path):
    editor.run("one", SAVES.format("earlier.onnx"))
    editor.begin()
    editor.run("check", PASSES.format("good"))
    shown = editor.run("one", SAVES.format("cut.onnx"))
    assert shown == "Saved in area.files/, beside the notebook: cut.onnx"
    editor.save()

    proofbook("report", editor.path, "--out", tmp_path / "report")

    assert [path.name for path in (tmp_path / "report/cpu/area.files").iterdir()] == ["cut.onnx"]
