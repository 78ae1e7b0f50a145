"""`about`, in a notebook."""

import os
from pathlib import Path
from urllib.parse import quote

from proofbook._backends.state import current
from proofbook._checking.apis import canonical, spellings
from proofbook._checking.session import session
from proofbook._evidence.results import CheckResult, Results
from proofbook._exploring.about.answering import ApiIndex
from proofbook._exploring.comparing.naming import dotted_name
from proofbook._exploring.pages import Answer, Page


def about(api: object, *runs: str | Path) -> "AboutApi":
    """The checks, known bugs and latest results of an API, such as "torch.cumsum", with links.

    Results come from this notebook, and from `runs`: by default, the folders under runs/.
    """
    name = api.strip() if isinstance(api, str) else dotted_name(api)
    if not name or not name.strip(".:"):
        raise TypeError('about takes the name of an API, as in about("torch.cumsum")')
    own = canonical(name)
    # A method's other spellings are those of its class.
    others = (other + own.removeprefix(best) for other, best in spellings([name]).items())
    return AboutApi(ApiIndex(name, [own, *others], [*map(Path, runs)]))


class AboutApi(Answer):
    def __init__(self, index: ApiIndex) -> None:
        self._shown = index.page(_relative_address, _unsaved())

    def _page(self) -> Page:
        return self._shown


def _unsaved() -> Results | None:
    if current.target is None:
        return None
    found = session().environment
    records = (record for check in session().records.values() for record in check.values())
    cases = (CheckResult.model_construct(**vars(each), profile=found.profile) for each in records)
    return Results(environments=(found,), checks=tuple(cases))


def _relative_address(path: Path, fragment: str) -> str:
    """An editor follows a link from the notebook's folder, which is also the kernel's."""
    return quote(Path(os.path.relpath(path)).as_posix()) + f"#{fragment}" * bool(fragment)
