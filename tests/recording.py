"""Running a function as a check, in this process."""

from proofbook import check
from proofbook._checking.session import session


def records(function, *apis, **options):
    assert check(*apis, **options)(function) is function
    return list(session().records[f"notebook::{function.__name__}"].values())


def record(function, *apis, **options):
    [only] = records(function, *apis, **options)
    return only
