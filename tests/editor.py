"""A kernel and a notebook, driven as JupyterLab drives them: with cell ids, edits and saves."""

import os
import re
from contextlib import contextmanager

import nbformat
from jupyter_client.manager import start_new_kernel

from workbench import SETUP, cell

PARAMETERS = 'profile = None\ndevice = "cpu"\nsettings = {}\n'


@contextmanager
def editing(path):
    """An editor on a new notebook at `path`, with a kernel in its folder."""
    env = os.environ | {"JPY_SESSION_NAME": str(path)}
    manager, client = start_new_kernel(cwd=path.parent, env=env, startup_timeout=300)
    try:
        yield Editor(manager, client, path)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


class Editor:
    def __init__(self, manager, client, path):
        self.manager, self.client, self.path = manager, client, path
        self.cells, self._deleted = {}, []

    def begin(self, parameters=""):
        """Start over with the usual frame, saved and run. Gives what the setup cell showed."""
        self.cells = {}
        self.type("parameters", PARAMETERS + parameters, "parameters")
        self.type("setup", SETUP.replace("settings)", "settings, profile)"), "setup")
        self.save()
        self.run("parameters")
        return self.run("setup")

    def type(self, name, source, *tags):
        self.cells.setdefault(name, cell(source, *tags)).update(id=name, source=source.strip())

    def delete(self, name):
        self._deleted.append(name)
        return self.cells.pop(name)

    @property
    def notebook(self):
        return nbformat.v4.new_notebook(cells=list(self.cells.values()))

    def save(self):
        nbformat.write(self.notebook, self.path)

    def run(self, name, source=None, answers=()):
        """The text of the cell's outputs. `answers` are for prompts, such as the debugger's."""
        if source is not None:
            self.type(name, source)
        own, answers = self.cells[name], iter(answers)
        content = {"code": own.source, "silent": False, "stop_on_error": False, "allow_stdin": True}
        metadata, self._deleted = {"cellId": name, "deletedCells": self._deleted}, []
        request = self.client.session.msg("execute_request", content, metadata=metadata)
        self.client.shell_channel.send(request)
        for answer in answers:
            self.client.get_stdin_msg(timeout=300)
            self.client.input(answer)
        own.outputs, own.execution_count = [], 1
        while True:
            message = self.client.get_iopub_msg(timeout=300)
            if message["parent_header"].get("msg_id") != request["header"]["msg_id"]:
                continue
            if message["content"].get("execution_state") == "idle":
                return re.sub(r"\x1b\[[\d;]*m", "", "\n".join(map(_text, own.outputs)))
            if message["msg_type"] in ("display_data", "execute_result", "error", "stream"):
                own.outputs.append(nbformat.v4.output_from_msg(message))

    def errors(self, name):
        return [output for output in self.cells[name].outputs if output.output_type == "error"]

    def verdict(self):
        """What `summary()` raises, or None if it is green."""
        self.run("summary", "summary()")
        return next((error.evalue for error in self.errors("summary")), None)


def _text(output):
    if output.output_type == "error":
        return "\n".join(output.traceback)
    return output.get("text") or output.data.get("text/plain", "")
