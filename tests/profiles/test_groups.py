import pytest

from proofbook._profiles.groups import groups, notebooks_named
from proofbook._profiles.lookup import NOTEBOOKS
from proofbook.errors import CannotRun


def test_each_shipped_notebook_is_in_one_group_whose_name_is_no_notebooks():
    assert sorted(path for own in groups().values() for path in own) == NOTEBOOKS.files()
    assert not groups().keys() & {path.stem for path in NOTEBOOKS.files()}


def test_a_word_selects_the_rows_under_its_heading(tmp_path, monkeypatch):
    for name in ["params/cpu.yaml", *(f"notebooks/{each}.ipynb" for each in "abc")]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "notebooks/README.md").write_bytes(
        b"## Mine\r\n| [b](b.ipynb) | After [c](c.ipynb) |\r\n|[a](./a.ipynb)|\r\n"
        b"## Rest\r\n| [c](c.ipynb) |"
    )
    monkeypatch.chdir(tmp_path)

    assert [path.stem for path in notebooks_named(["Mine", "c"])] == ["b", "a", "c"]
    with pytest.raises(CannotRun, match="The groups are: mine, rest"):
        list(notebooks_named(["mein"]))
