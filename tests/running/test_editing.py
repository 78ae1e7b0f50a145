"""A kernel driven as JupyterLab drives it: cells have ids, and are run again after an edit."""

import os

import pytest
from jupyter_client.manager import start_new_kernel

from workbench import FAILS, PASSES, SETUP


@pytest.fixture(scope="module")
def execute(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    env = os.environ | {"JPY_SESSION_NAME": str(folder / "area.ipynb")}
    manager, client = start_new_kernel(cwd=folder, env=env, startup_timeout=300)

    def execute(cell_id, code):
        content = {"code": code, "silent": False, "stop_on_error": False}
        request = client.session.msg("execute_request", content, metadata={"cellId": cell_id})
        client.shell_channel.send(request)
        while (reply := client.get_shell_msg(timeout=300))["msg_type"] != "execute_reply":
            pass
        return reply["content"].get("evalue")

    yield execute
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.fixture(autouse=True)
def started(execute):
    assert execute("setup", f"device, settings = 'cpu', {{}}{SETUP}") is None


def test_a_rerun_replaces_what_the_cell_recorded(execute):
    execute("one", FAILS.format("draft"))
    assert execute("last", "summary()") == "1 failed"
    execute("one", PASSES.format("renamed"))
    execute("one", PASSES.format("renamed"))
    assert execute("last", "summary()") is None


def test_another_cell_may_not_take_a_failed_checks_id(execute):
    execute("one", FAILS.format("claim"))
    assert "two checks have the id area::claim" in execute("two", PASSES.format("claim"))
    assert execute("last", "summary()") == "1 failed"


def test_after_a_refused_device_no_check_runs_on_the_old_one(execute):
    assert "is not available" in execute("setup", "start('hpu')")
    assert "No device is chosen" in execute("one", PASSES.format("claim"))
