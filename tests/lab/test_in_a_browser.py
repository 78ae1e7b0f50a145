"""`make lab`, and a newcomer's first edits, in real JupyterLab in headless Chromium."""

import os
import re
import secrets
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from workbench import FAILS, PASSES, eventually, write_notebook

REPOSITORY = Path(__file__).parents[2]


@pytest.fixture
def address(tmp_path):
    """Of `make lab` in a workbook whose first notebook is tiny."""
    top = tmp_path / "workbook"
    (top / "notebooks" / "survivors").mkdir(parents=True)
    (top / "params").mkdir()
    for name in ("Makefile", "params/cpu.yaml"):
        shutil.copy(REPOSITORY / name, top / name)
    write_notebook(top / "notebooks/start_here.ipynb", PASSES.format("old"), FAILS.format("bad"))
    token, log = secrets.token_hex(), tmp_path / "log"
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = os.environ | {name: str(tmp_path / name) for name in folders} | {"JUPYTER_TOKEN": token}
    options = (
        "--no-browser --allow-root --ip=127.0.0.1 --port=0 --expose-app-in-browser "
        "--LabApp.news_url=None --LabApp.extension_manager=readonly "
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"
    )
    command = ["make", "lab", f"PYTHON={sys.executable}", f"ARGS={options}"]
    with log.open("w") as file:
        server = subprocess.Popen(
            command, cwd=top, env=env, stdout=file, stderr=file, start_new_session=True
        )

    def printed():
        assert server.poll() is None, log.read_text()
        return re.search(r"http://127\.0\.0\.1:[1-9]\d*/\S*token=", log.read_text())

    try:
        yield eventually(printed)[0] + token
    finally:
        os.killpg(server.pid, signal.SIGTERM)  # the server then ends its kernel
        server.wait()


@pytest.fixture
def page():
    if not (chromium := shutil.which("chromium")) or not shutil.which("make"):
        pytest.skip("needs chromium and make on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1200, "height": 2400})
        page.set_default_timeout(300_000)
        expect.set_options(timeout=300_000)
        yield page


def test_make_lab_opens_the_first_notebook_and_the_summary_follows_edits(page, address):
    page.goto(address)
    cells = page.locator(".jp-Notebook .jp-CodeCell")
    expect(page.get_by_text("| Idle")).to_be_visible()
    expect(page.locator(".jp-DirListing-itemText")).to_have_text(["start_here.ipynb"])

    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    expect(cells.last).to_contain_text("NotebookFailed: 1 failed")

    cells.nth(2).locator(".cm-content").fill(PASSES.format("new"))
    page.keyboard.press("Shift+Enter")
    expect(cells.nth(2)).to_contain_text("✓ new: 1 passed")
    cells.nth(3).locator(".jp-InputPrompt").click()
    page.keyboard.type("dd")
    expect(cells).to_have_count(4)
    page.keyboard.press("Control+Enter")

    expect(cells.last).to_contain_text("Left out, as deleted since the notebook was saved: bad")
    expect(cells.last.locator(".jp-InputPrompt")).to_have_text("[7]:")
    expect(cells.last).not_to_contain_text("NotebookFailed")
