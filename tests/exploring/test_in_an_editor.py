"""One real kernel, sent each cell as JupyterLab sends it, and then as nbval and papermill do."""

import pytest
from jupyter_client.manager import start_new_kernel
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

SETUP = """
import torch
from proofbook import assert_matches, check, draw, rerun, start
from proofbook._checking import progress
progress._FIRST_AFTER = progress._EVERY = 0
start("cpu")
runs = []
"""
SWEEP = """
print("before")
@check(n=range(4))
def NAME(n):
    if n == 1:
        display("in a case")
    assert n >= 0
"""
FLAKY = """
@check()
def NAME():
    runs.append(None)
    assert_matches(torch.arange(6.0).view(2, 3) * (len(runs) % 2 + 1), [[0, 1, 2], [3, 4, 5]])
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Gives the cell's outputs as they would be saved, and the text of all that was sent."""
    manager, client = start_new_kernel(startup_timeout=300, cwd=tmp_path_factory.mktemp("lab"))

    def executed(source, cell_id=None):
        cell = new_code_cell(source)
        saving = NotebookClient(new_notebook(cells=[cell]), record_timing=False)
        saving.reset_execution_trackers()
        saving.clear_before_next_output = False
        content = {"code": source, "silent": False}
        request = client.session.msg("execute_request", content, metadata={"cellId": cell_id})
        client.shell_channel.send(request)
        sent = []
        while True:
            message = client.get_iopub_msg(timeout=300)
            if message["parent_header"].get("msg_id") == request["msg_id"]:
                if message["content"].get("execution_state") == "idle":
                    return cell.outputs, "\n".join(sent)
                sent.append(message["content"].get("data", {}).get("text/plain", ""))
                saving.process_message(message, cell, 0)

    executed(SETUP, "setup")
    yield executed
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def texts(outputs):
    return [each.get("text") or each.get("ename") or each.data["text/plain"] for each in outputs]


def test_the_bar_is_sent_only_to_an_editor_and_is_never_saved(run):
    saved, sent = run(SWEEP.replace("NAME", "one"), "sweep")
    _, sent_to_others = run(SWEEP.replace("NAME", "two"))

    assert "1 of 4 cases" in sent and "3 of 4 cases" in sent
    assert "of 4 cases" not in sent_to_others
    assert texts(saved) == ["before\n", "'in a case'", "✓ one: 4 passed"]
    assert len(saved[-1].metadata.proofbook.report.records) == 4


def test_an_editor_is_shown_the_mismatch_which_outlives_a_failure_that_goes_away(run):
    saved, _ = run(FLAKY.replace("NAME", "flaky"), "flaky")
    again, _ = run("failure = rerun(); print(failure.outcome, failure.got.tolist())", "next")
    elsewhere, _ = run(FLAKY.replace("NAME", "other"))

    assert texts(saved)[1:3] == ["CheckFailed", "flaky: 5 of 6 elements differ"]
    assert "image/png" in saved[2].data and "rerun('flaky')" in texts(saved)[3]
    assert "".join(texts(again)) == "passed [[0.0, 2.0, 4.0], [6.0, 8.0, 10.0]]\n"
    assert texts(elsewhere)[1:] == ["CheckFailed"]
