"""Computing the views of a run folder from the executed notebooks in it."""

from pathlib import Path

from proofbook._evidence.causes import REPRODUCERS, RootCause
from proofbook._evidence.files import write_atomically
from proofbook._evidence.folders import RESULTS, combined, digest, files_in, notebooks_in
from proofbook._evidence.reading import read_executed
from proofbook._evidence.results import Results
from proofbook._evidence.views import aten, index, junit, models, notebook_page, summary, support
from proofbook._evidence.views.overview import Overview, Place
from proofbook._profiles.lookup import NOTEBOOKS
from proofbook._records.cells import read_notebook


def publish(run: Path) -> Results:
    """Write every view, and last of all results.json, which holds the hashes of the rest."""
    read, places = [], {}
    paths = notebooks_in(run)
    for path in paths:
        notebook = read_notebook(path)
        found = read_executed(notebook, str(path), path.parent.name)
        saved = list(files_in(path.with_suffix(".files")))
        page = notebook_page.html(notebook, found, saved, _neighbours(path, paths))
        write_atomically(path.with_suffix(".html"), page)
        places[found.profile, found.notebook] = Place.of(notebook, found)
        read.append(found)
        del notebook  # before the next is read, for it may hold 50,000 records
    results = combined(read, [path.stem for path in NOTEBOOKS.files()])

    overview = Overview(results, places)
    _write_reproducers(run, overview.causes)
    table = support.Table(results)
    write_atomically(run / "index.html", index.html(overview, table))
    write_atomically(run / "summary.md", summary.markdown(overview))
    write_atomically(run / "junit.xml", junit.xml(overview))
    write_atomically(run / "support.html", support.html(overview, table))
    write_atomically(run / "support.md", support.markdown(overview, table))
    write_atomically(run / "support.csv", support.csv(overview, table))
    if overview.models:
        write_atomically(run / "models.csv", models.csv(overview))
    if matrices := aten.matrices(results):
        write_atomically(run / "aten.html", aten.html(overview, matrices))
        write_atomically(run / "aten.csv", aten.csv(overview, matrices))

    hashes = {name: digest(path) for name, path in files_in(run).items() if name != RESULTS}
    results = overview.results_with_causes.model_copy(update={"files": hashes})
    write_atomically(run / RESULTS, results.as_json())
    return results


def _neighbours(path: Path, paths: list[Path]) -> dict[str, str]:
    """The profile under which to show each notebook of the run: that of `path` if it ran there."""
    own_last = sorted(paths, key=lambda each: each.parent == path.parent)
    return dict(sorted({each.stem: each.parent.name for each in own_last}.items()))


def _write_reproducers(run: Path, causes: list[RootCause]) -> None:
    for outdated in run.glob(f"*/{REPRODUCERS}/*.py"):  # of a run that has since been resumed
        outdated.unlink()
    for found in causes:
        if source := found.example.finding.reproducer:
            write_atomically(run / found.reproducer, f"{source.rstrip()}\n")
