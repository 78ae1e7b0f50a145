"""The `proofbook` command. Each subcommand imports what it needs, so --help answers at once."""

import gc
import io
import sys
from collections import Counter
from enum import Enum
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from proofbook.errors import CannotRun

app = typer.Typer(
    help="Prove how PyTorch, ONNX and ONNX Runtime behave on a device.\n\n"
    "Exit status: 0, nothing wrong; 1, something found; 2, could not run.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

Notebooks = Annotated[
    list[str] | None,
    typer.Argument(metavar="[NOTEBOOK]...", help="Names, paths or groups. Default: all."),
]


class _Command(TyperCommand):
    """Where an option that takes one value is given twice, Typer would keep the last."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        given = self.make_parser(ctx).parse_args(list(args))[2]
        for option, count in Counter(given).items():
            if count > 1 and not option.multiple:
                raise CannotRun(f"{option.opts[0]} is given {count} times. Keep one.")
        return super().parse_args(ctx, args)


class _WithPairs(_Command):
    """Typer has no option that both repeats and takes two words, so join them with "="."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        joined, words = [], iter(args)
        for word in words:
            joined.append(word)
            if word == "-p":
                name, value = next(words, ""), next(words, None)
                if "=" in name or value is None:
                    raise CannotRun("-p takes a name and a value, as in: -p device cuda")
                joined.append(f"{name}={value}")
        return super().parse_args(ctx, joined)


@app.command(cls=_WithPairs)
def run(
    notebooks: Notebooks = None,
    params: Annotated[
        list[str] | None,
        typer.Option(metavar="PROFILE", help="A name or a path; may repeat. Default: cpu."),
    ] = None,
    parameter: Annotated[
        list[str] | None,
        typer.Option(
            "-p",
            metavar="NAME VALUE",
            help="Set a notebook's parameter, or one of the profile's settings; may repeat.",
        ),
    ] = None,
    selection: Annotated[
        list[str] | None,
        typer.Option("-k", metavar="TEXT", help="Only cases with this in their id; may repeat."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A new folder. Default: runs/<time>.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Kernels at once. Default: the cores.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Send the jobs to a Dask cluster.")
    ] = None,
    failed: Annotated[
        Path | None, typer.Option(metavar="RUN", help="Only what was red in that run.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="RUN", help="Finish that run, which was cut short.")
    ] = None,
) -> None:
    """Execute notebooks on each profile, and write a folder of evidence."""
    from proofbook._running import runs
    from proofbook._running.planning import Command, plan

    overrides = [pair.partition("=")[::2] for pair in parameter or ()]
    command = Command(notebooks or (), params or (), overrides, selection or ())
    if resume and failed:
        raise CannotRun("--resume remembers a run's --failed. Give only one of the two.")
    if resume:
        from proofbook._running import resuming

        raise typer.Exit(0 if resuming.resume(resume, command, out, jobs, scheduler) else 1)
    if failed:
        from proofbook._running.rerunning import red_jobs

        if not (planned := red_jobs(failed, command)):
            print(f"Nothing to run: none of that was red in {failed}.")
            return
    else:
        planned = plan(*command)
    raise typer.Exit(0 if runs.run(planned, out, jobs, scheduler) else 1)


@app.command(cls=_Command)
def accept(
    run: Annotated[
        Path, typer.Argument(metavar="RUN", help="A run folder, its zip, or an executed notebook.")
    ],
    params: Annotated[str, typer.Option(metavar="PROFILE", help="The profile to change.")],
) -> None:
    """Declare a run's reds as known failures, and drop those that have been fixed."""
    from proofbook._accepting import command

    raise typer.Exit(0 if command.accept(run, params) else 1)


@app.command(cls=_Command)
def baseline(notebooks: Notebooks = None) -> None:
    """Store the notebooks' outputs on cpu, for nbval to compare with."""
    from proofbook._running.baseline import refresh

    raise typer.Exit(0 if refresh(notebooks or ()) else 1)


class _Kind(Enum):
    DEVICE = "device"
    MUTANTS = "mutants"


@app.command(cls=_Command)
def strength(
    notebooks: Notebooks = None,
    only: Annotated[_Kind | None, typer.Option(help="One kind of fault. Default: both.")] = None,
    function: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Only mutants of APIs with this in their name."),
    ] = None,
    sample: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="At most N faults of each kind.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Which sample.")] = 0,
    quick: Annotated[bool, typer.Option("--quick", help="The same as --sample 4.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A new folder. Default: runs/<time>.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Faults at once. Default: the cores.")
    ] = None,
) -> None:
    """Plant faults one at a time, and report which checks catch each."""
    from proofbook._strength.measuring import Scope, measure

    scope = Scope(
        device=only is not _Kind.MUTANTS and not function,
        mutants=only is not _Kind.DEVICE,
        function=function,
        sample=sample or (4 if quick else None),
        seed=seed,
    )
    raise typer.Exit(0 if measure(notebooks or (), scope, out, jobs) else 1)


@app.command(cls=_Command)
def report(
    runs: Annotated[
        list[Path],
        typer.Argument(metavar="RUN...", help="Run folders, their zips, or executed notebooks."),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder.")],
) -> None:
    """Merge runs, or notebooks that papermill executed, into one report."""
    from proofbook._evidence.merging import merge

    raise typer.Exit(0 if merge(runs, out) else 1)


@app.command(cls=_Command)
def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="A run, or RUN/PROFILE.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="A run, or RUN/PROFILE.")],
) -> None:
    """Say which checks regressed, were fixed, appeared or vanished, and what else changed."""
    from proofbook._evidence.diffing import compare

    raise typer.Exit(0 if compare(old, new) else 1)


@app.command(cls=_Command)
def audit(
    run: Annotated[Path, typer.Argument(metavar="RUN", help="A run, or RUN/PROFILE.")],
    claims: Annotated[
        Path,
        typer.Option(
            metavar="FILE.csv",
            help="The columns api, supported and perhaps dtypes; or a run's support.csv.",
        ),
    ],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: RUN-audit, beside the run.")
    ] = None,
) -> None:
    """Hold a claimed support table against a run."""
    from proofbook._auditing import command

    raise typer.Exit(0 if command.audit(run, claims, out) else 1)


@app.command(cls=_Command)
def verify(
    run: Annotated[Path, typer.Argument(metavar="RUN", help="A run folder, or its zip.")],
) -> None:
    """Say whether anything in a run was edited, is missing or is incomplete."""
    from proofbook._evidence import verifying

    raise typer.Exit(0 if verifying.verify(run) else 1)


@app.command(cls=_Command)
def about(
    api: Annotated[str, typer.Argument(metavar="API", help="A name, such as torch.cumsum.")],
    runs: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[RUN]...", help="Run folders. Default: the latest under runs/."),
    ] = None,
) -> None:
    """List the checks, known bugs and latest results of an API."""
    from proofbook._exploring.about.command import print_about

    print_about(api, runs or ())


@app.command(cls=_Command)
def export(
    target: Annotated[
        str,
        typer.Argument(
            metavar="NOTEBOOK[::CHECK]",
            help="A name or a path. With ::CHECK or ::CHECK[CASE], write a reproducer.",
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.py", help="The file to write.")],
    params: Annotated[
        str | None,
        typer.Option(metavar="PROFILE", help="Build it in. Default: the current accelerator."),
    ] = None,
    torch_testcase: Annotated[
        bool, typer.Option("--torch-testcase", help="Base the tests on PyTorch's own TestCase.")
    ] = False,
) -> None:
    """Write a notebook as a unittest file that runs without Proofbook."""
    from proofbook._exporting import testfile

    testfile.export(target, out, profile=params, torch_base=torch_testcase)
    print(f"Wrote {out}")


@app.command(cls=_Command)
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where the workbook goes.")],
) -> None:
    """Make an editable copy of the notebooks and profiles, with nbval set up."""
    from proofbook._scaffolding.commands import copy_workbook

    copy_workbook(folder)


@app.command(cls=_Command)
def new(
    area: Annotated[str, typer.Argument(metavar="AREA", help="A name, such as sparse_tensors.")],
) -> None:
    """Start a notebook that already runs."""
    from proofbook._scaffolding.commands import start_notebook

    start_notebook(area)


def main() -> None:
    # If it is installed, jsonschema 4.26 imports it, which compiles a grammar for over a second.
    # It checks IRIs, and a notebook's schema has none.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    gc.set_threshold(20_000)  # a run's records are many small objects, with no cycles to find
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has a tick
    try:
        app(prog_name="proofbook")
    except (CannotRun, OSError) as error:
        print("proofbook:", *str(error).split(), file=sys.stderr)
        sys.exit(2)
    except Exception as error:  # noqa: BLE001 - a fault of our own is not "something found"
        import traceback

        frames, package = traceback.extract_tb(error.__traceback__), Path(__file__).parent
        place = [each for each in frames if Path(each.filename).is_relative_to(package)][-1]
        where = f"{Path(place.filename).name}:{place.lineno}"
        print(f"proofbook: internal error at {where}:", *repr(error).split(), file=sys.stderr)
        sys.exit(2)
