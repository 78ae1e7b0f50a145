"""`--failed`: only what was red."""

import pytest

from executed import proofbook, record, replace, run_of
from proofbook._profiles.lookup import NOTEBOOKS
from proofbook._running.planning import Command
from proofbook._running.rerunning import red_jobs
from proofbook.errors import CannotRun
from workbench import FAILS, PASSES, run, write_notebook

BROKEN = 'os.path.exists("broken")'
CASES = f"""
@check(n=[1, 2, 12, *[3] * {BROKEN}])
def cases(n):
    assert not ({BROKEN} and n in (1, 3) and target().depth == "quick")
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("failed")
    (folder / "broken").touch()
    (folder / "full.yaml").write_text("device: cpu\nsettings: {depth: full}")
    (folder / "quick.yaml").write_text("device: cpu")
    write_notebook(folder / "red.ipynb", CASES, PASSES.format("fine"))
    write_notebook(folder / "green.ipynb", PASSES.format("a"))
    example = f"assert not {BROKEN} or settings.get('depth')"
    write_notebook(folder / "example.ipynb", example, PASSES.format("a"))
    profiles = ["--params", "quick.yaml", "--params", "full.yaml"]
    run(folder, "red", "green", "example", *profiles, "-p", "timeout", 200, out="first")
    (folder / "broken").unlink()
    return folder


def test_only_the_reds_run_and_one_that_vanished_stays_red(folder):
    again = run(folder, "--failed", "first")

    assert sorted(
        p.relative_to(again.folder).as_posix() for p in again.folder.rglob("*.ipynb")
    ) == [
        "quick/example.ipynb",
        "quick/red.ipynb",
    ]
    assert again.outcomes("red", "quick") == {"cases[1]": "passed", "cases[3]": "not_run"}
    assert "no longer exists" in again.checks("red", "quick")["cases[3]"]["message"]
    assert (again.outcomes("example", "quick"), again.problems("example")) == ({"a": "passed"}, [])
    assert again.process.returncode == 1
    assert "a partial run" in again.results["qualifiers"]["quick"][0]
    assert again.notebook("red", "quick").metadata.papermill.parameters.settings == {"timeout": 200}


def planned(run, notebooks=(), profiles=(), overrides=(), selection=()):
    jobs = red_jobs(run, Command(notebooks, profiles, overrides, selection))
    return {job.title: job.only for job in jobs}


def test_the_command_narrows_what_is_run_again(folder, monkeypatch):
    monkeypatch.chdir(folder)
    first = folder / "first"
    assert planned(first, ["red"]) == {"quick/red": ("red::cases[1]", "red::cases[3]")}
    assert planned(first, ["red"], selection=["[3"]) == {"quick/red": ("red::cases[3]",)}
    assert planned(first, ["green"]) == planned(first, profiles=["full"]) == {}
    assert list(planned(first / "quick", ["red"], ["full"])) == ["full/red"]
    group = {"mine": [folder / "red.ipynb", NOTEBOOKS.find("dtypes")]}  # the run has one of them
    for module in ("_profiles.groups", "_running.rerunning"):
        monkeypatch.setattr(f"proofbook.{module}.groups", lambda: group)
    assert list(planned(first, ["mine"])) == ["quick/red"]
    status, said = proofbook("run", "green", "--failed", first)
    assert (status, "Nothing to run" in said) == (0, True)
    for given, message in [
        ({"profiles": ["cpu"]}, "has no profile cpu"),
        ({"notebooks": ["dtypes"]}, "dtypes is not in it"),
        ({"selection": ["fine"]}, "no case that was red"),
    ]:
        with pytest.raises(CannotRun, match=message):
            planned(first, **given)


def test_a_red_cannot_be_lost_with_its_notebook(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    earlier = run_of(tmp_path / "run", [record("a", "failed")])
    with pytest.raises(CannotRun, match='"area" is neither a file'):
        planned(earlier)
    write_notebook(tmp_path / "area.ipynb", FAILS.format("a"))
    assert planned(earlier) == {"cpu/area": ("area::a",)}
    replace(earlier / "cpu/area.ipynb", '"failed"', '"passed"')
    with pytest.raises(CannotRun, match="removed or edited"):
        planned(earlier)
