"""Reproducers for one aten operator of a model: its translation to ONNX, or its kernel."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from proofbook._backends.state import Explanation, Inquiry, target
from proofbook._checking.processes import run_apart
from proofbook._comparing.examples.sessions import loading_backend
from proofbook._records.findings import Finding
from proofbook._replay import reproducers
from proofbook._replay.judging import Judge
from proofbook._replay.operands import AtenCall
from proofbook._replay.spelling import Script

_WRITTEN_OUT = (32, 8192)  # elements: first with random values in place of more, then without
# By cause: what the title says of an export, and how the error that shows it starts.
_ENDINGS = {
    "wrong_result": ("is exported to an ONNX model that gives a wrong result", "AssertionError"),
    "unsupported": ("cannot be exported to ONNX", "torch.onnx."),
    "exception": ("is exported to an ONNX model that does not run", "onnxruntime."),
}


def operator_explained(
    call: AtenCall, opset: int | None, finding: Finding, inquiry: Inquiry
) -> Explanation:
    """A call on the host is one that the exporter gets wrong; on a device, the device does."""
    culprit = str(finding.culprit)
    exported = call.device.type == "cpu"
    does, raised = _ENDINGS.get(finding.cause if exported else "", _ENDINGS["wrong_result"])
    title = f"{culprit} {does}."
    drafts = _exporting(call, title, opset) if exported else _on_device(call, culprit)

    def fails(text: str) -> bool:
        done = run_apart(text, inquiry.waiting)
        return done is not None and done.returncode == 1 and f"\n{raised}" in done.stderr

    found = replace(finding, call=str(call), dtype=call.dtype, size=call.size)
    return Explanation(found, filter(fails, drafts))


def _on_device(call: AtenCall, culprit: str) -> Iterator[str]:
    judge = Judge(call.device)
    judge(call.op, call.on(call.device))
    for suspect in judge.suspects.values():
        yield from reproducers.drafts(suspect, culprit, reproducers.prelude(target().backend), 0)


def _exporting(call: AtenCall, title: str, opset: int | None) -> Iterator[str]:
    limit = 2e-2 if call.dtype in ("float16", "bfloat16") else 1e-4
    large = any(tensor.numel() > _WRITTEN_OUT[0] for tensor in call.tensors)
    for written_out in _WRITTEN_OUT[: 1 + large]:
        with suppress(TypeError):  # an argument that has no spelling
            script = Script(call, laid_out=False, written_out=written_out, rounded=False)
            names = ", ".join(script.names)
            lines = [
                f"# {title}",
                "import torch",
                *loading_backend(),
                "",
                "class Model(torch.nn.Module):",
                f"    def forward(self, {names}):",
                f"        return {script.invocation}",
                "",
                *script.setup,
                f"model, arguments = Model().eval(), tuple([{names}])",
                "program = torch.onnx.export("
                f"model, arguments, dynamo=True, optimize=False, opset_version={opset})",
                "got, right = program(*arguments), model(*arguments)",
                "right = list(right) if isinstance(right, (tuple, list)) else [right]",
                "torch.testing.assert_close("
                f"list(got), right, rtol={limit}, atol={limit}, equal_nan=True)",
            ]
            if len(lines) <= reproducers.MAX_LINES:
                yield "\n".join([*lines, ""])
