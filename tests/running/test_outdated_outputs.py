"""An editor keeps outputs that no longer belong to the notebook. A report may not count them."""

import nbformat
import pytest
from jupyter_client.manager import start_new_kernel

from proofbook._evidence.reading import read_executed
from workbench import PASSES, cell, write_notebook

PARAMETERS, START, HELPER, FIRST, SECOND = range(5)
LAZY = 'import torch._lazy.ts_backend as ts\nts.init()\ndevice, settings = "lazy", {}'


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    manager, client = start_new_kernel(cwd=folder, startup_timeout=300)
    yield client
    client.stop_channels()
    manager.shutdown_kernel(now=True)


class Editor:
    def __init__(self, kernel, path):
        self.kernel, self.notebook = kernel, nbformat.read(path, as_version=4)
        for index, each in enumerate(self.notebook.cells):
            each.id = f"cell{index}"

    def run(self, *indices):
        for each in (self.notebook.cells[index] for index in indices):
            content = {"code": each.source, "silent": False, "store_history": True}
            request = self.kernel.session.msg(
                "execute_request", content, metadata={"cellId": each.id}
            )
            self.kernel.shell_channel.send(request)
            each.outputs, each.execution_count = [], 1
            while True:
                message = self.kernel.get_iopub_msg(timeout=300)
                if message["parent_header"].get("msg_id") != request["header"]["msg_id"]:
                    continue
                if message["content"].get("execution_state") == "idle":
                    break
                if message["msg_type"] in ("display_data", "error"):
                    each.outputs.append(nbformat.v4.output_from_msg(message))

    def edit(self, index, source):
        self.notebook.cells[index].source = source

    def outcomes(self):
        read = read_executed(self.notebook, "area.ipynb")
        assert not read.problems
        return [check.outcome for check in read.checks]


@pytest.fixture
def editor(kernel, tmp_path):
    cells = [cell("LIMIT = 1", "setup"), PASSES.format("first"), PASSES.format("second")]
    editor = Editor(kernel, write_notebook(tmp_path / "area.ipynb", *cells, end=""))
    editor.run(*range(5))
    assert editor.outcomes() == ["passed", "passed"]
    return editor


def test_a_check_that_was_edited_and_not_run_again_has_not_run(editor):
    editor.edit(FIRST, PASSES.format("first").replace("[2, 2]", "[7, 7]"))
    assert editor.outcomes() == ["not_run", "passed"]


def test_line_ends_and_blank_lines_at_the_end_are_no_edit(editor):
    editor.edit(FIRST, PASSES.format("first").replace("\n", "\r\n") + "\r\n")
    assert editor.outcomes() == ["passed", "passed"]


@pytest.mark.parametrize("run", [[], [HELPER]])
def test_a_check_is_outdated_by_a_change_to_its_setup(editor, run):
    editor.edit(HELPER, "LIMIT = 2")
    editor.run(*run)
    assert editor.outcomes() == ["not_run", "not_run"]

    editor.run(HELPER, FIRST)
    assert editor.outcomes() == ["passed", "not_run"]

    editor.edit(HELPER, "LIMIT = 1")
    assert editor.outcomes() == ["not_run", "passed"]


def test_passes_on_one_device_do_not_count_for_the_next(editor):
    editor.edit(PARAMETERS, LAZY)
    editor.run(PARAMETERS, START)
    assert editor.outcomes() == ["not_run", "not_run"]

    editor.run(SECOND)
    assert editor.outcomes() == ["not_run", "passed"]


def test_a_new_start_forgets_the_earlier_results(editor):
    editor.run(START)
    assert editor.outcomes() == ["not_run", "not_run"]


def test_a_check_is_outdated_by_a_change_to_an_untagged_cell_that_it_uses(kernel, tmp_path):
    using = PASSES.format("first").replace("[2, 2]", "wanted()")
    cells = [cell("def wanted(): return [2, 2]"), using, PASSES.format("second")]
    editor = Editor(kernel, write_notebook(tmp_path / "area.ipynb", *cells, end=""))
    editor.run(*range(5))
    assert editor.outcomes() == ["passed", "passed"]

    editor.edit(HELPER, "def wanted(): return [7, 7]")
    assert editor.outcomes() == ["not_run", "passed"]
