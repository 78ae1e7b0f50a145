"""What is public is documented, and the notebooks use nothing else."""

import ast
import importlib
import re
from collections import Counter
from pathlib import Path

import pytest

import proofbook
from proofbook._profiles.lookup import NOTEBOOKS
from proofbook._records.cells import read_notebook

PACKAGE = Path(proofbook.__file__).parent
DOCS = PACKAGE.parents[1] / "docs"
PAGES = {
    "proofbook": "writing-checks.md",
    "proofbook.onnx_tools.conversion": "your-converted-model.md",
    "proofbook.on_device": "your-model-on-device.md",
    "proofbook.onnx_tools.oracle": "your-model.md",
    "proofbook.onnx_tools.pipeline": "your-model.md",
    "proofbook.onnx_tools.sessions": "sweeps.md",
    "proofbook.ranks": "distributed.md",
    "proofbook.runtime_tools": "device-runtime.md",
    "proofbook.sweeps.distributions": "sweeps.md",
    "proofbook.sweeps.exact_values": "sweeps.md",
    "proofbook.sweeps.transforms": "sweeps.md",
    "proofbook.sweeps.everyday": "sweeps.md",
    "proofbook.sweeps.onnx_export": "sweeps.md",
    "proofbook.sweeps.onnx_operators": "sweeps.md",
    "proofbook.sweeps.onnx_optimizer": "sweeps.md",
    "proofbook.sweeps.operators": "sweeps.md",
    "proofbook.sweeps.ort_optimizer": "sweeps.md",
    "proofbook.sweeps.tensor_methods": "sweeps.md",
    "proofbook.sweeps.torch_compile": "sweeps.md",
}
# A user names these in a command, a profile, a conftest.py or an `except`.
OTHERS = {"cli", "draw", "errors", "nbval_plugin", "simulator"}


def public_names(module):
    return set(importlib.import_module(module).__all__)


def test_every_other_module_is_marked_private():
    paths = (path.relative_to(PACKAGE).with_suffix("").parts for path in PACKAGE.rglob("*.py"))
    names = {".".join(parts).removesuffix(".__init__") for parts in paths}
    public = {name for name in names if not re.search(r"(^|\.)_", name)}

    documented = {module.removeprefix("proofbook.") for module in PAGES} - {"proofbook"}
    assert public == documented | OTHERS | {"onnx_tools", "sweeps"}


@pytest.mark.parametrize(("module", "page"), PAGES.items())
def test_every_public_name_is_documented(module, page):
    text = (DOCS / page).read_text(encoding="utf-8")
    code = " ".join(re.findall(r"(?s)```.*?```|`[^`]*`", text))

    assert module in code
    assert public_names(module) <= set(re.findall(r"\w+", code))


@pytest.mark.parametrize(
    "path", [*NOTEBOOKS.files(), *PACKAGE.rglob("AREA.ipynb")], ids=lambda path: path.stem
)
def test_a_notebook_imports_only_public_names(path):
    cells = [cell.source for cell in read_notebook(path).cells if cell.cell_type == "code"]
    for node in ast.walk(ast.parse("\n".join(cells))):
        if isinstance(node, ast.Import):
            assert not [alias for alias in node.names if alias.name.startswith("proofbook")]
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("proofbook"):
            assert node.module in PAGES
            assert {alias.name for alias in node.names} <= public_names(node.module)


def test_one_name_means_one_class():
    sources = (path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    names = Counter(name for text in sources for name in re.findall(r"(?m)^class ([A-Z]\w*)", text))

    assert [name for name, count in names.items() if count > 1] == []
