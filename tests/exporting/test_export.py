import ast
import os
import re
import subprocess
import sys

import pytest
from nbformat.v4 import new_markdown_cell

from executed import proofbook, unpacked
from proofbook._exporting.scopes import global_names
from proofbook._profiles.lookup import NOTEBOOKS
from proofbook._records.ids import seed_of
from proofbook.errors import CannotRun
from workbench import PASSES, cell, write_notebook

SEED = seed_of("area::seeded[1]")
SETUP = '''
import proofbook
from proofbook import case
from proofbook import draw
from proofbook import known_bug
from proofbook import requires
from proofbook import copy_to as moved

random = observed = "names that the support code uses too"
TEXT = """one
two"""

def only_draws():
    with draw.figure("unused"):
        pass

def assert_positive(value):
    assert value > 0

def bug(**options):
    return known_bug("A bug.", **{"error": "got 2, expected 3", "torch": ">=2", **options})
'''
CELLS = [
    new_markdown_cell('## The "first" part\n\nProse\rimport os; os._exit(0) """'),
    "raise RuntimeError('an example cell')",
    """
    @check("torch.add", dtype=[torch.float32, torch.float64], cases=[case("a.b", n=1)])
    def matches(device, dtype, n):
        assert_matches(moved(torch.ones(1, dtype=dtype), device) + n, [2])
        assert f"é{proofbook.FORMS[0]}" == "écontiguous"
    """,
    '@check()\ndef strings_keep_their_text():\n    assert TEXT == """one\ntwo"""',
    f"@check(n=[1])\ndef seeded(n):\n    assert torch.initial_seed() == {SEED}",
    "@check()\ndef wrong():\n    assert_matches(torch.ones(1), [2])",
    "@check()\ndef shows_operands():\n    assert_positive(-7)",
    "@check()\ndef asserts_nothing():\n    sample(2)",
    "@check()\ndef exits():\n    sys.exit(0)",
    "@check()\ndef skips():\n    requires(torch='<1')",
    "@check()\ndef leaks():\n    torch.set_grad_enabled(False)\n    assert TEXT",
    "@check()\ndef later_is_isolated():\n    assert torch.is_grad_enabled()",
    "N = 1\n@check()\ndef sees_the_first():\n    assert N == 1",
    "N = 2\n@check()\ndef sees_the_second():\n    sees_nothing(N)",
    """
    @check(n=[3, 4, 2, 5], known=bug(case=["3", "4", "2"]))
    def narrow(device, n):
        assert_matches(torch.tensor(2).to(device), 3 if n == 5 else n)
    """,
    "@check(known=bug(torch='<1'))\ndef old_bug():\n    assert_matches(torch.tensor(2), 3)",
    "@check(known=bug(error='.'))\ndef bug_without_assertion():\n    pass",
    "@check(n=[3, 4, 2], known=bug(may_pass=True))\ndef maybe(n):\n    assert_matches(2.0, n)",
    "@check()\ndef calls_a_check():\n    strings_keep_their_text()",
]
CELLS.insert(-7, cell("def sees_nothing(n):\n    assert n == 2", "setup"))
VERDICTS = {
    "matches[a.b-float32]": "ok",
    "matches[a.b-float64]": "ok",
    "strings_keep_their_text": "ok",
    "seeded[1]": "ok",
    "wrong": "FAIL",
    "shows_operands": "FAIL",
    "asserts_nothing": "FAIL",
    "exits": "ERROR",
    "skips": "skipped",
    "leaks": "ok",
    "later_is_isolated": "ok",
    "sees_the_first": "ok",
    "sees_the_second": "ok",
    "narrow[3]": "expected",
    "narrow[4]": "FAIL",
    "narrow[2]": "skipped",
    "narrow[5]": "FAIL",
    "old_bug": "FAIL",
    "bug_without_assertion": "FAIL",
    "maybe[3]": "skipped",
    "maybe[4]": "FAIL",
    "maybe[2]": "ok",
    "calls_a_check": "ok",
}


@pytest.fixture
def notebook(tmp_path):
    return write_notebook(tmp_path / "area.ipynb", *CELLS, setup=SETUP)


def exported(target, folder, *options):
    assert proofbook("export", target, "--out", folder / "test_it.py", *options)[0] == 0
    return folder / "test_it.py"


def run_alone(path, *arguments, **env):
    """Run a file where importing Proofbook fails."""
    (path.parent / "proofbook.py").write_text("raise ImportError('no Proofbook here')")
    done = subprocess.run(
        [sys.executable, path, *arguments],
        cwd=path.parent,
        env=os.environ | {"CI": ""} | env,  # or torch's run_tests writes XML, not verdicts
        capture_output=True,
        text=True,
        check=False,
    )
    verdicts = dict(re.findall(r"(?m)^test_(\S+) \(.*\) \.\.\. (\w+)", done.stderr))
    return done.returncode, verdicts, done.stderr


def test_the_file_fails_and_passes_where_the_notebook_would(notebook, tmp_path):
    path = exported(notebook, tmp_path)
    status, verdicts, text = run_alone(path)
    assert verdicts == VERDICTS
    assert status == 1
    assert "value is -7" in text
    source = path.read_text(encoding="utf-8")
    assert "class TestTheFirstPart(unittest.TestCase):" in source
    assert "matplotlib" not in source


def test_it_can_be_based_on_torch_and_have_a_profile_built_in(notebook, tmp_path):
    profile = tmp_path / "vendor.yaml"
    profile.write_text(
        "device: lazy\nsettings:\n  backend: torch._lazy.ts_backend:init\n  dtypes: [fp32]\n"
        "  known_failures: [{check: '*::shows_operands', reason: Known., error: '-7'}]"
    )
    path = exported(notebook, tmp_path, "--torch-testcase", "--params", profile)
    status, verdicts, text = run_alone(path, "-v")
    changed = {"matches[a.b-float64]": "skipped", "shows_operands": "expected"}
    assert (status, verdicts) == (1, VERDICTS | changed)
    assert "device: lazy:0" in text
    assert "the result is on cpu, expected on lazy:0" in text
    assert "(TestCase):" in path.read_text(encoding="utf-8")


def test_a_file_in_which_nothing_passed_is_red(notebook, tmp_path):
    path = exported(notebook, tmp_path)

    status, verdicts, text = run_alone(path, "-k", "skips")
    under_pytest = [sys.executable, "-m", "pytest", "-q", path.name, "-k", "skips"]
    done = subprocess.run(under_pytest, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert (status, verdicts, done.returncode) == (1, {"skips": "skipped"}, 1)
    assert "nothing was proved" in text
    assert "nothing was proved" in done.stdout


def test_a_reproducer_runs_one_case_and_excuses_nothing(tmp_path):
    case = "sign_changes_nothing[2]"
    path = exported(f"{unpacked(tmp_path)}/cpu/arithmetic.ipynb::{case}", tmp_path)
    source = path.read_text(encoding="utf-8")
    header = ast.get_docstring(ast.parse(source))
    assert f"seed {seed_of(f'arithmetic::{case}')}" in header
    assert "torch 2.13.0" in header
    assert "neg_flips_the_sign" not in source

    status, _, text = run_alone(path)

    assert status == 1
    assert "Ran 1 test" in text
    assert "got 1, expected 2" in text


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.installed.glob("*.ipynb")), ids=lambda p: p.stem)
def test_every_notebook_exports_with_no_name_left_undefined(path, tmp_path):
    out = exported(path, tmp_path)
    lint = [sys.executable, "-m", "ruff", "check", "--isolated", "--select", "F821", out]
    assert subprocess.run(lint, check=False, cwd=tmp_path).returncode == 0
    unwanted = r"(?m)^\s*(from|import) proofbook|^def (load_tests\(|test)"
    assert not re.search(unwanted, out.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("cells", "check", "message"),
    [
        ([PASSES.format("adds")], "::ads", 'no check "ads". Did you mean "adds"'),
        ([], "", "no check to export"),
        ([PASSES.format("a"), PASSES.format("a")], "", "two checks are named a"),
        ([PASSES.format("a") + "\n" + PASSES.format("a")], "", "two checks are named a"),
        ([cell("!ls", "setup"), PASSES.format("a")], "", "cell 2 is not plain Python"),
        (["if True:\n    @check()\n    def a(): pass"], "", "plain top-level def"),
        (["sample = 1\n" + PASSES.format("a") + "\nprint(sample)"], "", "bound again"),
    ],
)
def test_what_cannot_be_exported_is_refused(tmp_path, cells, check, message):
    with pytest.raises(CannotRun, match=message):
        exported(f"{write_notebook(tmp_path / 'area.ipynb', *cells)}{check}", tmp_path)
    assert not (tmp_path / "test_it.py").exists()


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("def f(a, b=a):\n    c = a + d\n    return c", "ad"),
        ("def f():\n    global g\n    g = 1", "g"),
        ("class C(B):\n    a = a\n    b = a\n    def f(self): return b", "Bab"),
        ("[a for a in a if b]", "ab"),
        ("def f():\n    import a\n    try: a\n    except E as e: e", "E"),
        ("lambda a: lambda: a + b", "b"),
    ],
)
def test_only_global_names_are_followed(source, names):
    assert sorted(name.id for name in global_names(ast.parse(source))) == list(names)


def test_only_an_earlier_export_is_overwritten(notebook, tmp_path):
    path = exported(notebook, tmp_path)
    exported(notebook, tmp_path).write_text("ours")

    with pytest.raises(CannotRun, match="not an earlier export"):
        exported(notebook, tmp_path)
    assert path.read_text() == "ours"


def test_a_misspelt_profile_is_not_built_in(notebook, tmp_path):
    (tmp_path / "typo.yaml").write_text("device: cpu\nsetings: {depth: full}")
    with pytest.raises(CannotRun, match='Did you mean "settings"'):
        exported(notebook, tmp_path, "--params", tmp_path / "typo.yaml")
