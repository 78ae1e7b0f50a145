import csv
import html
import re
import shutil
from urllib.parse import unquote

import pytest

from executed import failing, proofbook, record, run_of, unpacked
from proofbook._records.findings import Finding
from proofbook.errors import CannotRun

ON_NPU = {"profile": "npu", "device": "npu:0"}


def fails(name, cause, *apis, excuse=None, traced=True, **fields):
    apis = apis or (f"torch.{name}",)
    found = Finding(cause, "no", at_fault=apis[:1] if traced else None, excuse=excuse)
    outcome = "known_failure" if excuse else "failed"
    return failing(name, found, outcome=outcome, apis=apis, **fields)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    records = [
        record("add", apis=["torch.add", "torch.Tensor.t"], dtype="float32"),
        record("sum[single]", apis=["torch.sum"], dtype="float32"),
        fails("sum[double]", "unsupported", "torch.sum", dtype="float64"),
        fails("flip", "wrong_result", "torch.flip", "torch.cat"),
        fails("roll", "wrong_result", excuse="Our bug."),
        fails("both", "wrong_result", "torch.sin", "torch.cos", traced=False),
        fails("vague", "wrong_result", "torch.tan", "torch.exp", traced=False, excuse="Ours."),
        record("sort", apis=["torch.sort"], fallbacks=["aten::sort"]),
        record("flip_lr[1]", apis=["torch.fliplr"], fallbacks=["aten::flip"]),
        fails("flip_lr[2]", "exception", "torch.fliplr", "torch.tan", traced=False, excuse="Ours."),
        record("graph", apis=["torch.fx.Graph", "torch.fx.Graph.lint"], on_device=False),
        record("stream", "skipped", apis=["torch.cuda.Stream"], cause="unsupported"),
        record("wait", apis=["torch.cuda.synchronize"]),
        record("later", "skipped", apis=["torch.mm"]),
    ]
    known = {
        "spellings": {"torch.fx.graph.Graph": "torch.fx.Graph"},
        "members": {"torch.Tensor": ("T", "t")},
    }
    return run_of(tmp_path_factory.mktemp("a run #1") / "run", records, **ON_NPU, **known)


@pytest.fixture
def audit(run, tmp_path):
    def audited(table, of=run):
        (tmp_path / "claims.csv").write_bytes(table.encode() if isinstance(table, str) else table)
        out = tmp_path / "out"
        status, said = proofbook("audit", of, "--claims", tmp_path / "claims.csv", "--out", out)
        with (out / "audit.csv").open(encoding="utf-8", newline="") as file:
            return status, list(csv.DictReader(file)), said

    return audited


@pytest.mark.parametrize(
    ("row", "verdict", "status"),
    [
        ("torch.add,yes", "claimed and confirmed", 0),
        ("torch.add,yes,fp32", "claimed and confirmed", 0),
        ("torch.add,yes,float32 float16", "claimed with no evidence", 0),
        ("torch.sum,yes", "claimed but missing", 1),
        ("torch.sum,yes,float32", "claimed and confirmed", 0),
        ("torch.flip,yes", "claimed but wrong", 1),
        ("torch.flip,yes,float32", "claimed but failing", 1),
        ("torch.cat,yes", "claimed with no evidence", 0),
        ("torch.roll,yes", "claimed but wrong", 1),
        ("torch.cos,yes", "claimed but failing", 1),
        ("torch.exp,yes", "claimed with no evidence", 0),
        ("torch.sort,yes", "claimed but only on the CPU", 1),
        ("torch.fliplr,yes", "claimed but only on the CPU", 1),
        ("torch.fx.graph.Graph.lint,yes", "claimed and confirmed on the host", 0),
        ("TORCH.FX.GRAPH.GRAPH.LINT,yes", "claimed and confirmed on the host", 0),
        ("torch.fx.Graph.__init__,yes", "claimed and confirmed on the host", 0),
        ("torch.torch.add,yes", "claimed and confirmed", 0),  # as torch's own docs spell a few
        ("torch.npu.Stream,yes", "claimed but missing", 1),
        ("torch.npu.synchronize,yes", "claimed and confirmed", 0),
        ("torch.xpu.synchronize,yes", "claimed with no evidence", 0),
        ("torch.Tensor.T,yes", "claimed with no evidence", 0),
        ("torch.mm,yes", "claimed with no evidence", 0),
        ("torch.add,no", "denied but working", 0),
        ("torch.sum,no", "denied and confirmed", 0),
        ("torch.sort,no", "denied and confirmed", 0),
        ("torch.fx.Graph,no", "denied with no evidence", 0),
    ],
)
def test_a_claim_gets_its_verdict(audit, row, verdict, status):
    ended, [judged], said = audit(f"api,supported,dtypes\n{row}\n")
    assert (judged["verdict"], ended) == (verdict, status)
    assert verdict in said
    assert ("✓ Of" in said) == (status == 0 and verdict != "claimed with no evidence")


def test_a_run_that_missed_its_device_confirms_nothing(audit, tmp_path):
    passed = [record("add", apis=["torch.add"], on_device=False)]
    on_host = run_of(tmp_path / "host", passed, profile="npu", device="cpu", meant_for="npu")
    _, [judged], said = audit("api,supported\ntorch.add,yes\n", on_host)
    assert judged["verdict"] == "claimed with no evidence" and "on the host alone" in said


def test_a_row_for_one_dtype_is_an_exception_to_the_row_for_all(audit):
    status, rows, _ = audit(
        "api,supported,dtypes\ntorch.sum,yes\ntorch.sum,no,float64\ntorch.mm,\n"
    )
    assert [row["verdict"] for row in rows] == [
        *("claimed and confirmed", "denied and confirmed", "no claim")
    ]
    assert status == 0


@pytest.mark.parametrize(
    "table",
    [
        "\ufeffAPI;Supported\r\n;\r\ntorch.add;Y\r\n\r\ntorch.flip;FALSE\r\n",
        "Our table, 2.13\n\nNote\tapi \tsupported\nfast\t torch.add\t✔\ufe0f\n\ttorch.flip\t✘\n",
        'sep=,\napi,supported,,\n"torch.add", true,,\napi,supported,,\ntorch.flip\xa0,No',
        '"api";"supported"\n"torch.add";"yes"\n"torch.flip";"no"\n"torch.add";"yes"',
        "api\tsupported\r\ntorch.add\t✔\r\ntorch.flip\tno\r\nTorch.Add\tyes".encode("utf-16"),
    ],
)
def test_a_table_from_a_spreadsheet_reads_as_a_clean_one(audit, table):
    def gist(text):
        return [(row["api"], row["claim"], row["verdict"]) for row in audit(text)[1]]

    assert gist(table) == gist("api,supported\ntorch.add,yes\ntorch.flip,no\n")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("api,supported\n\ntorch.add,partly\n", 'row 3: "partly" is neither yes nor no'),
        ("api,supported\ntorch.add,yes\ntorch.add,no\n", "rows 2 and 3 disagree about torch.add"),
        ("api,supported\ntorch.add,yes\nTORCH.ADD,no\n", "rows 2 and 3 disagree"),
        ("api,supported\n,yes\n", "row 2: it must name one API"),
        ('api,supported\n"torch.add,yes\ntorch.sum,no\n', "row 2: .*quote"),
        ('api,supported,note\ntorch.add,yes,"a\ntorch.sum,no\n', "row 2: .*quote"),
        ("api,supported,dtypes\ntorch.add,yes,float32,int8\n", 'row 2: "int8" is in no column'),
        ("api,supported,dtypes\ntorch.add,yes,flaot32\n", 'row 2: unknown dtype.*"float32"'),
        ("api,supported\nTORCH.TENSOR.T,yes\n", "row 2: .* could be torch.Tensor.T or"),
        ("api,supported,Supported\ntorch.add,yes,no\n", 'two columns "supported"'),
        ("name,works\ntorch.add,yes\n", 'the columns "api" and "supported"'),
        ("api,supported\n", "has no row"),
        ("api,supported\ntorch.add,是\n".encode("gbk"), "not UTF-8"),
    ],
)
def test_what_is_ambiguous_names_its_row_and_nothing_is_written(audit, tmp_path, table, message):
    with pytest.raises(CannotRun, match=message):
        audit(table)
    assert not (tmp_path / "out").exists()


def test_a_runs_own_table_guards_the_next(audit, run, tmp_path):
    table = (run / "support.csv").read_bytes()
    status, rows, _ = audit(table)
    assert status == 0
    assert not [row for row in rows if re.search("but|claimed with", row["verdict"])]

    records = [
        record("add", apis=["torch.add"], dtype="float32", fallbacks=["aten::add"]),
        fails("sum", "exception", dtype="float32"),
        record("flip", apis=["torch.flip"]),
    ]
    status, rows, _ = audit(table, run_of(tmp_path / "next", records, profile="renamed"))
    assert status == 1
    assert {row["api"]: row["verdict"] for row in rows if "but" in row["verdict"]} == {
        "torch.sum": "claimed but wrong",
        "torch.add": "claimed but only on the CPU",
        "torch.flip": "denied but working",
    }


def test_the_table_of_a_run_in_format_1_is_read_by_profile(audit, tmp_path):
    old = unpacked(tmp_path / "old")
    status, rows, said = audit((old / "support.csv").read_bytes(), old / "sim")
    assert (status, {row["profile"] for row in rows}) == (0, {"sim"})
    assert "Not audited: cpu, which is only in the table." in said


@pytest.mark.parametrize("zipped", [False, True])
def test_each_row_links_to_its_cases_and_names_stay_text(audit, run, tmp_path, zipped):
    given = shutil.make_archive(tmp_path / "sent", "zip", run) if zipped else run
    _, rows, _ = audit("api,supported\ntorch.flip,yes\n=<b>x</b>,yes\n", given)

    page = (tmp_path / "out" / "audit.html").read_text(encoding="utf-8")
    file, _, search = rows[0]["link"].partition("#")
    assert rows[0]["link"] in map(html.unescape, re.findall(r'href="([^"]*)"', page))
    assert search == "q=torch.flip&profile=npu"
    assert (tmp_path / "out" / unquote(file)).is_file()
    assert "<b>x" not in page
    assert rows[1]["api"] == "'=<b>x</b>"


def test_it_writes_beside_the_run_and_leaves_that_whole(run, tmp_path):
    (tmp_path / "claims.csv").write_text("api,supported\ntorch.add,yes\n")
    assert proofbook("audit", run / "npu", "--claims", tmp_path / "claims.csv")[0] == 0
    assert (run.with_name("run-audit") / "audit.html").is_file()
    assert proofbook("verify", run)[0] == 0
