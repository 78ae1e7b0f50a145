import json
import socket

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from proofbook.privacy import scrub, scrub_text
from proofbook.records import Environment, Record, Report, output_metadata
from workbench import run, write_notebook


@pytest.fixture(autouse=True)
def machine(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "gpu-box-7.lab.example")
    variables = {
        "HOME": "/srv/people/amara",
        "USER": "amara",
        "LOGNAME": "root",
        "API_TOKEN": "hunter2",
        "PROJECT": "skunk works",
        "CERTIFICATE": 'first line of it\nsecond "line" of it',
        "PROXY": "http://me:opensesame9@proxy.example",
        "PYTHONPATH": "/opt/first-overlay:/opt/second-overlay",
        "DEBUG": "1",
        "DEVICE": "cpu",
        "DTYPE": "float16",
        "TORCH_VERSION": "2.13.0",
        "MODEL_NAME": "resnet18",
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
        ("Bearer hunter2 for skunk works", "Bearer $API_TOKEN for $PROJECT"),
        ("'first line of it\\nsecond \"line\" of it'", "'$CERTIFICATE'"),
        ("  first line of it", "  $CERTIFICATE"),
        ("password opensesame9", "password $PROXY"),
        ("/opt/second-overlay/onnx/a.py", "$PYTHONPATH/onnx/a.py"),
        ("{'DEBUG': '1', 'DEVICE': 'cpu'}", "{'DEBUG': '$DEBUG', 'DEVICE': '$DEVICE'}"),
        ("/home/bo/a.py and C:\\Users\\bo\\a.py", "~/a.py and ~\\a.py"),
    ],
)
def test_private_text_is_replaced_by_its_name(text, cleaned):
    assert scrub_text(text) == cleaned


def test_everyday_words_and_numbers_stay():
    text = "the root module of samara got 1 on cpu in float16 with torch 2.13.0: /a/root/b, true"
    assert scrub_text(text) == text


def test_a_notebook_is_cleaned_everywhere_but_in_its_source_ids_and_pictures():
    leak = "amara gpu-box-7 /srv/people/amara hunter2 resnet18 profile-secret"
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
    assert [word for word in [*leak.split(), "/mnt"] if word in json.dumps(notebook)] == []
    assert notebook.cells[0].source.endswith('{"LICENCE": "$LICENCE", "LEVEL": "$LEVEL"}}')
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
    files = [path for path in done.folder.rglob("*") if path.is_file()]
    text = "".join(path.read_text(encoding="utf-8") for path in files)
    assert [word for word in ("amara", "hunter2", "5e1f-licence") if word in text] == []
    assert "$USER ~ $LICENCE $API_TOKEN" in text
    assert (done.folder / "lab/area.files/a.out").read_text() == "~"
