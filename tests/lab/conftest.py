import pytest

from editor import editing


@pytest.fixture(scope="session")
def shared_editor(tmp_path_factory):
    """In `notebooks/` of a workbook of its own."""
    top = tmp_path_factory.mktemp("workbook")
    for folder in ("params", "notebooks"):
        (top / folder).mkdir()
    (top / "params" / "cpu.yaml").write_text("device: cpu")
    with editing(top / "notebooks" / "area.ipynb") as editor:
        yield editor


@pytest.fixture
def editor(shared_editor):
    assert shared_editor.begin() == "device: cpu"
    return shared_editor
