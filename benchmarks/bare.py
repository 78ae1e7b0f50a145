"""Execute the code cells of the notebooks named, in this one process, with no kernel."""

import json
import linecache
import os
import sys
import types
from pathlib import Path

from proofbook._records import journal

for path in map(Path, sys.argv[1:]):
    os.environ[journal.VARIABLE] = journal.KernelConfig(notebook=path.stem).model_dump_json()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    for index, cell in enumerate(json.loads(path.read_bytes())["cells"]):
        if cell["cell_type"] == "code":
            source, file = "".join(cell["source"]), f"{path.stem}-{index}.py"
            linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
            exec(compile(source, file, "exec"), vars(main))
