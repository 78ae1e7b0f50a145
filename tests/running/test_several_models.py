"""Several models in one run, and the name and hash of each in every view."""

import csv
import hashlib
import shutil
from pathlib import Path

import nbformat
import pytest

from proofbook._evidence.diffing import compare
from proofbook._evidence.merging import merge
from proofbook._evidence.verifying import verify
from proofbook._profiles.known import KnownFailures
from proofbook._records.ids import CaseId
from proofbook._running.planning import Command, plan
from proofbook._running.rerunning import red_jobs
from proofbook.errors import CannotRun
from workbench import read_valid, run, write_notebook

SETUP = """
from proofbook._comparing.models.sources import given_file, record_source
record_source(path := given_file(model, "model", (".onnx",)), "model")
if path.read_text() == "corrupt":
    given_file("its weights", "model", ())
"""
CHECK = """
@check()
def it_is_good():
    if path.read_text() == "unjudged":
        skip("nothing to judge")
    assert path.read_text().startswith("good")
"""
MODELS = {"m/a/net.onnx": "good", "m/b/net.onnx": "bad", "m/c.onnx": "corrupt"}


def lay_out(folder, files):
    notebook = read_valid(write_notebook(folder / "nb.ipynb", CHECK, setup=SETUP))
    notebook.cells[0].source += "\nmodel = None  # .onnx or .py\ninputs = reference = None"
    nbformat.write(notebook, folder / "nb.ipynb")
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture
def planned(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def jobs(files, *overrides):
        lay_out(tmp_path, files)
        return {job.name: job for job in plan(["nb"], (), overrides)}

    return jobs


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    lay_out(home := tmp_path_factory.mktemp("models"), MODELS | {"m/d.onnx": "unjudged"})
    return run(home, "nb", "-p", "model", "m", "--jobs", "1")


@pytest.fixture
def copied(done, tmp_path, monkeypatch):
    shutil.copytree(done.folder.parent, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "texts", [["a/x.onnx", "b/x.onnx"], ["[a/x.onnx, b/x.onnx]"], ["a/x.onnx,b/x.onnx"], ["."]]
)
def test_two_files_of_one_name_are_kept_apart_each_with_its_inputs(planned, texts):
    files = dict.fromkeys(["a/x.onnx", "b/x.onnx", "b/x.npz"], "")

    jobs = planned(files, *(("model", text) for text in texts))

    assert {name: job.parameters for name, job in jobs.items()} == {
        "nb@a+x.onnx": {"model": "a/x.onnx"},
        "nb@b+x.onnx": {"model": "b/x.onnx", "inputs": "b/x.npz"},
    }


def test_other_files_go_with_the_models_in_order_or_with_all(planned):
    pairs = [("model", "a.onnx"), ("inputs", "1.npz"), ("model", "b.onnx"), ("inputs", "2.npz")]

    jobs = planned({}, *pairs, ("reference", "r.py"))

    assert [job.parameters["inputs"] for job in jobs.values()] == ["1.npz", "2.npz"]
    assert {job.parameters["reference"] for job in jobs.values()} == {"r.py"}
    with pytest.raises(CannotRun, match="-p inputs: names 2 files, and -p model 3"):
        planned({}, *pairs, ("model", "c.onnx"))


def test_a_folder_says_what_it_leaves_out(planned):
    scripts = {"net.py": "def build(): ...", "broken.py": "def (", "layers.py": "class L: ..."}
    others = dict.fromkeys(["old.pt2", "stray.npz", "ref.onnx", "README.md", ".git/x.onnx"], "")

    jobs = planned(scripts | others, ("model", "."), ("reference", "ref.onnx"))

    assert list(jobs) == ["nb@broken.py", "nb@net.py"]
    assert jobs["nb@net.py"].left_out == ("layers.py", "old.pt2", "stray.npz")


def test_names_that_would_clash_in_an_id_or_a_file_system_are_numbered(planned):
    jobs = planned(dict.fromkeys(["m/a[1].onnx", "m/a_1_.onnx", "m/A 1 .onnx"], ""), ("model", "m"))
    assert list(jobs) == ["nb@A_1_.onnx", "nb@a_1_.onnx-2", "nb@a_1_.onnx-3"]


def test_a_file_with_a_comma_in_its_name_is_one_model(planned):
    assert list(planned({"a.b,c.onnx": ""}, ("model", "a.b,c.onnx"))) == ["nb"]


@pytest.mark.parametrize(
    ("text", "cause"), [("m", "holds no model"), ("[]", "names 0 models"), ("[1]", "only paths")]
)
def test_no_model_is_refused(planned, text, cause):
    with pytest.raises(CannotRun, match=cause):
        planned({"m/notes.txt": ""}, ("model", text))


def test_a_declaration_covers_every_model_unless_it_names_one():
    said = {"reason": "known", "cause": "wrong_result"}
    entries = [{"check": ["nb::f*"]}, {"accepted": ["nb::f"]}, {"accepted": ["nb@a::f"]}]
    declared = KnownFailures(each | said for each in entries)

    assert declared.naming(CaseId("nb@a::f")) == declared.entries
    assert declared.naming(CaseId("nb@b::f")) == declared.entries[:2]


def test_a_bad_model_hides_no_other(done):
    with (done.folder / "models.csv").open() as file:
        rows = [(row["notebook"], row["model"], row["verdict"]) for row in csv.DictReader(file)]

    assert rows == [
        ("nb@a+net.onnx", "net.onnx", "green"),
        ("nb@b+net.onnx", "net.onnx", "red"),
        ("nb@c.onnx", "", "red"),
        ("nb@d.onnx", "d.onnx", "red"),
    ]
    assert done.problems("nb@d.onnx") == ["no check passed, so nothing was proved of this model"]
    assert done.process.returncode == 2
    assert "cpu/nb@c.onnx: its weights does not exist" in done.process.stderr


def test_the_name_and_hash_are_in_every_view(done):
    digest = hashlib.sha256(b"good").hexdigest()
    names = ["index.html", "summary.md", "junit.xml", "support.html", "support.md", "models.csv"]
    names += ["cpu/nb@a+net.onnx.html", "cpu/nb@a+net.onnx.ipynb"]

    for text in [done.process.stdout, *((done.folder / name).read_text() for name in names)]:
        assert "net.onnx" in text
        assert digest[:12] in text
    assert done.results["models"][0]["sha256"] == digest


def test_only_the_red_models_are_run_again_and_none_is_lost(copied):
    (copied / "m/new.onnx").touch()
    command = Command((), (), (), ())

    names = [job.name for job in red_jobs(Path("run"), command)]

    assert names == ["nb@b+net.onnx", "nb@c.onnx", "nb@d.onnx"]
    one = command._replace(selection=("nb@b+net.onnx::it_is_good",))
    assert [job.name for job in red_jobs(Path("run"), one)] == ["nb@b+net.onnx"]
    (copied / "m/b/net.onnx").unlink()
    with pytest.raises(CannotRun, match=r"nb@b\+net.onnx was red, and its model is no longer"):
        red_jobs(Path("run"), command)


def test_diff_says_that_the_model_changed(copied, capsys):
    (copied / "m/a/net.onnx").write_text("good too")
    for name in ("b/net", "c", "d"):
        (copied / f"m/{name}.onnx").unlink()
    assert run(copied, "nb", "-p", "model", "m", out="new").process.returncode == 0

    assert compare(Path("run/cpu/nb@a+net.onnx.ipynb"), Path("new"))

    said = capsys.readouterr().out
    assert "nb@a+net.onnx: the model changed: net.onnx (sha256 770e607624d6) → net.onnx" in said
    assert "unchanged" not in said
    assert merge([Path("new")], Path("merged"))
    assert verify(Path("merged"))
