import json
import os
import reprlib
import socket
import time

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from executed import proofbook
from proofbook._evidence.reading import read_executed
from proofbook._privacy.credentials import is_credential
from proofbook._privacy.notebooks import scrub
from proofbook._privacy.scrubber import Scrubber
from proofbook._profiles.lookup import NOTEBOOKS
from proofbook._records.records import Environment, Record, Report, output_metadata
from workbench import call, read_valid, run, write_notebook

LONG = "zq7" + "".join(f"K{n:03}x" for n in range(400))


def scrub_text(text):
    return Scrubber(each for each in os.environ.items() if "PYTEST" not in each[0]).prose(text)


def everything_in(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return "".join(f"{path.relative_to(folder)}\n{path.read_text('utf-8')}" for path in files)


@pytest.fixture(autouse=True)
def machine(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "gpu-box-7.lab.example")
    variables = {
        "HOME": "/srv/people/amara",
        "USER": "amara",
        "LOGNAME": "root",
        "API_TOKEN": "hunter2",
        "PROJECT": "skunk works",
        "PROXY": "http://me:opensesame9@proxy.example",
        "DEBUG": "1",
        "DEVICE": "cpu",
        "DTYPE": "float16",
        "TORCH_VERSION": "2.13.0",
        "MODEL_NAME": "resnet18",
        "DB_PASSWORD": "739204",
        "LONG_TOKEN": LONG,
        "SIGNING_KEY": 'first line of a key\nsecond "line"/of+it',
        "THING": "gh7Tq01bXc93LmZp44RvKe82",
        "NCCL_BUFFSIZE": "134217728",
        "MAX_TOKENS": "131072",
        "TOKENIZERS_PARALLELISM": "false",
        "USE_AUTH": "true",
        "GIT_COMMIT": "96a5358f00d1e2c3b4a5968778695a4b3c2d1e0f",
        "HUB_TOKEN": "my-transformers-token",
    }
    for name, value in variables.items():
        monkeypatch.setenv(name, value)


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        ('File "/srv/people/amara/x.py"', 'File "~/x.py"'),
        ("\x1b[32m/srv/people/amara/x.py", "\x1b[32m~/x.py"),
        ("amara on gpu-box-7.lab.example, or gpu-box-7", "$USER on $HOST, or $HOST"),
        ("/tmp/torchinductor_amara/a", "/tmp/torchinductor_$USER/a"),
        ("root@gpu-box-7 in /tmp/pytest-of-root", "$USER@$HOST in /tmp/pytest-of-$USER"),
        ("user root; /root/.cache", "user $USER; ~/.cache"),
        ("xhunter2, PROJECT=skunk works", "x$API_TOKEN, PROJECT=$PROJECT"),
        ("'first line of a key\\nsecond \"line\"/of+it'", "'$SIGNING_KEY'"),
        ("  first line of a key", "  $SIGNING_KEY"),
        ("password opensesame9", "password $PROXY"),
        ("login refused for 739204.", "login refused for $DB_PASSWORD."),
        ("sent gh7Tq01bXc93LmZp44RvKe82", "sent $THING"),
        (reprlib.repr(LONG), "'$LONG_TOKEN...$LONG_TOKEN'"),
        (f"({LONG[:200]}) {LONG[700:760]}", "($LONG_TOKEN) $LONG_TOKEN"),
        ("https://bo:p@ss1@h.example/a", "https://$LOGIN@h.example/a"),
        ("postgres://bo:a/b+c@h.example/a", "postgres://$LOGIN@h.example/a"),
        ("git+https://t0ken@h.example/a", "git+https://$LOGIN@h.example/a"),
        ("url: /m.onnx?rev=2&sig=a%2Fb (403)", "url: /m.onnx?rev=2&sig=$sig (403)"),
        ("h/a?X-Amz-Signature=0f1e&amp;key=k", "h/a?X-Amz-Signature=$X_Amz_Signature&amp;key=$key"),
        ("'https://h/a#access_token=abc'", "'https://h/a#access_token=$access_token'"),
        ("h/a?next=%2Fb%3Ftoken%3Dabc", "h/a?next=%2Fb%3Ftoken%3D$TOKEN"),
        ("Authorization: Basic Ym86cHc=\nHost: h", "Authorization: $Authorization\nHost: h"),
        ("{'x-api-key': 'abc', 'a': 'b'}", "{'x-api-key': '$x_api_key', 'a': 'b'}"),
        ("('auth', b'Bearer abc.d3f.ghi')", "('auth', b'Bearer $BEARER')"),
        ('{\\"licenseKey\\": \\"abc\\"}', '{\\"licenseKey\\": \\"$licenseKey\\"}'),
        ("{'ELSEWHERE_TOKEN': 'abc'}", "{'ELSEWHERE_TOKEN': '$ELSEWHERE_TOKEN'}"),
        ("['login', '--password', 'abc', '-v']", "['login', '--password', '$password', '-v']"),
        ("hub --token a1b2 --jobs 2", "hub --token $token --jobs 2"),
        ('{"token": "q8Zr71mmKw02"}', '{"token": "$token"}'),
        ("password = q8Zr71mmKw02", "password = $password"),
        ("host=h password=abc port=1", "host=h password=$password port=1"),
        ("{'DEBUG': '1', 'DEVICE': 'cpu'}", "{'DEBUG': '$DEBUG', 'DEVICE': '$DEVICE'}"),
        ("/home/bo/a.py and C:\\Users\\bo\\a.py", "~/a.py and ~\\a.py"),
    ],
)
def test_private_text_is_replaced_by_its_name(text, cleaned):
    assert scrub_text(text) == cleaned
    assert scrub_text(cleaned) == cleaned


@pytest.mark.parametrize(
    "text",
    [
        "the root module of samara got 1 on cpu in float16 with torch 2.13.0: /a/root/b, true",
        "got 131072, expected 134217728 with NCCL_BUFFSIZE=134217728; false for resnet18",
        "got 0.739204, 1739204 and 7392045 in transformers",
        "built at 96a5358f00d1e2c3b4a5968778695a4b3c2d1e0f",
        "KeyError: 'weight'; dispatch key: CPU; sorted(key=len); {'token': 50256, 'key': 'a'}",
        "password = os.environ['DB_PASSWORD']; max_tokens=20; use_auth_token=None",
        "the --token option is missing; --max-tokens 20; token=tokens_2d[0]; token = 12345678901",
        "https://h.example:8080/a@b?revision=main&page=2",
    ],
)
def test_ordinary_values_stay(text):
    assert scrub_text(text) == text


def test_a_credential_is_known_by_the_whole_words_of_its_name():
    secret = (
        "HF_TOKEN PGPASSWORD MYSQL_PWD DB_PASS license_key licenseKey apikey x-api-key GITHUB_PAT "
        "AWS_SECRET_ACCESS_KEY SECRET_KEY_BASE API_KEY2 TOKEN_PROD SLACK_WEBHOOK_URL token"
    )
    ordinary = (
        "TOKENIZERS_PARALLELISM MAX_TOKENS max_new_tokens TOKEN_LIMIT PAD_TOKEN_ID eos_token PWD "
        "OLDPWD PATH KEYBOARD MONKEY GIT_AUTHOR_NAME NUM_KEY_VALUE_HEADS BYPASS SORT_KEY tokenizer"
    )
    assert list(filter(is_credential, f"{secret} {ordinary}".split())) == secret.split()


def test_the_stored_outputs_of_the_workbook_hold_nothing_to_scrub():
    for path in NOTEBOOKS.files():
        notebook = read_valid(path)
        scrub(notebook)
        assert notebook == read_valid(path), path.name


@pytest.mark.parametrize("unit", ["a", "a-", "1", "://", "://a:", "token=", "?sig=", "'", "K001x"])
def test_time_grows_no_faster_than_the_text(unit, monkeypatch):
    monkeypatch.setenv("FILLER", unit * 2_000)
    began = time.process_time()
    scrub_text(unit * 50_000)
    assert time.process_time() - began < 5


def test_a_notebook_is_cleaned_everywhere_but_in_its_source_ids_and_pictures():
    leak = "amara gpu-box-7 /srv/people/amara hunter2 profile-secret 550281"
    record = Record(
        id="area::claim[resnet18-/srv/people/amara]",
        outcome="failed",
        **dict.fromkeys(["message", "detail", "reason"], leak),
        warnings=(leak,),
    )
    report = Report(check="area::claim", records=(record,), signatures={"f": leak})
    place = Environment(
        notebook="area", profile="cpu", device="cpu", device_name="x", versions={"torch": "2.13.0"}
    )
    outputs = [
        new_output("stream", text=leak),
        new_output("error", ename="E", evalue=leak, traceback=[leak]),
        new_output("display_data", {"text/plain": leak}, metadata=output_metadata(report)),
        new_output("display_data", {"image/png": "AA/hunter2+A"}, metadata=output_metadata(place)),
    ]
    settings = {"env": {"LICENCE": "profile-secret", "LEVEL": 3}}
    settings["provider_options"] = {"AExecutionProvider": {"license_key": 550281, "threads": 2}}
    finding = {"cause": "exception", "raised": "hunter2Error", "got": leak, "new_field": [leak]}
    hashes = dict.fromkeys(["start", "source"], "0a739204f")
    outputs[2].metadata.proofbook["report"]["records"][0].update(hashes, findings=[finding])
    injected = new_code_cell(f"settings = {json.dumps(settings)}")
    injected.metadata.tags = ["injected-parameters"]
    notebook = new_notebook(cells=[injected, new_code_cell("print(1)", outputs=outputs)])
    notebook.metadata.papermill = {
        "input_path": "/mnt/team/area.ipynb",
        "parameters": {"settings": settings},
    }

    scrub(notebook)

    nbformat.validate(notebook)
    picture = notebook.cells[1].outputs.pop()
    assert picture.data["image/png"] == "AA/hunter2+A"
    assert picture.metadata == json.loads(json.dumps(output_metadata(place)))
    [kept] = notebook.cells[1].outputs[2].metadata.proofbook.report.records
    assert kept.pop("id") == "area::claim[resnet18-~]"
    assert {name: kept.pop(name) for name in hashes} == hashes
    assert kept.findings[0].pop("raised") == "hunter2Error"
    assert [word for word in [*leak.split(), "/mnt"] if word in json.dumps(notebook)] == []
    assert notebook.cells[0].source == (
        "settings = {'env': {'LICENCE': '$LICENCE', 'LEVEL': '$LEVEL'}, 'provider_options': "
        "{'AExecutionProvider': {'license_key': '$license_key', 'threads': 2}}}"
    )
    assert notebook.metadata.papermill.parameters.settings.env.LEVEL == "$LEVEL"
    assert notebook.cells[1].source == "print(1)"


def test_a_real_run_holds_nothing_private(tmp_path, monkeypatch):
    home = tmp_path / "amaras-home"
    home.mkdir()
    monkeypatch.undo()
    private = {"HOME": str(home), "USER": "amara", "LOGNAME": "amara", "API_TOKEN": "hunter2"}
    private["DUMMY_KEY"] = "module"  # a word in the name of a check
    (home / "beside.py").write_text("import os\ndef fail(): raise KeyError(dict(os.environ))")
    (home / "lab.yaml").write_text("device: cpu\nsettings: {env: {LICENCE: 5e1f-licence}}")
    cells = [
        "print(getpass.getuser(), os.getcwd(), os.environ['LICENCE'], os.environ['API_TOKEN'])",
        "display({'application/json': {os.environ['API_TOKEN']: 1}}, raw=True)",
        "@check()\ndef raises_in_a_module():\n    beside.fail()",
        "@check()\ndef dies():\n    os.write(2, os.environb[b'API_TOKEN'])\n    os.abort()",
        "target().files.mkdir()\n(target().files / 'a.out').write_text(os.getcwd())\nbeside.fail()",
    ]
    write_notebook(home / "area.ipynb", *cells, setup="import beside, getpass", end="")

    done = run(home, "area.ipynb", "--params", "lab.yaml", env=private)

    assert done.outcomes("area", "lab") == {"raises_in_a_module": "failed", "dies": "crashed"}
    text = everything_in(done.folder)
    assert [word for word in ("amara", "hunter2", "5e1f-licence") if word in text] == []
    assert "$USER ~ $LICENCE $API_TOKEN" in text
    assert (done.folder / "lab/area.files/a.out").read_text() == "~"


PROFILE = """
device: cpu
pin: 481516
settings:
  env: {DB_PASSWORD: 739204, NCCL_BUFFSIZE: 134217728}
  provider_options:
    CPUExecutionProvider:
      {license_key: lk-2342, server: "https://h.example/?sig=s1gn3d", cache: /home/bo7/cache}
"""
BRIEFLY = """
def briefly(suffix):
    os.environ["INNER_TOKEN"] = "inner" + suffix
    return os.environ.pop("INNER_TOKEN")
"""
OPTIONS = """
@check()
def options_arrive():
    options = target().provider_options["CPUExecutionProvider"]
    assert options["license_key"][::-1] == "2432-kl" and options["server"][::-1][:6] == "d3ng1s"
    assert str(pin)[::-1] == "615184"
"""
SHOWS = """
@check()
def shows():
    options = target().provider_options["CPUExecutionProvider"].values()
    raise OSError(pin, os.environ["DB_PASSWORD"], briefly("1"), *options)
"""
SECRETS = ["/home/bo7", "481516", "739204", "lk-2342", "s1gn3d", *(f"inner{n}" for n in range(5))]


def write_area(folder, *cells):
    (folder / "lab.yaml").write_text(PROFILE)
    path = write_notebook(folder / "area.ipynb", OPTIONS, SHOWS, *cells, setup=BRIEFLY)
    notebook = read_valid(path)
    notebook.cells[0].source += "\npin = None"
    nbformat.write(notebook, path)


def test_secrets_reach_the_checks_but_neither_the_run_nor_an_export(tmp_path, monkeypatch):
    monkeypatch.undo()
    # Each cut leaves eight characters of the token, too few to know it by.
    write_area(
        tmp_path,
        "@check()\ndef size():\n    assert_matches(torch.tensor(1), 2**27)",
        "print(briefly('2'))\ntarget().files.mkdir()\n"
        "(target().files / briefly('3')).write_text(briefly('3'))",
        "token = os.environ['LONG_TOKEN']\nacross = '-' * 3980 + token + '-' * 9000",
        "@check()\ndef clipped():\n    raise ValueError(across)",
        "raise ValueError('-' * 12 + across)",
        "print('-' * (2_000_000 - 8) + token)",
        "@check()\ndef dies():\n    said = os.environ['LONG_TOKEN'] + briefly('4')\n"
        "    os.write(2, said.ljust(len(said) + 2986, '-').encode())\n    os.abort()",
    )

    done = run(tmp_path, "area.ipynb", "--params", "lab.yaml", env={"LONG_TOKEN": LONG})

    checks, text = done.checks("area", "lab"), everything_in(done.folder)
    assert checks["options_arrive"]["outcome"] == "passed"
    assert "expected 134217728" in checks["size"]["message"]
    assert "'$DB_PASSWORD', '$INNER_TOKEN', '$license_key'" in checks["shows"]["message"]
    assert "$INNER_TOKEN---" in checks["dies"]["detail"]
    assert [word for word in [*SECRETS, LONG[:7], LONG[-7:]] if word in text] == []
    assert proofbook("verify", done.folder)[0] == 0

    out = tmp_path / "repro.py"
    proofbook("export", f"{done.folder}/lab/area.ipynb::options_arrive", "--out", out)
    assert "variables: CPU_LICENSE_KEY, CPU_SERVER, PIN." in out.read_text("utf-8")
    given = {"CPU_LICENSE_KEY": "lk-2342", "CPU_SERVER": "?sig=s1gn3d", "PIN": "481516"}
    assert call("unittest", "repro", cwd=tmp_path, env=given).returncode == 0


def test_stock_papermill_leaves_no_secret_in_a_report_or_an_export(tmp_path, monkeypatch):
    monkeypatch.undo()
    write_area(tmp_path, "print(briefly('2'))\nbriefly('3')", "raise OSError(briefly('4'))")
    call("papermill", "area.ipynb", "out.ipynb", "-f", "lab.yaml", cwd=tmp_path)
    assert "OSError: $INNER_TOKEN" in str(read_executed(read_valid(tmp_path / "out.ipynb"), ""))
    shared = tmp_path / "shared"

    proofbook("report", tmp_path / "out.ipynb", "--out", shared)
    proofbook("export", f"{tmp_path}/out.ipynb::shows", "--out", shared / "a.py")
    profile = ["--params", tmp_path / "lab.yaml"]
    proofbook("export", tmp_path / "area.ipynb", *profile, "--out", shared / "b.py")

    text = everything_in(shared)
    assert [word for word in SECRETS if word in text] == []
    assert "$INNER_TOKEN" in text
    assert """'license_key': os.environ["CPU_LICENSE_KEY"]""" in (shared / "b.py").read_text()
